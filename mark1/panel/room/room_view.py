"""The part that shows the room: from where the visitor stands, or on the way there. It also takes their touches."""

from collections.abc import Callable
from functools import partial

from ...console.actions import cords, room
from ...console.offers import offered
from ...console.room import Place
from ...console.room_words import THINGS
from ...hardware.retina import SIDE
from ...i18n.language import _
from ..kit.canvas import Box, Canvas
from ..kit.colours import BLACK, NEON
from ..kit.geometry import Point, Rect, nearest
from ..kit.hotspot import Hotspot, Role
from ..kit.painter import Painter
from ..kit.part import Part
from . import measures as at
from . import workings
from .brush import Brush
from .sight import Cords, Sight, stretch

FINE_CORDS = 480  # pixels; on a lower layer, a cord of one pixel would look like a rope
NEEDLE_SECONDS = 0.12
AT_A_UNIT = 24  # how much of the rack is seen when the close-up takes over
UPRIGHT_BELOW = 1.45  # a view of a lower width to height has the camera in front of the machine, not beside it


class RoomView(Part):
    name = "room"

    def background_state(self) -> object:
        return self.console.wiring_version

    def draw_background(self, painter: Painter) -> None:
        self._box = painter.box(self.rect)
        self.arrangement = at.UPRIGHT if self.rect.width < UPRIGHT_BELOW * self.rect.height else at.WIDE
        self._whole = self._widened(self.arrangement.whole)
        self._sights: dict[Rect, Sight] = {}
        self._cords: dict[int, Cords] = {}
        self._on_the_way: Canvas | None = None
        self._last_cell: int | None = None  # under the finger
        self._is_moving_letter = False

    # Where things are

    @property
    def things(self) -> dict[str, Rect]:
        """From the back to the front."""
        camera, figure = self.arrangement.camera, self.arrangement.figure
        return {
            "sign": at.SIGN,
            Place.MONITOR: at.MONITOR,
            Place.SWITCHES: at.STIMULUS_BAY.row(at.MONITOR.bottom, at.BODY.height - at.MONITOR.height),
            Place.DOORS: at.DOORS,
            Place.RACKS: at.RACK_BAY,
            Place.RESPONSE: at.RESPONSE_BAY,
            Place.METERS: at.METERS,
            "supplies": at.METER_BAY.bottom_part(at.BODY.height - at.METERS.height),
            "figure": figure.in_room(at.FIGURE),
            "camera": camera.in_room(at.CAMERA),
            Place.BOARD: camera.in_room(at.BOARD),
        }

    def seen_from(self, place: Place) -> Rect:
        if place is Place.ROOM:
            return self._whole
        chosen = at.POTS[min(self.console.selection.dial, len(at.POTS) - 1)].tolist()
        if place is Place.UNIT:
            frame = Rect.at(chosen, AT_A_UNIT, AT_A_UNIT)
        elif place is Place.RACKS and self.arrangement is at.WIDE:
            frame = next(half for half in at.RACK_HALVES if half.contains(chosen))
        else:
            frame = self.arrangement.at_the_board if place is Place.BOARD else at.FRAMES[place]
        return self._widened(frame).moved_inside(self._whole)

    def _widened(self, frame: Rect) -> Rect:
        """To the shape of this part."""
        shape = self._box.width / self._box.height
        width = max(frame.width, frame.height * shape)
        return Rect.at(frame.center, width, width / shape)

    def in_layout(self, rect: Rect) -> Rect:
        seen = self.seen_from(self.console.room.place)
        size = self.rect.width / seen.width
        return at.Standpoint(self.rect.left - seen.left * size, self.rect.top - seen.top * size, size).in_room(rect)

    def _share(self, rect: Rect, place: Point) -> Point:
        """How far across a thing, and how far down it, a place in the layout is."""
        left, top, width, height = self.in_layout(rect)
        return (place[0] - left) / width, (place[1] - top) / height

    def _in_room(self, place: Point) -> Point:
        return self._share(Rect(0, 0, 1, 1), place)

    # Drawing

    def draw(self, painter: Painter) -> None:
        state = self.console.room
        here = self.seen_from(state.place)
        if state.way_gone < 1:
            layer = self._draw_on_the_way(painter.canvas, self.seen_from(state.came_from), here)
        else:
            self._sights = {seen: sight for seen, sight in self._sights.items() if seen in (here, self._whole)}
            layer = self._painted(painter.canvas, here, self.console.version).layer
        painter.canvas.copy_from(layer, Box(0, 0, *layer.size), self._box[:2])
        self._add_spots()

    def _painted(self, canvas: Canvas, seen: Rect, occasion: object) -> Sight:
        if seen not in self._sights:
            self._sights[seen] = Sight(canvas, self._box[2:], seen, self.arrangement, self.console.exhibit)
        sight = self._sights[seen]
        if sight.state != occasion or self.console.room.way_gone == 1:
            sight.state = occasion
            sight.paint(self.console, self._cords_for(sight))
            workings.draw_needles(sight.brush, self.ease("needles", workings.readings(self.console), NEEDLE_SECONDS))
            self._mark(sight.brush)
        return sight

    def _cords_for(self, sight: Sight) -> Cords | None:
        if not (self.console.room.door_swing and sight.brush.sees(at.DOORS.inflate(20, 40))):
            return None
        height = max(FINE_CORDS, min(self._box.height, sight.brush.box(at.DOORS).height))
        if height not in self._cords:
            self._cords[height] = Cords(self.console, sight.layer, height)
        return self._cords[height]

    def _mark(self, brush: Brush) -> None:
        lesson = self.console.lesson
        if lesson and lesson.highlight in self.things:
            unit = brush.seen.width / self.rect.width  # of the layout
            for colour, outside, width in ((BLACK, 8, 5), (NEON, 6, 3)):
                marked = self.things[lesson.highlight].inflate(outside * unit, outside * unit)
                brush.outline(marked, colour, width * unit, 3 * unit)

    def _draw_on_the_way(self, canvas: Canvas, start: Rect, end: Rect) -> Canvas:
        console = self.console
        seen = _between(start, end, console.room.way_gone)
        self._on_the_way = self._on_the_way or canvas.new_layer(self._box[2:])
        brush = Brush(self._on_the_way, seen)
        nearest_last = sorted({self._whole, start, end}, key=lambda frame: -frame.width)
        while len(nearest_last) > 1 and at.overlap(nearest_last[1].inflate(0.01, 0.01), seen) == seen:
            del nearest_last[0]  # the next hides it
        for frame in nearest_last:
            occasion = console.monitor.shown, console.motion, console.room.door_swing
            stretch(self._painted(canvas, frame, occasion).layer, frame, brush)
        return self._on_the_way

    # Touches

    def _add_spots(self) -> None:
        console = self.console
        place = console.room.place
        self.add_plain_spot(self.rect, partial(room.go_to, console, Place.ROOM), "", Role.BACKDROP)
        for name, rect in self.things.items():
            self._add(rect, None, _(THINGS[name].name), partial(self._touch, name))
        if place is Place.BOARD:
            card = self.arrangement.camera.in_room(at.CARD)
            self._add(card, "draw", _(THINGS[place].name), self._press_board, self._drag_on_board)
        elif place is Place.SWITCHES:
            self._add(at.SWITCHES, "flip", _(THINGS[place].name), self._press_switch, self._drag_on_switches)
        elif place is Place.DOORS and console.room.door_swing == 1:
            self._add(at.DOORS, "follow", "", self._follow_cord)
        elif place is Place.RACKS and offered(console, "close-up"):
            self._add(at.RACKS, "close-up", "", self._open_unit)
        elif place is Place.RESPONSE:
            for unit in range(min(console.trainer.hardware.response.units, len(at.RESPONSE_ROWS))):
                for digit, key in enumerate(workings.response_keys(unit)):
                    label = _("Force R-unit {unit} to {digit}").format(unit=unit + 1, digit=digit)
                    self._add(
                        key.inflate(8, 0).move(8 * digit - 4, 0), "force", label, partial(self._force, unit, digit)
                    )

    def _add(
        self,
        rect: Rect,
        control: str | None,
        label: str,
        press: Callable[[Point, bool], object],
        drag: Callable[[Point, Point, bool], object] | None = None,
    ) -> None:
        if in_view := at.overlap(self.in_layout(rect), self.rect):
            self.spots.append(Hotspot(in_view, control, press, drag, label=label, takes_pen=drag is not None))

    def _touch(self, name: str, place: Point, right_button: bool) -> None:
        if name == Place.RACKS and self.console.room.place is not Place.RACKS:
            self.console.selection.choose_dial(self._unit_at(place), self.hardware.association.units)
        self.operate("approach", name, act=room.touch)

    def _force(self, unit: int, digit: int, place: Point, right_button: bool) -> None:
        self.operate("force", unit, bool(digit), act=room.force)

    def _open_unit(self, place: Point, right_button: bool) -> None:
        self.operate("close-up", self._unit_at(place))

    def _unit_at(self, place: Point) -> int:
        return nearest(at.POTS[: self.hardware.association.units], self._in_room(place))

    def _follow_cord(self, place: Point, right_button: bool) -> None:
        if behind_doors := self._cords.get(max(self._cords, default=0)):
            self.operate("follow", behind_doors.wire_at(self._in_room(place)), act=cords.follow)

    def _on_card(self, place: Point) -> Point:
        return self._share(self.arrangement.camera.in_room(at.CARD), place)

    def _press_board(self, place: Point, right_button: bool) -> None:
        """A finger on a letter moves it. Anywhere else it draws."""
        state = self.console.room
        self._last_cell = _cell_at(self._on_card(place))
        is_on_letter = state.letter is not None and bool(state.light[self._last_cell])
        self._is_moving_letter = is_on_letter and not right_button and offered(self.console, "move")
        self._drag_on_board(place, place, right_button)

    def _drag_on_board(self, start: Point, end: Point, right_button: bool) -> None:
        cell = _cell_at(self._on_card(end))
        if not self._is_moving_letter:
            self.operate("draw", self._on_card(start), self._on_card(end), right_button, act=room.paint)
        elif self._last_cell is not None and cell != self._last_cell:
            (row, column), (last_row, last_column) = divmod(cell, SIDE), divmod(self._last_cell, SIDE)
            self.operate("move", column - last_column, row - last_row, act=room.shift)
        self._last_cell = cell

    def _press_switch(self, place: Point, right_button: bool) -> None:
        self._last_cell = None
        self._drag_on_switches(place, place, right_button)

    def _drag_on_switches(self, start: Point, end: Point, right_button: bool) -> None:
        cell = _cell_at(self._share(at.SWITCHES, end))
        if cell != self._last_cell:
            self._last_cell = cell
            self.operate("flip", cell, act=room.flip)


def _cell_at(share: Point) -> int:
    column, row = (min(SIDE - 1, max(0, int(part * SIDE))) for part in share)
    return row * SIDE + column


def _between(start: Rect, end: Rect, way_gone: float) -> Rect:
    """The width changes by equal ratios, which the eye takes for a steady speed. It starts and stops gently."""
    share = way_gone * way_gone * (3 - 2 * way_gone)
    if abs(end.width - start.width) > 1:
        share = start.width * ((end.width / start.width) ** share - 1) / (end.width - start.width)
    return Rect(*(one + (other - one) * share for one, other in zip(start, end)))
