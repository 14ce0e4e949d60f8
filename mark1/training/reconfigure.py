"""Rebuilds a machine to new settings or classes, keeping all that the change does not touch."""

from collections.abc import Sequence

import numpy as np

from ..config.build import build
from ..config.experiment import flatten
from ..config.settings import Settings
from ..hardware.mark1 import Mark1
from ..hardware.state import capture, restore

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
    banks, before = old.response.units, old.response.classes
    if list(classes[: len(before)]) != before or not np.array_equal(
        new.memory.fitted[:banks, :-1], old.memory.fitted[:, :-1]
    ):
        return new, False

    state = capture(new)
    for key, value in capture(old).items():
        if key.startswith("plugboard.") or (key in DRAWN_FROM and changes & {DRAWN_FROM[key], "seed"}):
            continue
        if value.ndim == 2:
            state[key][:banks] = value
        else:
            state[key] = value
    for key in ("memory.positions", "memory.working"):
        state[key] = state[key].clip(-now.memory.travel, now.memory.travel) * new.memory.fitted
    state["memory.moment"] *= new.memory.fitted
    restore(new, state)
    return new, True
