"""The response cabinet: the answer, a lamp for each R-unit, and a teach key for each class."""

import math

import numpy as np

from ...console.actions.teach import digit_keys
from ...console.host_requests import Switch
from ...console.monitor import Stage
from ...console.selection import page_count
from ...console.signal_path import SignalPath
from ...console.wording import signed
from ...hardware.meter import Meter
from ...i18n.language import _, class_name
from ..kit import metalwork, sprites
from ..kit.canvas import Colour
from ..kit.colours import BLACK, DIM, IVORY, MINUS, NEON, PHOSPHOR, PLUS, WHITE, lighter
from ..kit.geometry import Point, Rect, equal_columns, side_by_side
from ..kit.painter import Painter
from ..kit.part import Cabinet
from .meter_cabinet import NEEDLE_SECONDS
from .sensory_cabinet import nothing_on_show

MOST_ROWS = 13
COLUMN_WIDTH = 70  # the least that a teach key and its lamp need
WIDEST_COLUMN = 260
HALF_PITCH = 16  # the height that a second row of lamps adds, for the halves
LEVEL_WIDTH = 34  # beside a teach key
SCALE_REACH = 1.3  # a meter's scale runs this far, as a share of its highest level
WRONG = (255, 130, 110)


class ResponseCabinet(Cabinet):
    name = "response"

    def background_state(self) -> object:
        return self.hardware.response.layout

    def draw_background(self, painter: Painter) -> None:
        self.draw_cabinet(painter)
        inside = self.inside
        self.short = inside.height < 300
        self.key_height = max(21 if self.short else 26, self.style.finger)
        self.window = inside.row(inside.top, 40 if self.short else 52)
        metalwork.recess(painter, self.window, BLACK)
        top = self.window.bottom + self.key_height + 10
        second_row = HALF_PITCH if self.hardware.response.halves else 0
        self.lamp_row = inside.row(top, (32 if self.short else 42) + second_row)
        if not self.hardware.response.strongest_wins:  # or each lamp is beside its key
            metalwork.recess(painter, self.lamp_row)
            top = self.lamp_row.bottom + 7
        self.keys = inside.row(top, inside.bottom - self.key_height - 3 - top)
        metalwork.recess(painter, self.keys)

    def state(self) -> object:
        return self.console.monitor.shown

    def draw(self, painter: Painter) -> None:
        console = self.console
        monitor = console.monitor
        self.add_plate_spot()
        below_window = self.rect.bottom_part(self.rect.bottom - self.window.bottom - 4)
        state = tuple(console.trainer.classes), console.selection.class_page, Switch.FORCING in console.switches
        self.draw_cached(painter, below_window, state, self._draw_keys)
        self._draw_answer(painter)
        answered = monitor.stage >= Stage.VERDICT
        glows = self.glow("lamps", monitor.shown.lamps & answered)
        for unit, (place, size) in self._lamp_places.items():
            painter.sprite(sprites.lamp(painter.pixels(size), glows[unit]), place)
        if answered and monitor.shown.response in self._code_places:
            self._draw_code(painter, monitor.shown.response, NEON)
        if isinstance(meter := self.hardware.response, Meter):
            reading = monitor.shown.sums * (monitor.stage >= Stage.SUMS)
            x = self._on_scale(meter, self.ease("needle", reading.astype(float), NEEDLE_SECONDS)[0])
            painter.fill(Rect(x - 1.5, self.lamp_row.top + 3, 3, self.lamp_row.height - 18), NEON)
        if self.path:
            self._draw_path(painter, self.path)

    def _draw_path(self, painter: Painter, path: SignalPath) -> None:
        for unit, (place, size) in self._lamp_places.items():
            if path.r_units[unit]:
                painter.circle(place, size / 2 + 2, WHITE, outline=1.4)

    def _draw_answer(self, painter: Painter) -> None:
        monitor = self.console.monitor
        shown = monitor.shown
        window = self.window
        if monitor.stage < Stage.VERDICT or not self.console.trainer.classes:
            painter.text("· · ·", window.center, 20, DIM)
            return
        dark = nothing_on_show(monitor)
        name = _("no class") if shown.response is None else class_name(shown.response)
        size = 0.48 * window.height if len(name) <= 9 else 16
        place = window.center_x, window.top + 0.33 * window.height
        painter.text(name, place, size, DIM if dark else NEON, room=window.width - 10)
        if shown.target is None:
            note = _("for a dark scene") if dark else _("is its answer")
            colour = DIM
        elif shown.response == shown.target:
            note = _("✓ right")
            colour = PHOSPHOR
        else:
            note = _("✗ it is: {name}").format(name=class_name(shown.target))
            colour = WRONG
        painter.text(note, (window.center_x, window.bottom - 9), 11.5, colour, room=window.width - 4)

    def _draw_keys(self, painter: Painter) -> None:
        """Also decides where the lamps and the codes go."""
        response = self.hardware.response
        self._lamp_places: dict[int, tuple[Point, float]] = {}  # for an R-unit, its lamp's centre and size
        self._code_places: dict[str | None, tuple[Rect, int]] = {}  # for a class, its code's place and its number
        why, forcing = equal_columns(self.window.row(self.window.bottom + 5, self.key_height).inflate(4, 0), 2, 2)
        self.key(painter, why, "why", size=13)
        self.key(painter, forcing, "forcing", size=13)
        if response.halves:
            self._draw_halves(painter)
        elif isinstance(response, Meter):
            self._draw_scale(painter, response)
        elif not response.strongest_wins:
            for unit, rect in enumerate(equal_columns(self.lamp_row.inflate(-4, 0), response.units, 0)):
                size = min(rect.height - 18, rect.width - 3, 22)
                self._lamp_places[unit] = (rect.center_x, rect.center_y - 6), size
                painter.text(f"R{unit}", (rect.center_x, rect.bottom - 7), 11, IVORY, room=rect.width)
                self.add_r_unit_spot(rect, unit)
        if Switch.FORCING in self.console.switches:
            places, pages = self._places(painter, _("FORCING SWITCHES"), response.lamp_count, 2 * COLUMN_WIDTH)
            draw_switch = self._draw_switch_of_halves if response.halves else self._draw_forcing_switch
            for lamp, rect in places.items():
                draw_switch(painter, rect, lamp)
        else:
            narrowest = 1.8 * COLUMN_WIDTH if painter.smallest else COLUMN_WIDTH
            places, pages = self._places(painter, _("TEACH KEYS"), len(response.classes), narrowest)
            for number, rect in places.items():
                self._draw_teach_key(painter, rect, number, rect.height * 1.08)
        bottom = self.keys.row(self.keys.bottom + 5, self.key_height).inflate(4, 0)
        if pages > 1:
            bottom, more = side_by_side(bottom, [1.8, 1], 2)
            self.key(painter, more, "classes")
        self.key(painter, bottom, "new-class", size=12)

    def _draw_scale(self, painter: Painter, meter: Meter) -> None:
        """In place of the lamps: a mark at each class's level."""
        row = self.lamp_row
        y = row.center_y - 6
        painter.fill(Rect(row.left + 5, y - 0.5, row.width - 10, 1), DIM)
        for name, level in zip(meter.classes, meter.marks):
            x = self._on_scale(meter, level)
            painter.fill(Rect(x - 0.75, y - 5, 1.5, 10), IVORY)
            painter.text(class_name(name), (x, row.bottom - 8), 11, IVORY, room=row.width / (len(meter.classes) + 2))
        self.add_r_unit_spot(row, 0)

    def _on_scale(self, meter: Meter, steps: float) -> float:
        """The x at which the scale shows this sum."""
        swing = np.clip(steps / (SCALE_REACH * meter.top()), -1, 1)
        return self.lamp_row.center_x + swing * (self.lamp_row.width / 2 - 5)

    def _draw_halves(self, painter: Painter) -> None:
        """A column for each lamp, with its 1 half over its 0 half."""
        room = self.lamp_row.inflate(-4, -4)
        names = room.bottom_part(12)
        pitch = (room.height - names.height) / 2
        margin = room.left_part(10)
        columns = equal_columns(room.right_part(room.width - margin.width), self.hardware.response.lamp_count, 0)
        for digit, top in ((1, room.top), (0, room.top + pitch)):
            painter.text(str(digit), margin.row(top, pitch).center, 11, IVORY)
            for lamp, column in enumerate(columns):
                half = column.row(top, pitch)
                self._lamp_places[2 * lamp + digit] = half.center, min(pitch - 1, half.width - 3)
                self.add_r_unit_spot(half, 2 * lamp + digit)
        for lamp, column in enumerate(columns):
            painter.text(f"R{lamp}", (column.center_x, names.center_y + 1), 11, IVORY, room=column.width)

    def _places(self, painter: Painter, title: str, count: int, narrowest: float) -> tuple[dict[int, Rect], int]:
        """Shares the recess out. Returns a place for each key on this page, and the count of pages."""
        area, most_rows = self._room_for_keys(painter, title)
        per_page = most_rows * max(1, int(area.width // narrowest))
        pages = page_count(count, per_page)
        first = self.console.selection.class_page % pages * per_page
        numbers = range(first, min(count, first + per_page))
        across = max(page_count(len(numbers), most_rows), min(int(area.width // WIDEST_COLUMN), len(numbers)))
        rows = max(1, math.ceil(len(numbers) / across))
        pitch = min(max(40, self.style.finger + 4), area.height / rows)
        columns = equal_columns(area, across, 3)
        places = {}
        for place, number in enumerate(numbers):
            column, row = divmod(place, rows)
            places[number] = columns[column].row(area.top + row * pitch, pitch).inflate(0, -min(4, pitch / 14))
        return places, pages

    def _room_for_keys(self, painter: Painter, title: str) -> tuple[Rect, int]:
        """What is left of the recess under its heading, and how many rows that holds."""
        area = self.keys.inflate(-6, -4)
        if area.height > 90:
            painter.text(title, (area.center_x, area.top + 8), 10, IVORY, face="engraved", room=area.width)
            area = area.bottom_part(area.height - 17)
        return area, max(1, min(MOST_ROWS, int(area.height // (painter.legible(7) * 1.65))))

    def _draw_forcing_switch(self, painter: Painter, rect: Rect, unit: int) -> None:
        """An R-unit's name, and a key for each way that it can be held."""
        response = self.hardware.response
        name = class_name(response.classes[unit]) if response.strongest_wins else f"R{unit}"
        plate, on, off = side_by_side(rect, [1.9, 1, 1], 2)
        size = min(13, rect.height * 0.65)
        self.add_r_unit_spot(plate, unit)
        if response.strongest_wins:
            lamp = plate.left_part(min(16, plate.height))
            self._lamp_places[unit] = lamp.center, lamp.width - 3
            plate = plate.right_part(plate.width - lamp.width)
        painter.text(name, (plate.left + 2, plate.center_y), size, IVORY, "midleft", room=plate.width - 2)
        for key, way, label in ((on, 1, _("ON")), (off, -1, _("OFF"))):
            colour = lighter(PLUS if way > 0 else MINUS, 0.45)
            self.key(painter, key, "force", way, unit, label=label, colour=colour, size=size).label = f"{name}: {label}"

    def _draw_switch_of_halves(self, painter: Painter, rect: Rect, lamp: int) -> None:
        """A lamp's name, and a key for each half, which makes that half win."""
        plate, *keys = side_by_side(rect, [1.9, 1, 1], 2)
        size = min(13, rect.height * 0.65)
        painter.text(f"R{lamp}", (plate.left + 2, plate.center_y), size, IVORY, "midleft", room=plate.width - 2)
        for digit, key in enumerate(keys):
            half = 2 * lamp + digit
            spot = self.key(painter, key, "force", 1, half, label=str(digit), size=size, face="mono")
            spot.label = f"{self.hardware.response.label(half)}: {_('ON')}"

    def _draw_teach_key(self, painter: Painter, rect: Rect, number: int, pitch: float) -> None:
        """A class's key, with its lamp or its code on the left."""
        response = self.hardware.response
        name = response.classes[number]
        if response.strongest_wins:
            beside = rect.left_part(min(28, pitch))
            self._lamp_places[number] = beside.center, min(21, pitch * 0.7)
            self.add_r_unit_spot(beside, number)
        else:
            width = LEVEL_WIDTH if isinstance(response, Meter) else 11 * response.lamp_count
            beside = rect.left_part(min(width, rect.width * 0.48) + 4)
            self._code_places[name] = beside, number
            self._draw_code(painter, name, IVORY)
        key = rect.right_part(rect.width - beside.width - 1)
        spot = self.key(painter, key, "teach", number, label=class_name(name), size=min(15, pitch * 0.62), face="mono")
        spot.tip = _("Teach what the monitor shows as '{name}'").format(name=class_name(name))
        spot.keys = " ".join(digit for digit, taught in digit_keys(response.classes).items() if taught == number)

    def _draw_code(self, painter: Painter, name: str | None, colour: Colour) -> None:
        """The lamps that spell this class: a solid mark for on, and a hollow one for off. Or else its level."""
        rect, number = self._code_places[name]
        response = self.hardware.response
        if isinstance(response, Meter):
            painter.text(signed(response.marks[number]), rect.center, 12, colour, room=rect.width - 2)
            return
        code = response.word(response.code[number])
        for on, place in zip(code, equal_columns(rect.inflate(-4, 0), len(code), 0)):
            painter.circle(place.center, place.width * 0.4, colour, outline=0 if on else 1)
