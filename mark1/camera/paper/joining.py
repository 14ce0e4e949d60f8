"""Decides which blobs are parts of one mark: an i and its dot, a 5 and its flag, the pieces of a broken stroke."""

import numpy as np

# As shares of the usual size of a mark on the page.
SPECK = 0.3  # a mark must be larger than this
PART = 0.62  # a blob lower than this may be a dot, a bar or an accent
PART_GAP = 0.4
TALLEST = 1.75  # parts are not joined into anything taller
BREAK = 0.1  # a gap that a skipping pen leaves in a stroke
FLAG_GAP = 0.3
FLAG_LEVEL = 0.25  # a flag is in this top share of its host. A minus sign stands lower
# By how much two blobs overlap from left to right, as a share of the narrower.
STACKED = 0.3
ENTWINED = 0.75
OVERLAP_BONUS = 0.1  # of two hosts that are about as near, the one right above or below wins


def parts_of_one_mark(boxes: np.ndarray, usual: float) -> tuple[np.ndarray, np.ndarray]:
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
    is_flat = (height < SPECK)[:, None]  # flatter than any letter
    fits_a_line = joint_height < TALLEST
    slipped_dot = is_dot & (overlap_across > -BREAK) & (overlap_down < 0)
    stacked = (overlap_across > STACKED * narrower) | slipped_dot
    up_and_right = (bottom[:, None] < top + FLAG_LEVEL * height) & (left[:, None] > left)

    over_or_under = is_part & stacked & (gap < PART_GAP) & fits_a_line
    broken_off = is_flat & (gap < BREAK)
    flag = is_flat & ~is_dot & up_and_right & (gap < FLAG_GAP)
    entwined = (overlap_across > ENTWINED * narrower) & (gap < BREAK / 2) & fits_a_line

    # Each blob joins only its nearest larger neighbour, so a dot between two lines cannot tie them together.
    rank = np.argsort(np.argsort(width + 2 * height, kind="stable"))  # height counts double: hosts stand upright
    possible = (over_or_under | broken_off | flag | entwined) & (rank[:, None] < rank)
    distance = np.where(possible, gap - OVERLAP_BONUS * overlap_across / narrower, np.inf)
    parts = np.flatnonzero(possible.any(axis=1))
    return parts, distance[parts].argmin(axis=1)
