"""Shows a slide a little differently on each trial: shifted, turned, resized and bent."""

import numpy as np

from ..config.settings import TrainingSettings
from ..hardware.chance import Chance
from ..hardware.retina import CELLS, SIDE

KNOTS = 4  # the bend is a grid of this many by this many random pushes
_PLACE = np.arange(SIDE, dtype=np.float32) - (SIDE - 1) / 2
_KNOT_SHARES = np.maximum(0, 1 - np.abs(np.linspace(0, KNOTS - 1, SIDE) - np.arange(KNOTS)[:, None]))


def jitter(light: np.ndarray, training: TrainingSettings, chance: Chance, trials: np.ndarray) -> np.ndarray:
    """Each slide as its trial shows it.

    It uses no matrix product, whose rounding would depend on how many slides come at once.
    """
    draws = (2 * chance.uniform(6 + 2 * KNOTS**2, trials) - 1).astype(np.float32)
    strength, shift_x, shift_y, turn, wide, tall = draws.T[:6, :, None, None]
    strength = np.minimum(1, 1 + strength)  # half the trials are gentler, down to not at all
    turn = turn * np.float32(np.radians(training.jitter_rotation))
    x = _PLACE
    y = _PLACE[:, None]
    push_x = (shift_x * training.jitter_shift + wide * training.jitter_size * x) - turn * y
    push_y = (shift_y * training.jitter_shift + tall * training.jitter_size * y) + turn * x
    if training.jitter_bend:
        knots = draws[:, 6:].reshape(-1, 2, KNOTS, KNOTS) * training.jitter_bend
        push_x += _smooth(knots[:, 0])
        push_y += _smooth(knots[:, 1])
    return _sample(light, x + strength * push_x, y + strength * push_y)


def _smooth(knots: np.ndarray) -> np.ndarray:
    """Spreads the pushes at the knots over all the cells between them."""
    shares = _KNOT_SHARES.astype(np.float32)
    across = np.sum([knots[:, :, k, None] * shares[k] for k in range(KNOTS)], axis=0)
    return np.sum([across[:, k, None, :] * shares[k, :, None] for k in range(KNOTS)], axis=0)


def _sample(light: np.ndarray, x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Reads each slide between its cells, at places measured from its centre. Outside is dark."""
    side = SIDE + 3  # with a dark margin: one cell before, and two after
    padded = np.zeros((len(light), side, side), np.float32)
    padded[:, 1:-2, 1:-2] = light.reshape(-1, SIDE, SIDE)
    x = np.clip(x + (SIDE + 1) / 2, 0, SIDE + 1)
    y = np.clip(y + (SIDE + 1) / 2, 0, SIDE + 1)
    left = np.floor(x)
    top = np.floor(y)
    x -= left
    y -= top
    slide_starts = np.arange(len(light)) * side * side
    corner = (top * side + left).astype(np.intp) + slide_starts[:, None, None]
    upper_left, upper_right, lower_left, lower_right = (
        padded.ravel()[offset:].take(corner) for offset in (0, 1, side, side + 1)
    )
    upper = upper_left + (upper_right - upper_left) * x
    lower = lower_left + (lower_right - lower_left) * x
    return np.rint(upper + (lower - upper) * y).astype(np.uint8).reshape(-1, CELLS)
