"""Shows a slide a little differently on each trial: shifted, turned, resized and bent."""

from typing import NamedTuple

import numpy as np

from ..config.settings import TrainingSettings
from ..hardware.chance import Chance
from ..hardware.retina import CELLS, SIDE
from .resampling import blend

KNOTS = 4  # the bend is a grid of this many by this many random pushes
PLACE = np.arange(SIDE, dtype=np.float32) - (SIDE - 1) / 2  # of each row or column, from the centre
KNOT_SHARES = np.maximum(0, 1 - np.abs(np.linspace(0, KNOTS - 1, SIDE) - np.arange(KNOTS)[:, None])).astype(np.float32)


class Distortions(NamedTuple):
    """Each has a row for each slide."""

    strength: np.ndarray  # scales all the others
    shift_x: np.ndarray
    shift_y: np.ndarray
    turn: np.ndarray
    wide: np.ndarray
    tall: np.ndarray
    knots: np.ndarray  # a grid of pushes across, and a grid of pushes down


def distortions(training: TrainingSettings, chance: Chance, trials: np.ndarray) -> Distortions:
    draws = (2 * chance.uniform(6 + 2 * KNOTS**2, trials) - 1).astype(np.float32)
    strength, shift_x, shift_y, turn, wide, tall = np.ascontiguousarray(draws.T[:6])
    return Distortions(
        strength=np.minimum(1, 1 + strength),  # half the trials are gentler, down to not at all
        shift_x=shift_x * training.jitter_shift,
        shift_y=shift_y * training.jitter_shift,
        turn=turn * np.float32(np.radians(training.jitter_rotation)),
        wide=wide * training.jitter_size,
        tall=tall * training.jitter_size,
        knots=draws[:, 6:].reshape(-1, 2, KNOTS, KNOTS) * training.jitter_bend,
    )


def distort(light: np.ndarray, by: Distortions) -> np.ndarray:
    """It uses no matrix product, whose rounding would depend on how many slides come at once."""
    strength, shift_x, shift_y, turn, wide, tall = (values[:, None, None] for values in by[:6])
    x = PLACE
    y = PLACE[:, None]
    push_x = (shift_x + wide * x) - turn * y
    push_y = (shift_y + tall * y) + turn * x
    if by.knots.any():
        push_x += _smooth(by.knots[:, 0])
        push_y += _smooth(by.knots[:, 1])
    return _sample(light, x + strength * push_x, y + strength * push_y)


def jitter(light: np.ndarray, training: TrainingSettings, chance: Chance, trials: np.ndarray) -> np.ndarray:
    """Each slide as its trial shows it."""
    return distort(light, distortions(training, chance, trials))


def _smooth(knots: np.ndarray) -> np.ndarray:
    """Spreads the pushes at the knots over all the cells between them."""
    across = np.sum([knots[:, :, k, None] * KNOT_SHARES[k] for k in range(KNOTS)], axis=0)
    return np.sum([across[:, k, None, :] * KNOT_SHARES[k, :, None] for k in range(KNOTS)], axis=0)


def _sample(light: np.ndarray, x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Reads each slide between its cells, at places measured from its centre. Outside is dark."""
    side = SIDE + 3  # with a dark margin: one cell before, and two after
    padded = np.zeros((len(light), side, side), np.float32)
    padded[:, 1:-2, 1:-2] = light.reshape(-1, SIDE, SIDE)
    x = np.clip(x + (SIDE + 1) / 2, 0, SIDE + 1)
    y = np.clip(y + (SIDE + 1) / 2, 0, SIDE + 1)
    left = np.floor(x)
    top = np.floor(y)
    slide_starts = np.arange(len(light)) * side * side
    corner = (top * side + left).astype(np.intp) + slide_starts[:, None, None]
    return np.rint(blend(padded, corner, x - left, y - top)).astype(np.uint8).reshape(-1, CELLS)
