"""Rebuilds a machine to new settings or classes, keeping all that the change does not touch."""

from collections.abc import Sequence

from ..config.build import build
from ..config.experiment import flatten
from ..config.settings import Settings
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
    if not _same_banks(old, new):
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


def _same_banks(old: Mark1, new: Mark1) -> bool:
    """Whether each old bank still serves the same A-units and the same classes."""
    classes = old.response.classes
    return (
        new.response.classes[: len(classes)] == classes
        and new.association.units == old.association.units
        and new.response.layout == old.response.layout
        and (new.response.full or new.response.units == old.response.units)
    )
