"""Points and rectangles, in layout units. The smallest layout is 1280×720 units, and y grows downwards."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

Point = tuple[float, float]
Place = Sequence[float] | np.ndarray  # a point, or a row of an array of points
Anchor = Literal["center", "topleft", "topright", "midleft", "midright", "midtop", "midbottom"]

# How far across a rectangle, and how far down it, each anchor is.
ANCHORS: dict[Anchor, Point] = {
    "center": (0.5, 0.5),
    "topleft": (0, 0),
    "topright": (1, 0),
    "midleft": (0, 0.5),
    "midright": (1, 0.5),
    "midtop": (0.5, 0),
    "midbottom": (0.5, 1),
}


class Rect(NamedTuple):
    """A rectangle never changes: its methods return new ones."""

    left: float
    top: float
    width: float
    height: float

    @staticmethod
    def at(place: Place, width: float, height: float, anchor: Anchor = "center") -> "Rect":
        """The rectangle of this size whose anchor is at `place`."""
        across, down = ANCHORS[anchor]
        return Rect(place[0] - across * width, place[1] - down * height, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def center_x(self) -> float:
        return self.left + self.width / 2

    @property
    def center_y(self) -> float:
        return self.top + self.height / 2

    @property
    def center(self) -> Point:
        return self.center_x, self.center_y

    @property
    def top_left(self) -> Point:
        return self.left, self.top

    def move(self, right: float, down: float) -> "Rect":
        return Rect(self.left + right, self.top + down, self.width, self.height)

    def inflate(self, wider: float, taller: float) -> "Rect":
        """Grows about the centre. Negative numbers shrink it."""
        return Rect(self.left - wider / 2, self.top - taller / 2, self.width + wider, self.height + taller)

    def at_least(self, side: float) -> "Rect":
        """Grows about the centre, until it is this wide and this high."""
        return self.inflate(max(0, side - self.width), max(0, side - self.height))

    def left_part(self, width: float) -> "Rect":
        return Rect(self.left, self.top, width, self.height)

    def right_part(self, width: float) -> "Rect":
        return Rect(self.right - width, self.top, width, self.height)

    def bottom_part(self, height: float) -> "Rect":
        return Rect(self.left, self.bottom - height, self.width, height)

    def row(self, top: float, height: float) -> "Rect":
        """A rectangle with the same left and right edges."""
        return Rect(self.left, top, self.width, height)

    def moved_inside(self, other: "Rect") -> "Rect":
        left = max(other.left, min(self.left, other.right - self.width))
        top = max(other.top, min(self.top, other.bottom - self.height))
        return Rect(left, top, self.width, self.height)

    def contains(self, place: Place) -> bool:
        return self.left <= place[0] < self.right and self.top <= place[1] < self.bottom


def centred_outline(size: tuple[int, int], scale: float, widest: float, tallest: float) -> Rect:
    """The room in a window of this size in pixels. Beyond the widest and the tallest, a layout gets a margin."""
    window = Rect(0, 0, size[0] / scale, size[1] / scale)
    return Rect.at(window.center, min(window.width, widest), min(window.height, tallest))


def filled_window(size: tuple[int, int], least: tuple[float, float]) -> tuple[float, Rect]:
    """The scale and the outline of a layout that fills a window, and is at least so many units wide and high."""
    scale = min(size[0] / least[0], size[1] / least[1])
    return scale, Rect(0, 0, size[0] / scale, size[1] / scale)


def side_by_side(rect: Rect, weights: Sequence[float], gap: float) -> list[Rect]:
    """Cuts a rectangle into columns, whose widths are in proportion to `weights`."""
    unit = (rect.width - gap * (len(weights) - 1)) / sum(weights)
    left = rect.left
    columns = []
    for weight in weights:
        columns.append(Rect(left, rect.top, weight * unit, rect.height))
        left += weight * unit + gap
    return columns


def stacked(rect: Rect, heights: Sequence[float | None], gap: float = 0) -> list[Rect]:
    """Cuts a rectangle into rows, from the top down. The one without a height gets what is left."""
    left_over = rect.height - sum(height or 0 for height in heights) - gap * (len(heights) - 1)
    top = rect.top
    rows = []
    for height in heights:
        rows.append(rect.row(top, height or left_over))
        top = rows[-1].bottom + gap
    return rows


def equal_columns(rect: Rect, count: int, gap: float) -> list[Rect]:
    return side_by_side(rect, [1] * count, gap)


def equal_rows(rect: Rect, count: int, gap: float) -> list[Rect]:
    pitch = (rect.height + gap) / count
    return [rect.row(rect.top + row * pitch, pitch - gap) for row in range(count)]


def table(rect: Rect, across: int, down: int, gap: float) -> list[Rect]:
    """Equal cells, row by row."""
    return [cell for row in equal_rows(rect, down, gap) for cell in equal_columns(row, across, gap)]


def nearest(points: np.ndarray, place: Point) -> int:
    """The number of the row of `points` that is nearest to a place."""
    across, down = (points - place).T
    return int(np.hypot(across, down).argmin())


def square_tiles(area: Rect, count: int, gap: float, below: float) -> list[Rect]:
    """The largest squares that fit, `gap` apart in a row, each with this much room `below` it."""

    def side_for(across: int) -> float:
        return min(area.width / across - gap, area.height / math.ceil(count / across) - below)

    across = max(range(1, count + 1), key=side_for)
    side = side_for(across)
    block = Rect.at(area.center, across * (side + gap) - gap, math.ceil(count / across) * (side + below))
    places = [divmod(place, across) for place in range(count)]
    return [
        Rect(block.left + column * (side + gap), block.top + row * (side + below), side, side) for row, column in places
    ]
