"""The response cabinet: the answer, a lamp for each R-unit, and a teach key for each class."""

from collections.abc import Hashable

from ...console.console import Console, Stage
from ..canvas import Colour
from ..drawing import metalwork, sprites
from ..drawing.colours import BLACK, DIM, IVORY, NEON, PHOSPHOR
from ..drawing.painter import Painter
from ..geometry import Point, Rect, equal_columns, side_by_side
from ..part import Part
from .dials import r_unit_spot

CLASS_PAGE = 26


def classes_on_show(console: Console) -> range:
    count = len(console.trainer.classes)
    first = console.class_page % max(1, -(-count // CLASS_PAGE)) * CLASS_PAGE
    return range(first, min(count, first + CLASS_PAGE))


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
        self.lamps = self.window.row(self.window.bottom + 38, 42)
        top = self.window.bottom + 38
        if not self.console.trainer.hardware.response.full:
            metalwork.recess(painter, self.lamps)
            top = self.lamps.bottom + 8
        self.keys = self.window.row(top, rect.bottom - 48 - top)
        metalwork.recess(painter, self.keys)

    def draw(self, painter: Painter) -> None:
        console, response = self.console, self.console.trainer.hardware.response
        below = Rect(self.rect.left, self.window.bottom + 4, self.rect.width, self.rect.bottom - self.window.bottom - 4)
        self.draw_cached(painter, below, (response.classes, console.class_page), self._draw_keys)
        self._draw_answer(painter)
        glow = self.glow("lamps", console.shown.lamps & (console.stage >= Stage.VERDICT))
        for unit, (place, size) in self._lamp_places.items():
            painter.sprite(sprites.lamp(painter.pixels(size), glow[unit]), place)
        if console.shown.response in self._code_places and console.stage >= Stage.VERDICT:
            self._draw_code(painter, console.shown.response, NEON)

    def _draw_keys(self, painter: Painter) -> None:
        response = self.console.trainer.hardware.response
        self._lamp_places: dict[int, tuple[Point, float]] = {}
        self._code_places: dict[str | None, tuple[Rect, int]] = {}
        self.key(painter, self.window.row(self.window.bottom + 6, 26).inflate(4, 0), "why", size=13)
        if not response.full:
            for unit, rect in enumerate(equal_columns(self.lamps.inflate(-4, 0), response.units, 0)):
                self._lamp_places[unit] = (rect.center_x, rect.top + 15), min(22, rect.width - 3)
                painter.text(f"R{unit}", (rect.center_x, rect.bottom - 8), 11, IVORY, room=rect.width - 2)
                self.spots.append(r_unit_spot(self, rect, unit))
        self._draw_classes(painter)
        bottom = self.keys.row(self.keys.bottom + 6, 26).inflate(4, 0)
        if len(response.classes) > CLASS_PAGE:
            bottom, more = side_by_side(bottom, [2, 1], 2)
            self.key(painter, more, "classes")
        self.key(painter, bottom, "new-class", size=12)

    def _draw_answer(self, painter: Painter) -> None:
        shown, window = self.console.shown, self.window
        dark = not shown.light.any() and shown.target is None and self.console.slide is None
        if self.console.stage < Stage.VERDICT or not self.console.trainer.classes:
            painter.text("· · ·", window.center, 20, DIM)
            return
        note, colour = "for a dark scene" if dark else "is its answer", DIM
        if shown.target is not None:
            right = shown.response == shown.target
            note, colour = ("✓ right", PHOSPHOR) if right else (f"✗ it is {shown.target}", (255, 130, 110))
        name = "no class" if shown.response is None else shown.response
        size = 25 if len(name) <= 9 else 16
        painter.text(name, (window.center_x, window.top + 18), size, DIM if dark else NEON, room=window.width - 10)
        painter.text(note, (window.center_x, window.bottom - 10), 11.5, colour, room=window.width - 8)

    def _draw_classes(self, painter: Painter) -> None:
        response, numbers = self.console.trainer.hardware.response, classes_on_show(self.console)
        painter.text("TEACH KEYS", (self.keys.center_x, self.keys.top + 10), 10, IVORY, face="engraved")
        columns = 1 if len(numbers) <= 13 else 2
        rows = max(1, -(-len(numbers) // columns))
        high = min(40, (self.keys.height - 22) / rows)
        for place, number in enumerate(numbers):
            row = Rect(self.keys.left + 3, self.keys.top + 19 + place % rows * high, self.keys.width - 6, high)
            rect = equal_columns(row, columns, 3)[place // rows].inflate(0, -min(4, high / 14))
            if response.full:
                side = rect.left_part(min(28, high))
                self._lamp_places[number] = side.center, min(21, high * 0.7)
                self.spots.append(r_unit_spot(self, side, number))
            else:
                side = rect.left_part(min(11 * response.units, rect.width * 0.48) + 4)
                self._code_places[response.classes[number]] = side, number
                self._draw_code(painter, response.classes[number], IVORY)
            key = Rect(side.right + 1, rect.top, rect.right - side.right - 1, rect.height)
            size = min(15, high * 0.62)
            self.key(painter, key, "teach", number, label=response.classes[number], size=size, face="mono")
            self.spots[-1].tip = f"Teach what the monitor shows as '{response.classes[number]}'"
            self.spots[-1].keys = str((number + 1) % 10) if number < 10 else None

    def _draw_code(self, painter: Painter, name: str | None, colour: Colour) -> None:
        """The lamps that spell this class: a solid mark for on, and a hollow one for off."""
        rect, number = self._code_places[name]
        code = self.console.trainer.hardware.response.code[number]
        for on, place in zip(code, equal_columns(rect.inflate(-4, 0), len(code), 0)):
            painter.text("●" if on else "○", place.center, place.width * 1.1, colour, face="fallback")
