"""Rebuilds a machine to new settings or classes, keeping all that the change does not touch."""

from collections.abc import Sequence

import numpy as np

from ..config.build import build
from ..config.experiment import flatten
from ..config.settings import Settings
from ..config.source_sets import response_units
from ..hardware.mark1 import Mark1
from ..hardware.state import WIRES, capture, restore

# Each of these arrays is drawn afresh when its key, or the seed, changes.
DRAWN_FROM = {
    "retina.sensitivity": "retina.spread",
    "retina.dead": "retina.dead",
    "retina.stuck": "retina.stuck",
    "association.pulled": "association.pulled",
    "motors.speed": "memory.speed_spread",
    "motors.jammed": "memory.jammed",
    "motors.slack": "memory.backlash",
}


def differences(was: Settings, now: Settings) -> set[str]:
    before = flatten(was.model_dump())
    return {key for key, value in flatten(now.model_dump()).items() if value != before[key]}


def reconfigure(old: Mark1, was: Settings, now: Settings, classes: Sequence[str]) -> tuple[Mark1, bool]:
    """The new hardware, and whether it kept the memory. It cannot when A-units or banks are regrouped."""
    changes = differences(was, now)
    rewired = any(key in ("seed", "association.units") or key.startswith("plugboard.") for key in changes)
    new = build(now, classes, None if rewired else old.plugboard)
    if not _same_banks(old, was, now, classes):
        return new, False

    banks = old.response.units
    state = capture(new)
    bias = new.memory.fitted[:, -1].copy()
    for name, value in capture(old).items():
        drawn_afresh = name in DRAWN_FROM and changes & {DRAWN_FROM[name], "seed"}
        if name in WIRES or drawn_afresh:
            continue
        if value.ndim == 2:
            state[name][:banks] = value  # a new class's bank stays as it was built
        else:
            state[name] = value
    fitted = state["memory.fitted"]
    if was.has_bias != now.has_bias:
        fitted[:, -1] = bias
    for name in ("memory.positions", "memory.working"):
        state[name] = state[name].clip(-now.memory.travel, now.memory.travel) * fitted
    state["memory.moment"] *= fitted
    restore(new, state)
    return new, True


def keeps_memory(hardware: Mark1, settings: Settings, new_class: str) -> bool:
    """Whether the wipers would stay as they are if this class were added."""
    return _same_banks(hardware, settings, settings, [*hardware.response.classes, new_class])


def _same_banks(old: Mark1, was: Settings, now: Settings, classes: Sequence[str]) -> bool:
    """Whether each old bank would still serve the same A-units and the same classes."""
    before = response_units(was, old.response.classes)  # as built, without a script's edits
    after = response_units(now, classes)
    count = len(before.classes)
    return (
        after.classes[:count] == before.classes
        and after.layout == before.layout
        and (after.strongest_wins or after.units == before.units)
        and np.array_equal(after.fitted[: before.units, :-1], before.fitted[:, :-1])
        and np.array_equal(after.code[:count, : before.units], before.code)
    )
