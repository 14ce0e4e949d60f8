"""Finds the marks on a page, such as digits or letters, and puts them in reading order.

A mark is one or more blobs of ink. Marks that touch each other count as one.
"""

from dataclasses import dataclass

import numpy as np

from ...errors import Mark1Error
from .blobs import Blobs, find_blobs, greatest, joined_sets, least
from .cleaning import NARROWEST, cropped_line_ink, page_ink
from .joining import SPECK, parts_of_one_mark

MAX_BLOBS = 3000
SMALLEST = 6  # pixels
SLIVER = 5  # a blob along the edge that is so many times as long as it is thick is no mark

# Sizes, as shares of the usual size of a mark on the page.
CRUMB = 0.06  # a blob smaller than this is no part of any mark
MARGIN_LINE = 3.5  # a blob taller than this crosses several lines of writing
FRAME = 6  # one larger than this is a box, or the outline of the page

# Finding that usual size.
SIZE_WEIGHT = 1.5  # a blob's vote is its size to this power, so that many specks do not outvote a few marks
MOST_FRAMES = 2  # a box, and perhaps the page around it
FEWEST_FRAMED = 8  # so many small blobs in a frame are writing. Fewer may be the specks around one figure
SMALLEST_FRAMED = 16  # pixels
LEAST_OF_A_FRAME = 1 / 40  # a blob under this share of the frame's size is a speck

# Lines of writing.
LINE_SPACING = 0.65  # marks whose middles are nearer than this share of their size, up and down, are on one line
LINE_MEMORY = 3  # a line's level is that of its last few marks
STEEPEST = 0.3  # the slope of a page that is about 17° askew
SLOPES = np.linspace(-STEEPEST, STEEPEST, 61)
STRAIGHT_BONUS = 2  # in pairs of level marks, so that a page is straight if in doubt
MOST_COMPARED = 300  # marks, in finding the slope

# A picture of one closely cropped line.
STRIP = 1.8  # a picture so many times as wide as it is high may be one
LOW = 64  # so may a picture that is only so many pixels high
TIGHT = 0.65  # or one whose marks fill this share of its height
ONE_LINE = 0.28  # it is one, if they fill this share when it is read as one

FILL = 0.7  # the share of its own picture that a mark spans
FULL_INK_PERCENTILE = 75  # the darkest quarter of a mark's ink is shown at full strength


@dataclass(frozen=True, eq=False)
class FoundMark:
    box: tuple[int, int, int, int]  # left, top, right and bottom, in the page's pixels
    line: int  # counted from 0
    ink: np.ndarray  # a square picture of this mark alone, from 0 to 1

    @property
    def picture(self) -> np.ndarray:
        """The mark in black, on white paper."""
        return 255 - np.rint(255 * self.ink).astype(np.uint8)


def find_marks(page: np.ndarray, polarity: str = "auto") -> list[FoundMark]:
    """Takes a grey picture. The marks come line by line from the top, and each line from the left."""
    ink, reduction = page_ink(page, polarity)
    line_ink = _as_a_cropped_line(page, polarity, ink)
    ink = ink if line_ink is None else line_ink
    blobs = find_blobs(ink > 0)
    if not len(blobs):
        return []
    usual = _usual_size(blobs)
    too_small = blobs.size < CRUMB * usual
    too_large = (blobs.size > FRAME * usual) | (blobs.height > MARGIN_LINE * usual)
    slivers = _slivers(blobs, ink) & (line_ink is None)
    candidates = np.flatnonzero(~(too_small | too_large | slivers))
    if not len(candidates):
        return []
    if len(candidates) > MAX_BLOBS:
        raise Mark1Error(f"The page has more than the limit of {MAX_BLOBS:,} marks. Photograph a part of it.")
    blob_boxes = np.column_stack([blobs.left, blobs.top, blobs.right, blobs.bottom])[candidates]
    mark_of = joined_sets(len(candidates), *parts_of_one_mark(blob_boxes, usual))
    count = int(mark_of.max()) + 1
    edges = zip((least, least, greatest, greatest), blob_boxes.T)
    boxes = np.column_stack([pick(mark_of, edge, count) for pick, edge in edges])

    numbered = np.full(len(blobs), -1)
    numbered[candidates] = mark_of
    owners = np.full(ink.shape, -1, np.int16)
    owners.flat[blobs.pixels] = numbered[blobs.owner]

    marks = np.flatnonzero((boxes[:, 2:] - boxes[:, :2]).max(axis=1) > max(SPECK * usual, SMALLEST))
    if not len(marks):
        return []
    found = []
    for line, members in enumerate(_lines(boxes[marks])):
        for mark in marks[members]:
            left, top, right, bottom = boxes[mark].tolist()
            window = np.s_[top:bottom, left:right]
            on_page = np.minimum(boxes[mark] * reduction, page.shape[::-1] * 2)
            found.append(FoundMark(tuple(on_page.tolist()), line, _alone(ink[window] * (owners[window] == mark))))
    return found


def _as_a_cropped_line(picture: np.ndarray, polarity: str, as_a_page: np.ndarray) -> np.ndarray | None:
    """The ink of a picture that is hardly higher than its marks. Taken for a page, it would lose some of them."""
    height, width = as_a_page.shape
    may_be_a_line = width >= STRIP * height or height <= LOW or _height_of_marks(as_a_page) >= TIGHT * height
    if height < NARROWEST or not may_be_a_line:
        return None
    ink = cropped_line_ink(picture, polarity)
    loses_ink = as_a_page[ink == 0].sum() > as_a_page.sum() / 2
    return ink if _height_of_marks(ink) >= ONE_LINE * height and not loses_ink else None


def _height_of_marks(ink: np.ndarray) -> float:
    """The upper quartile, so that neither dots nor one edge of a desk decide."""
    blobs = find_blobs(ink > 0)
    return float(np.percentile(blobs.height, 75, method="lower")) if len(blobs) else 0


def _slivers(blobs: Blobs, ink: np.ndarray) -> np.ndarray:
    """What is left of a printed line, or of the desk, that runs along the picture's edge."""
    height, width = ink.shape
    thin = blobs.size / SLIVER
    along_a_side = (blobs.width < thin) & ((blobs.left == 0) | (blobs.right == width))
    along_an_end = (blobs.height < thin) & ((blobs.top == 0) | (blobs.bottom == height))
    return along_a_side | along_an_end


def _usual_size(blobs: Blobs) -> float:
    """A median in which larger blobs count for more."""
    sizes = np.sort(blobs.size)
    votes = np.cumsum(sizes.astype(np.float64) ** SIZE_WEIGHT)
    usual = sizes[np.searchsorted(votes, votes[-1] / 2)]
    # A box around the writing outweighs all that is in it, but then several like blobs are far smaller.
    large = sizes >= usual / FRAME
    framed = sizes[~large & (sizes > LEAST_OF_A_FRAME * usual)]
    only_frames_are_large = large.sum() <= MOST_FRAMES
    writing_is_inside = len(framed) >= FEWEST_FRAMED and np.median(framed) >= SMALLEST_FRAMED
    return float(np.median(framed) if only_frames_are_large and writing_is_inside else usual)


def _lines(boxes: np.ndarray) -> list[np.ndarray]:
    """The numbers of the marks on each line."""
    x = (boxes[:, 0] + boxes[:, 2]) / 2
    y = (boxes[:, 1] + boxes[:, 3]) / 2
    height = float(np.median((boxes[:, 2:] - boxes[:, :2]).max(axis=1)))
    slope = _slope(x, y, height)
    level = y - slope * x
    along = x + slope * y

    # Each line is followed from the left, so that it may also sag or climb.
    lines: list[list[int]] = []
    for mark in np.argsort(along, kind="stable").tolist():
        offsets = [abs(level[mark] - level[line[-LINE_MEMORY:]].mean()) for line in lines]
        if offsets and min(offsets) < LINE_SPACING * height:
            lines[int(np.argmin(offsets))].append(mark)
        else:
            lines.append([mark])
    return [np.array(line) for line in sorted(lines, key=lambda line: level[line].mean())]


def _slope(x: np.ndarray, y: np.ndarray, height: float) -> float:
    """How askew the page is: the slope at which most pairs of marks stand level with each other."""
    sample = slice(MOST_COMPARED)
    across = np.subtract.outer(x[sample], x[sample])
    down = np.subtract.outer(y[sample], y[sample])
    levelness = np.array([np.maximum(0, 1 - np.abs(down - slope * across) / (height / 2)).sum() for slope in SLOPES])
    return float(SLOPES[np.argmax(levelness - STRAIGHT_BONUS * np.abs(SLOPES) / STEEPEST)])


def _alone(ink: np.ndarray) -> np.ndarray:
    """A mark's ink in the middle of a square of clean paper, at full strength even if its pen was faint."""
    side = round(max(ink.shape) / FILL) + 2
    margins = [((side - length) // 2, (side - length + 1) // 2) for length in ink.shape]
    return np.pad(np.minimum(ink / np.percentile(ink[ink > 0], FULL_INK_PERCENTILE), 1), margins).astype(np.float32)
