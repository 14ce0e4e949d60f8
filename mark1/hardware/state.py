"""Everything that a machine remembers, as named arrays: what is saved, and what an undo brings back."""

from collections.abc import Container, Mapping
from dataclasses import fields, is_dataclass

import numpy as np

from .declarations import declarations
from .mark1 import Mark1

PARTS = [part for part in fields(Mark1) if is_dataclass(part.type)]
DECLARED = declarations(Mark1) + [each for part in PARTS for each in declarations(part.type, part.name)]
ARRAYS = {each.name: each for each in DECLARED if each.saved}
KNOBS = {each.key: each for each in DECLARED if each.editable and not each.saved}
FAULTS = {each.key: each for each in DECLARED if each.sound is not None}
WIRES = ("plugboard.s_unit", "plugboard.a_unit", "plugboard.sign")


def has_uncompiled_fault(machine: Mark1, parts: Container[str] | None = None) -> bool:
    """Whether only the parts' own methods give the right answer. A script can give one a fault without its setting."""
    faults = [each for each in FAULTS.values() if not each.compiled and (parts is None or each.part in parts)]
    return any(np.any(fault.read(machine) != fault.sound) for fault in faults)


def capture(machine: Mark1) -> dict[str, np.ndarray]:
    state = {}
    for name, array in ARRAYS.items():
        value = array.read(machine)
        state[name] = np.array(value, np.int64 if type(value) is int else None)
    return state


def restore(machine: Mark1, state: Mapping[str, np.ndarray]) -> None:
    """Puts captured arrays into a machine that was built from the same settings."""
    for name, value in state.items():
        present = np.asarray(ARRAYS[name].read(machine))
        same_shape = value.shape == present.shape or name in WIRES  # wires may have been added or cut
        if value.dtype.kind != present.dtype.kind or not same_shape:
            raise ValueError(f"{name} does not fit this machine")
        ARRAYS[name].write(machine, value.astype(present.dtype) if present.ndim else value.item())
    machine.plugboard.check()
