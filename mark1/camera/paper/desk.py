"""Tells the paper from the desk that it lies on.

The streaks of wood or cloth would pass for strokes: paper is smooth between the strokes, and such a desk is rough
all over. A small note would itself pass for a stroke of chalk: it is a solid light patch, and a stroke is not.
"""

import numpy as np

from ..ink import border
from ..resampling import shrink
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

THUMBNAIL = 300  # pixels
DESK_TONES = (0.3, 0.5, 0.7, 0.85)  # tried in turn, as shares of the paper's. Only the first is darker than any shadow
BRIGHTEST_PERCENTILE = 99.5
SMALLEST_NOTE = 16  # pixels of the thumbnail, along its shorter side
LARGEST_NOTE = 0.5  # as a share of the picture. Larger paper sets the tone of the picture by itself
LIKE_THE_LARGEST = 0.1  # a second note has at least this share of its area
SOLID = 0.8  # the share of its outline that a note fills, in spite of the writing
EDGE = 3  # pixels of the thumbnail
SHARP = 0.85  # within that, the tone falls to this share or less. A pool of light fades slowly
OFF_SQUARE = 0.1  # the share by which its area may differ from that between its four corners. A bold 8 is rounder
# Four directions in turn, each as a step down and a step to the right.
STRAIGHT = np.array([(0, 1), (1, 0), (0, -1), (-1, 0)])
DIAGONAL = np.array([(1, 1), (1, -1), (-1, -1), (-1, 1)])
COARSE = 16  # pixels. So small a thumbnail shows the light, and not the desk's grain
EVEN_LIGHT = 1.4  # the border varies by less than this factor, unless a shadow falls across it


def notes_on_a_desk(picture: np.ndarray) -> np.ndarray | None:
    """If the picture shows small pieces of paper on darker ground, marks the pixels that may belong to them."""
    thumbnail, block = shrink(picture, THUMBNAIL)
    brightest = np.percentile(thumbnail, BRIGHTEST_PERCENTILE)
    for tone in DESK_TONES:
        light = thumbnail > tone * brightest
        if not 0 < light.mean() < LARGEST_NOTE:
            continue
        patches = find_blobs(light)
        notes = np.zeros_like(light)
        for patch in np.flatnonzero(patches.area >= LIKE_THE_LARGEST * patches.area.max()):
            whole = _filled(patches.only(np.arange(len(patches)) == patch, light))
            is_broad = min(patches.height[patch], patches.width[patch]) >= SMALLEST_NOTE
            if is_broad and patches.area[patch] >= SOLID * whole.sum() and _has_four_corners(whole):
                notes |= whole
        if (notes & light).sum() > light.sum() / 2 and _has_a_sharp_edge(notes, thumbnail):
            darkest, lightest = np.percentile(border(shrink(thumbnail, COARSE)[0]), (5, 95))
            no_shadow = tone == DESK_TONES[0] or lightest < EVEN_LIGHT * darkest
            # Where a shadow may hide a part of the paper, nothing is ruled out.
            notes = ~grow(~notes, 1, 1) if no_shadow and not border(notes).any() else np.ones_like(notes)
            return notes.repeat(block, axis=0).repeat(block, axis=1)[: picture.shape[0], : picture.shape[1]]
    return None


def _has_a_sharp_edge(patch: np.ndarray, picture: np.ndarray) -> bool:
    outside = grow(patch, EDGE, EDGE) & ~patch
    inside = grow(~patch, EDGE, EDGE) & patch
    return bool(outside.any() and np.median(picture[outside]) < SHARP * np.median(picture[inside]))


def _has_four_corners(patch: np.ndarray) -> bool:
    """The corners are its farthest points in four directions: the diagonal ones, unless it lies diagonally."""
    points = np.argwhere(patch)
    areas = [_area_within(points[(points @ towards.T).argmax(axis=0)]) for towards in (STRAIGHT, DIAGONAL)]
    return bool(abs(max(areas) / len(points) - 1) < OFF_SQUARE)


def _area_within(corners: np.ndarray) -> float:
    """In pixels, by the shoelace formula. That leaves out half of each pixel on the outline."""
    following = np.roll(corners, -1, axis=0)
    inside = abs((corners[:, 0] * following[:, 1] - corners[:, 1] * following[:, 0]).sum()) / 2
    outline = np.linalg.norm(following - corners, axis=1).sum()
    return float(inside + outline / 2)


def _filled(patch: np.ndarray) -> np.ndarray:
    """The pixels that have some of the patch on both sides, along their row or their column."""
    across, down = (
        np.maximum.accumulate(view, axis=1) & np.maximum.accumulate(view[:, ::-1], axis=1)[:, ::-1]
        for view in (patch, patch.T)
    )
    return across | down.T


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
