"""Colour filters before a quarter of the photocells. This is an extension: the Mark I saw no colour.

    . . . . . . . .      The last cell of each 2×2 square has a filter, and the other three see the shape.
    . R . O . Y . G      A filter passes one band of hues, and no white or grey.
    . . . . . . . .      It is frosted, so its cell also sees the squares around its own.
    . G . C . B . V      Any 3×3 squares hold all eight hues, so no vivid speck is missed.

Every other filter of a hue is dense, and passes only a vivid colour. That tells red from pink.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..config.settings import CameraSettings
from ..hardware.retina import CELLS, SIDE
from .projection import cover
from .resampling import shrink


class Hue(NamedTuple):
    name: str
    start: int  # of its band, in degrees round the colour wheel. Bands overlap, so a hue between two lights both
    stop: int


HUES = (
    Hue("red", -22, 17),
    Hue("orange", 13, 47),
    Hue("yellow", 43, 90),
    Hue("green", 72, 165),
    Hue("cyan", 145, 210),
    Hue("blue", 195, 262),
    Hue("violet", 252, 305),
    Hue("magenta", 290, 346),
)
DEGREES = np.arange(360)
PASSES = np.array([(DEGREES - hue.start) % 360 < hue.stop - hue.start for hue in HUES])

SQUARES = SIDE // 2  # along a side
ROW, COLUMN = np.divmod(np.arange(SQUARES**2), SQUARES)  # of each filter's square
FILTERED = (2 * ROW + 1) * SIDE + 2 * COLUMN + 1  # each filter's cell
HUE_OF = (3 * ROW + COLUMN) % len(HUES)
IS_DENSE = ROW % 2 == 1
FULL_LIGHT = np.where(IS_DENSE, 0.55, 0.16)  # the vividness that lights a cell fully. Half of it gives no light
# Which squares each filter sees, along one axis. The outermost count as their neighbours, so that three see them too.
SEES = np.abs(np.arange(SQUARES)[:, None] - np.arange(SQUARES).clip(1, SQUARES - 2)) <= 1
LONGEST_SIDE = 256  # of a larger picture, only the window is taken, and is averaged down to this
SPECK = 0.002  # of a square. A vivid colour that covers no more is taken for noise


def through_filters(colours: np.ndarray, middle: np.ndarray, span: np.ndarray) -> np.ndarray:
    """The light level of each filtered cell, for a stack of colour pictures and a window on each."""
    if max(colours.shape[1:3]) <= LONGEST_SIDE:
        return _passed(colours, middle, span)
    return np.vstack([_passed(*_cropped(*one)) for one in zip(colours, middle.T, span.T)])


def _cropped(picture: np.ndarray, middle: np.ndarray, span: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """A smaller picture and the same window on it, as a stack of one."""
    top, left = start = np.clip(middle - span / 2, 0, np.subtract(picture.shape[:2], 1)).astype(int)
    bottom, right = (middle + span / 2).astype(int) + 1
    channels, block = shrink(np.moveaxis(picture[top:bottom, left:right], 2, 0), LONGEST_SIDE)
    return np.moveaxis(channels, 0, 2)[None], (middle - start)[:, None] / block, span[:, None] / block


def _passed(colours: np.ndarray, middle: np.ndarray, span: np.ndarray) -> np.ndarray:
    hue, vividness = _hue_and_vividness(colours)
    seen = np.zeros((len(colours), len(FILTERED)))
    for number, passes in enumerate(PASSES):
        passed = vividness * passes[hue]
        # A mean in which vivid pixels count most, so a fine stroke shows as strongly as a broad patch.
        weight = passed * passed
        total, weights = (SEES @ cover(one, middle, span, SQUARES) @ SEES.T for one in (weight * passed, weight))
        own = number == HUE_OF
        seen[:, own] = (total / (weights + SPECK))[:, ROW[own], COLUMN[own]]
    return np.rint(255 * (2 * seen / FULL_LIGHT - 1).clip(0, 1)).astype(np.uint8)


def _hue_and_vividness(colours: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """In whole degrees, and from 0 for a grey to 1 for a pure colour."""
    red, green, blue = np.moveaxis(colours, -1, 0).astype(np.int16, order="C")
    most = np.maximum(np.maximum(red, green), blue)
    spread = most - np.minimum(np.minimum(red, green), blue)
    nearest = np.where(most == red, 0, np.where(most == green, 120, 240))
    towards_next = np.where(most == red, green - blue, np.where(most == green, blue - red, red - green))
    return (nearest + 60 * towards_next // np.maximum(spread, 1)) % 360, spread / 255


def shape_alone(light: np.ndarray) -> np.ndarray:
    """Rows of light levels, in which each filtered cell has the mean of the four cells beside it."""
    cells = np.pad(light.reshape(-1, SIDE, SIDE).astype(np.uint16), ((0, 0), (0, 1), (0, 1)), "reflect")
    beside = cells[:, :-1:2, 1::2] + cells[:, 2::2, 1::2] + cells[:, 1::2, :-1:2] + cells[:, 1::2, 2::2]
    shape = light.reshape(-1, CELLS).copy()
    shape[:, FILTERED] = beside.reshape(-1, len(FILTERED)) // 4
    return shape


def moved(light: np.ndarray, camera: CameraSettings, move: Callable[[np.ndarray], np.ndarray]) -> np.ndarray:
    """Jitter moves only the shape. Frosted filters hardly notice a small move, and their light must not leak."""
    if not camera.colour:
        return move(light)
    shown = move(shape_alone(light))
    shown[:, FILTERED] = light[:, FILTERED]
    return shown
