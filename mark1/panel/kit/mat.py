"""A picture of thousands of cords, in which any of them can be lit at once.

So many lines are too slow for each frame. They are laid once, from the back to the front, and the *mat* notes for each
pixel the cord that is seen there and its shade. To light some cords is then only to change a palette.
All here is in pixels.
"""

from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np

from .canvas import Colour, Sprite
from .colours import MINUS, PLUS, WHITE
from .geometry import Place

PALE = (236, 232, 218)
SHADES = 32  # of one cord: its shadow, and then from the dimmest to a glint
SHADOW = 0
PATCH = 14  # the side of the squares in which the mat's depth is measured, in thicknesses of a cord
BURIED = 2.0  # under this many layers of other cords, a stretch is lost in the dark, and is not drawn
STRETCHES_AT_A_TIME = 2000  # the arithmetic then stays in the processor's cache


class Look(IntEnum):
    PALE = 0
    DULL_FOR = 1
    DULL_AGAINST = 2
    FOR = 3
    AGAINST = 4


class Stretches(NamedTuple):
    """The straight pieces of which cords are made. Each array has a value for every piece."""

    cord: np.ndarray
    x: np.ndarray
    y: np.ndarray
    across: np.ndarray
    down: np.ndarray
    light: np.ndarray


class Mat:
    def __init__(self, paths: np.ndarray, size: tuple[int, int], thickness: float) -> None:
        """`paths` has a row of points for each cord, the foremost last. They must lie within `size`."""
        self._radius = max(1, thickness) / 2
        self._reach = int(self._radius + 1)  # from the middle of a cord to the far side of its shadow
        margin = self._reach + 2
        width, height = size
        self._seen = np.full((height + 2 * margin, width + 2 * margin), len(paths) * SHADES, np.intp)
        stretches = _stretches(paths + margin, 2 * self._radius)
        for first in range(0, len(stretches.cord), STRETCHES_AT_A_TIME):
            self._lay(Stretches(*(values[first : first + STRETCHES_AT_A_TIME] for values in stretches)))
        self._seen = self._seen[margin:-margin, margin:-margin].copy()

    def picture(self, looks: np.ndarray) -> Sprite:
        """Takes a `Look` for each cord."""
        palette = np.append(_palettes()[looks], np.uint32(0))  # the last is clear, for where there is no cord
        return Sprite(palette.take(self._seen).view(np.uint8).reshape(*self._seen.shape, 4))

    def cord_near(self, pixel: Place, reach: int) -> int | None:
        """The cord that is seen nearest to a pixel, if any is within reach."""
        x, y = int(pixel[0]), int(pixel[1])
        left, top = max(0, x - reach), max(0, y - reach)
        cords, shades = np.divmod(self._seen[top : max(0, y + reach), left : max(0, x + reach)], SHADES)
        rows, columns = np.nonzero(shades != SHADOW)
        if not len(rows):
            return None
        nearest = np.hypot(left + columns - x, top + rows - y).argmin()
        return int(cords[rows[nearest], columns[nearest]])

    def _lay(self, stretches: Stretches) -> None:
        """Walks along each stretch a pixel at a time, and shades the pixels on both sides of each step."""
        across, down = stretches.across, stretches.down
        longer = np.maximum(np.abs(across), np.abs(down))
        length = np.maximum(np.hypot(across, down), 1e-6)
        is_steep = np.abs(down) > np.abs(across)
        steps = longer.astype(np.int16) + 1

        def at_each_step(values: np.ndarray) -> np.ndarray:
            return np.repeat(values, steps)

        gone = (np.arange(steps.sum()) - at_each_step(steps.cumsum() - steps)).astype(np.float32)
        x = at_each_step(stretches.x) + gone * at_each_step(across / steps)
        y = at_each_step(stretches.y) + gone * at_each_step(down / steps)
        column, row = np.rint(x), np.rint(y)
        sideways = np.arange(-self._reach, self._reach + 1)[:, None]
        width = self._seen.shape[1]
        pixels = row.astype(np.intp) * width + column.astype(np.intp)
        pixels = pixels + sideways * at_each_step(np.where(is_steep, 1, width))

        # How far each pixel is from the middle of the cord: positive below a level one, and right of a steep one.
        way = np.sign(np.where(is_steep, down, -across)) / length
        off = (column - x) * at_each_step(way * down) - (row - y) * at_each_step(way * across)
        off = off + sideways.astype(np.float32) * at_each_step(longer / length)
        cover = (self._radius + 0.5 - np.abs(off)).clip(0, 1)
        roundness = (0.95 - 0.3 * off / self._radius).clip(0.6, 1)  # the lamp is at the top left
        shades = np.ceil(cover * roundness * at_each_step(stretches.light * (SHADES - 1))).astype(np.intp)
        seen = shades + at_each_step(stretches.cord * SHADES)
        is_drawn = (off > -self._radius - 0.3).T  # the shadow falls on one side only
        self._seen.put(pixels.T[is_drawn], seen.T[is_drawn])


def _stretches(paths: np.ndarray, thickness: float) -> Stretches:
    """Those that can be seen. Each is the darker, the deeper it lies; and it shines most if it faces the lamp."""
    if not len(paths):
        return Stretches(*np.zeros((len(Stretches._fields), 0)))
    x, y = paths[:, :-1].astype(np.float32).transpose(2, 0, 1)
    across, down = np.diff(paths, axis=1).astype(np.float32).transpose(2, 0, 1)
    length = np.maximum(np.hypot(across, down), 1e-6)
    layers = _layers_in_front(x, y, length * thickness, max(PATCH * thickness, float(length.mean(dtype=float))))
    sheen = 0.7 + 0.15 * ((across - down) / length) ** 2
    light = (sheen * (0.08 + 1.3 * np.exp(-2.3 * layers))).clip(0, 1).astype(np.float32)
    is_seen = layers < BURIED
    return Stretches(is_seen.nonzero()[0], *(values[is_seen] for values in (x, y, across, down, light)))


def _layers_in_front(x: np.ndarray, y: np.ndarray, areas: np.ndarray, side: float) -> np.ndarray:
    """For each stretch, how many times over the later ones in its square of the mat would cover that square."""
    columns, rows = (x / side).astype(np.uint16), (y / side).astype(np.uint16)
    squares = (rows * (columns.max() + 1) + columns).ravel()
    order = np.argsort(squares, kind="stable")
    laid = areas.ravel()[order].cumsum(dtype=float)
    laid_by_the_end_of_square = np.bincount(squares, areas.ravel()).cumsum()
    layers = np.empty(squares.size)
    layers[order] = (laid_by_the_end_of_square[squares[order]] - laid) / side**2
    # Each takes the mean with its neighbours along the cord, or the squares would show.
    padded = np.pad(layers.reshape(x.shape), ((0, 0), (1, 1)), "edge")
    return (padded[:, :-2] + padded[:, 1:-1] + padded[:, 2:]) / 3


@cache
def _palettes() -> np.ndarray:
    """For each look and shade, a pixel's four bytes as one number. A dim cord lets the board show through."""
    brightness = np.linspace(0, 1, SHADES)[1:, None]

    def shades(colour: Colour, light: np.ndarray, glows: bool = False) -> np.ndarray:
        tone = colour + (np.array(WHITE) - colour) * 0.45 * glows * brightness**3
        opacity = 0.48 + 0.52 * light
        beside = (*colour, 36) if glows else (0, 0, 0, 120)
        return np.vstack([beside, np.hstack([tone * light / opacity, 255 * opacity])])

    looks = {
        Look.PALE: shades(PALE, brightness),
        Look.DULL_FOR: shades(PLUS, 0.5 * brightness),
        Look.DULL_AGAINST: shades(MINUS, 0.5 * brightness),
        Look.FOR: shades(PLUS, brightness**0.5, glows=True),
        Look.AGAINST: shades(MINUS, brightness**0.5, glows=True),
    }
    return np.array([looks[look] for look in Look]).astype(np.uint8).view(np.uint32)[:, :, 0]
