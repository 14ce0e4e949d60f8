"""The retina, drawn as a square grid of cells."""

import numpy as np

from ...camera.filters import FILTERED, HUE_OF
from ...console.hues import PAINTS, letter_of
from ...hardware.retina import CELLS, SIDE
from . import sprites
from .colours import BLACK, DIM
from .geometry import Point, Rect
from .painter import Painter

SMALLEST_LETTERED = 8  # pixels across a cell


class RetinaGrid:
    def __init__(self, painter: Painter, within: Rect) -> None:
        self.pitch = painter.snap(min(within.width, within.height) / SIDE)  # from one cell to the next
        side = SIDE * self.pitch
        box = painter.box(Rect.at(within.center, side, side))
        self.rect = Rect(box.left / painter.scale, box.top / painter.scale, side, side)
        rows, columns = np.divmod(np.arange(CELLS), SIDE)
        places = np.column_stack([columns, rows])
        self.centres = (places + 0.5) * self.pitch + self.rect.top_left
        self.corners = (places * painter.pixels(self.pitch) + (box.left, box.top)).tolist()  # in pixels

    def draw(self, painter: Painter, brightness: np.ndarray, filters: bool = False) -> None:
        """Each cell's brightness runs from 0 to 1."""
        cells = [sprites.cell(painter.pixels(self.pitch), level) for level in range(sprites.CELL_LEVELS + 1)]
        levels = np.rint(sprites.CELL_LEVELS * brightness).astype(int).tolist()
        painter.canvas.sprites([cells[level] for level in levels], self.corners)
        if filters:
            self._draw_filters(painter, levels)

    def _draw_filters(self, painter: Painter, levels: list[int]) -> None:
        """Each is round, and has its hue's letter, so that nothing rests on colour alone."""
        size = painter.pixels(self.pitch)
        for cell, hue in zip(FILTERED.tolist(), HUE_OF.tolist()):
            paint = PAINTS[hue]
            painter.canvas.sprites([sprites.filtered_cell(size, levels[cell], paint.colour)], [self.corners[cell]])
            if size >= SMALLEST_LETTERED:
                lettering = BLACK if 2 * levels[cell] > sprites.CELL_LEVELS else DIM
                painter.letter(letter_of(paint), self.centres[cell], 0.85 * self.pitch, lettering)

    def share(self, place: Point) -> Point:
        """How far across and down the grid a place is, from 0 to 1."""
        across = (place[0] - self.rect.left) / self.rect.width
        down = (place[1] - self.rect.top) / self.rect.height
        return across, down

    def cell_at(self, place: Point) -> int:
        column, row = np.clip(np.multiply(self.share(place), SIDE), 0, SIDE - 1).astype(int)
        return int(row * SIDE + column)
