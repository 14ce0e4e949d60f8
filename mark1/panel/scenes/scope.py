"""The plane view: an oscilloscope that shows points, the boundary, the weights and the margin."""

import numpy as np
from PIL import Image
from pygame import FRect

from ..kit import sprites
from ..kit.canvas import Canvas, Point
from ..kit.colours import BLACK, DIM, ENAMEL, GLASS, IVORY, MINUS, NEON, PHOSPHOR, PLUS, WHITE, lighter, mix
from ..kit.part import Part, Spot, side_by_side

TRACE_PIXELS = 640


class Scope(Part):
    name = "scope"

    def face(self, canvas: Canvas) -> None:
        canvas.cabinet(self.rect, "THE PLANE", ENAMEL)
        area = FRect(self.rect.left + 28, self.rect.top + 46, self.rect.width - 56, self.rect.height - 64)
        side = min(area.height, 520)
        self.controls, bezel, self.readout = side_by_side(area, [330, side, area.width - 378 - side], 24)
        self.screen = FRect(0, 0, side - 14, side - 14).move_to(center=bezel.center)
        canvas.well(self.controls)
        canvas.well(bezel, BLACK, 12)
        canvas.well(self.readout, GLASS, 6)

    def draw(self, canvas: Canvas) -> None:
        plane = self.console.plane
        self.keep(canvas, self.screen, (plane.model, plane.steps), self._trace)
        self._controls(canvas)
        self._readout(canvas)

    def _at(self, points: np.ndarray) -> np.ndarray:
        return np.asarray(points) * (1, -1) * self.screen.width / 2 + self.screen.center

    def _trace(self, canvas: Canvas) -> None:
        plane, screen = self.console.plane, self.screen
        canvas.surface.set_clip(canvas.pixels(screen))
        canvas.fill(screen, GLASS)
        if plane.field is not None and plane.field.any():
            size = min(TRACE_PIXELS, canvas.px(screen.width))
            blue = (
                np.asarray(
                    Image.fromarray(plane.field.astype(np.float32)).resize((size, size), Image.Resampling.BILINEAR)
                )
                > 0
            )
            edge = np.zeros_like(blue)
            edge[1:-1, 1:-1] = (blue[2:, 1:-1] != blue[:-2, 1:-1]) | (blue[1:-1, 2:] != blue[1:-1, :-2])
            tones = np.array([mix(GLASS, MINUS, 0.16), mix(GLASS, PLUS, 0.2), PHOSPHOR], np.uint8)
            canvas.picture(tones[np.where(edge & (plane.line is None), 2, blue)], screen, smooth=True)
        for tick in np.linspace(-1, 1, 11):
            for ends in ([(tick, -1), (tick, 1)], [(-1, tick), (1, tick)]):
                canvas.line(self._at(np.array(ends)), lighter(GLASS, 0.14 if abs(tick) > 0.01 else 0.28), 0.7)
        if plane.line:
            self._line(canvas, *plane.line)
        for number, (place, label) in enumerate(zip(self._at(plane.points), plane.labels.tolist())):
            canvas.put(sprites.plug(canvas.px(15), PLUS if label > 0 else MINUS, label), place)
            if number == plane.cause:
                canvas.outline(FRect(0, 0, 29, 29).move_to(center=place), WHITE, 2, 15)
            elif plane.steps and plane.wrong[number]:
                canvas.put(sprites.cross(canvas.px(10)), place + np.array((11, -11)))
        canvas.surface.set_clip(None)
        self.spots.append(
            Spot(screen, "pen", self._place, tip="Click to place a point; right-click for the other colour")
        )

    def _line(self, canvas: Canvas, w: np.ndarray, b: float) -> None:
        across = w / np.hypot(*w)
        along, foot = across[::-1] * (1, -1), across * np.clip(-b / np.hypot(*w), -3, 3)
        canvas.line(self._at(np.array([foot - 3 * along, foot + 3 * along])), PHOSPHOR, 2.2)
        if margin := self.console.plane.drawn_margin:
            for side in (-margin, margin):
                for start in np.arange(-1.5, 1.5, 0.06):
                    canvas.line(self._at(foot + side * across + np.outer([start, start + 0.03], along)), DIM)
        tip = foot + across * min(0.6, 0.12 + 0.1 * np.hypot(*w))
        for start in (foot, tip - 0.06 * across + 0.03 * along, tip - 0.06 * across - 0.03 * along):
            canvas.line(self._at(np.array([start, tip])), NEON, 2.2)
        canvas.text("w", self._at(tip + 0.06 * across).tolist(), 16, NEON)

    def _place(self, place: Point, right_button: bool) -> None:
        x, y = np.subtract(place, self.screen.center) / (self.screen.width / 2) * (1, -1)
        self.operate("pen", act=lambda console: console.plane.place(x, y, console.plane.pen * (1 - 2 * right_button)))

    def _controls(self, canvas: Canvas) -> None:
        plane, row = self.console.plane, FRect(self.controls.left + 14, self.controls.top + 14, 302, 44)
        for name, rect in zip(("run", "step", "zero", "clear"), side_by_side(row, [1.3, 1, 1, 1], 3)):
            self.key(canvas, rect, name, size=14, label="PAUSE" if name == "run" and plane.steps_left else None)
        pen = "+ blue" if plane.pen > 0 else "− orange"
        points = "your own" if plane.edited else plane.preset
        for number, (name, value) in enumerate((("rule", plane.rule), ("points", points), ("pen", pen))):
            selector(self, canvas, row.move(0, 86 + 78 * number), name, value, two_way=name != "pen")

    def _readout(self, canvas: Canvas) -> None:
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
        canvas.text(state, (area.left, area.top + 12), 20, NEON, "midleft")
        for number, (name, value) in enumerate(rows):
            y = area.top + 52 + 31 * number
            canvas.text(name, (area.left, y), 17, DIM, "midleft")
            canvas.text(value, (area.right, y), 17, PHOSPHOR, "midright")
        bar = FRect(area.left, area.top + 232, area.width, 12)
        if plane.bound and classic:
            canvas.fill(bar, lighter(GLASS, 0.15), 3)
            canvas.fill(bar.move_to(width=bar.width * min(1, plane.mistakes / plane.bound)), NEON, 3)
        note = "A ring marks the point behind the last update, and × a point that is wrong. "
        if not plane.radius:
            note = "Place points of both colours."
        elif not plane.gamma:
            note += "No straight line parts these colours, so there is no γ and no bound."
        elif not classic:
            note += "Novikoff's bound is for the plain rule, and says nothing of this one."
        else:
            note += "R and γ count the bias as a third axis, so γ is not the drawn margin."
        canvas.paragraph(note, area.move(0, 262), 14, DIM)


def selector(part: Part, canvas: Canvas, rect: FRect, name: str, value: str, two_way: bool = True) -> None:
    """A window that names the present choice, between keys that change it."""
    canvas.text(name.upper(), (rect.left, rect.top - 11), 13, IVORY, "midleft", "engraved")
    back, window, forth = side_by_side(rect.move_to(height=38), [1, 4.5, 1], 4)
    canvas.fill(window, BLACK, 3)
    canvas.text(value, window.center, 18, NEON, room=window.width - 10)
    for key, way, arrow in ((back, -1, "◀"), (forth, 1, "▶")):
        part.key(canvas, key, name, *[way] * two_way, label=arrow, size=14, face="fallback")
