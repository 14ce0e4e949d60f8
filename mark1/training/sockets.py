"""The plugboard in the form that suits many slides at once."""

import numpy as np

from ..hardware.mark1 import Mark1


def sockets(hardware: Mark1) -> tuple[np.ndarray, np.ndarray]:
    """The wire list as two tables, cells and signs, with a row for each A-unit. Sign 0 is no wire."""
    board = hardware.plugboard
    order = np.argsort(board.a_unit, kind="stable")
    units = board.a_unit[order]
    counts = np.bincount(units, minlength=board.units)
    slot = np.arange(len(units)) - (np.cumsum(counts) - counts)[units]
    cells, signs = np.zeros((2, board.units, counts.max()), np.int16)
    cells[units, slot], signs[units, slot] = board.s_unit[order], board.sign[order]
    return cells, signs
