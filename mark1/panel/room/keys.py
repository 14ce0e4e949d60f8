"""The strips above and below the room: where the visitor is, the caption, and the operator's keys."""

from functools import partial

from ...console import navigation, room_words
from ...console.actions import room
from ...console.controls import CONTROLS
from ...console.offers import hidden, offered
from ...console.room import Place
from ...console.views import ViewName
from ...i18n.language import _, class_name
from ..kit.colours import BLACK, DIM, GLASS, GREEN, IVORY, MINUS, NEON, SEAM, SLATE
from ..kit.geometry import Rect, equal_columns, equal_rows, side_by_side
from ..kit.painter import Painter
from ..kit.part import Part

NARROW = 600  # a narrower strip has its keys in two rows
LABEL = 14
ARROWS = (("move", -1, "◀"), ("lift", 1, "▲"), ("lift", -1, "▼"), ("move", 1, "▶"))


class Strip(Part):
    def draw_background(self, painter: Painter) -> None:
        painter.fill(self.rect, SEAM)

    def state(self) -> object:
        console = self.console
        state = console.room
        return state.place, state.hurried, console.under_way, console.switches.on, console.allowed


class Heading(Strip):
    """Where the visitor is, the way back, and the ways to the other views."""

    name = "sign"

    def draw(self, painter: Painter) -> None:
        console = self.console
        row = self.rect.inflate(-4, -4)
        is_narrow = row.width < NARROW
        if not is_narrow:
            self._draw_place(painter, row.left_part(0.36 * row.width))
            self._draw_ways_out(painter, row.right_part(0.63 * row.width), is_narrow)
        elif console.room.place is Place.ROOM:
            self._draw_ways_out(painter, row, is_narrow)
        else:
            self._draw_place(painter, row)

    def _draw_place(self, painter: Painter, rect: Rect) -> None:
        place = self.console.room.place
        if place is Place.ROOM:
            painter.label(_("THE ROOM"), rect.left_part(130), 18, NEON)
            return
        back, here, onward = side_by_side(rect, (3, 4.4, 1.2), 3)
        colour = SLATE if self.console.lesson else GREEN  # in a lesson, green marks the next thing to press
        self.key(painter, back, "approach", Place.ROOM, label=_("THE ROOM"), colour=colour, size=LABEL, act=room.go_to)
        thing = room_words.THINGS[Place.RACKS if place is Place.UNIT else place]
        painter.label(_(thing.name), here, 17, NEON)
        self.key(painter, onward, "approach", label="▶", colour=SLATE, face="fallback").label = _("NEARER")

    def _draw_ways_out(self, painter: Painter, row: Rect, is_narrow: bool) -> None:
        console = self.console
        names = ["june", "story", "simple", "inside", "language"] + ([] if is_narrow else ["webcam", "sound"])
        if console.lesson:
            names, row = ["language"], row.right_part(110)
        names = [name for name in names if not hidden(console, name)]
        labels = [_("LOOK INSIDE") if name == "inside" else _(CONTROLS[name].label) for name in names]
        places = equal_columns(row, len(names), 2) if names else []
        for name, label, rect in zip(names, labels, places):
            if name == "inside":
                self.plain_key(
                    painter, rect, label, partial(navigation.open_view, console, ViewName.CABINETS), SLATE, 12
                )
            elif name == "june":  # the engraved 1 looks like an I
                self.key(painter, rect, name, colour=GREEN, size=12, face="mono")
            else:
                self.key(painter, rect, name, colour=SLATE, size=12)


class Caption(Strip):
    """The machine's answer, and a sentence on what has just happened or been touched."""

    name = "hint"

    def state(self) -> object:
        return room_words.caption(self.console), self.console.monitor.shown.response

    def draw(self, painter: Painter) -> None:
        console = self.console
        area = self.rect.inflate(-8, -6)
        window = area.right_part(min(96, 0.17 * area.width))
        painter.fill(window, GLASS, 4)
        painter.outline(window, BLACK, 1, 4)
        painter.text(_("ANSWER"), (window.center_x, window.top + 10), 11, DIM, face="engraved", room=window.width - 4)
        shown = console.monitor.shown
        answer = class_name(shown.response) if shown.response and shown.light.any() else "?"
        painter.text(answer, (window.center_x, window.center_y + 7), 30, NEON, room=window.width - 6)
        words = area.left_part(area.width - window.width - 6).inflate(-0.02 * area.width, 0)
        painter.block(room_words.caption(console), words, 17, MINUS if console.messages.alarm else IVORY, "midleft")


class OperatorKeys(Strip):
    name = "keys"

    def draw(self, painter: Painter) -> None:
        area = self.rect.inflate(-4, -4)
        is_narrow = area.width < NARROW
        board, machine = equal_rows(area, 2, 2) if is_narrow else side_by_side(area, (1, 1.2), 14)
        letter, arrows, clear = side_by_side(board, (2, 4, 2), 2)
        self.key(painter, letter, "letter", size=LABEL).suggested = True  # or else the focus may arrive on ZERO
        for (name, way, arrow), rect in zip(ARROWS, equal_columns(arrows, 4, 1)):
            spot = self.key(painter, rect, name, way, label=arrow, size=12, face="fallback")
            spot.label = f"{_(CONTROLS[name].label)} {arrow}"
        self.key(painter, clear, "clear", size=LABEL)
        names = ["correct", "run", "hurry", "zero", "doors"] + (["webcam", "sound"] if is_narrow else [])
        names = [name for name in names if offered(self.console, name)]
        labels = [_(CONTROLS[name].label) for name in names]
        size = 11 if is_narrow else LABEL
        for name, rect in zip(names, self.fitted_columns(painter, machine, labels, size) if names else []):
            self.key(painter, rect, name, colour=GREEN if name == "correct" else IVORY, size=size)
