"""The sheet that a visitor draws on. Places run from 0 to 1, from the top left."""

from typing import NamedTuple

import numpy as np

SHEET = 200  # pixels across
PEN = 10
ERASER = 30
RIM = 10  # strokes keep this far from the edge, so that the camera can always tell paper from ink
PAPER = 255
INK = 0

Place = tuple[float, float]


class Stroke(NamedTuple):
    start: Place
    end: Place
    erase: bool = False


class Sketch:
    def __init__(self, pen: float = PEN) -> None:
        self.pen = pen
        self.strokes: list[Stroke] = []
        self._sheet = np.full((SHEET, SHEET), PAPER, np.uint8)

    @property
    def picture(self) -> np.ndarray:
        return self._sheet.copy()

    def add(self, stroke: Stroke) -> None:
        """Draws a whole segment with round ends, so that a fast stroke leaves no gaps."""
        self.strokes.append(stroke)
        width = ERASER if stroke.erase else self.pen
        covered = _distances(_in_pixels(stroke.start), _in_pixels(stroke.end)) <= width / 2
        self._sheet[covered] = PAPER if stroke.erase else INK

    def with_pen(self, pen: float) -> "Sketch":
        """The same strokes, drawn at another width."""
        redrawn = Sketch(pen)
        for stroke in self.strokes:
            redrawn.add(stroke)
        return redrawn


def _in_pixels(place: Place) -> np.ndarray:
    return np.clip(np.multiply(place, SHEET), RIM, SHEET - RIM).astype(np.float32)


def _distances(start: np.ndarray, end: np.ndarray) -> np.ndarray:
    """From the centre of each pixel to the nearest point of a segment."""
    centres = np.arange(SHEET, dtype=np.float32) + 0.5
    x = centres[None, :] - start[0]
    y = centres[:, None] - start[1]
    across, down = end - start
    squared_length = across**2 + down**2
    # The nearest point lies this share of the way from the start to the end.
    share = np.clip((x * across + y * down) / squared_length, 0, 1) if squared_length else 0
    return np.sqrt((x - share * across) ** 2 + (y - share * down) ** 2)
