"""Gathers a page's blobs into groups, each of which may be a mark. A box is left, top, right and bottom.

Ink is *sure* if it is as dark as the page's main pen. Fainter ink is writing only if it stands in a row, or has the
size and the shape of a character.
"""

from typing import NamedTuple

import numpy as np

from ...errors import Mark1Error
from .blobs import Blobs, greatest, joined_sets, least
from .joining import PART, SPECK, parts_of_one_mark
from .pen import is_a_character
from .rows import LARGER, rows_of, sizes_of_writing

MAX_BLOBS = 3000
SMALLEST = 6  # pixels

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


class Groups(NamedTuple):
    of_blob: np.ndarray  # each blob's group, or -1. The rest have an entry for each group
    boxes: np.ndarray
    usual: np.ndarray  # the usual size of the writing around it
    is_writing: np.ndarray

    @property
    def size(self) -> np.ndarray:
        return (self.boxes[:, 2:] - self.boxes[:, :2]).max(axis=1)

    @property
    def is_figure(self) -> np.ndarray:
        """Whether it is writing, and more than a point."""
        return self.is_writing & (self.size > np.maximum(SPECK * self.usual, SMALLEST))


def group_blobs(blobs: Blobs, ink: np.ndarray, wanted: np.ndarray, sure: np.ndarray) -> Groups:
    """`wanted` and `sure` say so of each blob."""
    usual_on_the_page = usual_size(blobs.size[sure])
    chosen = _worth_a_look(blobs, wanted, sure, usual_on_the_page)
    boxes = np.column_stack([blobs.left, blobs.top, blobs.right, blobs.bottom])[chosen]
    is_sure = sure[chosen]

    row = rows_of(boxes)
    in_a_written_row = _in_a_written_row(boxes, row, ink)
    usual = sizes_of_writing(boxes, row, in_a_written_row, usual_on_the_page)
    is_a_crumb = blobs.size[chosen] < CRUMB * usual
    is_a_frame = blobs.size[chosen] > FRAME * usual
    is_a_margin = blobs.height[chosen] > MARGIN_LINE * usual
    fits = ~(is_a_crumb | is_a_frame | is_a_margin)
    is_written = fits & (is_sure | in_a_written_row)

    part, host = _parts_and_hosts(boxes, usual, fits)
    is_a_smudge = ~is_sure[part] & is_sure[host]  # faint ink is no part of a dark mark
    group = joined_sets(len(chosen), part[~is_a_smudge], host[~is_a_smudge])
    count = int(group.max(initial=-1)) + 1
    of_blob = np.full(len(blobs), -1)
    of_blob[chosen] = group
    groups = Groups(
        of_blob,
        boxes=_boxes_around(boxes, group, count),
        usual=greatest(group, usual, count),
        is_writing=np.bincount(group, is_written, count) > 0,
    )
    return groups._replace(is_writing=groups.is_writing | _lone_characters(groups, ink))


def _lone_characters(groups: Groups, ink: np.ndarray) -> np.ndarray:
    """Whether each group that is not yet writing has the size and the shape of it, and is clear of the edge."""
    left, top, right, bottom = groups.boxes.T
    is_of_a_size = (bottom - top > PART * groups.usual) & (groups.size < LARGER * groups.usual)
    is_inside = (left > 0) & (top > 0) & (right < ink.shape[1]) & (bottom < ink.shape[0])
    lone = is_of_a_size & is_inside & ~groups.is_writing
    for group in np.flatnonzero(lone):
        lone[group] = is_a_character(ink[top[group] : bottom[group], left[group] : right[group]])
    return lone


def _worth_a_look(blobs: Blobs, wanted: np.ndarray, sure: np.ndarray, usual: float) -> np.ndarray:
    """The numbers of the blobs that are more than the paper's grain."""
    smallest = np.where(sure, min(CRUMB * usual, SMALLEST), SMALLEST)
    chosen = wanted & (blobs.size >= smallest)
    if chosen.sum() > MAX_BLOBS:  # so much faint ink is the paper's pattern
        chosen &= sure
    if chosen.sum() > MAX_BLOBS:
        raise Mark1Error(f"The page has more than the limit of {MAX_BLOBS:,} marks. Photograph a part of it.")
    return np.flatnonzero(chosen)


def _in_a_written_row(boxes: np.ndarray, row: np.ndarray, ink: np.ndarray) -> np.ndarray:
    """Whether each blob is one of a row of several, of which one at least is shaped like a character."""
    written = np.zeros(len(boxes), bool)
    for number in np.flatnonzero(np.bincount(row) > 1):
        members = row == number
        shapes = (ink[top:bottom, left:right] for left, top, right, bottom in boxes[members])
        written[members] = any(map(is_a_character, shapes))
    return written


def _parts_and_hosts(boxes: np.ndarray, usual: np.ndarray, fits: np.ndarray) -> np.ndarray:
    """Two rows of blobs' numbers. Writing of each size is joined by its own measure."""
    pairs = [np.zeros((2, 0), np.intp)]
    for size in np.unique(usual[fits]):
        members = np.flatnonzero(fits & (usual == size))
        pairs.append(members[np.array(parts_of_one_mark(boxes[members], size))])
    return np.hstack(pairs)


def _boxes_around(boxes: np.ndarray, group: np.ndarray, count: int) -> np.ndarray:
    left, top = (least(group, edge, count) for edge in boxes.T[:2])
    right, bottom = (greatest(group, edge, count) for edge in boxes.T[2:])
    return np.column_stack([left, top, right, bottom])


def usual_size(sizes: np.ndarray) -> float:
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
