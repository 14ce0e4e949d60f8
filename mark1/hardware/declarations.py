"""How a part says what it is made of: its settings and its arrays, each once, in a tuple called `declared`.

    class Motors:
        declared = (knob("memory.step_seconds"), fault("memory.stall"), array("remainder"), ...)

All else follows from that: what the part is built from, what is saved, what a script may edit, what survives a change
of settings, how a file that is older than a fault opens, and whether the compiled twin may stand in.
"""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Declaration:
    key: str = ""  # the setting. Its last word is an argument of the part's constructor
    attribute: str = ""  # where the part keeps it
    saved: bool = False  # as an array of its own, and not among the settings
    editable: bool = False
    sound: float | None = None  # of a fault: what the attribute holds in a part that is free of it
    compiled: bool = True  # whether the twin imitates it
    part: str = ""  # the part's name in the machine, which `state` fills in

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


def fixed(key: str) -> Declaration:
    """A setting that is read once, when the part is built."""
    return Declaration(key)


def knob(key: str) -> Declaration:
    """A setting that the part keeps in an attribute of the same name. To assign to that is to change the setting."""
    return Declaration(key, key.partition(".")[2], editable=True)


def array(attribute: str, *, editable: bool = False, reset_by: str = "") -> Declaration:
    """An array or a count that the part remembers. It starts afresh when the setting `reset_by` changes."""
    return Declaration(reset_by, attribute, saved=True, editable=editable)


def fault(key: str, *, compiled: bool = False) -> Declaration:
    """A knob for a flaw of the whole part, such as noise. At 0 there is none."""
    return Declaration(key, key.partition(".")[2], editable=True, sound=0, compiled=compiled)


def drawn_fault(key: str, attribute: str, *, sound: float = 0, compiled: bool = False) -> Declaration:
    """A flaw that the seed deals out to single cells or motors, in an array. With the setting at 0, all are `sound`."""
    return Declaration(key, attribute, saved=True, editable=True, sound=sound, compiled=compiled)
