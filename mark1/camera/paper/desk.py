"""Finds a desk that has a grain, such as wood or cloth. Its streaks would otherwise pass for strokes.

Paper is smooth between the strokes, and such a desk is rough all over. A smooth desk needs no finding.
"""

import numpy as np

from .blobs import find_blobs
from .filters import blur, closing, grow

BLOCKS = 40  # along the longer side
SMALLEST_BLOCK = 14  # pixels. A printed line must fill well under half of one
FEWEST_BLOCKS = 10  # along the shorter side. With fewer, there is no room for both a page and a desk
GRAIN_PERCENTILE = 40  # of a block's pixels. Strokes darken fewer than this, and a grain darkens more
PAPER_PERCENTILE = 10  # the smoothest blocks are paper
ROUGHER = 0.045  # a block is rough if its grain is twice the paper's, and this much more
DARKEST_GROUND = 1 / 3  # grain is measured against at least this share of the brightest tone, as dark places are noisy
SMALLEST_DESK = 0.2  # as a share of the picture's longer side
MOST_IN_THE_MIDDLE = 0.1  # a desk is around the page. What covers more of the middle ninth is something on it


def rough_desk(picture: np.ndarray) -> np.ndarray:
    """Marks the pixels that lie on a rough surface around the page."""
    block = max(SMALLEST_BLOCK, max(picture.shape) // BLOCKS)
    if min(picture.shape) < FEWEST_BLOCKS * block:
        return np.zeros(picture.shape, bool)
    smooth = blur(picture)
    closed = closing(smooth, block, 0)
    grain = (closed - smooth) / np.maximum(closed, np.float32(DARKEST_GROUND * closed.max() + 1))
    rows, columns = (side // block for side in picture.shape)
    blocks = grain[: rows * block, : columns * block].reshape(rows, block, columns, block)
    roughness = np.percentile(blocks[:, ::2, :, ::2], GRAIN_PERCENTILE, axis=(1, 3))
    rough = roughness > 2 * np.percentile(roughness, PAPER_PERCENTILE) + ROUGHER

    patches = find_blobs(rough)
    at_the_edge = (patches.top == 0) | (patches.left == 0) | (patches.bottom == rows) | (patches.right == columns)
    desk = patches.only(at_the_edge & (patches.size >= SMALLEST_DESK * max(rows, columns)), rough)
    middle = desk[rows // 3 : -rows // 3, columns // 3 : -columns // 3]
    if middle.mean() > MOST_IN_THE_MIDDLE:
        desk[:] = False
    enlarged = grow(desk, 1, 1).repeat(block, axis=0).repeat(block, axis=1)
    return np.pad(enlarged, [(0, side % block) for side in picture.shape], "edge")
