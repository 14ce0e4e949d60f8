"""Rebuilds a machine to new settings or classes, keeping all that the change does not touch."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..config.build import build, check_size
from ..config.experiment import flatten
from ..config.settings import Settings
from ..config.source_sets import response_units
from ..errors import Mark1Error
from ..hardware.mark1 import Mark1
from ..hardware.plugboard import Plugboard
from ..hardware.state import ARRAYS, FAULTS, WIRES, capture, restore

WIRING_KEYS = ("seed", "association.units", "plugboard.")


def differences(was: Settings, now: Settings) -> set[str]:
    before = flatten(was.model_dump())
    return {key for key, value in flatten(now.model_dump()).items() if value != before[key]}


def reconfigure(
    old: Mark1, was: Settings, now: Settings, classes: Sequence[str], may_rewire: bool = False
) -> tuple[Mark1, bool]:
    """The new hardware, and whether it kept the memory. It cannot when A-units or banks are regrouped.

    Trained wipers mean nothing under other wires, so that is refused, unless it is the point: `may_rewire`.
    """
    changes = differences(was, now)
    wiring_keys = sorted(key for key in changes - FAULTS.keys() if key.startswith(WIRING_KEYS))
    check_size(now, classes)
    if not _same_banks(old, was, now, classes):
        return build(now, classes, None if wiring_keys else old.plugboard), False

    trained = old.trials > 0 and not may_rewire
    board = None if wiring_keys else old.plugboard
    if trained and wiring_keys == ["plugboard.fan_out"]:
        board = replace(old.plugboard, fan_out=now.plugboard.fan_out)
    new = build(now, classes, board)
    if trained and board is None and not _is_the_same_wiring(old.plugboard, new.plugboard, bool(now.plugboard.file)):
        raise Mark1Error(
            f"{wiring_keys[0]} cannot change in a trained machine, as its wipers were set for the wires that it "
            "has. Leave it as it was, or train a new machine."
        )
    state = capture(new)
    bias = new.memory.fitted[:, -1].copy()
    for name, value in capture(old).items():
        drawn_afresh = ARRAYS[name].key and changes & {ARRAYS[name].key, "seed"}
        if name in WIRES or drawn_afresh:
            continue
        if value.ndim:
            state[name][: len(value)] = value  # a new class's bank stays as it was built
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


def _is_the_same_wiring(old: Plugboard, new: Plugboard, by_hand: bool) -> bool:
    """A list of wires that was edited by hand counts, if most of its wires are old ones."""
    if not by_hand:
        return np.array_equal(old.table(), new.table())
    old_wires = set(map(tuple, old.table().tolist()))
    return 2 * sum(tuple(wire) in old_wires for wire in new.table().tolist()) > len(new)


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
