"""The real machine beside the running one: their dials, and one small drawing as each camera passes it on."""

import math
from itertools import pairwise

from ...camera.framing import photograph
from ...config.settings import CameraSettings
from ...console.sketch import Sketch, Stroke
from ...console.story.extras import dials_of
from ...hardware.response import HISTORIC_A_UNITS
from ...hardware.retina import SIDE
from ...i18n.language import _, number
from ...training.trainer import Trainer
from ..kit.colours import IVORY, NEON, STEEL, WELL
from ..kit.easel import Easel
from ..kit.geometry import Rect, square_tiles, table
from .props import FAINT, caption, retina

SLANTED_TRIANGLE = [(0.1, 0.52), (0.42, 0.12), (0.48, 0.5), (0.1, 0.52)]
DIALS_ACROSS = 8  # a block is drawn with 8 × 8 dots, for its 512 dials
MOST_BLOCKS = 36


def draw(easel: Easel, trainer: Trainer) -> None:
    sketch = Sketch()
    for start, end in pairwise(SLANTED_TRIANGLE):
        sketch.add(Stroke(start, end))
    picture = sketch.for_the_retina().picture
    sides = [
        (150, "1960", IVORY, CameraSettings(), HISTORIC_A_UNITS),
        (450, _("Here"), NEON, trainer.camera, dials_of(trainer)),
    ]
    easel.line([(300, 20), (300, 400)], FAINT, 1.5)
    for x, heading, colour, camera, dials in sides:
        easel.text(heading, (x, 28), 26, colour)
        light = photograph(picture[None], camera)[0]
        retina(easel, Rect.at((x, 142), 170, 170), light.reshape(SIDE, SIDE) / 255)
        _draw_blocks(easel, Rect.at((x, 306), 272, 120), dials)
        caption(easel, _("Dials: {count}").format(count=number(dials)), (x, 376), 280, colour)


def _draw_blocks(easel: Easel, room: Rect, dials: int) -> None:
    """A block for each whole machine of 1960, as far as there is room."""
    count = min(MOST_BLOCKS, math.ceil(dials / HISTORIC_A_UNITS))
    for block in square_tiles(room, max(1, count), 6, 6)[:count]:
        side = min(block.width, 62)
        block = Rect.at(block.center, side, side)
        easel.fill(block, WELL, 3)
        for cell in table(block.inflate(-4, -4), DIALS_ACROSS, DIALS_ACROSS, 0):
            easel.circle(cell.center, 0.36 * cell.width, STEEL)
