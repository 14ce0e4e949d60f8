"""The response cabinet: the answer, a lamp for each R-unit, and a teach key for each class."""

import math
from collections.abc import Hashable

from ...console.actions.teach import DIGIT_KEYS
from ...console.console import Console
from ...console.monitor import Stage
from ...console.selection import page_count
from ..canvas import Colour
from ..drawing import metalwork, sprites
from ..drawing.colours import BLACK, DIM, IVORY, NEON, PHOSPHOR
from ..drawing.painter import Painter
from ..geometry import Point, Rect, equal_columns, side_by_side
from ..part import Part
from .sensory import nothing_on_show

CLASS_PAGE = 26
WRONG = (255, 130, 110)


def classes_on_show(console: Console) -> range:
    count = len(console.trainer.classes)
    page = console.selection.class_page % page_count(count, CLASS_PAGE)
    return range(page * CLASS_PAGE, min(count, (page + 1) * CLASS_PAGE))


class ResponseCabinet(Part):
    name = "response"
    turns = (1, 2, 4, 5)

    def background_state(self) -> Hashable:
        return self.console.trainer.hardware.response.full

    def draw_background(self, painter: Painter) -> None:
        rect = self.rect
        metalwork.cabinet(painter, rect, "RESPONSE")
        self.window = Rect(rect.left + 11, rect.top + 44, rect.width - 22, 52)
        metalwork.recess(painter, self.window, BLACK)
        top = self.window.bottom + 38
        self.lamp_row = self.window.row(top, 42)
        if not self.console.trainer.hardware.response.full:  # in the full layout, each lamp is beside its key
            metalwork.recess(painter, self.lamp_row)
            top = self.lamp_row.bottom + 8
        self.keys = self.window.row(top, rect.bottom - 48 - top)
        metalwork.recess(painter, self.keys)

    def draw(self, painter: Painter) -> None:
        monitor = self.console.monitor
        below_window = self.rect.bottom_part(self.rect.bottom - self.window.bottom - 4)
        state = self.console.trainer.hardware.response.classes, self.console.selection.class_page
        self.draw_cached(painter, below_window, state, self._draw_keys)
        self._draw_answer(painter)
        answered = monitor.stage >= Stage.VERDICT
        glows = self.glow("lamps", monitor.shown.lamps & answered)
        for unit, (place, size) in self._lamp_places.items():
            painter.sprite(sprites.lamp(painter.pixels(size), glows[unit]), place)
        if answered and monitor.shown.response in self._code_places:
            self._draw_code(painter, monitor.shown.response, NEON)

    def _draw_answer(self, painter: Painter) -> None:
        monitor = self.console.monitor
        shown = monitor.shown
        window = self.window
        if monitor.stage < Stage.VERDICT or not self.console.trainer.classes:
            painter.text("· · ·", window.center, 20, DIM)
            return
        dark = nothing_on_show(monitor)
        name = "no class" if shown.response is None else shown.response
        size = 25 if len(name) <= 9 else 16
        painter.text(name, (window.center_x, window.top + 18), size, DIM if dark else NEON, room=window.width - 10)
        if shown.target is None:
            note = "for a dark scene" if dark else "is its answer"
            colour = DIM
        elif shown.response == shown.target:
            note = "✓ right"
            colour = PHOSPHOR
        else:
            note = f"✗ it is {shown.target}"
            colour = WRONG
        painter.text(note, (window.center_x, window.bottom - 10), 11.5, colour, room=window.width - 8)

    def _draw_keys(self, painter: Painter) -> None:
        """Also decides where the lamps and the codes go."""
        response = self.console.trainer.hardware.response
        self._lamp_places: dict[int, tuple[Point, float]] = {}  # for an R-unit, its lamp's centre and size
        self._code_places: dict[str | None, tuple[Rect, int]] = {}  # for a class, its code's place and its number
        self.key(painter, self.window.row(self.window.bottom + 6, 26).inflate(4, 0), "why", size=13)
        if not response.full:
            for unit, rect in enumerate(equal_columns(self.lamp_row.inflate(-4, 0), response.units, 0)):
                self._lamp_places[unit] = (rect.center_x, rect.top + 15), min(22, rect.width - 3)
                painter.text(f"R{unit}", (rect.center_x, rect.bottom - 8), 11, IVORY, room=rect.width - 2)
                self.add_r_unit_spot(rect, unit)
        self._draw_teach_keys(painter)
        bottom = self.keys.row(self.keys.bottom + 6, 26).inflate(4, 0)
        if len(response.classes) > CLASS_PAGE:
            bottom, more = side_by_side(bottom, [2, 1], 2)
            self.key(painter, more, "classes")
        self.key(painter, bottom, "new-class", size=12)

    def _draw_teach_keys(self, painter: Painter) -> None:
        numbers = classes_on_show(self.console)
        painter.text("TEACH KEYS", (self.keys.center_x, self.keys.top + 10), 10, IVORY, face="engraved")
        across = 1 if len(numbers) <= CLASS_PAGE / 2 else 2
        rows = max(1, math.ceil(len(numbers) / across))
        pitch = min(40, (self.keys.height - 22) / rows)
        columns = equal_columns(self.keys.inflate(-6, 0), across, 3)
        for place, number in enumerate(numbers):
            column, row = divmod(place, rows)
            rect = columns[column].row(self.keys.top + 19 + row * pitch, pitch).inflate(0, -min(4, pitch / 14))
            self._draw_teach_key(painter, rect, number, pitch)

    def _draw_teach_key(self, painter: Painter, rect: Rect, number: int, pitch: float) -> None:
        """A class's key, with its lamp or its code on the left."""
        response = self.console.trainer.hardware.response
        name = response.classes[number]
        if response.full:
            beside = rect.left_part(min(28, pitch))
            self._lamp_places[number] = beside.center, min(21, pitch * 0.7)
            self.add_r_unit_spot(beside, number)
        else:
            beside = rect.left_part(min(11 * response.units, rect.width * 0.48) + 4)
            self._code_places[name] = beside, number
            self._draw_code(painter, name, IVORY)
        key = rect.right_part(rect.width - beside.width - 1)
        spot = self.key(painter, key, "teach", number, label=name, size=min(15, pitch * 0.62), face="mono")
        spot.tip = f"Teach what the monitor shows as '{name}'"
        if number < len(DIGIT_KEYS):
            spot.keys = DIGIT_KEYS[number]

    def _draw_code(self, painter: Painter, name: str | None, colour: Colour) -> None:
        """The lamps that spell this class: a solid mark for on, and a hollow one for off."""
        rect, number = self._code_places[name]
        code = self.console.trainer.hardware.response.code[number]
        for on, place in zip(code, equal_columns(rect.inflate(-4, 0), len(code), 0)):
            painter.text("●" if on else "○", place.center, place.width * 1.1, colour, face="fallback")
