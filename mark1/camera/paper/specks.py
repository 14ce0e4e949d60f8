"""Drops the specks around a figure, but not its fragments, the dot of an i, or the eyes of a face."""

import numpy as np

from .blobs import Blobs, find_blobs, greatest, least

# All as shares of the figure's size.
SMALL = 0.3  # a blob under this size is no figure by itself
EYE = 0.065  # the least size of a detail inside the figure
ACCENT = 0.12  # and of one outside it, such as an accent or a sun's ray
FRAGMENT_GAP = 0.05  # a pen that skips leaves no wider gap
ACCENT_GAP = 0.3
SLIM = 0.4  # a figure this narrow may be an i or a j
DOT_GAP = 0.5  # and have a dot this far above it
DOT_SLIP = 0.1  # and this far to one side


def without_specks(ink: np.ndarray) -> np.ndarray:
    """Takes a stack of pictures, each of one figure."""
    blobs = find_blobs(ink > 0)
    picture = blobs.picture
    large = blobs.size >= SMALL * greatest(picture, blobs.size, len(ink))[picture]
    if large.all():
        return ink

    # For each blob, the box around the large blobs of its picture.
    top, left = (least(picture[large], edge[large], len(ink))[picture] for edge in (blobs.top, blobs.left))
    bottom, right = (greatest(picture[large], edge[large], len(ink))[picture] for edge in (blobs.bottom, blobs.right))
    size = np.maximum(bottom - top, right - left)
    gap_above = top - blobs.bottom
    gap_below = blobs.top - bottom
    gap_beside = np.maximum(left - blobs.right, blobs.left - right)

    fragment = _near_large_ink(blobs, large, np.ceil(FRAGMENT_GAP * size).astype(np.intp), ink)
    in_line = gap_beside <= DOT_SLIP * size
    gap = np.maximum.reduce([gap_above, gap_below, gap_beside])
    eye = (blobs.size >= EYE * size) & (gap <= -blobs.size)
    accent = (blobs.size >= ACCENT * size) & (gap <= ACCENT_GAP * size)
    just_above = (gap_above >= 0) & (gap_above <= DOT_GAP * size)
    dot = (right - left <= SLIM * size) & in_line & just_above
    return blobs.only(large | fragment | eye | accent | dot, ink)


def _near_large_ink(blobs: Blobs, large: np.ndarray, reach: np.ndarray, ink: np.ndarray) -> np.ndarray:
    """Whether each small blob's box, widened by `reach`, holds ink of a large blob."""
    small = np.flatnonzero(~large)
    pictures, place = np.unique(blobs.picture[small], return_inverse=True)
    inked = blobs.only(large, ink)[pictures] > 0
    # With these running totals, the ink in any box follows from its four corners.
    totals = np.pad(inked.cumsum(axis=1, dtype=np.int32).cumsum(axis=2, dtype=np.int32), [(0, 0), (1, 0), (1, 0)])
    top = np.maximum(blobs.top - reach, 0)[small]
    left = np.maximum(blobs.left - reach, 0)[small]
    bottom = np.minimum(blobs.bottom + reach, ink.shape[1])[small]
    right = np.minimum(blobs.right + reach, ink.shape[2])[small]
    up_to_right = totals[place, bottom, right] - totals[place, top, right]
    up_to_left = totals[place, bottom, left] - totals[place, top, left]
    near = np.zeros(len(blobs), bool)
    near[small] = up_to_right > up_to_left
    return near
