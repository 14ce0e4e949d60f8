"""The meter cabinet: a needle for each sum, the motors' clock and the trial counter."""

import numpy as np

from ...console.monitor import Stage
from ...console.wording import signed
from ...formatting import duration
from ..drawing import metalwork, sprites
from ..drawing.colours import BLACK, DIM, ENGRAVED, IVORY, MINUS, PLUS, RED, lighter
from ..drawing.painter import Painter
from ..geometry import Rect
from ..part import Part
from .response import classes_on_show

ROUND_METERS = 4  # more sums than this get narrow edgewise meters
RANGES = np.array([step * 10**power for power in range(1, 17) for step in (1, 2, 5)])
NEEDLE_SECONDS = 0.07
# Seconds for one turn, length, width and colour.
CLOCK_HANDS = ((12 * 3600, 12, 2.4, BLACK), (3600, 18, 1.7, BLACK), (60, 21, 1, RED))


class MeterCabinet(Part):
    name = "meters"
    turns = (0, 2, 4)
    _peak = 0.0  # the largest recent sum

    def draw_background(self, painter: Painter) -> None:
        rect = self.rect
        metalwork.cabinet(painter, rect, "METERS")
        self.area = Rect(rect.left + 9, rect.top + 42, rect.width - 18, rect.height - 150)
        self.clock = Rect.at((rect.left + 38, rect.bottom - 76), 56, 56)
        painter.sprite(sprites.clock_face(painter.pixels(self.clock.width)), self.clock.center)
        self.time_x = (self.clock.right + rect.right - 4) / 2
        metalwork.engrave(painter, "MOTOR", (self.time_x, self.clock.center_y - 17), 10)
        metalwork.engrave(painter, "TIME", (self.time_x, self.clock.center_y - 5), 10)
        self.counter = Rect(rect.left + 56, rect.bottom - 39, rect.width - 68, 19)
        metalwork.recess(painter, self.counter, BLACK, 2)
        metalwork.engrave(painter, "TRIALS", (rect.left + 11, self.counter.center_y), 10, "midleft")

    def draw(self, painter: Painter) -> None:
        bottom = self._draw_sums(painter)
        self._draw_activity(painter, bottom)
        self._draw_clock(painter)
        trials = self.console.trainer.hardware.trials
        painter.text(f"{trials:07}", self.counter.center, 14, IVORY, room=self.counter.width - 4)

    def _choose_range(self, sums: np.ndarray) -> int:
        """The range goes up at once, but down only when the sums have been low for a while."""
        largest = int(np.abs(sums).max(initial=0))
        if self.console.playback.running:
            self._peak *= 0.75**self.seconds
        elif largest:
            self._peak = min(self._peak, 5 * largest)
        self._peak = max(self._peak, largest)
        return int(RANGES[np.searchsorted(RANGES, self._peak)])

    def _draw_sums(self, painter: Painter) -> float:
        """Returns the y at which these meters end."""
        monitor = self.console.monitor
        response = self.console.trainer.hardware.response
        sums = monitor.shown.sums if monitor.stage >= Stage.SUMS else np.zeros_like(monitor.shown.sums)
        full_scale = self._choose_range(sums)
        swings = self.ease("needles", sums / full_scale, NEEDLE_SECONDS)
        units = classes_on_show(self.console) if response.full else range(response.units)
        if not units:
            return self.area.top
        few = len(units) <= ROUND_METERS
        draw_meter = _draw_round_meter if few else _draw_edgewise_meter
        pitch = min(84 if few else 42, (self.area.height - 14) / len(units))
        for place, unit in enumerate(units):
            rect = self.area.row(self.area.top + place * pitch, pitch - min(4, pitch / 9))
            name = response.classes[unit] if response.full else f"R{unit}"
            draw_meter(painter, rect, swings[unit], name, signed(sums[unit]))
            self.add_r_unit_spot(rect, unit)
        bottom = self.area.top + len(units) * pitch
        painter.text(f"range ±{full_scale:,}", (self.area.center_x, bottom + 5), 11, ENGRAVED, room=self.area.width)
        return bottom + 16

    def _draw_activity(self, painter: Painter, top: float) -> None:
        """The shares of A-units and S-units that are on, as far as there is room."""
        monitor = self.console.monitor
        firing = monitor.shown.a_units.mean() if monitor.stage >= Stage.A_UNITS else 0
        lit = monitor.shown.s_units.mean() if monitor.stage >= Stage.S_UNITS else 0
        swings = 2 * self.ease("shares", np.array([firing, lit]), NEEDLE_SECONDS) - 1
        meters = [("A firing", firing), ("S lit", lit)]
        room = self.area.bottom - top
        count = min(len(meters), int(room // 56))
        for place in range(count):
            name, share = meters[place]
            pitch = min(84, room / count)
            rect = self.area.row(top + place * pitch, pitch - 4)
            _draw_round_meter(painter, rect, swings[place], name, f"{share:.0%}", signs=False)

    def _draw_clock(self, painter: Painter) -> None:
        still_to_run = self.console.monitor.shown.seconds * (1 - self.console.motion)
        seconds = self.console.trainer.hardware.seconds - still_to_run
        for period, length, width, colour in CLOCK_HANDS:
            painter.needle(self.clock.center, 360 * seconds / period, -3, length, colour, width)
        painter.text(duration(max(0, seconds)), (self.time_x, self.clock.center_y + 13), 12, ENGRAVED, room=62)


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
