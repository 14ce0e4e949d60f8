"""The plugboard's cords: how they hang between their jacks, which of them glow, and which one is touched."""

import numpy as np

from ...hardware.chance import Chance
from ...hardware.plugboard import Plugboard
from .canvas import Box
from .colours import BLACK, WHITE, sign_colour
from .geometry import Point, Rect
from .mat import Look, Mat
from .painter import Painter
from .sprites import plug

MOST_CORDS = 16_000  # as many as the Mark I had jacks for: 40 at each of 400 S-units
FEW_CORDS = 100  # up to this many hang tidily and keep their colours, so that the eye can follow each
POINTS_IN_A_CORD = 40
BENDS = (1, 0.6, 0.22)  # how much a cord bows as a whole, in halves and in thirds
TOUCH = 12  # how near to a cord a finger must come


def back_to_front(wires: np.ndarray) -> np.ndarray:
    """These wires, shuffled. Each keeps its depth when others come and go. Of too many, the foremost are kept."""
    depths = Chance(0, "depth").uniform(1, wires)[:, 0]
    return wires[np.argsort(depths)][-MOST_CORDS:]


def hang(wires: np.ndarray, starts: np.ndarray, ends: np.ndarray, within: Rect, wander: float) -> np.ndarray:
    """A row of points for each wire. It sags, and is bent aside by up to about `wander`, the same way every time."""
    along = np.linspace(0, 1, POINTS_IN_A_CORD)[:, None]
    taut = starts[:, None] + along * (ends - starts)[:, None]
    waves = np.sin(np.pi * along * np.arange(1, len(BENDS) + 1)) * BENDS
    bends = Chance(0, "bends").uniform(2 * len(BENDS), wires).reshape(-1, len(BENDS), 2)
    slack = waves @ (wander * (2 * bends - 1))
    span = np.abs(ends - starts)[:, :1]
    sag = (0.3 * span + 0.5 * wander) * Chance(0, "sag").uniform(1, wires)
    slack[:, :, 1] += sag * (4 * along * (1 - along)).T

    # A cord that would leave the board is drawn in, until it only comes near the edge.
    room = np.where(slack > 0, (within.right, within.bottom) - taut, taut - within.top_left)
    overshoot = (np.abs(slack) / np.maximum(room, 1e-6)).max(axis=1, keepdims=True)
    return taut + slack / (1 + overshoot**4) ** 0.25


class Tangle:
    """Hangs `wires` between the jacks of their S-units and their A-units. The last wire is the foremost."""

    def __init__(self, plugboard: Plugboard, wires: np.ndarray, starts: np.ndarray, ends: np.ndarray, rect: Rect):
        self.wires = wires
        self.rect = rect
        self.is_sparse = len(wires) <= FEW_CORDS
        self._s_units = plugboard.s_unit[wires]
        self._signs = plugboard.sign[wires]
        self._ends = ends
        side = min(rect.width, rect.height)
        self._wander = side * (0.1 if self.is_sparse else 0.38)
        self.thickness = side / (140 if self.is_sparse else 450)
        self.paths = self.hang_from(starts, np.arange(len(wires)))
        self._drawn_in: Box | None = None

    def hang_from(self, starts: np.ndarray, cords: np.ndarray) -> np.ndarray:
        """The paths of some of the cords, if their plugs were at `starts`."""
        return hang(self.wires[cords], starts, self._ends[cords], self.rect, self._wander)

    def draw(self, painter: Painter, lit: np.ndarray) -> None:
        """The cords from the `lit` S-units glow."""
        box = painter.box(self.rect)
        if box != self._drawn_in:
            self._drawn_in = box
            self._scale = painter.scale
            self._mat = Mat(self.paths * painter.scale - box[:2], box[2:], self.thickness * painter.scale)
            self._lit = b""
        if lit.tobytes() != self._lit:
            self._lit = lit.tobytes()
            self._picture = self._mat.picture(self._looks(lit[self._s_units]))
        painter.canvas.sprites([self._picture], [box[:2]])
        if self.is_sparse:  # so that no dull cord crosses a live one
            for cord in np.flatnonzero(lit[self._s_units]):
                painter.line(self.paths[cord], sign_colour(self._signs[cord]), 1.2 * self.thickness)

    def draw_followed(self, painter: Painter, wire: int | None) -> None:
        """Lifts one wire out of the mat, if it is here, and marks both its plugs with its sign."""
        for cord in np.flatnonzero(self.wires == wire):
            path, sign = self.paths[cord], int(self._signs[cord])
            width = max(1.2, self.thickness)
            painter.canvas.clip(painter.box(self.rect))
            for colour, share in ((BLACK, 4), (sign_colour(sign), 2.2), (WHITE, 0.8)):
                painter.line(path, colour, share * width)
            for end in path[[0, -1]]:
                painter.sprite(plug(painter.pixels(9 * width), sign_colour(sign), sign), end)
            painter.canvas.clip(None)

    def wire_at(self, place: Point) -> int | None:
        """The wire that is seen nearest to a place, once the mat is drawn."""
        assert self._drawn_in
        cord = self._mat.cord_near(np.multiply(place, self._scale) - self._drawn_in[:2], round(TOUCH * self._scale))
        return None if cord is None else int(self.wires[cord])

    def _looks(self, is_live: np.ndarray) -> np.ndarray:
        is_for = self._signs > 0
        idle = np.where(is_for, Look.DULL_FOR, Look.DULL_AGAINST) if self.is_sparse else Look.PALE
        return np.where(is_live, np.where(is_for, Look.FOR, Look.AGAINST), idle)
