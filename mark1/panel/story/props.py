"""What several of the story's pictures are made of. Each picture is drawn on an easel of `SIZE`."""

import numpy as np

from ...hardware.chance import Chance
from ..kit import sprites
from ..kit.canvas import Colour
from ..kit.colours import GLASS, IVORY, PHOSPHOR, lighter, mix
from ..kit.easel import Easel, curve, turned
from ..kit.geometry import Place, Point, Rect, table

SIZE = (600, 420)
GROUND = (27, 36, 44)
FAINT = (72, 88, 100)
PAPER = (226, 218, 196)
CAPTION_SIZE = 20  # still legible on a phone, where a picture is little more than half its size


def inset(easel: Easel, origin: Point, zoom: float = 1) -> Easel:
    """An easel for one thing in a picture. Its places are counted from `origin`."""
    side = easel.zoom * zoom
    return Easel(easel.outer, Rect(*easel.in_layout(origin), side, side), (1, 1))


def caption(easel: Easel, words: str, place: Point, width: float, colour: Colour = IVORY) -> None:
    """One line or two, centred below a place."""
    longest_word = max(words.split(), key=len)
    size = easel.fitting_size(longest_word, CAPTION_SIZE, "mono", width)
    easel.block(words, Rect.at(place, width, 2.7 * CAPTION_SIZE, "midtop"), size, colour, "midtop")


def lamp(easel: Easel, place: Place, size: float, lit: bool) -> None:
    easel.sprite(sprites.lamp(easel.pixels(size), sprites.GLOWS if lit else 0), place)


def arrow(easel: Easel, path: list[Point] | np.ndarray, colour: Colour = IVORY, width: float = 3) -> None:
    right, down = np.subtract(path[-1], path[-2])
    head = np.array([(3, 0), (-1, -2.2), (-1, 2.2)]) * width
    easel.line(path, colour, width)
    easel.polygon(turned(head, np.degrees(np.arctan2(down, right)), path[-1]), colour)


def link(start: Place, end: Place) -> np.ndarray:
    """A line that leaves and arrives level."""
    middle = (start[0] + end[0]) / 2
    return curve(start, (middle, start[1]), (middle, end[1]), end)


def ring(centre: Place, radius: float, start: float = 0, end: float = 360) -> np.ndarray:
    """Points on a circle, between two angles that are clockwise from straight up."""
    angles = np.radians(np.linspace(start, end, 48))
    return np.column_stack([np.sin(angles), -np.cos(angles)]) * radius + centre


def scattered(purpose: str, rows: int, columns: int) -> np.ndarray:
    """Numbers from 0 to 1 that look random, but are the same each time."""
    return Chance(0, purpose).uniform(columns, np.arange(rows))


def retina(easel: Easel, rect: Rect, light: np.ndarray) -> None:
    """`light` is a square array, from 0 to 1."""
    side = len(light)
    easel.fill(rect.inflate(10, 10), FAINT, 5)
    easel.fill(rect.inflate(6, 6), GLASS, 3)
    for cell, level in zip(table(rect, side, side, 0), light.flat):
        easel.fill(cell.inflate(-1.6, -1.6), mix(lighter(GLASS, 0.1), PHOSPHOR, float(level)), 1.5)
