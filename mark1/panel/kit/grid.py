"""The retina as a grid of cells."""

import numpy as np
from pygame import FRect

from ...hardware.retina import CELLS, SIDE
from .canvas import Canvas, Point


class Grid:
    def __init__(self, canvas: Canvas, within: FRect) -> None:
        self.pitch = canvas.snap(min(within.size) / SIDE)
        self.rect = FRect(0, 0, SIDE * self.pitch, SIDE * self.pitch).move_to(center=within.center)
        self.rect.topleft = np.divide(canvas.pixels(self.rect).topleft, canvas.scale).tolist()
        places = np.column_stack(np.divmod(np.arange(CELLS), SIDE)[::-1])
        self.centres = (places + 0.5) * self.pitch + self.rect.topleft
        self.corners = (places * canvas.px(self.pitch) + canvas.pixels(self.rect).topleft).tolist()

    def share(self, place: Point) -> Point:
        return (place[0] - self.rect.left) / self.rect.width, (place[1] - self.rect.top) / self.rect.height

    def cell_at(self, place: Point) -> int:
        column, row = np.clip(np.multiply(self.share(place), SIDE), 0, SIDE - 1).astype(int)
        return int(row * SIDE + column)
