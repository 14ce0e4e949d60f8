"""Finds the marks on a page, such as digits or letters, and puts them in reading order.

A mark is one or more blobs of ink. Marks that touch count as one, unless they are digits.
Other ink is reported as unread.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np

from ..ink import box_around
from ..resampling import shrink, transform
from .blobs import Blobs, find_blobs
from .cleaning import NARROWEST, PageInk, cropped_line_ink, page_ink
from .grouping import Groups, group_blobs, usual_size
from .joining import PART
from .lines import follow_a_gap, lines_of, sign_of
from .parting import Judge, hand_of, parted
from .pen import is_a_plus
from .printed_matter import printed_dots, printed_words

SLIVER = 5  # a blob along the edge that is so many times as long as it is thick is no mark
DUST = 0.15  # ink under this share of the usual size of a mark is not worth a word, if it is left unread

# A picture of one closely cropped line.
STRIP = 1.8  # a picture so many times as wide as it is high may be one
LOW = 64  # so may a picture that is only so many pixels high
TIGHT = 0.65  # or one whose marks fill this share of its height
ONE_LINE = 0.28  # it is one, if they fill this share when it is read as one

SIDEWAYS = 1.05  # characters are higher than they are wide, unless the page lies on its side
JUDGED_SIDE = 96  # pixels. A piece is judged from a small copy, since there are many to try
STEEP = 0.27  # the slope of a page that is 15° askew. Under that, it may be only the lines that climb
FILL = 0.7  # the share of its own picture that a mark spans
FULL_INK_PERCENTILE = 75  # the darkest quarter of a mark's ink is shown at full strength


Box = tuple[int, int, int, int]  # left, top, right and bottom, in the page's pixels


@dataclass(frozen=True, eq=False)
class FoundMark:
    box: Box
    line: int  # counted from 0
    ink: np.ndarray  # a square picture of this mark alone, from 0 to 1
    after_a_gap: bool = False
    sign: str = ""  # the point, comma, dash or plus that it would be among digits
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
        large = blobs.size >= usual_size(blobs.size) / 2
        return bool(large.sum() > 1 and np.median((blobs.width / blobs.height)[large]) > SIDEWAYS)

    def writing(self, turns: int = 0, digit_judge: Judge | None = None) -> Writing:
        """As seen after so many quarter turns anticlockwise. The boxes stay in the picture as it was given.

        With a judge, the page is one of numbers: digits that touch are parted, and printed words are left unread.
        """
        certain, ink = (np.ascontiguousarray(np.rot90(one, turns)) for one in self._ink)
        blobs = find_blobs(ink > 0)
        is_a_dot = printed_dots(blobs)
        wanted = ~is_a_dot & (self._is_cropped | ~_slivers(blobs, ink))
        sure = ~is_a_dot & (blobs.total(certain) > 0)
        if not sure.any():
            return Writing([], [])
        groups = group_blobs(blobs, ink, wanted, sure)
        words = _printed_words(groups) if digit_judge else []
        for word in words:
            groups.is_writing[word] = False
        owners = np.full(ink.shape, -1, np.int16)
        owners.flat[blobs.pixels] = groups.of_blob[blobs.owner]

        lines, signs, slope = _lines_with_signs(groups)
        is_tiny = (~groups.is_figure).tolist()
        marks = []
        for line, members in enumerate(lines):
            pieces = [_piece_of(group, groups, ink, owners) for group in members]
            if digit_judge and abs(slope) < STEEP:
                pieces = _parted(pieces, digit_judge)
            gaps = follow_a_gap(np.array([piece.box for piece in pieces]))
            for (group, box, own_ink), after_a_gap in zip(pieces, gaps):
                place = self._in_the_picture(box, turns)
                picture = _levelled(_alone(own_ink), slope)
                sign = signs.get(group, "+" if is_a_plus(own_ink) else "")
                marks.append(FoundMark(place, line, picture, after_a_gap, sign, is_tiny[group]))
        unread = _unread(groups, [*chain(*lines)], words)
        return Writing(marks, [self._in_the_picture(box, turns) for box in unread])

    def _in_the_picture(self, box: np.ndarray, turns: int) -> Box:
        left, top, right, bottom = box
        for turn in range(turns, 0, -1):
            height = self._ink.certain.shape[turn % 2]
            left, top, right, bottom = height - bottom, left, height - top, right
        return tuple(np.minimum(np.array([left, top, right, bottom]) * self._reduction, self._corner * 2).tolist())


class _Piece(NamedTuple):
    group: int
    box: np.ndarray
    ink: np.ndarray  # its own, as large as its box


def _piece_of(group: int, groups: Groups, ink: np.ndarray, owners: np.ndarray) -> _Piece:
    left, top, right, bottom = box = groups.boxes[group]
    window = np.s_[top:bottom, left:right]
    return _Piece(group, box, ink[window] * (owners[window] == group))


def _parted(line: list[_Piece], judge: Judge) -> list[_Piece]:
    def judge_alone(ink: np.ndarray) -> float:
        return judge(_alone(shrink(ink, JUDGED_SIDE)[0]))

    hand = hand_of([piece.ink for piece in line])
    pieces = []
    for group, (left, top, _, _), whole in line:
        for ink in parted(whole, hand, judge_alone):
            rows, columns = box_around(ink)
            box = np.array([left + columns.start, top + rows.start, left + columns.stop, top + rows.stop])
            pieces.append(_Piece(group, box, ink[rows, columns]))
    return pieces


def _printed_words(groups: Groups) -> list[np.ndarray]:
    written = np.flatnonzero(groups.is_writing)
    return [written[word] for word in printed_words(groups.boxes[written])]


def _unread(groups: Groups, read: list[int], words: list[np.ndarray]) -> list[np.ndarray]:
    """The boxes of the ink that is left. A printed word has one for all its letters."""
    left_over = groups.size > DUST * groups.usual
    left_over[[*read, *chain(*words)]] = False
    letters = (groups.boxes[word] for word in words)
    return [*groups.boxes[left_over], *(np.append(one[:, :2].min(axis=0), one[:, 2:].max(axis=0)) for one in letters)]


def _lines_with_signs(groups: Groups) -> tuple[list[list[int]], dict[int, str], float]:
    """The groups on each line, which of them look like signs, and the lines' slope."""
    boxes = groups.boxes
    is_low = groups.is_writing & (boxes[:, 3] - boxes[:, 1] < PART * groups.usual)
    tall = np.flatnonzero(groups.is_figure & ~is_low)
    signs = {}
    signs_before = defaultdict(list)  # a sign goes on the line of the mark that follows it
    for low in sorted(np.flatnonzero(is_low).tolist(), key=lambda group: boxes[group, 0]):
        sign, following = sign_of(boxes[low], boxes[tall])
        if sign:
            signs[low] = sign
            signs_before[tall[following]].append(low)

    figures = np.setdiff1d(np.flatnonzero(groups.is_figure), list(signs))
    if not len(figures):
        return [], signs, 0
    lines, slope = lines_of(boxes[figures], groups.usual[figures])
    with_signs = [[group for figure in figures[line] for group in (*signs_before[figure], figure)] for line in lines]
    return with_signs, signs, slope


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


def _alone(ink: np.ndarray) -> np.ndarray:
    """A mark's ink in the middle of a square of clean paper, at full strength even if its pen was faint."""
    side = round(max(ink.shape) / FILL) + 2
    margins = [((side - length) // 2, (side - length + 1) // 2) for length in ink.shape]
    return np.pad(np.minimum(ink / np.percentile(ink[ink > 0], FULL_INK_PERCENTILE), 1), margins).astype(np.float32)


def _levelled(square: np.ndarray, slope: float) -> np.ndarray:
    """A mark stood upright, if its page is far askew."""
    if abs(slope) < STEEP:
        return square
    cos, sin = np.array([1, slope]) / np.hypot(1, slope)
    middle = len(square) / 2
    matrix = [cos, -sin, middle * (1 - cos + sin), sin, cos, middle * (1 - sin - cos)]
    return transform(np.rint(255 * square).astype(np.uint8), np.array([matrix]), len(square))[0] / np.float32(255)
