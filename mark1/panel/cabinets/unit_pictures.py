"""Pictures of single A-units, for a plugboard that learns: their cords, over the strokes that make them fire."""

import numpy as np

from ...answering.weight_images import NEITHER
from ...hardware.retina import CELLS, SIDE
from ...training.trainer import Trainer
from ..kit.colours import IVORY, MINUS, PLUS
from ..kit.geometry import Rect, square_tiles

SMALLEST_TILE = 52
MOST_TILES = 16
GAP = 5
SLIDES = 300  # looked through for what makes a unit fire
FULL_SHADE = 0.4  # a cell is brightest if it is lit this much more often when the unit fires than when it is silent


def tiles(area: Rect, units: int) -> list[Rect]:
    """A square for each of a few A-units. Of many, for as many as fill whole rows."""
    if units <= MOST_TILES:
        return square_tiles(area, units, GAP, GAP)
    fitting = max(1, int(area.width // SMALLEST_TILE)) * max(1, int(area.height // SMALLEST_TILE))
    squares = square_tiles(area, min(MOST_TILES, fitting), GAP, GAP)
    across = sum(square.top == squares[0].top for square in squares)
    return square_tiles(area, len(squares) // across * across, GAP, GAP)


def unit_pictures(trainer: Trainer, units: range) -> list[np.ndarray]:
    hardware = trainer.hardware
    board = hardware.plugboard
    light = trainer.routine.slides.light
    s_units = hardware.retina.glance(light[:: 1 + len(light) // SLIDES])
    pictures = []
    for unit in units:
        wires = board.wires_to(unit)
        fires = (s_units[:, board.s_unit[wires]] * board.sign[wires]).sum(axis=1) >= hardware.association.threshold
        colours = NEITHER + np.subtract(IVORY, NEITHER) * 0.62 * _shade(s_units, fires)[:, None]
        cords = np.bincount(board.s_unit[wires], board.sign[wires], CELLS)
        colours[cords > 0] = PLUS
        colours[cords < 0] = MINUS
        pictures.append(colours.astype(np.uint8).reshape(SIDE, SIDE, 3))
    return pictures


def _shade(s_units: np.ndarray, fires: np.ndarray) -> np.ndarray:
    if fires.all() or not fires.any():
        return np.zeros(CELLS)
    more_often = s_units[fires].mean(axis=0) - s_units[~fires].mean(axis=0)
    return np.clip(more_often / FULL_SHADE, 0, 1) ** 2
