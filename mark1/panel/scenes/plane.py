"""The plane view: an oscilloscope that shows points, the boundary, the weights and the margin."""

import numpy as np

from ...console.actions.scenes import place_point
from ..drawing import metalwork, sprites
from ..drawing.colours import BLACK, DIM, GLASS, MINUS, NEON, PHOSPHOR, PLUS, WHITE, lighter, mix, sign_colour
from ..drawing.painter import Painter
from ..geometry import Point, Rect, side_by_side
from ..part import Hotspot, Part

MOST_TRACE_PIXELS = 640
RULES_WITH_A_BOUND = ("perceptron", "dual", "averaged", "voted")  # these make the updates that Novikoff counted
BLANK = "-"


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
        plane = self.console.scenes.plane
        self.draw_cached(painter, self.screen, (plane.model, plane.steps), self._draw_screen)
        self._draw_controls(painter)
        self._draw_readout(painter)

    def _on_screen(self, points: np.ndarray) -> np.ndarray:
        """Where points of the plane are drawn. In the plane, x and y run from −1 to 1, and y grows upwards."""
        return points * (1, -1) * self.screen.width / 2 + self.screen.center

    def _press(self, place: Point, right_button: bool) -> None:
        half = self.screen.width / 2
        x = (place[0] - self.screen.center_x) / half
        y = (self.screen.center_y - place[1]) / half
        self.operate("pen", x, y, right_button, act=place_point)

    def _draw_screen(self, painter: Painter) -> None:
        plane = self.console.scenes.plane
        painter.canvas.clip(painter.box(self.screen))
        painter.fill(self.screen, GLASS)
        if plane.field is not None and plane.field.any():
            self._draw_regions(painter, plane.field, trace_boundary=plane.line is None)
        for tick in np.linspace(-1, 1, 11):
            colour = lighter(GLASS, 0.28 if np.isclose(tick, 0) else 0.14)
            painter.line(self._on_screen(np.array([(tick, -1), (tick, 1)])), colour, 0.7)
            painter.line(self._on_screen(np.array([(-1, tick), (1, tick)])), colour, 0.7)
        if plane.line:
            self._draw_line(painter, *plane.line)
        self._draw_points(painter)
        painter.canvas.clip(None)
        tip = "Click to place a point; right-click for the other colour"
        self.spots.append(Hotspot(self.screen, "pen", self._press, tip=tip))

    def _draw_regions(self, painter: Painter, scores: np.ndarray, trace_boundary: bool) -> None:
        """Tints each place with the colour that the rule would give to a point there."""
        size = min(MOST_TRACE_PIXELS, painter.pixels(self.screen.width))
        blue = enlarge(scores, size) > 0
        tints = np.array([mix(GLASS, MINUS, 0.16), mix(GLASS, PLUS, 0.2)], np.uint8)
        picture = tints[blue.astype(int)]
        if trace_boundary:
            changes_down = blue[2:, 1:-1] != blue[:-2, 1:-1]
            changes_across = blue[1:-1, 2:] != blue[1:-1, :-2]
            picture[1:-1, 1:-1][changes_down | changes_across] = PHOSPHOR
        painter.picture(picture, self.screen, smooth=True)

    def _draw_line(self, painter: Painter, w: np.ndarray, b: float) -> None:
        """The boundary w·x + b = 0, its margins, and the arrow w."""
        length = np.hypot(*w)
        across = w / length
        along = np.array([across[1], -across[0]])
        foot = across * np.clip(-b / length, -3, 3)  # the point of the line that is nearest to the origin

        def segment(start: np.ndarray, end: np.ndarray) -> np.ndarray:
            return self._on_screen(np.array([start, end]))

        painter.line(segment(foot - 3 * along, foot + 3 * along), PHOSPHOR, 2.2)
        if margin := self.console.scenes.plane.drawn_margin:
            for side in (-margin, margin):
                for distance in np.arange(-1.5, 1.5, 0.06):
                    dash = foot + side * across + distance * along
                    painter.line(segment(dash, dash + 0.03 * along), DIM)
        tip = foot + across * min(0.6, 0.12 + 0.1 * length)
        neck = tip - 0.06 * across
        for start in (foot, neck + 0.03 * along, neck - 0.03 * along):
            painter.line(segment(start, tip), NEON, 2.2)
        painter.text("w", self._on_screen(tip + 0.06 * across).tolist(), 16, NEON)

    def _draw_points(self, painter: Painter) -> None:
        plane = self.console.scenes.plane
        places = self._on_screen(plane.points).tolist()
        for number, label in enumerate(plane.labels.tolist()):
            x, y = places[number]
            painter.sprite(sprites.plug(painter.pixels(15), sign_colour(label), label), (x, y))
            if number == plane.cause:
                painter.circle((x, y), 14.5, WHITE, outline=2)
            elif plane.steps and plane.wrong[number]:
                painter.sprite(sprites.cross(painter.pixels(10)), (x + 11, y - 11))

    def _draw_controls(self, painter: Painter) -> None:
        plane = self.console.scenes.plane
        row = Rect(self.controls.left + 14, self.controls.top + 14, 302, 44)
        for name, rect in zip(("run", "step", "zero", "clear"), side_by_side(row, [1.3, 1, 1, 1], 3)):
            self.key(painter, rect, name, size=14)
        self.selector(painter, row.move(0, 86), "rule", plane.rule)
        self.selector(painter, row.move(0, 164), "points", "your own" if plane.edited else plane.preset)
        self.selector(painter, row.move(0, 242), "pen", "+ blue" if plane.pen > 0 else "− orange", two_way=False)

    def _draw_readout(self, painter: Painter) -> None:
        plane = self.console.scenes.plane
        area = self.readout.inflate(-36, -28)
        bound = plane.bound if plane.rule in RULES_WITH_A_BOUND else None
        rows = {
            "Updates so far": f"{plane.mistakes:,}",
            "Points wrong now": f"{plane.wrong.sum()} of {len(plane.points)}" if plane.steps else BLANK,
            "Drawn margin": f"{plane.drawn_margin:.3f}" if plane.drawn_margin else BLANK,
            "Radius R": f"{plane.radius:.2f}" if plane.radius else BLANK,
            "Novikoff's γ": f"{plane.gamma:.3f}" if plane.gamma else BLANK,
            "Bound (R/γ)²": f"{bound:,}" if bound else BLANK,
        }
        painter.text(self._state(), (area.left, area.top + 12), 20, NEON, "midleft")
        for number, (name, value) in enumerate(rows.items()):
            y = area.top + 52 + 31 * number
            painter.text(name, (area.left, y), 17, DIM, "midleft")
            painter.text(value, (area.right, y), 17, PHOSPHOR, "midright")
        if bound:
            bar = area.row(area.top + 232, 12)
            painter.fill(bar, lighter(GLASS, 0.15), 3)
            painter.fill(bar.left_part(bar.width * min(1, plane.mistakes / bound)), NEON, 3)
        painter.paragraph(self._note(), area.move(0, 262), 14, DIM)

    def _state(self) -> str:
        plane = self.console.scenes.plane
        if not plane.steps:
            return "Not started"
        return "Settled" if plane.settled else "Still correcting"

    def _note(self) -> str:
        plane = self.console.scenes.plane
        if not plane.radius:
            return "Place points of both colours."
        if not plane.gamma:
            remark = "No straight line parts these colours, so there is no γ and no bound."
        elif plane.rule not in RULES_WITH_A_BOUND:
            remark = "Novikoff's bound is for the plain rule, and says nothing of this one."
        else:
            remark = "R and γ count the bias as a third axis, so γ is not the drawn margin."
        return f"A ring marks the point behind the last update, and × a point that is wrong. {remark}"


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
