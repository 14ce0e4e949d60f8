"""The sheet that a visitor draws on. Places run from 0 to 1, from the top left."""

import numpy as np
from PIL import Image, ImageDraw

SHEET = 200
PEN = 10
ERASER = 30

Place = tuple[float, float]


class Sketch:
    def __init__(self) -> None:
        self.sheet = Image.new("L", (SHEET, SHEET), 255)

    def stroke(self, start: Place, end: Place, erase: bool = False) -> None:
        """A whole segment, so that a fast stroke leaves no gaps."""
        tone, width = (255, ERASER) if erase else (0, PEN)
        # The rim stays clean, so that the camera can always tell paper from ink.
        ends = [tuple(np.clip(np.multiply(place, SHEET), PEN, SHEET - PEN)) for place in (start, end)]
        draw = ImageDraw.Draw(self.sheet)
        draw.line(ends, tone, width)
        for x, y in ends:
            draw.ellipse((x - width / 2 + 0.5, y - width / 2 + 0.5, x + width / 2 - 0.5, y + width / 2 - 0.5), tone)

    @property
    def picture(self) -> np.ndarray:
        return np.array(self.sheet)
