"""The note that appears where the pointer comes to rest."""

from ...console.console import Console
from ...console.controls import CONTROLS
from ...console.offers import keys_of
from ...i18n.language import _
from .colours import BLACK, ENGRAVED
from .geometry import Point, Rect
from .hotspot import Hotspot
from .key_names import key_caps
from .painter import Painter

SIZE = 13
WIDEST = 34 * SIZE
LETTER_WIDTH = 0.62 * SIZE
PAPER = (255, 248, 214)


def words_for(console: Console, spot: Hotspot | None) -> str:
    if spot is None or spot.control is None or spot.tip == "":
        return ""
    words = spot.tip or _(CONTROLS[spot.control].tip)
    keys = keys_of(console, spot.control) if spot.keys is None else spot.keys
    return f"{words}  [{key_caps(keys)}]" if keys else words


def draw(painter: Painter, words: str, pointer: Point, within: Rect) -> None:
    room = min(WIDEST, within.width - 24)
    width = max(len(line) for line in painter.wrap(words, SIZE, room)) * LETTER_WIDTH + 18
    height = painter.paragraph_height(words, SIZE, room) + 10
    x, y = pointer
    box = Rect(x + 12, y + 20, width, height)
    if box.bottom > within.bottom:
        box = box.row(y - 10 - height, height)
    box = box.moved_inside(within)
    painter.fill(box.inflate(2, 2), BLACK, 4)
    painter.fill(box, PAPER, 3)
    painter.paragraph(words, Rect(box.left + 8, box.top + 4, room, 0), SIZE, ENGRAVED)
