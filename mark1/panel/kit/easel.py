"""A painter for a picture that has measures of its own, and is fitted into whatever room there is."""

from collections.abc import Sequence

import numpy as np

from .canvas import Box, Colour
from .colours import lighter
from .geometry import Anchor, Place, Point, Rect
from .painter import Painter

POINTS_OF_A_CURVE = 18


class Easel(Painter):
    """Places are in the picture's own units, from its top left corner."""

    def __init__(self, painter: Painter, room: Rect, size: tuple[float, float]) -> None:
        self.outer = painter  # it draws in the layout's units
        self.zoom = min(room.width / size[0], room.height / size[1])  # the layout's units to one of the picture's
        super().__init__(painter.canvas, painter.scale * self.zoom, painter.smallest / self.zoom)
        frame = Rect.at(room.center, size[0] * self.zoom, size[1] * self.zoom)
        self._origin = np.divide(frame.top_left, self.zoom)

    def in_layout(self, place: Place) -> Point:
        x, y = ((self._origin + place) * self.zoom).tolist()
        return x, y

    def path_in_layout(self, path: Sequence[Place] | np.ndarray) -> np.ndarray:
        return (self._origin + path) * self.zoom

    def in_picture(self, place: Point) -> Point:
        x, y = (np.divide(place, self.zoom) - self._origin).tolist()
        return x, y

    def box(self, rect: Rect) -> Box:
        return super().box(rect.move(*self._origin.tolist()))

    def circle(self, center: Place, radius: float, colour: Colour, outline: float = 0) -> None:
        super().circle((self._origin + center).tolist(), radius, colour, outline)

    def line(self, points: Sequence[Place] | np.ndarray, colour: Colour, width: float = 1) -> None:
        super().line(self._origin + points, colour, max(width, 1 / self.scale))

    def polygon(self, points: Sequence[Place] | np.ndarray, colour: Colour) -> None:
        self.canvas.polygon((self._origin + points) * self.scale, colour)

    def wire(self, points: Sequence[Place] | np.ndarray, colour: Colour, width: float = 5) -> None:
        """A round wire: dark at its edges, with the lamp's glint along it."""
        path = np.asarray(points, float)
        self.line(path, lighter(colour, -0.65), width + 1.6)
        self.line(path, colour, width - 0.6)
        self.line(path - 0.14 * width, lighter(colour, 0.4), 0.26 * width)

    def _corner(self, size: tuple[int, int], place: Place, anchor: Anchor) -> tuple[int, int]:
        return super()._corner(size, (self._origin + place).tolist(), anchor)


def curve(start: Place, leaving: Place, arriving: Place, end: Place) -> np.ndarray:
    """A Bézier curve, which leaves toward the second place and arrives from the third."""
    gone = np.linspace(0, 1, POINTS_OF_A_CURVE)[:, None]
    left = 1 - gone
    return left**3 * start + 3 * left**2 * gone * leaving + 3 * left * gone**2 * arriving + gone**3 * end


def turned(points: Sequence[Place] | np.ndarray, degrees: float, pivot: Place) -> np.ndarray:
    """Points that are given from a pivot, when they have turned clockwise about it."""
    cosine, sine = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.asarray(points) @ np.array([[cosine, sine], [-sine, cosine]]) + pivot


def distance_to(path: Sequence[Place] | np.ndarray, place: Place) -> float:
    """From a place to the nearest point on a line through two or more points."""
    points = np.asarray(path, float) - place
    starts, steps = points[:-1], np.diff(points, axis=0)
    shares = (-(starts * steps).sum(axis=1) / np.maximum((steps**2).sum(axis=1), 1e-9)).clip(0, 1)
    return float(np.hypot(*(starts + shares[:, None] * steps).T).min())
