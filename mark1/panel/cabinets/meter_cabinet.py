"""The meter cabinet: a needle for each sum, or for each bus of a circuit, the motors' clock and the trial counter."""

import math
from collections.abc import Callable

import numpy as np

from ...console import dial_readings
from ...console.monitor import Stage
from ...console.wording import signed, with_sign
from ...i18n.formatting import translated_duration
from ...i18n.language import _, class_name, number
from ..kit import metalwork, sprites
from ..kit.colours import BLACK, DIM, ENGRAVED, IVORY, MINUS, PLUS, RED, lighter
from ..kit.geometry import Rect, equal_columns
from ..kit.painter import Painter
from ..kit.part import Cabinet

ROUND_METERS = 4  # more sums than this get narrow edgewise meters
MOST_METERS = 26
LOWEST_ROUND_METER = 56
RANGES = np.array([step * 10**power for power in range(1, 17) for step in (1, 2, 5)])
NEEDLE_SECONDS = 0.07
MILLIVOLTS = 1000  # in a volt
DrawMeter = Callable[[Painter, Rect, float, str, str], None]
# Seconds for one turn, length, width and colour.
CLOCK_HANDS = ((12 * 3600, 12, 2.4, BLACK), (3600, 18, 1.7, BLACK), (60, 21, 1, RED))


class MeterCabinet(Cabinet):
    name = "meters"
    _peak = 0.0  # the largest recent sum

    def draw_background(self, painter: Painter) -> None:
        self.draw_cabinet(painter)
        inside = self.inside.inflate(4, 0)
        self.zoomed = inside.width > inside.height
        foot = Rect.at((inside.center_x, inside.bottom), min(inside.width, 150), 19, "midbottom")
        self.counter = foot.right_part(foot.width * 0.55).move(-2, 0)
        metalwork.recess(painter, self.counter, BLACK, 2)
        metalwork.engrave(painter, _("TRIALS"), (foot.left, foot.center_y), 10, "midleft", foot.width * 0.42)
        self.area = inside.row(inside.top, inside.height - 26)
        self.clock: Rect | None = None
        if inside.height > 340:
            self.area = inside.row(inside.top, inside.height - 86)
            self.clock = Rect(foot.left, foot.top - 62, 56, 56)
            painter.sprite(sprites.clock_face(painter.pixels(self.clock.width)), self.clock.center)
            self.time_x = (self.clock.right + foot.right + 4) / 2
            # Translators: two lines beside a small clock.
            for line, words in enumerate(_("MOTOR\nTIME").splitlines()):
                metalwork.engrave(painter, words, (self.time_x, self.clock.top + 11 + 12 * line), 10, room=64)

    def draw(self, painter: Painter) -> None:
        self.add_plate_spot()
        bottom = self._draw_sums(painter)
        if not self.zoomed:
            self._draw_activity(painter, bottom)
        if self.clock:
            self._draw_clock(painter, self.clock)
        trials = self.hardware.trials
        painter.text(f"{trials:07}", self.counter.center, 14, IVORY, room=self.counter.width - 4)

    def _choose_range(self, sums: np.ndarray) -> int:
        """The range goes up at once, but down only when the sums have been low for a while."""
        largest = int(np.abs(sums).max(initial=0))
        if self.console.playback.running:
            self._peak *= 0.75**self.seconds
        elif largest:
            self._peak = min(self._peak, 5 * largest)
        self._peak = max(self._peak, largest)
        hardware = self.hardware
        if self.console.trainer.settings.by_delta and not hardware.circuit.enabled:  # the levels stay on the scale
            self._peak = max(self._peak, hardware.response.top(hardware.memory.travel))
        return int(RANGES[np.searchsorted(RANGES, self._peak)])

    def _draw_sums(self, painter: Painter) -> float:
        """Returns the y at which these meters end."""
        monitor = self.console.monitor
        response = self.hardware.response
        in_volts = self.hardware.circuit.enabled
        sums = monitor.shown.volts * MILLIVOLTS if in_volts else monitor.shown.sums
        if monitor.stage < Stage.SUMS:
            sums = np.zeros_like(sums)
        full_scale = self._choose_range(sums)
        swings = self.ease("needles", sums / full_scale, NEEDLE_SECONDS)
        if not response.units:
            return self.area.top
        room = self.area.row(self.area.top, self.area.height - 14)
        places, draw_meter = self._places(painter, room, response.units)
        # If not all fit, those with the largest sums are shown. Halves mean something only in pairs.
        ranking = np.arange(response.units) if response.halves else np.argsort(-sums, kind="stable")
        units = sorted(ranking[: len(places)].tolist())
        for rect, unit in zip(places, units):
            name = class_name(response.classes[unit]) if response.strongest_wins else response.label(unit)
            draw_meter(painter, rect, swings[unit], name, _volts(sums[unit]) if in_volts else signed(sums[unit]))
            self.add_r_unit_spot(rect, unit)
            if self.path and not self.path.r_units[unit]:
                self.dim(painter, rect)
        bottom = places[-1].bottom + 4
        words = _("range ±{number}").format(number=_range_in_volts(full_scale) if in_volts else number(full_scale))
        if dial_readings.dials_have_turned(self.console) and not self.console.playback.running:
            words = _("before the turn")
        painter.text(words, (self.area.center_x, bottom + 5), 11, ENGRAVED, room=self.area.width)
        return bottom + 16

    def _places(self, painter: Painter, room: Rect, count: int) -> tuple[list[Rect], DrawMeter]:
        """Round meters if there is room for them, and otherwise as many edgewise ones as fit."""
        across = min(count, int(room.width // 160)) if self.zoomed else 1
        across = max(1, across)
        columns = equal_columns(Rect.at(room.center, min(room.width, 300 * across), room.height), across, 8)
        rows = math.ceil(count / across)
        pitch = min(0.71 * columns[0].width, room.height / rows)
        is_round = pitch >= max(LOWEST_ROUND_METER, 0.45 * columns[0].width) and rows <= ROUND_METERS
        if not is_round:
            rows = min(rows, MOST_METERS, max(1, int(room.height // (29 if painter.smallest else 9))))
            pitch = min(42, room.height / rows)
        height = pitch - min(4, pitch / 9)
        places = [column.row(room.top + row * pitch, height) for row in range(rows) for column in columns]
        return places[:count], _draw_round_meter if is_round else _draw_edgewise_meter

    def _draw_activity(self, painter: Painter, top: float) -> None:
        """The shares of A-units and S-units that are on, as far as there is room."""
        monitor = self.console.monitor
        firing = monitor.shown.a_units.mean() if monitor.stage >= Stage.A_UNITS else 0
        lit = monitor.shown.s_units.mean() if monitor.stage >= Stage.S_UNITS else 0
        swings = 2 * self.ease("shares", np.array([firing, lit]), NEEDLE_SECONDS) - 1
        meters = [(_("A firing"), firing), (_("S lit"), lit)]
        room = self.area.bottom - top
        count = min(len(meters), int(room // LOWEST_ROUND_METER))
        for place in range(count):
            name, share = meters[place]
            pitch = min(84, room / count)
            rect = self.area.row(top + place * pitch, pitch - 4)
            _draw_round_meter(painter, rect, swings[place], name, f"{share:.0%}", signs=False)

    def _draw_clock(self, painter: Painter, clock: Rect) -> None:
        still_to_run = self.console.monitor.shown.seconds * (1 - self.console.motion)
        seconds = self.hardware.seconds - still_to_run
        for period, length, width, colour in CLOCK_HANDS:
            painter.needle(clock.center, 360 * seconds / period, -3, length, colour, width)
        painter.text(translated_duration(max(0, seconds)), (self.time_x, clock.center_y + 13), 12, ENGRAVED, room=62)


def _volts(millivolts: float) -> str:
    """To the millivolt."""
    volts = round(millivolts) / MILLIVOLTS
    return _("{volts} V").format(volts=with_sign(volts, 3) if volts else number(0, 3))


def _range_in_volts(millivolts: int) -> str:
    decimals = 0 if millivolts >= MILLIVOLTS else 2
    return _("{volts} V").format(volts=number(millivolts / MILLIVOLTS, decimals))


def _draw_round_meter(painter: Painter, rect: Rect, swing: float, name: str, value: str, signs: bool = True) -> None:
    """`swing` runs from −1 at the left end of the scale to 1 at the right."""
    box = painter.box(rect)
    painter.sprite(sprites.meter_face(box.width, box.height, painter.scale, signs), rect.top_left, "topleft")
    if signs:
        painter.text("−", (rect.left + 12, rect.top + 12), 12, BLACK)
        painter.text("+", (rect.right - 12, rect.top + 12), 12, BLACK)
    below, reach, widest_angle = sprites.meter_geometry(rect.width, rect.height)
    x = rect.center_x
    y = rect.center_y + below
    angle = swing * widest_angle
    cover = Rect(rect.left + 4, rect.bottom - 21, rect.width - 8, 18)
    near = (y - cover.center_y) / np.cos(np.radians(angle))  # the needle comes out from under the cover
    painter.needle((x + 1.2, y + 1.5), angle, near, reach + 5, lighter(IVORY, -0.25), 1.4)  # its shadow
    painter.needle((x, y), angle, near, reach + 5, BLACK, 1.5)
    painter.fill(cover, BLACK)
    figure = painter.text(value, (cover.right - 3, cover.center_y), 12, IVORY, "midright", room=cover.width / 2)
    painter.text(name, (cover.left + 3, cover.center_y), 11, DIM, "midleft", room=figure.left - cover.left - 7)


def _draw_edgewise_meter(painter: Painter, rect: Rect, swing: float, name: str, value: str) -> None:
    painter.fill(rect, BLACK)
    if rect.height >= 25:
        scale = Rect(rect.left + 3, rect.top + 3, rect.width - 6, rect.height - 17)
        y = rect.bottom - 7.5
        figure = painter.text(value, (rect.right - 4, y), 11, IVORY, "midright", room=rect.width / 2)
        painter.text(name, (rect.left + 4, y), 11, DIM, "midleft", room=figure.left - rect.left - 9)
    else:
        scale = Rect(rect.left + 34, rect.top + 1.2, rect.width - 36, rect.height - 2.4)
        painter.text(name, (rect.left + 17, rect.center_y), min(11, rect.height), IVORY, room=30)
    box = painter.box(scale)
    painter.sprite(sprites.edgewise_face(box.width, box.height), scale.top_left, "topleft")
    x = scale.center_x + swing * (scale.width / 2 - 2)
    bar = Rect(min(x, scale.center_x), scale.top + scale.height * 0.3, abs(x - scale.center_x), scale.height * 0.55)
    painter.fill(bar, PLUS if swing > 0 else MINUS)
    painter.fill(Rect(x - 1, scale.top, 2, scale.height), BLACK)
