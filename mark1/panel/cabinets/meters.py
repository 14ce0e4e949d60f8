"""The meter cabinet: a needle for each sum, the motors' clock and the trial counter."""

import numpy as np
from pygame import FRect

from ...console.console import Stage
from ...console.narration import signed
from ...formatting import duration
from ..kit import sprites
from ..kit.canvas import Canvas
from ..kit.colours import BLACK, DIM, ENAMEL, ENGRAVED, IVORY, MINUS, PLUS, RED, lighter
from ..kit.part import Part
from .dials import r_unit_spot
from .response import classes_on_show

ROUND_METERS = 4  # more sums than this get narrow edgewise meters
RANGES = np.array([step * 10**power for power in range(1, 17) for step in (1, 2, 5)])


class Meters(Part):
    name = "meters"
    turns = (0, 2, 4)
    _peak = 0.0

    def face(self, canvas: Canvas) -> None:
        rect = self.rect
        canvas.cabinet(rect, "METERS", ENAMEL)
        self.area = FRect(rect.left + 9, rect.top + 42, rect.width - 18, rect.height - 150)
        self.clock = rect.left + 38, rect.bottom - 76
        canvas.put(sprites.clock_face(canvas.px(56)), self.clock)
        self.readout = (self.clock[0] + 28 + rect.right - 4) / 2, self.clock[1]
        canvas.engrave("MOTOR", (self.readout[0], self.clock[1] - 17), 10)
        canvas.engrave("TIME", (self.readout[0], self.clock[1] - 5), 10)
        self.counter = FRect(rect.left + 56, rect.bottom - 39, rect.width - 68, 19)
        canvas.well(self.counter, BLACK, 2)
        canvas.engrave("TRIALS", (rect.left + 11, self.counter.centery), 10, "midleft")

    def draw(self, canvas: Canvas) -> None:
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
            rect = self.area.move_to(top=self.area.top + place * high, height=high - min(4, high / 9))
            name = response.classes[unit] if response.full else f"R{unit}"
            meter = self._round if len(units) <= ROUND_METERS else self._edgewise
            meter(canvas, rect, swings[unit], name, signed(sums[unit]))
            self.spots.append(r_unit_spot(self, rect, unit))
        top = self.area.top + len(units) * high
        if len(units):
            canvas.text(f"range ±{full_scale:,}", (self.area.centerx, top + 5), 11, ENGRAVED, room=self.area.width)
        self._activity(canvas, top + 16 * bool(len(units)))

        hardware = console.trainer.hardware
        seconds = hardware.seconds - console.shown.seconds * (1 - console.motion)
        for period, length, width, colour in ((43_200, 12, 2.4, BLACK), (3_600, 18, 1.7, BLACK), (60, 21, 1, RED)):
            canvas.hand(self.clock, 360 * seconds / period, -3, length, colour, width)
        canvas.text(duration(max(0, seconds)), (self.readout[0], self.clock[1] + 13), 12, ENGRAVED, room=62)
        canvas.text(f"{hardware.trials:07}", self.counter.center, 14, IVORY, room=self.counter.width - 4)

    def _activity(self, canvas: Canvas, top: float) -> None:
        """The shares of A-units and S-units that are on, as far as there is room."""
        shown, stage = self.console.shown, self.console.stage
        shares = np.array(
            [shown.a_units.mean() * (stage >= Stage.A_UNITS), shown.s_units.mean() * (stage >= Stage.S_UNITS)]
        )
        count = max(0, min(2, int((self.area.bottom - top) // 56)))
        for place, (name, swing) in enumerate(zip(("A firing", "S lit")[:count], self.ease("shares", shares, 0.07))):
            high = min(84, (self.area.bottom - top) / count)
            rect = self.area.move_to(top=top + place * high, height=high - 4)
            self._round(canvas, rect, 2 * swing - 1, name, f"{shares[place]:.0%}", signs=False)

    def _round(self, canvas: Canvas, rect: FRect, swing: float, name: str, value: str, signs: bool = True) -> None:
        canvas.put(sprites.meter_face(*canvas.pixels(rect).size, canvas.scale, signs), rect.topleft, "topleft")
        below, reach, sweep = sprites.meter_geometry(*rect.size)
        pivot, cover = (rect.centerx, rect.centery + below), FRect(rect.left + 4, rect.bottom - 21, rect.width - 8, 18)
        for sign, x in (("−", rect.left + 12), ("+", rect.right - 12)):
            canvas.text(sign * signs, (x, rect.top + 12), 12, BLACK)
        near = (pivot[1] - cover.centery) / np.cos(np.radians(swing * sweep))
        canvas.hand((pivot[0] + 1.2, pivot[1] + 1.5), swing * sweep, near, reach + 5, lighter(IVORY, -0.25), 1.4)
        canvas.hand(pivot, swing * sweep, near, reach + 5, BLACK, 1.5)
        canvas.fill(cover, BLACK)
        figure = canvas.text(value, (cover.right - 3, cover.centery), 12, IVORY, "midright", room=cover.width / 2)
        canvas.text(name, (cover.left + 3, cover.centery), 11, DIM, "midleft", room=figure.left - cover.left - 7)

    def _edgewise(self, canvas: Canvas, rect: FRect, swing: float, name: str, value: str) -> None:
        canvas.fill(rect, BLACK)
        if rect.height >= 25:
            scale = FRect(rect.left + 3, rect.top + 3, rect.width - 6, rect.height - 17)
            figure = canvas.text(value, (rect.right - 4, rect.bottom - 7.5), 11, IVORY, "midright", room=rect.width / 2)
            canvas.text(name, (rect.left + 4, rect.bottom - 7.5), 11, DIM, "midleft", room=figure.left - rect.left - 9)
        else:
            scale = FRect(rect.left + 34, rect.top + 1.2, rect.width - 36, rect.height - 2.4)
            canvas.text(name, (rect.left + 17, rect.centery), min(11, rect.height), IVORY, room=30)
        canvas.put(sprites.edgewise_face(*canvas.pixels(scale).size), scale.topleft, "topleft")
        x = scale.centerx + swing * (scale.width / 2 - 2)
        bar = FRect(min(x, scale.centerx), scale.top + scale.height * 0.3, abs(x - scale.centerx), scale.height * 0.55)
        canvas.fill(bar, PLUS if swing > 0 else MINUS)
        canvas.fill(FRect(x - 1, scale.top, 2, scale.height), BLACK)
