"""The plugboard's wires as tables, with a row for each A-unit."""

import numpy as np

from ..hardware.association import AssociationUnits
from ..hardware.mark1 import Mark1
from ..hardware.plugboard import Plugboard
from ..hardware.state import has_uncompiled_fault

FIRING_PARTS = ("retina", "plugboard", "association")  # which between them decide what A-units fire
MOST_WIRES = 127  # to one A-unit in the compiled twin, which counts its excitation in one byte


def wire_table(board: Plugboard) -> np.ndarray:
    """The numbers of the wires, with a row for each A-unit. Short rows are filled with −1."""
    order = np.argsort(board.a_unit, kind="stable")
    units = board.a_unit[order]
    counts = np.bincount(units, minlength=board.units)
    slot = np.arange(len(units)) - (np.cumsum(counts) - counts)[units]
    table = np.full((board.units, counts.max()), -1, np.int32)
    table[units, slot] = order
    return table


def wires_by_unit(hardware: Mark1) -> tuple[np.ndarray, np.ndarray]:
    """The wire list as two tables, cells and signs, with a row for each A-unit. Sign 0 is no wire."""
    board = hardware.plugboard
    wires = wire_table(board)
    cells, signs = (np.pad(values, (0, 1)).astype(np.int16)[wires] for values in (board.s_unit, board.sign))
    return cells, signs


def can_fire(hardware: Mark1) -> bool:
    """Whether the compiled twin can tell which A-units fire."""
    usual_parts = type(hardware.plugboard) is Plugboard and type(hardware.association) is AssociationUnits
    sound = not has_uncompiled_fault(hardware, FIRING_PARTS)
    return usual_parts and sound and bool(np.bincount(hardware.plugboard.a_unit, minlength=1).max() <= MOST_WIRES)
