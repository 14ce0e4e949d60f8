"""The plane view: an oscilloscope that shows points, the boundary, the weights and the margin."""

import numpy as np

from ..drawing import metalwork, sprites
from ..drawing.colours import BLACK, DIM, GLASS, MINUS, NEON, PHOSPHOR, PLUS, WHITE, lighter, mix
from ..drawing.painter import Painter
from ..geometry import Point, Rect, side_by_side
from ..part import Hotspot, Part

TRACE_PIXELS = 640


class PlaneCabinet(Part):
    name = "scope"

    def draw_background(self, painter: Painter) -> None:
        metalwork.cabinet(painter, self.rect, "THE PLANE")
        area = Rect(self.rect.left + 28, self.rect.top + 46, self.rect.width - 56, self.rect.height - 64)
        side = min(area.height, 520)
        self.controls, bezel, self.readout = side_by_side(area, [330, side, area.width - 378 - side], 24)
        self.screen = Rect.at(bezel.center, side - 14, side - 14)
        metalwork.recess(painter, self.controls)
        metalwork.recess(painter, bezel, BLACK, 12)
        metalwork.recess(painter, self.readout, GLASS, 6)

    def draw(self, painter: Painter) -> None:
        plane = self.console.plane
        self.draw_cached(painter, self.screen, (plane.model, plane.steps), self._draw_trace)
        self._draw_controls(painter)
        self._draw_readout(painter)

    def _at(self, points: np.ndarray) -> np.ndarray:
        return np.asarray(points) * (1, -1) * self.screen.width / 2 + self.screen.center

    def _draw_trace(self, painter: Painter) -> None:
        plane, screen = self.console.plane, self.screen
        painter.canvas.clip(painter.box(screen))
        painter.fill(screen, GLASS)
        if plane.field is not None and plane.field.any():
            size = min(TRACE_PIXELS, painter.pixels(screen.width))
            blue = enlarge(plane.field, size) > 0
            edge = np.zeros_like(blue)
            edge[1:-1, 1:-1] = (blue[2:, 1:-1] != blue[:-2, 1:-1]) | (blue[1:-1, 2:] != blue[1:-1, :-2])
            tones = np.array([mix(GLASS, MINUS, 0.16), mix(GLASS, PLUS, 0.2), PHOSPHOR], np.uint8)
            painter.picture(tones[np.where(edge & (plane.line is None), 2, blue)], screen, smooth=True)
        for tick in np.linspace(-1, 1, 11):
            for ends in ([(tick, -1), (tick, 1)], [(-1, tick), (1, tick)]):
                painter.line(self._at(np.array(ends)), lighter(GLASS, 0.14 if abs(tick) > 0.01 else 0.28), 0.7)
        if plane.line:
            self._draw_line(painter, *plane.line)
        for number, (place, label) in enumerate(zip(self._at(plane.points), plane.labels.tolist())):
            painter.sprite(sprites.plug(painter.pixels(15), PLUS if label > 0 else MINUS, label), place)
            if number == plane.cause:
                painter.circle(place, 14.5, WHITE, outline=2)
            elif plane.steps and plane.wrong[number]:
                painter.sprite(sprites.cross(painter.pixels(10)), place + np.array((11, -11)))
        painter.canvas.clip(None)
        self.spots.append(
            Hotspot(screen, "pen", self._place, tip="Click to place a point; right-click for the other colour")
        )

    def _draw_line(self, painter: Painter, w: np.ndarray, b: float) -> None:
        across = w / np.hypot(*w)
        along, foot = across[::-1] * (1, -1), across * np.clip(-b / np.hypot(*w), -3, 3)
        painter.line(self._at(np.array([foot - 3 * along, foot + 3 * along])), PHOSPHOR, 2.2)
        if margin := self.console.plane.drawn_margin:
            for side in (-margin, margin):
                for start in np.arange(-1.5, 1.5, 0.06):
                    painter.line(self._at(foot + side * across + np.outer([start, start + 0.03], along)), DIM)
        tip = foot + across * min(0.6, 0.12 + 0.1 * np.hypot(*w))
        for start in (foot, tip - 0.06 * across + 0.03 * along, tip - 0.06 * across - 0.03 * along):
            painter.line(self._at(np.array([start, tip])), NEON, 2.2)
        painter.text("w", self._at(tip + 0.06 * across).tolist(), 16, NEON)

    def _place(self, place: Point, right_button: bool) -> None:
        x, y = np.subtract(place, self.screen.center) / (self.screen.width / 2) * (1, -1)
        self.operate("pen", act=lambda console: console.plane.place(x, y, console.plane.pen * (1 - 2 * right_button)))

    def _draw_controls(self, painter: Painter) -> None:
        plane, row = self.console.plane, Rect(self.controls.left + 14, self.controls.top + 14, 302, 44)
        for name, rect in zip(("run", "step", "zero", "clear"), side_by_side(row, [1.3, 1, 1, 1], 3)):
            self.key(painter, rect, name, size=14, label="PAUSE" if name == "run" and plane.steps_left else None)
        pen = "+ blue" if plane.pen > 0 else "− orange"
        points = "your own" if plane.edited else plane.preset
        for number, (name, value) in enumerate((("rule", plane.rule), ("points", points), ("pen", pen))):
            self.selector(painter, row.move(0, 86 + 78 * number), name, value, two_way=name != "pen")

    def _draw_readout(self, painter: Painter) -> None:
        plane, area = self.console.plane, self.readout.inflate(-36, -28)
        classic = plane.rule in ("perceptron", "dual", "averaged", "voted")
        state = "Not started" if not plane.steps else "Settled" if plane.settled else "Still correcting"
        rows = [
            ("Updates so far", f"{plane.mistakes:,}"),
            ("Points wrong now", f"{plane.wrong.sum()} of {len(plane.points)}" if plane.steps else "-"),
            ("Drawn margin", f"{plane.drawn_margin:.3f}" if plane.drawn_margin else "-"),
            ("Radius R", f"{plane.radius:.2f}" if plane.radius else "-"),
            ("Novikoff's γ", f"{plane.gamma:.3f}" if plane.gamma else "-"),
            ("Bound (R/γ)²", f"{plane.bound:,}" if plane.bound and classic else "-"),
        ]
        painter.text(state, (area.left, area.top + 12), 20, NEON, "midleft")
        for number, (name, value) in enumerate(rows):
            y = area.top + 52 + 31 * number
            painter.text(name, (area.left, y), 17, DIM, "midleft")
            painter.text(value, (area.right, y), 17, PHOSPHOR, "midright")
        bar = Rect(area.left, area.top + 232, area.width, 12)
        if plane.bound and classic:
            painter.fill(bar, lighter(GLASS, 0.15), 3)
            painter.fill(bar.left_part(bar.width * min(1, plane.mistakes / plane.bound)), NEON, 3)
        note = "A ring marks the point behind the last update, and × a point that is wrong. "
        if not plane.radius:
            note = "Place points of both colours."
        elif not plane.gamma:
            note += "No straight line parts these colours, so there is no γ and no bound."
        elif not classic:
            note += "Novikoff's bound is for the plain rule, and says nothing of this one."
        else:
            note += "R and γ count the bias as a third axis, so γ is not the drawn margin."
        painter.paragraph(note, area.move(0, 262), 14, DIM)


def enlarge(square: np.ndarray, size: int) -> np.ndarray:
    """Stretches a square array to `size` rows and columns, blending each value with its neighbours."""
    last = len(square) - 1
    places = np.clip((np.arange(size) + 0.5) * len(square) / size - 0.5, 0, last)
    before = places.astype(int)
    after = np.minimum(before + 1, last)
    share = (places - before).astype(np.float32)
    square = square.astype(np.float32)
    wide = square[:, before] * (1 - share) + square[:, after] * share
    return wide[before] * (1 - share[:, None]) + wide[after] * share[:, None]
