"""A sheet of paper, and the symbols of a circuit diagram.

A diagram is stretched to fill its sheet, but its symbols keep their shapes.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from ...console.probe_points import ProbePoint
from ..kit import metalwork
from ..kit.canvas import Colour
from ..kit.colours import ENAMEL, ENGRAVED, IVORY, MINUS, NEON, PLUS, RED, lighter, mix
from ..kit.easel import turned
from ..kit.geometry import Anchor, Point, Rect
from ..kit.painter import Painter
from .probed_part import ProbedPart

PAPER = lighter(IVORY, 0.4)
TEXT = 14
SMALLEST_TEXT = 13  # on a monitor
STROKE = 1.8
ZIGS = 6
DASH = 4
SMALLEST_SYMBOLS = 0.55  # times their usual size
LARGEST_SYMBOLS = 1.2
TALLEST = 1.5  # how much more than its symbols a diagram may be stretched upward


def ink_of(current: float) -> Colour:
    """Blue for a current toward the R-unit, orange for one away from it, and black for none."""
    if not current:
        return ENGRAVED
    return lighter(PLUS, -0.35) if current > 0 else lighter(MINUS, -0.22)


class Diagram(ProbedPart):
    size: tuple[float, float]  # in its own units

    def draw_background(self, painter: Painter) -> None:
        metalwork.sheet(painter, self.rect, ENAMEL)
        fitting = min(self.rect.width / self.size[0], self.rect.height / self.size[1])
        self.zoom = max(SMALLEST_SYMBOLS, min(fitting, LARGEST_SYMBOLS))
        self.text_size = max(TEXT * self.zoom, painter.smallest or SMALLEST_TEXT)
        self.paper = self.rect.inflate(-16 * self.zoom, -16 * self.zoom)
        height = min(self.paper.height, TALLEST * self.zoom * self.size[1])
        self._frame = Rect.at(self.paper.center, self.paper.width, height)
        metalwork.recess(painter, self.paper, PAPER, 2)

    def draw_unit(self, painter: Painter) -> None:
        self.painter = painter
        self.draw_symbols()

    def draw_symbols(self) -> None:
        raise NotImplementedError

    def draw_probe(self, painter: Painter, tip: Point) -> None:
        painter.circle(tip, 4 * self.zoom, RED)
        painter.circle(tip, 9 * self.zoom, RED, outline=2 * self.zoom)

    def at(self, x: float, y: float) -> np.ndarray:
        """A place of the diagram, in the layout's units."""
        return np.divide((x, y), self.size) * (self._frame.width, self._frame.height) + self._frame.top_left

    def write(
        self, words: str, place: np.ndarray, anchor: Anchor = "center", colour: Colour = ENGRAVED, room: float = 0
    ) -> None:
        self.painter.text(words, place, self.text_size, colour, anchor, room=room * self.zoom)

    def write_on_wire(self, words: str, place: np.ndarray) -> None:
        width = self.painter.text_width(words, self.text_size, "mono")
        self.painter.fill(Rect.at(place, width + 8 * self.zoom, 6), PAPER)
        self.write(words, place)

    def wire(
        self,
        path: Sequence[np.ndarray],
        ink: Colour = ENGRAVED,
        point: ProbePoint | None = None,
        tip: np.ndarray | None = None,
        width: float = STROKE,
    ) -> None:
        """With a `point`, the probe can be put on it, at `tip`."""
        for start, end in pairwise(path):  # one by one, which keeps the corners square
            self.painter.line([start, end], ink, self.painter.pixels(width * self.zoom) / self.painter.scale)
        if point and tip is not None:
            self.add_conductor(point, (tip[0], tip[1]), path)

    def dashes(self, start: np.ndarray, end: np.ndarray) -> None:
        """A mechanical link."""
        count = max(1, round(float(np.hypot(*(end - start))) / DASH / 2))
        for dash in np.linspace(start, end, 2 * count).reshape(count, 2, 2):
            self.painter.line(dash, mix(ENGRAVED, PAPER, 0.3), 1)

    def zigzag(self, start: np.ndarray, end: np.ndarray, ink: Colour = ENGRAVED, reach: float = 8) -> None:
        """A resistor."""
        along = end - start
        across = along[::-1] * (1, -1) / np.hypot(*along) * reach * self.zoom
        peaks = [start + along * (zig + 0.5) / ZIGS + across * (-1) ** zig for zig in range(ZIGS)]
        self.wire([start, *peaks, end], ink)

    def photocell(self, centre: np.ndarray, light: float) -> None:
        """A resistor in a ring, with two rays. It is as yellow as it is lit."""
        radius = 11 * self.zoom
        self.ring(centre, 11, "", mix(PAPER, NEON, light))
        peaks = np.column_stack([np.linspace(-0.8, 0.8, 6), [0, -0.35, 0.35, -0.35, 0.35, 0]])
        self.painter.line(centre + radius * peaks, ENGRAVED, 1)
        for y in (-0.45, 0.35):
            tip = centre + radius * np.array([-1.35, y])
            self.painter.line([tip - radius * np.array([1, 0.4]), tip], ENGRAVED, 1)
            self.arrowhead(tip, 112, ENGRAVED, 0.4)

    def terminal(self, place: np.ndarray) -> None:
        self.ring(place, 4, "")

    def ground(self, place: np.ndarray) -> None:
        for row, half in enumerate((11, 7, 3)):
            self.wire(list(place + self.zoom * np.array([(-half, 5 * row), (half, 5 * row)])))

    def arrowhead(self, place: np.ndarray, heading: float, ink: Colour, size: float = 1) -> None:
        corners = size * self.zoom * np.array([(0, -7), (6, 6), (-6, 6)])
        self.painter.canvas.polygon(turned(corners, heading, place) * self.painter.scale, ink)

    def ring(self, centre: np.ndarray, radius: float, sign: str, fill: Colour = PAPER) -> None:
        self.painter.circle(centre, radius * self.zoom, fill)
        self.painter.circle(centre, radius * self.zoom, ENGRAVED, outline=STROKE * self.zoom)
        self.write(sign, centre)

    def boxed(self, centre: np.ndarray, words: str, half_width: float, fill: Colour = PAPER) -> None:
        width = max(2 * half_width * self.zoom, self.painter.text_width(words, self.text_size, "mono") + 6)
        box = Rect.at(centre, width, 28 * self.zoom)
        self.painter.fill(box, fill)
        self.painter.outline(box, ENGRAVED, STROKE * self.zoom)
        self.write(words, centre)

    def triangle(self, centre: np.ndarray, half: float, sign: str) -> None:
        """An amplifier, or a comparator."""
        corners = centre + half * self.zoom * np.array([(-0.8, -1), (1, 0), (-0.8, 1)])
        self.painter.canvas.polygon(corners * self.painter.scale, PAPER)
        self.wire([*corners, corners[0]])
        self.write(sign, centre - (0.2 * half * self.zoom, 0))
