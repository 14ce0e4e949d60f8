"""A square of glass that shows the plane, and the marks that more than one of its pictures use."""

from typing import NamedTuple

import numpy as np

from ..kit import sprites
from ..kit.canvas import Colour
from ..kit.colours import GLASS, GREEN, MINUS, NEON, PHOSPHOR, PLUS, WHITE, lighter, mix, sign_colour
from ..kit.geometry import Place, Point, Rect
from ..kit.painter import Painter

MOST_TRACE_PIXELS = 640
ORANGE_SIDE = mix(GLASS, MINUS, 0.16)
BLUE_SIDE = mix(GLASS, PLUS, 0.2)
OWN = lighter(GREEN, 0.3)  # the operator's own line
HIDDEN_LINE = mix(GLASS, NEON, 0.75)
FAINT_LINE = mix(GLASS, NEON, 0.3)
MOST_NUMBERED = 9  # more hidden lines than these are faint, and have no numbers
LEAST_NUMBERED_WIDTH = 190
NUMBER_RADIUS = 8
NUMBERS_AT = 0.92  # a line's number stands this near to the edge
ACROSS = 3  # a line that reaches this far each way crosses the whole plane


class Scope(NamedTuple):
    """In the plane, x and y run from −`reach` to `reach`, and y grows upwards."""

    rect: Rect
    reach: float = 1.0

    def on_screen(self, points: np.ndarray) -> np.ndarray:
        return points * (1, -1) * self.rect.width / 2 / self.reach + self.rect.center

    def in_plane(self, place: Point) -> Point:
        unit = self.rect.width / 2 / self.reach
        return (place[0] - self.rect.center_x) / unit, (self.rect.center_y - place[1]) / unit

    def frame_of(self, w: np.ndarray, b: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Of the line w·x + b = 0: its nearest point to the origin, and the directions along and across it."""
        length = np.hypot(*w)
        across = w / length
        foot = across * np.clip(-b / length, -ACROSS * self.reach, ACROSS * self.reach)
        return foot, np.array([across[1], -across[0]]), across

    def draw_line(self, painter: Painter, w: np.ndarray, b: float, colour: Colour, width: float) -> None:
        foot, along, _across = self.frame_of(w, b)
        half = ACROSS * self.reach * along
        painter.line(self.on_screen(np.array([foot - half, foot + half])), colour, width)

    def tint_sides(self, painter: Painter, w: np.ndarray, b: float) -> None:
        foot, along, across = self.frame_of(w, b)
        half = ACROSS * self.reach * along
        depth = 2 * ACROSS * self.reach * across
        blue = np.array([foot - half, foot + half, foot + half + depth, foot - half + depth])
        painter.fill(self.rect, ORANGE_SIDE)
        painter.canvas.polygon(self.on_screen(blue) * painter.scale, BLUE_SIDE)

    def tint_field(
        self, painter: Painter, scores: np.ndarray, most_pixels: int = MOST_TRACE_PIXELS, trace: bool = True
    ) -> None:
        """Gives each place the colour that the rule would give to a point there, and traces the boundary."""
        blue = enlarge(scores, min(most_pixels, painter.pixels(self.rect.width))) > 0
        kinds = blue.astype(np.uint8)
        if trace:
            changes_down = blue[2:, 1:-1] != blue[:-2, 1:-1]
            changes_across = blue[1:-1, 2:] != blue[1:-1, :-2]
            kinds[1:-1, 1:-1][changes_down | changes_across] = 2
        colours = np.array([ORANGE_SIDE, BLUE_SIDE, PHOSPHOR], np.uint8)
        painter.picture(colours.take(kinds, axis=0), self.rect, smooth=True)

    def draw_grid(self, painter: Painter) -> None:
        for tick in np.linspace(-1, 1, 11).tolist():
            colour = lighter(GLASS, 0.28 if abs(tick) < 0.1 else 0.14)
            painter.line(self.on_screen(np.array([(tick, -1), (tick, 1)])), colour, 0.7)
            painter.line(self.on_screen(np.array([(-1, tick), (1, tick)])), colour, 0.7)

    def draw_hidden_lines(self, painter: Painter, lines: np.ndarray, chosen: int | None = None) -> None:
        """`lines` has a column for each hidden unit: its two weights and its bias."""
        if lines.shape[1] > MOST_NUMBERED:
            self.draw_faint_lines(painter, lines)
            return
        for unit, line in enumerate(lines.T):
            colour, width = (WHITE, 2) if unit == chosen else (HIDDEN_LINE, 1)
            self.draw_line(painter, line[:2], line[2], colour, width)
        if self.rect.width >= LEAST_NUMBERED_WIDTH:
            self._number_lines(painter, lines, chosen)

    def draw_faint_lines(self, painter: Painter, lines: np.ndarray) -> None:
        for line in lines.T:
            self.draw_line(painter, line[:2], line[2], FAINT_LINE, 0.7)

    def draw_points(
        self, painter: Painter, points: np.ndarray, labels: np.ndarray, wrong: np.ndarray, ringed: int | None = None
    ) -> None:
        size = min(15, self.rect.width / 20)
        for point, ((x, y), label) in enumerate(zip(self.on_screen(points).tolist(), labels.tolist())):
            painter.sprite(sprites.plug(painter.pixels(size), sign_colour(label), label), (x, y))
            if point == ringed:
                painter.circle((x, y), size, WHITE, outline=2)
            elif wrong[point]:
                painter.sprite(sprites.cross(painter.pixels(max(7, size * 0.67))), (x + 0.7 * size, y - 0.7 * size))

    def _number_lines(self, painter: Painter, lines: np.ndarray, chosen: int | None) -> None:
        """A number stands where its line leaves the glass, or further in if another is there already."""
        taken: list[np.ndarray] = []
        for unit, line in enumerate(lines.T):
            foot, along, _across = self.frame_of(line[:2], line[2])
            places = foot + np.linspace(1.5, -1.5, 600)[:, None] * along
            places = self.on_screen(places[np.abs(places).max(axis=1) < NUMBERS_AT])
            for other in taken:
                places = places[np.hypot(*(places - other).T) > 2 * NUMBER_RADIUS]
            if len(places):
                taken.append(places[0])
                draw_unit_number(painter, places[0], unit, NUMBER_RADIUS, unit == chosen)


def draw_unit_number(painter: Painter, place: Place, unit: int, radius: float, is_chosen: bool = False) -> None:
    painter.circle(place, radius, WHITE if is_chosen else NEON)
    painter.letter(str(unit + 1), place, 1.5 * radius, GLASS)


def draw_arrow(painter: Painter, tail: np.ndarray, tip: np.ndarray, colour: Colour, width: float = 2.4) -> None:
    length = np.hypot(*(tip - tail))
    along = (tip - tail) / length
    aside = np.array([along[1], -along[0]]) * (2.6 + width)
    neck = tip - min(5 + 2.5 * width, length) * along
    painter.line([tail, neck], colour, width)
    painter.canvas.polygon(np.array([tip, neck + aside, neck - aside]) * painter.scale, colour)


def draw_tag(painter: Painter, text: str, place: Place, size: float, colour: Colour, within: Rect) -> None:
    """Words on a patch of glass, which keeps them legible over lines."""
    tag = Rect.at(place, painter.text_width(text, size, "mono") + 6, painter.legible(size) + 3).moved_inside(within)
    painter.fill(tag, GLASS, 3)
    painter.text(text, tag.center, size, colour)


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
