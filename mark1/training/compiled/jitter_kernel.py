"""`camera.jitter.distort`, compiled. Every operation is in float32 and in the same order, so the light is equal."""

import numpy as np

from ...camera.jitter import KNOT_SHARES, KNOTS, PLACE, Distortions
from ...hardware.retina import SIDE
from ...speed.compiler import jit

MIDDLE = np.float32((SIDE + 1) / 2)  # of a slide with its dark margin
EDGE = np.float32(SIDE + 1)
PADDED = SIDE + 3

compiled = jit(nogil=True, error_model="numpy")


@compiled
def distort(light: np.ndarray, by: Distortions) -> np.ndarray:
    shown = np.empty_like(light)
    padded = np.zeros(PADDED * PADDED, np.float32)
    bend_x = np.empty((SIDE, SIDE), np.float32)
    bend_y = np.empty((SIDE, SIDE), np.float32)
    for slide in range(len(light)):
        for row in range(SIDE):
            for column in range(SIDE):
                padded[(row + 1) * PADDED + column + 1] = light[slide, row * SIDE + column]
        _smooth(by.knots[slide, 0], bend_x)
        _smooth(by.knots[slide, 1], bend_y)
        strength = by.strength[slide]
        turn = by.turn[slide]
        for row in range(SIDE):
            y = PLACE[row]
            for column in range(SIDE):
                x = PLACE[column]
                push_x = (by.shift_x[slide] + by.wide[slide] * x) - turn * y + bend_x[row, column]
                push_y = (by.shift_y[slide] + by.tall[slide] * y) + turn * x + bend_y[row, column]
                shown[slide, row * SIDE + column] = _sample(padded, x + strength * push_x, y + strength * push_y)
    return shown


@compiled
def _smooth(knots: np.ndarray, bend: np.ndarray) -> None:
    across = np.zeros((KNOTS, SIDE), np.float32)
    bend[:] = 0
    for knot_row in range(KNOTS):
        for knot in range(KNOTS):
            for column in range(SIDE):
                across[knot_row, column] += knots[knot_row, knot] * KNOT_SHARES[knot, column]
        for row in range(SIDE):
            for column in range(SIDE):
                bend[row, column] += across[knot_row, column] * KNOT_SHARES[knot_row, row]


@jit(inline="always")
def _sample(padded: np.ndarray, x: np.float32, y: np.float32) -> np.uint8:
    x = min(max(x + MIDDLE, np.float32(0)), EDGE)
    y = min(max(y + MIDDLE, np.float32(0)), EDGE)
    left = np.floor(x)
    top = np.floor(y)
    corner = int(top) * PADDED + int(left)
    upper = padded[corner] + (padded[corner + 1] - padded[corner]) * (x - left)
    lower = padded[corner + PADDED] + (padded[corner + PADDED + 1] - padded[corner + PADDED]) * (x - left)
    return np.uint8(np.rint(upper + (lower - upper) * (y - top)))
