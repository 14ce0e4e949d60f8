"""What the two halves of the apparatus share: an enamelled chassis, its name plates, and the probe's red handle."""

from collections.abc import Sequence

import numpy as np

from ...console.probe_points import ProbePoint
from ..kit import metalwork
from ..kit.colours import BLACK, ENAMEL, IVORY, WELL, lighter
from ..kit.easel import Easel, turned
from ..kit.geometry import Place, Point, Rect
from ..kit.painter import Painter
from . import pieces
from .probed_part import ProbedPart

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

    def conductor(self, point: ProbePoint, tip: Place | None, path: Sequence[Place] | np.ndarray) -> None:
        in_layout = None if tip is None else self.easel.in_layout(tip)
        self.add_conductor(point, in_layout, self.easel.path_in_layout(path))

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
        place = easel.in_picture(tip)
        is_near_the_top = place[1] < pieces.PROBE_LENGTH
        lean = 180 - PROBE_LEAN if is_near_the_top else PROBE_LEAN
        easel.circle(place, 7, IVORY, outline=1.5)
        easel.sprite(pieces.probe(easel.scale, lean), turned([(0, -pieces.PROBE_LENGTH / 2)], lean, place)[0])
