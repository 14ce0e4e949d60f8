"""How a part says what it is made of: each setting and each array is a field of its dataclass.

    class Motors(Part):
        stall: float = fault("memory.stall")
        remainder: np.ndarray = array()

All else follows from that: what the part is built from, what is saved, what a script may edit, what survives a change
of settings, how a file that is older than a fault opens, and whether the compiled twin may stand in.
"""

from dataclasses import dataclass, field, fields, replace
from functools import cache
from typing import Any


@dataclass(frozen=True)
class Declaration:
    key: str = ""  # the setting
    attribute: str = ""  # where the part keeps its effect, if not in the field itself
    saved: bool = False  # as an array of its own, and not among the settings
    editable: bool = False
    sound: float | None = None  # of a fault: what the attribute holds in a part that is free of it
    compiled: bool = True  # whether the twin imitates it
    part: str = ""  # the part's name in the machine

    @property
    def name(self) -> str:
        """In a saved file. Renaming a saved attribute therefore needs a migration."""
        return f"{self.part}.{self.attribute}" if self.part else self.attribute

    def read(self, machine: object) -> Any:
        return getattr(self._holder(machine), self.attribute)

    def write(self, machine: object, value: object) -> None:
        setattr(self._holder(machine), self.attribute, value)

    def _holder(self, machine: object) -> object:
        return getattr(machine, self.part) if self.part else machine


def fixed(key: str, default: object = 0) -> Any:
    """A setting that is read once, when the part is built."""
    return field(default=default, metadata={Declaration: Declaration(key)})


def knob(key: str, default: float = 0) -> Any:
    """A setting that can be changed by assigning to it."""
    return field(default=default, metadata={Declaration: Declaration(key, editable=True)})


def fault(key: str, *, compiled: bool = False) -> Any:
    """A knob for a flaw of the whole part, such as noise. At 0 there is none."""
    return field(default=0, metadata={Declaration: Declaration(key, editable=True, sound=0, compiled=compiled)})


def drawn_fault(key: str, into: str, *, sound: float = 0, compiled: bool = False) -> Any:
    """A flaw that the seed deals out to single cells or motors, in the array `into`. At 0, all are `sound`."""
    declared = Declaration(key, into, saved=True, editable=True, sound=sound, compiled=compiled)
    return field(default=0, metadata={Declaration: declared})


def array(name: str = "", *, given: bool = False, editable: bool = False, reset_by: str = "") -> Any:
    """An array that the part remembers, and makes unless it is `given`. It starts afresh if `reset_by` changes."""
    return field(init=given, metadata={Declaration: Declaration(reset_by, name, saved=True, editable=editable)})


def number(start: int = 0) -> Any:
    """A single number that the part remembers."""
    return field(default=start, metadata={Declaration: Declaration(saved=True)})


def declarations(kind: Any, part: str = "") -> list[Declaration]:
    found = {each.name: each.metadata[Declaration] for each in fields(kind) if each.metadata}
    return [replace(each, attribute=each.attribute or name, part=part) for name, each in found.items()]


def settings_of(kind: Any) -> dict[str, str]:
    """For each argument of a part that comes from a setting, that setting's key."""
    keys = {each.name: each.metadata[Declaration].key for each in fields(kind) if each.init and each.metadata}
    return {argument: key for argument, key in keys.items() if key}


@dataclass(eq=False, kw_only=True)
class Part:
    """What a script can reach through `Machine`. It refuses an assignment that would have no effect."""

    seed: int = fixed("seed")

    def __setattr__(self, name: str, value: object) -> None:
        kind: type = type(self)
        if name in _read_only(kind) and name in vars(self):
            raise AttributeError(f"{name} is fixed when the machine is built. To change a setting, use adjust.")
        object.__setattr__(self, name, value)


@cache
def _read_only(kind: Any) -> set[str]:
    free = {each.attribute for each in declarations(kind) if each.editable or each.saved}
    return {each.name for each in fields(kind)} - free
