"""What the two halves of the apparatus share: an enamelled chassis, its name plates, and the probe's red handle."""

from collections.abc import Sequence

import numpy as np

from ...console.probe_points import ProbePoint
from ..kit import metalwork
from ..kit.colours import BLACK, ENAMEL, IVORY, RED, WELL, lighter
from ..kit.geometry import Place, Point, Rect
from ..kit.painter import Painter
from .easel import Easel, turned
from .probed_part import ProbedPart
from .workpiece import NICKEL

HEIGHT = 340  # of both halves, in their own units
RIM = 7  # of enamel, at full size
BACKING = lighter(WELL, -0.28)
PLATE_TEXT = 11
SMALLEST_WITH_PLATES = 0.7  # in a smaller picture they would hide the parts; the probe still names those
PROBE_LEAN = 32  # degrees from upright


class Chassis(ProbedPart):
    width: float  # in its own units

    def draw_background(self, painter: Painter) -> None:
        metalwork.sheet(painter, self.rect, ENAMEL)
        rim = RIM * min(1, self.rect.height / HEIGHT)
        self.inside = self.rect.inflate(-2 * rim, -2 * rim)
        metalwork.recess(painter, self.inside, BACKING)
        metalwork.sheet(painter, self.inside.inflate(-2, -2), BACKING)

    def draw_unit(self, painter: Painter) -> None:
        self.easel = Easel(painter, self.inside, (self.width, HEIGHT))
        self.draw_pieces(self.easel)

    def draw_pieces(self, easel: Easel) -> None:
        raise NotImplementedError

    def conductor(self, point: ProbePoint, tip: Place, path: Sequence[Place] | np.ndarray) -> None:
        self.add_conductor(point, self.easel.in_layout(tip), [self.easel.in_layout(place) for place in path])

    def plate(self, words: str, place: Point, room: float = 150) -> None:
        easel = self.easel
        if easel.zoom < SMALLEST_WITH_PLATES:
            return
        size = easel.legible(PLATE_TEXT)
        plate = Rect.at(place, min(room, easel.text_width(words, size, "engraved") + 14), size + 6)
        easel.fill(plate, BLACK, 2)
        easel.outline(plate, lighter(BLACK, 0.35), 0.7, 2)
        easel.text(words, place, size, IVORY, face="engraved", room=plate.width - 6)

    def draw_probe(self, painter: Painter, tip: Point) -> None:
        easel = self.easel
        x, y = easel.in_picture(tip)
        lean = PROBE_LEAN if y > 90 else 180 - PROBE_LEAN  # near the top it comes from below

        def along(near: float, far: float) -> np.ndarray:
            return turned([(0, -near), (0, -far)], lean, (x, y))

        easel.line(along(2, 76) + np.array([(0, 1), (5, 9)]), lighter(BACKING, -0.5), 5)
        easel.wire(along(0, 24), NICKEL, 3)
        easel.wire(along(22, 76), lighter(RED, 0.05), 10)
        easel.wire(along(28, 32), RED, 17)
        easel.wire(along(76, 84), BLACK, 6)
        easel.circle((x, y), 7, IVORY, outline=1.5)
