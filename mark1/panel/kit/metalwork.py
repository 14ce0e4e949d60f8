"""What a cabinet is made of: enamelled steel, screws, name plates, recesses and engraving."""

from collections.abc import Callable
from typing import NamedTuple

from . import sprites
from .canvas import Colour
from .colours import BLACK, DIM, ENAMEL, ENGRAVED, IVORY, SEAM, WELL, WHITE, lighter
from .geometry import Anchor, Point, Rect
from .painter import Painter

NAME = "MARK I PERCEPTRON"  # never translated
SCREW_INSET = 8


class Housing(NamedTuple):
    inside: Rect  # the room that it leaves for instruments
    plate: Rect | None = None


HousingMaker = Callable[[Painter, Rect, str, str], Housing]  # is given its place, its name and the historic term


def sheet(painter: Painter, rect: Rect, colour: Colour) -> None:
    """A sheet of enamelled steel, lit from above, with folded edges."""
    box = painter.box(rect)
    strip = sprites.enamel_strip(box.height, colour)
    corners = [(left, box.top) for left in range(box.left, box.left + box.width, strip.size[0])]
    painter.canvas.clip(box)
    painter.canvas.sprites([strip] * len(corners), corners)
    painter.canvas.clip(None)
    painter.fill(rect.row(rect.top, 1.5), lighter(colour, 0.5))
    painter.fill(rect.left_part(1.5), lighter(colour, 0.28))
    painter.fill(rect.right_part(1.5), lighter(colour, -0.3))
    painter.fill(rect.bottom_part(2), lighter(colour, -0.45))


def screws(painter: Painter, rect: Rect, inset: float = SCREW_INSET) -> None:
    """A screw in each corner."""
    for x in (rect.left + inset, rect.right - inset):
        for y in (rect.top + inset, rect.bottom - inset):
            slot_angle = int(x * 7 + y * 3) % 6 * 30 + 10  # looks random, but is the same each time
            painter.sprite(sprites.screw(painter.pixels(7), slot_angle), (x, y))


def cabinet(painter: Painter, rect: Rect, title: str, term: str = "") -> Housing:
    """An empty cabinet, with its name on a black plate and the historic term beneath."""
    sheet(painter, rect, ENAMEL)
    screws(painter, rect)
    lettering = max(painter.text_width(title, 15, "plate"), painter.text_width(term, 11, "mono"))
    width = min(rect.width - 28, lettering + 44)
    plate = Rect.at((rect.center_x, rect.top + 21.5), width, 34 if term else 25)
    painter.fill(plate.move(0, 1.2), lighter(ENAMEL, -0.4), 2.5)
    painter.fill(plate, BLACK, 2.5)
    painter.outline(plate.inflate(-3, -3), (120, 120, 112), 0.7, 1.5)
    painter.text(title, (plate.center_x, plate.top + (11 if term else 12.5)), 15, IVORY, face="plate", room=width - 22)
    painter.text(term, (plate.center_x, plate.bottom - 10), 11, DIM, room=width - 8)
    for x in (plate.left + 7, plate.right - 7):
        painter.sprite(sprites.screw(painter.pixels(4), 60), (x, plate.top + 11.5))
    return Housing(Rect(rect.left + 11, rect.top + 44, rect.width - 22, rect.height - 60), plate)


def bare_cabinet(painter: Painter, rect: Rect, title: str, term: str = "") -> Housing:
    """For a screen that has no room for plates."""
    sheet(painter, rect, ENAMEL)
    return Housing(rect.inflate(-14, -14))


def sign(painter: Painter, rect: Rect) -> None:
    """The white sign that the real machine wears across its cabinets."""
    painter.fill(rect.inflate(2, 2).move(0, 0.6), lighter(ENAMEL, -0.55), 2)
    painter.fill(rect, WHITE, 1.5)
    size = painter.fitting_size(NAME, rect.height * 0.8, "plate", rect.width - 30)
    painter.text(NAME, rect.center, size, BLACK, face="plate", room=rect.width - 30)
    for x in (rect.left + 8, rect.right - 8):
        painter.sprite(sprites.screw(painter.pixels(5), 60), (x, rect.center_y))


def recess(painter: Painter, rect: Rect, colour: Colour = WELL, corner: float = 4) -> None:
    """An area that is sunk into the enamel."""
    rim = rect.inflate(4, 4)
    painter.fill(rim.move(0, 1), (204, 209, 207), corner + 2)
    painter.fill(rim, SEAM, corner + 2)
    painter.fill(rect, colour, corner)


def engrave(
    painter: Painter, words: str, place: Point, size: float = 11, anchor: Anchor = "center", room: float = 0
) -> None:
    """Dark letters cut into the enamel. Their lower edge catches the light."""
    painter.text(words, (place[0], place[1] + 0.8), size, (206, 211, 209), anchor, "engraved", room)
    painter.text(words, place, size, ENGRAVED, anchor, "engraved", room)
