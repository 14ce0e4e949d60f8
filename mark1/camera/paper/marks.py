"""Finds the marks on a page, such as digits or letters, and puts them in reading order.

A mark is one or more blobs of ink. Marks that touch each other count as one.
"""

from dataclasses import dataclass

import numpy as np

from ...errors import Mark1Error
from .blobs import Blobs, find_blobs, greatest, groups, least
from .cleaning import NARROWEST, cropped_line_ink, page_ink

MAX_BLOBS = 3000
SMALLEST = 6  # pixels
# The rest are shares of the usual size of a mark on the page.
SPECK = 0.3  # a mark must be larger than this
CRUMB = 0.06  # a blob smaller than this is no part of any mark
PART = 0.62  # a blob lower than this may be a dot, a bar or an accent
PART_GAP = 0.4
TALLEST = 1.75  # parts are not joined into anything taller
BREAK = 0.1  # a gap that a skipping pen leaves in a stroke
FLAG_GAP = 0.3
FRAME = 6  # a blob larger than this is a box, or the outline of the page
MARGIN_LINE = 3.5  # one taller than this crosses several lines of writing
LINE_SPACING = 0.65  # marks whose middles are nearer than this, up and down, are on one line
STEEPEST = 0.3  # the slope of a page that is about 17° askew
STRIP = 1.8  # a picture so many times as wide as it is high may be one line, cropped
LOW = 64  # so may a picture that is only so many pixels high
ONE_LINE = 0.28  # it is, if its marks fill this share of its height
TIGHT = 0.65  # and in a picture of any other shape, this share
FILL = 0.7  # the share of its own picture that a mark spans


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
    cropped = line_ink is not None
    if line_ink is not None:
        ink = line_ink
    blobs = find_blobs(ink > 0)
    if not len(blobs):
        return []
    usual = _usual_size(blobs)
    too_tall = blobs.bottom - blobs.top > MARGIN_LINE * usual
    slivers = _slivers(blobs, ink) & (not cropped)
    candidates = np.flatnonzero((blobs.size >= CRUMB * usual) & (blobs.size <= FRAME * usual) & ~too_tall & ~slivers)
    if not len(candidates):
        return []
    if len(candidates) > MAX_BLOBS:
        raise Mark1Error(f"The page has more than the limit of {MAX_BLOBS:,} marks. Photograph a part of it.")
    blob_boxes = np.column_stack([blobs.left, blobs.top, blobs.right, blobs.bottom])[candidates]
    mark_of = groups(len(candidates), *_parts_of_one_mark(blob_boxes, usual))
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
    return float(np.percentile(blobs.bottom - blobs.top, 75, method="lower")) if len(blobs) else 0


def _slivers(blobs: Blobs, ink: np.ndarray) -> np.ndarray:
    """What is left of a printed line, or of the desk, that runs along the picture's edge."""
    height, width = ink.shape
    thin = blobs.size / 5
    along_a_side = (blobs.right - blobs.left < thin) & ((blobs.left == 0) | (blobs.right == width))
    along_an_end = (blobs.bottom - blobs.top < thin) & ((blobs.top == 0) | (blobs.bottom == height))
    return along_a_side | along_an_end


def _usual_size(blobs: Blobs) -> float:
    """A median in which larger blobs count for more, so that many specks do not outvote a few marks."""
    sizes = np.sort(blobs.size)
    weights = np.cumsum(sizes.astype(np.float64) ** 1.5)
    usual = sizes[np.searchsorted(weights, weights[-1] / 2)]
    # A box around the writing outweighs all that is in it, but then several like blobs are far smaller.
    inside = sizes[(sizes < usual / FRAME) & (sizes > usual / 40)]
    if len(inside) >= 8 and (sizes >= usual / FRAME).sum() <= 2 and np.median(inside) >= 16:
        return float(np.median(inside))
    return float(usual)


def _parts_of_one_mark(boxes: np.ndarray, usual: float) -> tuple[np.ndarray, np.ndarray]:
    """The pairs of blobs that belong together. Each table has a row for a part, and a column for its possible host."""
    left, top, right, bottom = boxes.T.astype(np.float32) / np.float32(usual)
    width = right - left
    height = bottom - top
    overlap_across = np.minimum.outer(right, right) - np.maximum.outer(left, left)  # negative for a gap
    overlap_down = np.minimum.outer(bottom, bottom) - np.maximum.outer(top, top)
    joint_height = np.maximum.outer(bottom, bottom) - np.minimum.outer(top, top)
    narrower = np.minimum.outer(width, width)
    gap = np.maximum(0, -np.minimum(overlap_across, overlap_down))

    is_part = (height < PART)[:, None]
    is_dot = (np.maximum(width, height) <= SPECK)[:, None]
    stacked = (overlap_across > 0.3 * narrower) | (is_dot & (overlap_across > -BREAK) & (overlap_down < 0))
    over_or_under = is_part & stacked & (gap < PART_GAP) & (joint_height < TALLEST)
    is_flat = (height < SPECK)[:, None]  # flatter than any letter
    broken_off = is_flat & (gap < BREAK)
    # The flag of a 5 may stand clear of it, up and to the right. A minus sign stands lower.
    up_and_right = (bottom[:, None] < top + 0.25 * height) & (left[:, None] > left)
    flag = is_flat & ~is_dot & up_and_right & (gap < FLAG_GAP)
    entwined = (overlap_across > 0.75 * narrower) & (gap < BREAK / 2) & (joint_height < TALLEST)

    # Each blob joins only its nearest larger neighbour, so a dot between two lines cannot tie them together.
    rank = np.argsort(np.argsort(width + 2 * height, kind="stable"))
    possible = (over_or_under | broken_off | flag | entwined) & (rank[:, None] < rank)
    distance = np.where(possible, gap - 0.1 * overlap_across / narrower, np.inf)
    parts = np.flatnonzero(possible.any(axis=1))
    return parts, distance[parts].argmin(axis=1)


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
        offsets = [abs(level[mark] - level[line[-3:]].mean()) for line in lines]
        if offsets and min(offsets) < LINE_SPACING * height:
            lines[int(np.argmin(offsets))].append(mark)
        else:
            lines.append([mark])
    return [np.array(line) for line in sorted(lines, key=lambda line: level[line].mean())]


def _slope(x: np.ndarray, y: np.ndarray, height: float) -> float:
    """How askew the page is: the slope at which most pairs of marks stand level with each other."""
    sample = slice(0, 300)
    across = np.subtract.outer(x[sample], x[sample])
    down = np.subtract.outer(y[sample], y[sample])
    slopes = np.linspace(-STEEPEST, STEEPEST, 61)
    levelness = np.array([np.maximum(0, 1 - np.abs(down - slope * across) / (height / 2)).sum() for slope in slopes])
    return float(slopes[np.argmax(levelness - 2 * np.abs(slopes) / STEEPEST)])  # if in doubt, the page is straight


def _alone(ink: np.ndarray) -> np.ndarray:
    """A mark's ink in the middle of a square of clean paper, at full strength even if its pen was faint."""
    side = round(max(ink.shape) / FILL) + 2
    margins = [((side - length) // 2, (side - length + 1) // 2) for length in ink.shape]
    return np.pad(np.minimum(ink / np.percentile(ink[ink > 0], 75), 1), margins).astype(np.float32)
