"""Tells writing of another size or another pen from specks and creases, by its neighbours.

Characters stand in a row with others of their height. So a blob in such a row is writing, however small or faint.
"""

import numpy as np

from .blobs import greatest, joined_sets
from .joining import PART, overlaps

LOWEST = 8  # pixels. A lower blob is too coarse to be a character
ALIKE = 0.6  # neighbours share this much of the taller one's height
FARTHEST = 2.5  # and are no farther apart than so many times that height
LARGER = 2  # writing that is so many times the usual size is of a size of its own


def rows_of(boxes: np.ndarray) -> np.ndarray:
    """Numbers the rows that like blobs stand in. A blob with no like neighbour has a row to itself."""
    across, down = overlaps(boxes)
    height = (boxes[:, 3] - boxes[:, 1]).astype(np.float32)
    taller = np.maximum.outer(height, height)
    neighbours = (down > ALIKE * taller) & (-across < FARTHEST * taller) & (across < taller / 2) & (taller >= LOWEST)
    return joined_sets(len(boxes), *np.nonzero(neighbours))


def sizes_of_writing(boxes: np.ndarray, row: np.ndarray, in_a_written_row: np.ndarray, usual: float) -> np.ndarray:
    """For each blob, the size of the writing that it is part of, or is nearest to."""
    size = (boxes[:, 2:] - boxes[:, :2]).max(axis=1)
    of_row = greatest(row, boxes[:, 3] - boxes[:, 1], len(boxes))[row]
    is_usual = (size >= PART * usual) & (size <= LARGER * usual)
    gaps = -np.minimum(*overlaps(boxes))
    is_a_scrap = (gaps[:, is_usual] <= 0).any(axis=1)  # of a broken character, in whose box it lies
    is_smaller = (of_row < PART * usual) & ~is_a_scrap
    other = in_a_written_row & (is_smaller | (of_row > LARGER * usual))
    sizes = np.full(len(boxes), usual)
    if not other.any():
        return sizes
    doublings = np.rint(np.log2(of_row / usual))
    for step in np.unique(doublings[other]):
        alike = other & (doublings == step)
        sizes[alike] = np.median(size[alike])
    settled = other | is_usual
    return np.where(settled, sizes, sizes[settled][gaps[:, settled].argmin(axis=1)])
