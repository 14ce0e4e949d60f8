"""The response cabinet: the answer, a lamp for each R-unit, and a teach key for each class."""

from collections.abc import Hashable

from pygame import FRect

from ...console.console import Console, Stage
from ..kit import sprites
from ..kit.canvas import Canvas, Point
from ..kit.colours import BLACK, DIM, ENAMEL, IVORY, NEON, PHOSPHOR, WELL, Colour
from ..kit.part import Part, side_by_side
from .dials import r_unit_spot

CLASS_PAGE = 26


def classes_on_show(console: Console) -> range:
    count = len(console.trainer.classes)
    first = console.class_page % max(1, -(-count // CLASS_PAGE)) * CLASS_PAGE
    return range(first, min(count, first + CLASS_PAGE))


class ResponseCabinet(Part):
    name = "response"
    turns = (1, 2, 4, 5)

    def shape(self) -> Hashable:
        return self.console.trainer.hardware.response.full

    def face(self, canvas: Canvas) -> None:
        rect = self.rect
        canvas.cabinet(rect, "RESPONSE", ENAMEL)
        self.window = FRect(rect.left + 11, rect.top + 44, rect.width - 22, 52)
        canvas.well(self.window, BLACK)
        self.lamps = self.window.move_to(top=self.window.bottom + 38, height=42)
        top = self.window.bottom + 38
        if not self.console.trainer.hardware.response.full:
            canvas.well(self.lamps)
            top = self.lamps.bottom + 8
        self.keys = self.window.move_to(top=top, height=rect.bottom - 48 - top)
        canvas.well(self.keys)

    def draw(self, canvas: Canvas) -> None:
        console, response = self.console, self.console.trainer.hardware.response
        below = FRect(
            self.rect.left, self.window.bottom + 4, self.rect.width, self.rect.bottom - self.window.bottom - 4
        )
        self.keep(canvas, below, (response.classes, console.class_page), self._keys)
        self._answer(canvas)
        glow = self.glow("lamps", console.shown.lamps & (console.stage >= Stage.VERDICT))
        for unit, (place, size) in self._lamp_places.items():
            canvas.put(sprites.lamp(canvas.px(size), glow[unit]), place)
        if console.shown.response in self._code_places and console.stage >= Stage.VERDICT:
            self._code(canvas, console.shown.response, NEON)

    def _keys(self, canvas: Canvas) -> None:
        response = self.console.trainer.hardware.response
        self._lamp_places: dict[int, tuple[Point, float]] = {}
        self._code_places: dict[str | None, tuple[FRect, int]] = {}
        self.key(canvas, self.window.move_to(top=self.window.bottom + 6, height=26).inflate(4, 0), "why", size=13)
        if not response.full:
            for unit, rect in enumerate(side_by_side(self.lamps.inflate(-4, 0), [1] * response.units, 0)):
                self._lamp_places[unit] = (rect.centerx, rect.top + 15), min(22, rect.width - 3)
                canvas.text(f"R{unit}", (rect.centerx, rect.bottom - 8), 11, IVORY, room=rect.width - 2)
                self.spots.append(r_unit_spot(self, rect, unit))
        self._classes(canvas)
        bottom = self.keys.move_to(top=self.keys.bottom + 6, height=26).inflate(4, 0)
        if len(response.classes) > CLASS_PAGE:
            bottom, more = side_by_side(bottom, [2, 1], 2)
            self.key(canvas, more, "classes")
        self.key(canvas, bottom, "new-class", size=12)

    def _answer(self, canvas: Canvas) -> None:
        shown, window = self.console.shown, self.window
        dark = not shown.light.any() and shown.target is None and self.console.slide is None
        if self.console.stage < Stage.VERDICT or not self.console.trainer.classes:
            canvas.text("· · ·", window.center, 20, DIM)
            return
        note, colour = "for a dark scene" if dark else "is its answer", DIM
        if shown.target is not None:
            right = shown.response == shown.target
            note, colour = ("✓ right", PHOSPHOR) if right else (f"✗ it is {shown.target}", (255, 130, 110))
        name = "no class" if shown.response is None else shown.response
        size = 25 if len(name) <= 9 else 16
        canvas.text(name, (window.centerx, window.top + 18), size, DIM if dark else NEON, room=window.width - 10)
        canvas.text(note, (window.centerx, window.bottom - 10), 11.5, colour, room=window.width - 8)

    def _classes(self, canvas: Canvas) -> None:
        response, numbers = self.console.trainer.hardware.response, classes_on_show(self.console)
        canvas.engrave("TEACH KEYS", (self.keys.centerx, self.keys.top + 10), 10, ground=WELL)
        columns = 1 if len(numbers) <= 13 else 2
        rows = max(1, -(-len(numbers) // columns))
        high = min(40, (self.keys.height - 22) / rows)
        for place, number in enumerate(numbers):
            row = FRect(self.keys.left + 3, self.keys.top + 19 + place % rows * high, self.keys.width - 6, high)
            rect = side_by_side(row, [1] * columns, 3)[place // rows].inflate(0, -min(4, high / 14))
            if response.full:
                side = rect.move_to(width=min(28, high))
                self._lamp_places[number] = side.center, min(21, high * 0.7)
                self.spots.append(r_unit_spot(self, side, number))
            else:
                side = rect.move_to(width=min(11 * response.units, rect.width * 0.48) + 4)
                self._code_places[response.classes[number]] = side, number
                self._code(canvas, response.classes[number], IVORY)
            key = FRect(side.right + 1, rect.top, rect.right - side.right - 1, rect.height)
            size = min(15, high * 0.62)
            self.key(canvas, key, "teach", number, label=response.classes[number], size=size, face="mono")
            self.spots[-1].tip = f"Teach what the monitor shows as '{response.classes[number]}'"
            self.spots[-1].keys = str((number + 1) % 10) if number < 10 else None

    def _code(self, canvas: Canvas, name: str | None, colour: Colour) -> None:
        """The lamps that spell this class: a solid mark for on, and a hollow one for off."""
        rect, number = self._code_places[name]
        code = self.console.trainer.hardware.response.code[number]
        for on, place in zip(code, side_by_side(rect.inflate(-4, 0), [1] * len(code), 0)):
            canvas.text("●" if on else "○", place.center, place.width * 1.1, colour, face="fallback")
