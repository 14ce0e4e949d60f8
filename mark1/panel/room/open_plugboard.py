"""What is behind the two doors: two dark fields of S jacks, pale strips of A jacks beside them, and every cord."""

import math

import numpy as np

from ...console.actions import cords
from ...console.monitor import Stage
from ...hardware.retina import CELLS, SIDE
from ..kit.canvas import Colour
from ..kit.colours import BLACK, ENAMEL, IVORY, lighter
from ..kit.geometry import Point, Rect, equal_columns, equal_rows, side_by_side
from ..kit.hotspot import Hotspot
from ..kit.painter import Painter
from ..kit.part import Part
from ..kit.tangle import Tangle, back_to_front

GLOOM = (12, 12, 13)
FIELD = (24, 24, 25)
TERMINAL = (62, 60, 56)
STRIP = (232, 230, 220)
# From the left, as in the photographs: an upright of the rack, narrow strips, the fields, wide strips, an upright.
WIDTHS = (7, 5, 69, 15, 4)
STRIPS = 4  # beside each field
HOLES = 40  # in an upright


class OpenPlugboard(Part):
    name = "plugboard"

    def background_state(self) -> object:
        return self.console.wiring_version

    def draw_background(self, painter: Painter) -> None:
        rect = self.rect
        painter.fill(rect, GLOOM)
        left_upright, narrow, fields, wide, right_upright = side_by_side(rect, WIDTHS, 0)
        for upright in (left_upright, right_upright):
            _draw_upright(painter, upright)
        self._gap = 0.04 * rect.height  # above, between and below the fields
        fields, narrow, wide = (column.inflate(0, -2 * self._gap) for column in (fields, narrow, wide))
        self._draw_terminals(painter, fields, 1, FIELD, 2 * SIDE)
        self._draw_terminals(painter, narrow, STRIPS, STRIP, 1)
        self._draw_terminals(painter, wide, STRIPS, STRIP, 5)

        board = self.hardware.plugboard
        wires = back_to_front(np.arange(len(board)))
        starts = self._jacks(fields, SIDE, CELLS)[board.s_unit[wires]]
        ends = self._jacks(wide, math.ceil(math.sqrt(board.units) / 3), board.units)[board.a_unit[wires]]
        within = Rect(narrow.left, rect.top, wide.right - narrow.left + right_upright.width / 2, rect.height)
        self.tangle = Tangle(board, wires, starts, ends, within.inflate(0, -self._gap / 2))

    def _draw_terminals(self, painter: Painter, column: Rect, pieces: int, colour: Colour, rails: int) -> None:
        for half in equal_rows(column, 2, self._gap):
            for piece in equal_rows(half, pieces, self._gap / 3):
                painter.fill(piece, colour)
                for rail in equal_columns(piece, rails, 0):
                    painter.fill(Rect.at(rail.center, self.rect.width / 250, 0.96 * rail.height), TERMINAL)

    def _jacks(self, column: Rect, across: int, count: int) -> np.ndarray:
        """Row by row, with the first half above the cross-bar and the rest below."""
        rows, places = np.divmod(np.arange(count), across)
        down = (rows + 0.5) / math.ceil(count / across)
        x = column.left + column.width * (places + 0.5) / across
        y = column.top + (column.height - self._gap) * down + self._gap * (down > 0.5)
        return np.column_stack([x, y])

    def state(self) -> object:
        monitor = self.console.monitor
        return monitor.shown, monitor.stage, self.console.selection.cord

    def draw(self, painter: Painter) -> None:
        monitor = self.console.monitor
        self.tangle.draw(painter, monitor.shown.s_units & (monitor.stage >= Stage.S_UNITS))
        self._draw_cross_bar(painter)
        self.tangle.draw_followed(painter, self.console.selection.cord)
        self.spots.append(Hotspot(self.rect, "follow", self._follow))

    def _draw_cross_bar(self, painter: Painter) -> None:
        """It says so, if there are more cords than can be hung."""
        bar = Rect.at(self.rect.center, self.rect.width, 0.6 * self._gap)
        painter.canvas.darken(painter.box(bar.move(0, bar.height / 2)), 120)
        painter.fill(bar, BLACK)
        painter.fill(bar.row(bar.top, bar.height / 8), TERMINAL)
        drawn, count = len(self.tangle.wires), len(self.hardware.plugboard)
        if drawn < count:
            painter.fill(bar.inflate(0, max(0, painter.legible(bar.height) * 1.3 - bar.height)), BLACK)
            painter.text(cords.some_of(drawn, count), bar.center, bar.height, IVORY, room=bar.width)

    def _follow(self, place: Point, right_button: bool) -> None:
        self.operate("follow", self.tangle.wire_at(place), act=cords.follow)


def _draw_upright(painter: Painter, column: Rect) -> None:
    """A steel angle, with a row of holes for the rack's screws."""
    steel = column.inflate(-0.35 * column.width, 0)
    painter.fill(steel, lighter(ENAMEL, -0.5))
    painter.fill(steel.left_part(steel.width / 4), lighter(ENAMEL, -0.15))
    for hole in equal_rows(steel, HOLES, 0):
        painter.circle((hole.center_x + steel.width / 8, hole.center_y), steel.width / 6, GLOOM)
