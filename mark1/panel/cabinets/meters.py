"""The meter cabinet: a needle for each sum, the motors' clock and the trial counter."""

import numpy as np

from ...console.console import Stage
from ...console.narration import signed
from ...formatting import duration
from ..drawing import metalwork, sprites
from ..drawing.colours import BLACK, DIM, ENGRAVED, IVORY, MINUS, PLUS, RED, lighter
from ..drawing.painter import Painter
from ..geometry import Rect
from ..part import Part
from .dials import r_unit_spot
from .response import classes_on_show

ROUND_METERS = 4  # more sums than this get narrow edgewise meters
RANGES = np.array([step * 10**power for power in range(1, 17) for step in (1, 2, 5)])


class MeterCabinet(Part):
    name = "meters"
    turns = (0, 2, 4)
    _peak = 0.0

    def draw_background(self, painter: Painter) -> None:
        rect = self.rect
        metalwork.cabinet(painter, rect, "METERS")
        self.area = Rect(rect.left + 9, rect.top + 42, rect.width - 18, rect.height - 150)
        self.clock = rect.left + 38, rect.bottom - 76
        painter.sprite(sprites.clock_face(painter.pixels(56)), self.clock)
        self.readout = (self.clock[0] + 28 + rect.right - 4) / 2, self.clock[1]
        metalwork.engrave(painter, "MOTOR", (self.readout[0], self.clock[1] - 17), 10)
        metalwork.engrave(painter, "TIME", (self.readout[0], self.clock[1] - 5), 10)
        self.counter = Rect(rect.left + 56, rect.bottom - 39, rect.width - 68, 19)
        metalwork.recess(painter, self.counter, BLACK, 2)
        metalwork.engrave(painter, "TRIALS", (rect.left + 11, self.counter.center_y), 10, "midleft")

    def draw(self, painter: Painter) -> None:
        console, response = self.console, self.console.trainer.hardware.response
        sums = console.shown.sums * (console.stage >= Stage.SUMS)
        # Like an operator at a range switch: up at once, and down only when the needles have long been low.
        peak = int(np.abs(sums).max(initial=0))
        self._peak = max(
            peak, self._peak * 0.75**self.seconds if console.running else min(self._peak, 5 * peak or self._peak)
        )
        full_scale = RANGES[np.searchsorted(RANGES, self._peak)]
        swings = self.ease("needles", sums / full_scale, 0.07)
        units = classes_on_show(console) if response.full else range(response.units)
        high = min(84 if len(units) <= ROUND_METERS else 42, (self.area.height - 14) / max(1, len(units)))
        for place, unit in enumerate(units):
            rect = self.area.row(self.area.top + place * high, high - min(4, high / 9))
            name = response.classes[unit] if response.full else f"R{unit}"
            meter = self._draw_round if len(units) <= ROUND_METERS else self._draw_edgewise
            meter(painter, rect, swings[unit], name, signed(sums[unit]))
            self.spots.append(r_unit_spot(self, rect, unit))
        top = self.area.top + len(units) * high
        if len(units):
            painter.text(f"range ±{full_scale:,}", (self.area.center_x, top + 5), 11, ENGRAVED, room=self.area.width)
        self._draw_activity(painter, top + 16 * bool(len(units)))

        hardware = console.trainer.hardware
        seconds = hardware.seconds - console.shown.seconds * (1 - console.motion)
        for period, length, width, colour in ((43_200, 12, 2.4, BLACK), (3_600, 18, 1.7, BLACK), (60, 21, 1, RED)):
            painter.needle(self.clock, 360 * seconds / period, -3, length, colour, width)
        painter.text(duration(max(0, seconds)), (self.readout[0], self.clock[1] + 13), 12, ENGRAVED, room=62)
        painter.text(f"{hardware.trials:07}", self.counter.center, 14, IVORY, room=self.counter.width - 4)

    def _draw_activity(self, painter: Painter, top: float) -> None:
        """The shares of A-units and S-units that are on, as far as there is room."""
        shown, stage = self.console.shown, self.console.stage
        shares = np.array(
            [shown.a_units.mean() * (stage >= Stage.A_UNITS), shown.s_units.mean() * (stage >= Stage.S_UNITS)]
        )
        count = max(0, min(2, int((self.area.bottom - top) // 56)))
        for place, (name, swing) in enumerate(zip(("A firing", "S lit")[:count], self.ease("shares", shares, 0.07))):
            high = min(84, (self.area.bottom - top) / count)
            rect = self.area.row(top + place * high, high - 4)
            self._draw_round(painter, rect, 2 * swing - 1, name, f"{shares[place]:.0%}", signs=False)

    def _draw_round(
        self, painter: Painter, rect: Rect, swing: float, name: str, value: str, signs: bool = True
    ) -> None:
        box = painter.box(rect)
        painter.sprite(sprites.meter_face(box.width, box.height, painter.scale, signs), rect.top_left, "topleft")
        below, reach, sweep = sprites.meter_geometry(rect.width, rect.height)
        pivot, cover = (rect.center_x, rect.center_y + below), Rect(rect.left + 4, rect.bottom - 21, rect.width - 8, 18)
        for sign, x in (("−", rect.left + 12), ("+", rect.right - 12)):
            painter.text(sign * signs, (x, rect.top + 12), 12, BLACK)
        near = (pivot[1] - cover.center_y) / np.cos(np.radians(swing * sweep))
        painter.needle((pivot[0] + 1.2, pivot[1] + 1.5), swing * sweep, near, reach + 5, lighter(IVORY, -0.25), 1.4)
        painter.needle(pivot, swing * sweep, near, reach + 5, BLACK, 1.5)
        painter.fill(cover, BLACK)
        figure = painter.text(value, (cover.right - 3, cover.center_y), 12, IVORY, "midright", room=cover.width / 2)
        painter.text(name, (cover.left + 3, cover.center_y), 11, DIM, "midleft", room=figure.left - cover.left - 7)

    def _draw_edgewise(self, painter: Painter, rect: Rect, swing: float, name: str, value: str) -> None:
        painter.fill(rect, BLACK)
        if rect.height >= 25:
            scale = Rect(rect.left + 3, rect.top + 3, rect.width - 6, rect.height - 17)
            figure = painter.text(
                value, (rect.right - 4, rect.bottom - 7.5), 11, IVORY, "midright", room=rect.width / 2
            )
            painter.text(name, (rect.left + 4, rect.bottom - 7.5), 11, DIM, "midleft", room=figure.left - rect.left - 9)
        else:
            scale = Rect(rect.left + 34, rect.top + 1.2, rect.width - 36, rect.height - 2.4)
            painter.text(name, (rect.left + 17, rect.center_y), min(11, rect.height), IVORY, room=30)
        box = painter.box(scale)
        painter.sprite(sprites.edgewise_face(box.width, box.height), scale.top_left, "topleft")
        x = scale.center_x + swing * (scale.width / 2 - 2)
        bar = Rect(min(x, scale.center_x), scale.top + scale.height * 0.3, abs(x - scale.center_x), scale.height * 0.55)
        painter.fill(bar, PLUS if swing > 0 else MINUS)
        painter.fill(Rect(x - 1, scale.top, 2, scale.height), BLACK)
