"""The sheet that a visitor draws on. Places run from 0 to 1, from the top left."""

import math
from typing import NamedTuple

import numpy as np

SHEET = 200  # pixels across
PEN = 10
ERASER = 30
RIM = 10  # strokes keep this far from the edge, so that the camera can always tell paper from ink
DOT = 0.04  # a drawing that spans less of the sheet than this is only a dot
SMALLEST = 0.3  # the retina is shown a smaller drawing enlarged to this share of the sheet
PEN_SHARE = 0.06  # and with a pen of this share of the drawing's size
FINEST_DETAIL = 0.04  # and with runs of shorter strokes than this share of it joined, for speed
PAPER = 255
INK = 0
_CENTRES = np.arange(SHEET, dtype=np.float32) + 0.5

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

    @property
    def is_a_dot(self) -> bool:
        """Whether it is too small to have a shape, or blank. A camera that frames it could not tell."""
        least, most = self._corners()
        return bool((most - least).max() < DOT)

    def add(self, stroke: Stroke, eraser: float = ERASER) -> None:
        """Draws a whole segment with round ends, so that a fast stroke leaves no gaps."""
        self.strokes.append(stroke)
        self._draw(stroke, eraser if stroke.erase else self.pen)

    def for_the_retina(self) -> "Sketch":
        """Redrawn with a pen that suits its size, so that a small figure and a large one look alike once framed."""
        if self.is_a_dot:
            return self
        least, most = self._corners()
        size = float((most - least).max())
        zoom = max(1, SMALLEST / size)
        middle = (least + most) / 2
        room = RIM / SHEET + (most - least) * zoom / 2
        new_middle = np.clip(middle, room, 1 - room)

        def moved(place: Place) -> Place:
            x, y = new_middle + (_in_pixels(place) / SHEET - middle) * zoom
            return float(x), float(y)

        redrawn = Sketch(PEN_SHARE * size * zoom * SHEET)
        for stroke in _joined(self.strokes, FINEST_DETAIL * size):
            enlarged = Stroke(moved(stroke.start), moved(stroke.end), stroke.erase)
            redrawn.add(enlarged, ERASER * zoom)
        return redrawn

    def _corners(self) -> tuple[np.ndarray, np.ndarray]:
        """The top left and the bottom right of the places that the pen went through, where its ink is left."""
        rows, columns = np.nonzero(self._sheet == INK)
        if not len(rows):
            return np.zeros(2), np.zeros(2)
        ink = np.array([(columns.min(), rows.min()), (columns.max() + 1, rows.max() + 1)])
        inset = np.minimum(self.pen, ink[1] - ink[0]) / 2
        return (ink[0] + inset) / SHEET, (ink[1] - inset) / SHEET

    def _draw(self, stroke: Stroke, width: float) -> None:
        start = _in_pixels(stroke.start)
        end = _in_pixels(stroke.end)
        columns, rows = (_within_reach(ends, width / 2) for ends in zip(start, end))
        covered = _distances(start, end, _CENTRES[columns], _CENTRES[rows]) <= width / 2
        self._sheet[rows, columns][covered] = PAPER if stroke.erase else INK


def _joined(strokes: list[Stroke], length: float) -> list[Stroke]:
    """Each stroke takes in those that go on from it, for as long as the whole path stays within that length."""
    joined: list[Stroke] = []
    path = 0.0
    for stroke in strokes:
        step = math.dist(stroke.start, stroke.end)
        goes_on = joined and joined[-1].end == stroke.start and joined[-1].erase == stroke.erase
        if goes_on and path + step <= length:
            joined[-1] = joined[-1]._replace(end=stroke.end)
            path += step
        else:
            joined.append(stroke)
            path = step
    return joined


def _in_pixels(place: Place) -> np.ndarray:
    return np.array([min(max(share * SHEET, RIM), SHEET - RIM) for share in place], np.float32)


def _within_reach(ends: tuple[float, float], reach: float) -> slice:
    """The pixels along one axis that a segment can touch."""
    return slice(max(0, int(min(ends) - reach)), int(max(ends) + reach) + 1)


def _distances(start: np.ndarray, end: np.ndarray, columns: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """From the centre of each of those pixels to the nearest point of a segment."""
    x = columns[None, :] - start[0]
    y = rows[:, None] - start[1]
    across, down = end - start
    squared_length = across**2 + down**2
    # The nearest point lies this share of the way from the start to the end.
    share = np.clip((x * across + y * down) / squared_length, 0, 1) if squared_length else 0
    return np.sqrt((x - share * across) ** 2 + (y - share * down) ** 2)
