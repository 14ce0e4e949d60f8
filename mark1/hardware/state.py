"""Everything that a machine remembers, as named arrays: what is saved, and what an undo brings back."""

from collections.abc import Mapping

import numpy as np

from .mark1 import Mark1

# Each array's name in a saved file, then the part and the attribute that hold it. The names are part of the
# file format, so they stay when an attribute is renamed. A new one needs a step in migrations.py.
STATE = {
    "trials": (None, "trials"),
    "corrections": (None, "corrections"),
    "retina.sensitivity": ("retina", "sensitivity"),
    "retina.dead": ("retina", "dead"),
    "retina.stuck": ("retina", "stuck"),
    "retina.afterglow": ("retina", "afterglow"),
    "plugboard.s_unit": ("plugboard", "s_unit"),
    "plugboard.a_unit": ("plugboard", "a_unit"),
    "plugboard.sign": ("plugboard", "sign"),
    "association.pulled": ("association", "pulled"),
    "memory.fitted": ("memory", "fitted"),
    "memory.positions": ("memory", "positions"),
    "memory.working": ("memory", "working"),
    "memory.parked": ("memory", "parked"),
    "memory.moment": ("memory", "moment"),
    "memory.age": ("memory", "age"),
    "motors.speed": ("motors", "speed"),
    "motors.jammed": ("motors", "jammed"),
    "motors.remainder": ("motors", "remainder"),
    "motors.slack": ("motors", "slack"),
    "motors.run_time": ("motors", "run_time"),
}
WIRES = ("plugboard.s_unit", "plugboard.a_unit", "plugboard.sign")


def holder(machine: Mark1, name: str) -> tuple[object, str]:
    """The object and the attribute behind one name of STATE."""
    part, attribute = STATE[name]
    return (getattr(machine, part) if part else machine), attribute


def capture(machine: Mark1) -> dict[str, np.ndarray]:
    state = {}
    for name in STATE:
        value = getattr(*holder(machine, name))
        state[name] = np.array(value, np.int64 if type(value) is int else None)
    return state


def restore(machine: Mark1, state: Mapping[str, np.ndarray]) -> None:
    """Puts a captured state into a machine that was built from the same settings."""
    for name in STATE:
        part, attribute = holder(machine, name)
        present = np.asarray(getattr(part, attribute))
        value = state[name]
        same_shape = value.shape == present.shape or name in WIRES  # wires may have been added or cut
        if value.dtype.kind != present.dtype.kind or not same_shape:
            raise ValueError(f"{name} does not fit this machine")
        setattr(part, attribute, value.astype(present.dtype) if present.ndim else value.item())
    machine.plugboard.check()
