"""Rubs out the printed boxes of a form: single ones, a comb of them, a table, or a line to write on.

A box is a blob that is made of straight lines from side to side. One with no writing in it may be a drawn square.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from .blobs import Blobs, find_blobs
from .ruling import Line, find_lines, mend

SMALLEST_BOX = 20  # pixels
MOST_BOXES = 400
WRITTEN_IN = 0.35  # writing is at least this share as large as its box's shorter side
SEVERAL = 3  # or there are so many pieces of it, as in a table
COMB = 2.5  # a blob that is so many times as long as it is high may be a row of boxes
FEWEST_TEETH = 4
SAME_SIZE = 0.1  # an empty box differs from a filled one by less than this share
WHOLE = 0.75  # a box's line runs at least this share of the way between the outermost of those that cross it
THICKEST = 0.12  # and is no thicker than this share of the box's shorter side, as the strokes of a printed 0 are
BEND = 0.02  # nor does it bend by more than this share of its length, and a pixel
LEAST_IN_LINES = 0.4  # the share of the blob that is lines. The rest is writing that touches them
REACH = 6  # pixels to each side of a line's middle
LEFT_OVER = 0.3  # what remains is print if it is under this share of a box's size, or
THIN = 3  # no more than so many pixels thick


class _Print(NamedTuple):
    across: list[Line]
    down: list[Line]
    cell: float  # the shorter side of the room for one mark


def without_boxes(ink: np.ndarray) -> np.ndarray:
    blobs = find_blobs(ink > 0)
    shorter = np.minimum(blobs.height, blobs.width)
    is_long = blobs.size > COMB * shorter
    is_squared_paper = (blobs.height == ink.shape[0]) | (blobs.width == ink.shape[1])
    possible = np.flatnonzero((shorter >= SMALLEST_BOX) & (is_long | ~is_squared_paper))[:MOST_BOXES]
    filled = [blob for blob in possible if _holds_writing(blobs, blob)]
    cleaned = ink.copy()
    any_box = partial(_box_lines, fewest=2)
    boxes = [blob for blob in filled if _rub_out(cleaned, blobs, blob, any_box)]
    sizes = np.column_stack([blobs.height, blobs.width])
    for blob in np.setdiff1d(possible, filled):
        if (np.abs(sizes[boxes] - sizes[blob]) < SAME_SIZE * sizes[blob]).any():  # writing may stick out on one side
            _rub_out(cleaned, blobs, blob, any_box)
        elif is_long[blob]:
            _rub_out(cleaned, blobs, blob, partial(_box_lines, fewest=FEWEST_TEETH))
    for blob in np.flatnonzero(is_long & (blobs.width > COMB * SMALLEST_BOX) & ~is_squared_paper)[:MOST_BOXES]:
        if blob not in boxes and (height := _height_of_writing_on(blobs, blob)):
            _rub_out(cleaned, blobs, blob, partial(_base_line, writing=height))
    return cleaned


def _height_of_writing_on(blobs: Blobs, line: int) -> float:
    """0 unless several marks stand on the blob."""
    standing = (blobs.left > blobs.left[line]) & (blobs.right < blobs.right[line]) & (blobs.top < blobs.top[line])
    standing &= (blobs.top[line] - blobs.bottom < blobs.height) & (blobs.height > SMALLEST_BOX / 2)
    return float(np.median(blobs.height[standing])) if standing.sum() > 1 else 0


def _holds_writing(blobs: Blobs, box: int) -> bool:
    inside = (blobs.top > blobs.top[box]) & (blobs.bottom < blobs.bottom[box])
    inside &= (blobs.left > blobs.left[box]) & (blobs.right < blobs.right[box])
    sizes = blobs.size[inside]
    large = sizes > WRITTEN_IN * min(blobs.height[box], blobs.width[box])
    return bool(large.any() or (sizes > SMALLEST_BOX / 2).sum() >= SEVERAL)


def _is_printed(line: Line, length: float, shorter_side: float) -> bool:
    path = line.rows[0]
    inner = path[(path > path.min()) & (path < path.max())]  # its ends may be held at the picture's edge
    bend = abs(inner[len(inner) // 2] - (inner[0] + inner[-1]) / 2) if len(inner) else 0
    thickness = np.count_nonzero(line.profile > line.profile.max() / 2)
    is_whole = line.length * len(path) > WHOLE * length
    return bool(is_whole and bend <= BEND * length + 1 and thickness <= max(THIN, THICKEST * shorter_side))


def _box_lines(across: list[Line], down: list[Line], fewest: int) -> _Print | None:
    if min(len(across), len(down)) < 2:
        return None
    height, width = (np.ptp([line.rows.mean() for line in lines]) for lines in (across, down))
    across = [line for line in across if _is_printed(line, width, min(height, width))]
    down = [line for line in down if _is_printed(line, height, min(height, width))]
    if min(len(across), len(down)) < 2 or max(len(across), len(down)) < fewest:
        return None
    return _Print(across, down, cell=min(height / (len(across) - 1), width / (len(down) - 1)))


def _base_line(across: list[Line], down: list[Line], writing: float) -> _Print | None:
    """A line under writing of this height, with its teeth if it is a comb that is open at the top."""
    across = [line for line in across if _is_printed(line, len(line.columns), 2 * writing)]
    return _Print(across, down if len(down) >= FEWEST_TEETH else [], writing) if len(across) == 1 else None


def _rub_out(
    ink: np.ndarray, blobs: Blobs, blob: int, choose: Callable[[list[Line], list[Line]], _Print | None]
) -> bool:
    """Says whether `choose` found print among the blob's lines. Writing that touches the print stays."""
    pixels = blobs.pixels[blobs.owner == blob]
    rows, columns = np.divmod(pixels, ink.shape[1])
    places = rows - blobs.top[blob] + 1, columns - blobs.left[blob] + 1
    own = np.zeros((blobs.height[blob] + 2, blobs.width[blob] + 2), ink.dtype)
    own[places] = ink[rows, columns]

    reach = max(REACH, min(own.shape) // SMALLEST_BOX)
    printed = choose(find_lines(own, reach), find_lines(own.T, reach))
    if printed is None:
        return False
    across, down, cell = printed
    rest = own.copy()
    for view, lines in ((rest, across), (rest.T, down)):
        for line in lines:
            view[line.rows[1:-1], line.columns] = 0
    if rest.sum() > (1 - LEAST_IN_LINES) * own.sum():
        return False
    for view, original, lines in ((rest, own, across), (rest.T, own.T, down)):
        for line in lines:
            mend(view, original, line)
    pieces = find_blobs(rest > 0)
    written = (pieces.size > LEFT_OVER * cell) & (np.minimum(pieces.height, pieces.width) > THIN)
    ink[rows, columns] = pieces.only(written, rest)[places]
    return True
