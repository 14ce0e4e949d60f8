"""Everything that a machine remembers, as named arrays: what is saved, and what an undo brings back."""

from collections.abc import Mapping
from dataclasses import fields, replace

import numpy as np

from .mark1 import Mark1

DECLARED = [
    *Mark1.declared,
    *(replace(each, part=part.name) for part in fields(Mark1) for each in getattr(part.type, "declared", ())),
]
ARRAYS = {each.name: each for each in DECLARED if each.saved}
KNOBS = {each.key: each for each in DECLARED if each.editable and not each.saved}
FAULTS = {each.key: each for each in DECLARED if each.sound is not None}
WIRES = ("plugboard.s_unit", "plugboard.a_unit", "plugboard.sign")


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
