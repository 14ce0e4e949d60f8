"""Assembles the hardware that a set of settings describes."""

import os
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ..errors import Mark1Error
from ..hardware import wiring
from ..hardware.association import AssociationUnits
from ..hardware.circuit import Circuit
from ..hardware.mark1 import Mark1
from ..hardware.memory import Memory
from ..hardware.motors import Motors
from ..hardware.plugboard import Plugboard
from ..hardware.reinforcement import Reinforcement
from ..hardware.retina import CELLS, SIDE, Retina
from ..hardware.with_own_parts import Mark1WithOwnParts
from .settings import MAX_CLASSES, Settings
from .source_sets import code_for, response_units
from .wirelist import read_wires

BYTES_PER_POTENTIOMETER = 80  # wiper, motor and averaging state, with the copies that training makes
BYTES_PER_BRANCH = 60  # more for each potentiometer in a circuit
BYTES_PER_WIRE = 64
FEWEST_BANKS = 16  # the compiled twin pads a smaller rack to this
MOST_WIRES_FROM_A_CELL = 50  # to one A-unit, so that its input fits 16 bits


def build(settings: Settings, classes: Sequence[str], plugboard: Plugboard | None = None) -> Mark1:
    """A machine with untrained wipers. `plugboard` stands in for the settings' wires and jacks."""
    check_size(settings, classes)
    response = replace(response_units(settings, classes), means=settings.by_means)
    one_for_each_cell = {"units": CELLS, "threshold": 1} if settings.direct else {}
    own_jacks: dict[str, Any] = {} if plugboard is None else {"fan_out": plugboard.fan_out}
    # A user's own rule counts in plain pulses, even where it stands in for the delta rule.
    plain_pulses: dict[str, Any] = {"rule": "independent"} if settings.reinforcement.own_rule else {}
    parts = (
        Retina(**settings.given_to(Retina)),
        replace(wire(settings) if plugboard is None else plugboard, **settings.given_to(Plugboard) | own_jacks),
        AssociationUnits(**settings.given_to(AssociationUnits) | one_for_each_cell),
        Memory(response.fitted, **settings.given_to(Memory)),
        Motors(response.fitted.shape, **settings.given_to(Motors)),
        response,
        Reinforcement(**settings.given_to(Reinforcement) | plain_pulses),
        Circuit(response.fitted.shape, settings.has_mean_bus, **settings.given_to(Circuit)),
    )
    settings.own_part("camera_step")  # a missing one is reported now, and not at the first picture
    own: dict[str, Any] = {
        "own_rule": settings.own_part("rule"),
        "own_system": settings.own_part("value_system"),
        "own_motor": settings.own_part("motor"),
        "own_potentiometer": settings.own_part("potentiometer"),
    }
    return Mark1WithOwnParts(*parts, seed=settings.seed, **own) if any(own.values()) else Mark1(*parts)


def wire(settings: Settings) -> Plugboard:
    board = settings.plugboard
    if board.file:
        return read_wires(board.file, settings.a_units)
    if own := settings.own_part("wiring"):
        table = own.answer((settings.a_units, SIDE, SIDE), (settings.seed,), units=settings.a_units)
        if (table != np.rint(table)).any() or np.abs(table).max() > MOST_WIRES_FROM_A_CELL:
            raise Mark1Error(
                f"Your wiring '{own.name}' counts wires, so it needs whole numbers, "
                f"from -{MOST_WIRES_FROM_A_CELL} to {MOST_WIRES_FROM_A_CELL}."
            )
        return wiring.from_table(table.reshape(len(table), -1).astype(np.int64))
    if board.scheme == "direct":
        return wiring.direct()
    if board.scheme == "blocks":
        return wiring.blocks(settings.a_units)
    return wiring.at_random(
        settings.a_units,
        board.excitatory,
        board.inhibitory,
        seed=settings.seed,
        window=board.window if board.scheme == "local" else SIDE,
        poisson=board.scheme == "poisson",
        fan_out=board.fan_out,
    )


def installed_memory() -> int:
    if hasattr(os, "sysconf"):
        return os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
    return 16 << 30  # Windows has no sysconf


def check_size(settings: Settings, classes: Sequence[str]) -> None:
    if len(classes) > MAX_CLASSES:
        raise Mark1Error(f"{len(classes):,} classes, but the limit is {MAX_CLASSES:,}. Choose with data.classes.")
    code_for(settings.response, classes)
    wires = settings.plugboard.excitatory + settings.plugboard.inhibitory
    banks = max(FEWEST_BANKS, len(classes))
    each = BYTES_PER_POTENTIOMETER + BYTES_PER_BRANCH * settings.circuit.enabled
    needed = settings.a_units * (banks * each + wires * BYTES_PER_WIRE)
    if needed > installed_memory():
        raise Mark1Error(
            f"association.units: {settings.a_units:,} A-units and {len(classes)} classes would need "
            f"{needed / 2**30:.1f} GB of memory, and this computer has {installed_memory() / 2**30:.1f} GB. "
            "Use fewer A-units."
        )
