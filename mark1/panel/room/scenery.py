"""The wall, the floor, and the light and shadow on them."""

import numpy as np

from ..kit.colours import ENAMEL, lighter
from ..kit.geometry import Rect
from .brush import SHADE, Brush
from .measures import MACHINE, RACK_BAY, SKIRTING

WALL = (40, 58, 62)
LAMPLIGHT = (196, 208, 190)
TILES = ((104, 96, 84), (88, 82, 73))
HORIZON = (200, 96)  # at the height of a visitor's eyes
TILE = 46  # its width at the wall
DEPTH = 0.085  # of a tile, as a share of the way from the wall to the eye
ROWS = 11


def draw(brush: Brush) -> None:
    seen = brush.seen
    brush.fill(seen, WALL)
    for x in range(-1000, 1500, 148):
        brush.detail(Rect(x, seen.top, 0.8, seen.height), lighter(WALL, -0.25))
    brush.pool(Rect(-260, -260, 1060, 640), LAMPLIGHT, 0.6)
    brush.fill(seen.row(SKIRTING - 12, 12), (24, 27, 28))
    _draw_floor(brush)
    brush.wash(MACHINE.inflate(60, 10).move(6, 2), SHADE, lambda x, y: 0.5 * _soft(x, 0.14) * _soft(y, 0.1))
    _draw_reflection(brush)


def _draw_floor(brush: Brush) -> None:
    """Linoleum in squares, whose lines meet on the horizon."""
    brush.fill(brush.seen.row(SKIRTING, max(1, brush.seen.bottom - SKIRTING)), TILES[0])
    x, y = HORIZON
    for row in range(ROWS):
        far, near = 1 / (1 - DEPTH * row), 1 / (1 - DEPTH * (row + 1))
        if y + (SKIRTING - y) * far > brush.seen.bottom:
            break
        for column in range(row % 2 - 18, 18, 2):
            corners = (column, far), (column + 1, far), (column + 1, near), (column, near)
            brush.polygon([(x + side * TILE * size, y + (SKIRTING - y) * size) for side, size in corners], TILES[1])
    brush.wash(Rect(-900, SKIRTING, 2300, 900), SHADE, lambda x, y: np.minimum(0.78, 3.2 * x**2 + 0.5 * (y + 1)))


def _draw_reflection(brush: Brush) -> None:
    """The polished floor gives back the pale bays, but not the dark racks."""
    below = MACHINE.row(MACHINE.bottom + 5, 70)
    for bays in (below.left_part(RACK_BAY.left), below.right_part(MACHINE.right - RACK_BAY.right)):
        brush.wash(bays.inflate(10, 0), ENAMEL, lambda x, y: 0.11 * (1 - y) ** 2 * _soft(x, 0.12) * _soft(y, 0.4))
    brush.wash(MACHINE.row(MACHINE.bottom - 12, 30).inflate(24, 0), SHADE, lambda x, y: _soft(x, 0.06) * _soft(y, 1))


def _soft(place: np.ndarray, rim: float) -> np.ndarray:
    """1 in the middle, and falling to 0 over the rim at each end."""
    return np.clip((1 - np.abs(place)) / rim, 0, 1)
