"""Where everything stands, measured from a photograph of the front. The machine's top left corner is 0, 0."""

from typing import NamedTuple

import numpy as np

from ...console.room import Place
from ...hardware.retina import SIDE
from ..kit.geometry import Rect, side_by_side, table

MACHINE = Rect(0, 0, 518, 304)
BODY = MACHINE.row(14, 272)
PLINTH = MACHINE.bottom_part(18)
STIMULUS_BAY, DOORS, RACK_BAY, RESPONSE_BAY, METER_BAY = side_by_side(BODY, (1, 2, 2, 1, 1), 0)
SIGN = Rect(DOORS.left, 0, METER_BAY.left - DOORS.left, BODY.top)
MONITOR = STIMULUS_BAY.row(BODY.top, 62)
LAMPS = Rect.at(MONITOR.center, 58, 56)
SWITCHES = Rect(6, 83, 62, 96)
RACKS = Rect(RACK_BAY.left + 9, 19, 136, 232)
RESPONSE = RESPONSE_BAY.row(BODY.top, 82)
RESPONSE_ROWS = table(Rect(399, 25, 41, 48), 1, 8, 0)
RESPONSE_METER = Rect(415, 76, 13, 13)
METERS = METER_BAY.row(BODY.top, 108)
SMALL_METERS = [
    Rect(METERS.left + x, METERS.top + y, 11.6, 12) for y in (3, 16.5, 32, 45.5, 61, 74.5) for x in (8, 20.4, 42, 54.4)
]
BLANKS = table(METER_BAY.row(122, 54), 1, 2, 0)
SUPPLIES = table(METER_BAY.row(176, 110), 1, 4, 0)
SUPPLY_METERS = [Rect(supply.left + x, supply.top + 3, 18, 16) for supply in SUPPLIES for x in (7, 49)]
# Down each column in turn, so that with eight equal source sets a column feeds one R-unit.
ASSEMBLIES = sorted(table(RACKS, 8, 8, 0))
POT = 4.2  # a potentiometer's diameter
POTS = np.array(
    [(one.center_x + x, one.center_y + y) for one in ASSEMBLIES for y in (-9, -3, 3, 9) for x in (-4.6, 4.6)]
)
ON_THE_WALL = Rect(109, -29, 300, 23)  # for a curator's own sign
SKIRTING = 262  # where the wall meets the floor

# The board and the camera have measures of their own, as they stand nearer in an upright window.
BOARD = Rect(0, 78, 112, 124)
CARD = Rect.at(BOARD.center, 104, 104)  # what the camera sees of it
CAMERA = Rect(124, 92, 116, 124)
FIGURE = Rect(-28, -272, 60, 272)  # from between the feet


class Standpoint(NamedTuple):
    """Where a thing's own 0, 0 is in the room, and how much larger it looks for being nearer."""

    x: float
    y: float
    size: float = 1

    def in_room(self, rect: Rect) -> Rect:
        left, top, width, height = (self.size * length for length in rect)
        return Rect(self.x + left, self.y + top, width, height)


class Arrangement(NamedTuple):
    whole: Rect
    camera: Standpoint
    figure: Standpoint
    at_the_board: Rect  # what one sees from there


WIDE = Arrangement(Rect(-268, -36, 880, 392), Standpoint(-254, 0), Standpoint(572, 330), Rect(-262, -3, 342, 222))
UPRIGHT = Arrangement(
    Rect(-10, -34, 538, 550), Standpoint(8, 198, 1.4), Standpoint(452, 668, 1.4), Rect(0, 300, 172, 188)
)
RACK_HALVES = table(RACKS, 1, 2, 0)  # a wide window shows one, so that the wipers can be seen to turn
FRAMES = {
    Place.MONITOR: MONITOR.inflate(6, 10),
    Place.SWITCHES: SWITCHES.inflate(4, 4),
    Place.DOORS: DOORS.row(-3, 300).inflate(30, 0),
    Place.RACKS: RACKS.inflate(8, 6),
    Place.RESPONSE: Rect(395, 17, 49, 60),
    Place.METERS: METERS.inflate(6, 6),
}


def cell_centres(grid: Rect) -> np.ndarray:
    """Of 20×20 things, row by row."""
    rows, columns = np.indices((SIDE, SIDE)).reshape(2, -1) + 0.5
    return np.column_stack([grid.left + columns * grid.width / SIDE, grid.top + rows * grid.height / SIDE])


def overlap(one: Rect, other: Rect) -> Rect | None:
    left, top = max(one.left, other.left), max(one.top, other.top)
    width, height = min(one.right, other.right) - left, min(one.bottom, other.bottom) - top
    return Rect(left, top, width, height) if width > 0 and height > 0 else None
