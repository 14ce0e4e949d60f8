"""The bellows camera in its housing, its floodlamps, the crate that it stands on, and the board's easel."""

from itertools import pairwise

import numpy as np

from ..kit.colours import BLACK, WHITE, lighter
from ..kit.easel import curve, turned
from ..kit.geometry import Point, Rect
from ..kit.workpiece import BRASS, MATT, NICKEL
from .brush import SHADE, Brush
from .measures import BOARD

HOUSING = (150, 156, 156)
CRATE = (170, 164, 146)
WOOD = (96, 66, 40)
FLOODLIGHT = (255, 240, 200)
FLOOR = 336
AXIS = BOARD.center_y  # of the lens
CLAMP = (207, AXIS)  # holds both goosenecks


def draw(brush: Brush) -> None:
    if not brush.sees(Rect(-30, 40, 310, 320)):
        return
    _draw_easel(brush)
    _draw_crate(brush)
    _draw_bellows(brush)
    _draw_housing(brush)
    for side in (-1, 1):
        _draw_floodlamp(brush, side)
    brush.plate(Rect.at(CLAMP, 13, 17), lighter(HOUSING, -0.35), 0.8)
    brush.rod(Rect.at((CLAMP[0] - 8, AXIS), 16, 4.4), NICKEL, upright=False)
    for down in (-5, 5):
        brush.stud((CLAMP[0] + 2.5, AXIS + down), 1.8)


def _draw_easel(brush: Brush) -> None:
    middle = BOARD.center_x
    brush.pool(Rect.at((middle, FLOOR - 4), 170, 30), SHADE, 0.75)
    brush.wire([(middle, BOARD.bottom), (middle + 8, FLOOR - 18)], lighter(WOOD, -0.4), 3.5)
    brush.rod(Rect.at((middle, 278), 76, 4), WOOD, False, MATT)
    for side in (-1, 1):
        top, foot = middle + 28 * side, middle + 46 * side
        brush.polygon([(top - 3, 200), (top + 3, 200), (foot + 2.5, FLOOR), (foot - 2.5, FLOOR)], WOOD)
        brush.line([(top - 2.4, 200), (foot - 2, FLOOR)], lighter(WOOD, 0.25), 0.8)
    brush.plate(BOARD, (44, 44, 45), 0.8)
    brush.fill(BOARD.inflate(-2.4, -2.4), (13, 13, 15))
    brush.pool(BOARD.inflate(-3, -3), FLOODLIGHT, 0.1)
    brush.rod(BOARD.row(BOARD.bottom, 5).inflate(8, 0), WOOD, False, MATT)


def _draw_crate(brush: Brush) -> None:
    crate = Rect(128, 222, 112, FLOOR - 230)
    brush.pool(Rect.at((crate.center_x + 6, FLOOR - 3), 190, 34), SHADE, 0.9)
    brush.wire(curve((230, 176), (262, 190), (236, 330), (262, 300)), (30, 30, 32), 3.4)
    for x in (crate.left + 12, crate.right - 12):
        brush.stud((x, FLOOR - 5), 5.5, BLACK)
        brush.stud((x, FLOOR - 5), 1.6)
    brush.polygon([crate.top_left, (crate.left + 7, 213), (crate.right + 3, 213), (crate.right, 222)], (34, 35, 37))
    brush.polygon([(240, 222), (243, 213), (243, crate.bottom - 14), (240, crate.bottom)], lighter(CRATE, -0.6))
    brush.plate(crate, lighter(CRATE, -0.15), 0.8)
    brush.plate(crate.inflate(-10, -10), CRATE, 0.6)
    for x in np.linspace(crate.left + 2.6, crate.right - 2.6, 9):
        for y in (crate.top + 2.6, crate.bottom - 2.6):
            brush.stud((x, y), 0.8)
    brush.plate(Rect.at((crate.center_x, 252), 26, 12), lighter(HOUSING, -0.3))
    brush.wire(curve((175, 250), (174, 263), (194, 263), (193, 250)), NICKEL, 1.2)
    brush.wash(crate, SHADE, lambda x, y: 0.34 + 0.26 * y + 0.1 * x)


def _draw_bellows(brush: Brush) -> None:
    brush.plate(Rect(150, 178, 46, 24), lighter(HOUSING, -0.6))
    brush.rod(Rect(128, AXIS + 27, 70, 5), NICKEL, upright=False)
    brush.plate(Rect(140, AXIS + 32, 52, 6), (40, 40, 42))
    brush.rod(Rect(146, 190, 36, 2.6), NICKEL, upright=False)
    brush.stud((152, 191), 4.2, BLACK)
    for fold in range(9):
        x, half = 147 + 3.8 * fold, 13 + 1.15 * fold
        for edge, colour in ((x, (58, 56, 56)), (x + 3.8, (14, 14, 15))):
            ridge = [(x + 1.9, AXIS - half - 2), (x + 1.9, AXIS + half + 2)]
            brush.polygon([*ridge, (edge, AXIS + half), (edge, AXIS - half)], colour)
    brush.rod(Rect.at((136, AXIS), 14, 15), (44, 44, 46), upright=False)
    for x, height, colour in ((129.5, 18, NICKEL), (138, 17, BRASS)):
        brush.rod(Rect.at((x, AXIS), 2.4, height), colour, upright=False)
    for x, half in ((144.5, 21), (183, 29)):
        brush.plate(Rect.at((x, AXIS), 6, 2 * half), (36, 34, 34))
        brush.rod(Rect(x - 1.4, AXIS - half - 2, 2.8, half + 30), NICKEL)
        for down in (6, 20):
            brush.stud((x, AXIS + down), 3.4, BLACK)
            brush.stud((x, AXIS + down), 1.2)


def _draw_housing(brush: Brush) -> None:
    """The photocells are in the box, which hangs between two tapered pillars."""
    brush.plate(Rect(187, 108, 48, 66), lighter(HOUSING, -0.22), 0.8)
    brush.wash(Rect(187, 108, 48, 66), SHADE, lambda x, y: 0.25 + 0.25 * x + 0.1 * y)
    brush.polygon([(196, 113), (219, 113), (219, 203), (180, 203)], HOUSING)
    brush.polygon([(219, 113), (226, 111), (226, 200), (219, 203)], lighter(HOUSING, -0.45))
    brush.line([(196, 113), (180, 203)], lighter(HOUSING, 0.6), 0.8)
    brush.line([(219, 113), (219, 203)], lighter(HOUSING, 0.4), 0.6)
    brush.wash(Rect(196, 113, 23, 90), SHADE, lambda x, y: 0.08 * (x + 1) * (y + 1.6))
    brush.plate(Rect(194.5, 110, 26, 4.5), lighter(HOUSING, 0.3))
    for x in (198, 207.5, 217):
        brush.stud((x, 112.3), 0.8)
    brush.polygon([(142, 204), (147, 200), (236, 200), (233, 204)], lighter(HOUSING, 0.25))
    brush.plate(Rect(142, 204, 91, 14), lighter(HOUSING, -0.12), 0.8)
    brush.polygon([(233, 204), (236, 200), (236, 214), (233, 218)], lighter(HOUSING, -0.55))


def _draw_floodlamp(brush: Brush, side: int) -> None:
    """`side` is −1 for the upper one. Both lean toward the middle of the board."""
    socket: Point = (156, AXIS + 56 * side)
    neck = curve((CLAMP[0], AXIS + 7 * side), (208, AXIS + 46 * side), (186, AXIS + 68 * side), socket)
    brush.wire(neck, NICKEL, 2.8)
    for start, end in pairwise(neck):
        rib = (end - start)[::-1] * (1, -1) * 1.4 / np.hypot(*(end - start))
        for place in (start, (start + end) / 2):
            brush.line([place - rib, place + rib], (60, 62, 64), 0.3)
    lean = 20 * side

    def leaning(points: list[Point]) -> np.ndarray:
        return turned(points, lean, socket)

    mouth = leaning([(-34, 0)])[0]
    brush.pool(Rect.at(mouth, 84, 84), FLOODLIGHT, 0.34)
    bulb: list[Point] = [
        (-10, -4),
        (-19, -5),
        (-29, -16),
        (-36, -14),
        (-40, 0),
        (-36, 14),
        (-29, 16),
        (-19, 5),
        (-10, 4),
    ]
    brush.shape(leaning(bulb), (206, 200, 184))
    brush.shape(leaning([(x - 0.4, 0.8 * y - 1.5) for x, y in bulb]), (244, 236, 214))
    brush.shape(leaning([(-30, -16), (-38, -13), (-41, 0), (-38, 13), (-30, 16), (-28, 0)]), WHITE)
    brush.polygon(leaning([(2, -3), (-13, -4.6), (-13, 4.6), (2, 3)]), (40, 40, 42))
    brush.line(leaning([(1, -1.6), (-12, -2.4)]), NICKEL, 1)
    brush.line(leaning([(-13, -4.8), (-13, 4.8)]), NICKEL, 1.6)
