"""Finds the marks on a page, such as digits or letters, and puts them in reading order.

A mark is one or more blobs of ink. Marks that touch each other count as one. Other ink is reported as unread.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...errors import Mark1Error
from .blobs import Blobs, find_blobs, greatest, joined_sets, least
from .cleaning import NARROWEST, PageInk, cropped_line_ink, page_ink
from .joining import PART, SPECK, parts_of_one_mark
from .lines import follow_a_gap, lines_of, sign_of
from .pen import is_a_character
from .rows import rows_of, sizes_of_writing

MAX_BLOBS = 3000
SMALLEST = 6  # pixels
SLIVER = 5  # a blob along the edge that is so many times as long as it is thick is no mark

# Sizes, as shares of the usual size of a mark on the page.
CRUMB = 0.06  # a blob smaller than this is no part of any mark
DUST = 0.15  # and one smaller than this is not worth a word, if it is left unread
MARGIN_LINE = 3.5  # a blob taller than this crosses several lines of writing
FRAME = 6  # one larger than this is a box, or the outline of the page

# Finding that usual size.
SIZE_WEIGHT = 1.5  # a blob's vote is its size to this power, so that many specks do not outvote a few marks
MOST_FRAMES = 2  # a box, and perhaps the page around it
FEWEST_FRAMED = 8  # so many small blobs in a frame are writing. Fewer may be the specks around one figure
SMALLEST_FRAMED = 16  # pixels
LEAST_OF_A_FRAME = 1 / 40  # a blob under this share of the frame's size is a speck

# A picture of one closely cropped line.
STRIP = 1.8  # a picture so many times as wide as it is high may be one
LOW = 64  # so may a picture that is only so many pixels high
TIGHT = 0.65  # or one whose marks fill this share of its height
ONE_LINE = 0.28  # it is one, if they fill this share when it is read as one

SIDEWAYS = 1.05  # characters are higher than they are wide, unless the page lies on its side
FILL = 0.7  # the share of its own picture that a mark spans
FULL_INK_PERCENTILE = 75  # the darkest quarter of a mark's ink is shown at full strength


Box = tuple[int, int, int, int]  # left, top, right and bottom, in the page's pixels


@dataclass(frozen=True, eq=False)
class FoundMark:
    box: Box
    line: int  # counted from 0
    ink: np.ndarray  # a square picture of this mark alone, from 0 to 1
    after_a_gap: bool = False
    sign: str = ""  # the point, comma or dash that it would be among digits
    is_tiny: bool = False  # too small to be anything but that

    @property
    def picture(self) -> np.ndarray:
        """The mark in black, on white paper."""
        return 255 - np.rint(255 * self.ink).astype(np.uint8)


@dataclass(frozen=True, eq=False)
class Writing:
    marks: list[FoundMark]  # line by line from the top, and each line from the left
    unread: list[Box]  # ink that is in no mark

    @property
    def line_count(self) -> int:
        return len({mark.line for mark in self.marks})

    @property
    def figures(self) -> list[FoundMark]:
        return [mark for mark in self.marks if not mark.is_tiny]


def find_marks(page: np.ndarray, polarity: str = "auto") -> list[FoundMark]:
    """Takes a grey picture that is upright. Points and commas are left out."""
    return WrittenPage(page, polarity).writing().figures


class WrittenPage:
    """The ink of a grey picture, whose marks can be found with any side up."""

    def __init__(self, picture: np.ndarray, polarity: str = "auto") -> None:
        self._corner = picture.shape[::-1]
        as_a_page, self._reduction = page_ink(picture, polarity)
        as_a_line = _as_a_cropped_line(picture, polarity, as_a_page.certain)
        self._is_cropped = as_a_line is not None
        self._ink = as_a_line or as_a_page

    @cached_property
    def seems_sideways(self) -> bool:
        blobs = find_blobs(self._ink.certain > 0)
        if not len(blobs):
            return False
        large = blobs.size >= _usual_size(blobs.size) / 2
        return bool(large.sum() > 1 and np.median((blobs.width / blobs.height)[large]) > SIDEWAYS)

    def writing(self, turns: int = 0) -> Writing:
        """As seen after so many quarter turns anticlockwise. The boxes stay in the picture as it was given."""
        certain, ink = (np.ascontiguousarray(np.rot90(one, turns)) for one in self._ink)
        blobs = find_blobs(ink > 0)
        wanted = self._is_cropped | ~_slivers(blobs, ink)
        sure = blobs.total(certain) > 0
        if not sure.any():
            return Writing([], [])
        numbered, boxes, sizes, is_writing = _joined(blobs, ink, wanted, sure)
        owners = np.full(ink.shape, -1, np.int16)
        owners.flat[blobs.pixels] = numbered[blobs.owner]

        own_size = (boxes[:, 2:] - boxes[:, :2]).max(axis=1)
        is_figure = is_writing & (own_size > np.maximum(SPECK * sizes, SMALLEST))
        lines, signs = _lines_with_signs(boxes, sizes, is_writing, is_figure)
        marks = []
        for line, members in enumerate(lines):
            for mark, after_a_gap in zip(members, follow_a_gap(boxes[members])):
                left, top, right, bottom = boxes[mark]
                window = np.s_[top:bottom, left:right]
                alone = _alone(ink[window] * (owners[window] == mark))
                box = self._in_the_picture(boxes[mark], turns)
                marks.append(FoundMark(box, line, alone, after_a_gap, signs.get(mark, ""), not is_figure[mark]))
        unread = ~is_figure & (own_size > DUST * sizes)
        unread[list(signs)] = False
        return Writing(marks, [self._in_the_picture(box, turns) for box in boxes[unread]])

    def _in_the_picture(self, box: np.ndarray, turns: int) -> Box:
        left, top, right, bottom = box
        for turn in range(turns, 0, -1):
            height = self._ink.certain.shape[turn % 2]
            left, top, right, bottom = height - bottom, left, height - top, right
        return tuple(np.minimum(np.array([left, top, right, bottom]) * self._reduction, self._corner * 2).tolist())


def _joined(blobs: Blobs, ink: np.ndarray, wanted: np.ndarray, sure: np.ndarray) -> tuple[np.ndarray, ...]:
    """Each blob's mark, or -1; and for each mark its box, the size of the writing there, and whether it is writing."""
    usual = _usual_size(blobs.size[sure])
    chosen = np.flatnonzero(wanted & (blobs.size >= np.where(sure, min(CRUMB * usual, SMALLEST), SMALLEST)))
    if sure[chosen].sum() > MAX_BLOBS:
        raise Mark1Error(f"The page has more than the limit of {MAX_BLOBS:,} marks. Photograph a part of it.")
    if len(chosen) > MAX_BLOBS:  # so much faint ink is the paper's pattern
        chosen = chosen[sure[chosen]]
    boxes = np.column_stack([blobs.left, blobs.top, blobs.right, blobs.bottom])[chosen]

    row = rows_of(boxes)
    in_a_written_row = np.zeros(len(chosen), bool)
    for members in (row == number for number in np.flatnonzero(np.bincount(row) > 1)):
        shapes = (ink[top:bottom, left:right] for left, top, right, bottom in boxes[members])
        in_a_written_row[members] = any(map(is_a_character, shapes))
    sizes = sizes_of_writing(boxes, row, in_a_written_row, usual)
    fits = (blobs.size[chosen] <= FRAME * sizes) & (blobs.height[chosen] <= MARGIN_LINE * sizes)
    fits &= blobs.size[chosen] >= CRUMB * sizes

    pairs = [np.zeros((2, 0), np.intp)]
    for size in np.unique(sizes[fits]):
        members = np.flatnonzero(fits & (sizes == size))
        pairs.append(members[np.array(parts_of_one_mark(boxes[members], size))])
    part, host = np.hstack(pairs)
    is_no_smudge = sure[chosen][part] | ~sure[chosen][host]  # faint ink is no part of a dark mark
    mark_of = joined_sets(len(chosen), part[is_no_smudge], host[is_no_smudge])

    count = int(mark_of.max(initial=-1)) + 1
    numbered = np.full(len(blobs), -1)
    numbered[chosen] = mark_of
    edges = [pick(mark_of, edge, count) for pick, edge in zip((least, least, greatest, greatest), boxes.T)]
    is_writing = np.bincount(mark_of, fits & (sure[chosen] | in_a_written_row), count) > 0
    return numbered, np.column_stack(edges), greatest(mark_of, sizes, count), is_writing


def _lines_with_signs(
    boxes: np.ndarray, sizes: np.ndarray, is_writing: np.ndarray, is_figure: np.ndarray
) -> tuple[list[list[int]], dict[int, str]]:
    """The marks of each line, and which marks look like signs. A sign goes before the mark that follows it."""
    figures = np.flatnonzero(is_figure)
    is_low = is_writing & (boxes[:, 3] - boxes[:, 1] < PART * sizes)
    tall = np.flatnonzero(is_figure & ~is_low)
    signs = {}
    before: dict[int, list[int]] = {}
    for mark in sorted(np.flatnonzero(is_low).tolist(), key=lambda mark: boxes[mark, 0]):
        sign, following = sign_of(boxes[mark], boxes[tall])
        if sign:
            signs[mark] = sign
            before.setdefault(tall[following], []).append(mark)
    figures = np.setdiff1d(figures, list(signs))
    lines = lines_of(boxes[figures], sizes[figures]) if len(figures) else []
    return [[one for mark in figures[line] for one in (*before.get(mark, ()), mark)] for line in lines], signs


def _as_a_cropped_line(picture: np.ndarray, polarity: str, as_a_page: np.ndarray) -> PageInk | None:
    """The ink of a picture that is hardly higher than its marks. Taken for a page, it would lose some of them."""
    height, width = as_a_page.shape
    may_be_a_line = width >= STRIP * height or height <= LOW or _height_of_marks(as_a_page) >= TIGHT * height
    if height < NARROWEST or not may_be_a_line:
        return None
    ink = cropped_line_ink(picture, polarity)
    loses_ink = as_a_page[ink.certain == 0].sum() > as_a_page.sum() / 2
    return ink if _height_of_marks(ink.certain) >= ONE_LINE * height and not loses_ink else None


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


def _usual_size(sizes: np.ndarray) -> float:
    """A median in which larger blobs count for more."""
    sizes = np.sort(sizes)
    votes = np.cumsum(sizes.astype(np.float64) ** SIZE_WEIGHT)
    usual = sizes[np.searchsorted(votes, votes[-1] / 2)]
    # A box around the writing outweighs all that is in it, but then several like blobs are far smaller.
    large = sizes >= usual / FRAME
    framed = sizes[~large & (sizes > LEAST_OF_A_FRAME * usual)]
    only_frames_are_large = large.sum() <= MOST_FRAMES
    writing_is_inside = len(framed) >= FEWEST_FRAMED and np.median(framed) >= SMALLEST_FRAMED
    return float(np.median(framed) if only_frames_are_large and writing_is_inside else usual)


def _alone(ink: np.ndarray) -> np.ndarray:
    """A mark's ink in the middle of a square of clean paper, at full strength even if its pen was faint."""
    side = round(max(ink.shape) / FILL) + 2
    margins = [((side - length) // 2, (side - length + 1) // 2) for length in ink.shape]
    return np.pad(np.minimum(ink / np.percentile(ink[ink > 0], FULL_INK_PERCENTILE), 1), margins).astype(np.float32)
