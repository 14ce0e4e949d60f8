"""Decides which blobs are parts of one mark: an i and its dot, a 5 and its flag, the pieces of a broken stroke."""

import numpy as np

# As shares of the usual size of a mark on the page.
SPECK = 0.3  # a mark must be larger than this
PART = 0.62  # a blob lower than this may be a dot, a bar or an accent
PART_GAP = 0.4
TALLEST = 1.75  # parts are not joined into anything taller
BREAK = 0.1  # a gap that a skipping pen leaves in a stroke
TOUCH = 0.04  # a dot at a mark's foot that is any farther off is a point
FOOT = 0.25  # this lowest share of a mark is its foot
STEM = 0.4  # the width of an upright stroke, as of an i or a 4
HIGH_DOT_GAP = 1.0
ARM_GAP = 0.17  # between the arm of a 4, or the loop of a 9, and its stem
WIDEST = 1.0  # which are together no wider than this
FLAG_GAP = 0.3
FLAG_LEVEL = 0.25  # a flag is in this top share of its host. A minus sign stands lower
# By how much two blobs overlap from left to right, as a share of the narrower.
STACKED = 0.3
ENTWINED = 0.75
OVERLAP_BONUS = 0.1  # of two hosts that are about as near, the one right above or below wins


def overlaps(boxes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """By how much each two boxes overlap from left to right, and from top to bottom. It is negative for a gap."""
    left, top, right, bottom = boxes.T.astype(np.float32)
    across = np.minimum.outer(right, right) - np.maximum.outer(left, left)
    return across, np.minimum.outer(bottom, bottom) - np.maximum.outer(top, top)


def parts_of_one_mark(boxes: np.ndarray, usual: float) -> tuple[np.ndarray, np.ndarray]:
    """The pairs of blobs that belong together. Each table has a row for a part, and a column for its possible host."""
    boxes = boxes.astype(np.float32) / np.float32(usual)
    left, top, right, bottom = boxes.T
    width = right - left
    height = bottom - top
    overlap_across, overlap_down = overlaps(boxes)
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
    at_the_foot = top[:, None] > bottom - FOOT * height
    broken_off = is_flat & (gap < BREAK) & ~(is_dot & at_the_foot & (overlap_across < -TOUCH))
    flag = is_flat & ~is_dot & up_and_right & (gap < FLAG_GAP)
    entwined = (overlap_across > ENTWINED * narrower) & (gap < BREAK / 2) & fits_a_line
    is_stem = (width < STEM) & (height >= PART)
    in_a_line = ((overlap_down > 0) & (gap < HIGH_DOT_GAP) & (height >= PART)).any(axis=1, keepdims=True)
    above = (bottom[:, None] < top) & (overlap_across > -BREAK) & (gap < HIGH_DOT_GAP)
    high_dot = is_part & (width < STEM)[:, None] & ~in_a_line & is_stem & above
    ends_halfway = (bottom[:, None] < bottom - FOOT * height) & (overlap_down > SPECK)
    to_the_left = (left[:, None] < left) & (right - left[:, None] < WIDEST) & (gap < ARM_GAP)
    arm = is_stem & ends_halfway & to_the_left & (height[:, None] < height)

    # Each blob joins only its nearest larger neighbour, so a dot between two lines cannot tie them together.
    rank = np.argsort(np.argsort(width + 2 * height, kind="stable"))  # height counts double: hosts stand upright
    possible = ((over_or_under | broken_off | flag | entwined | high_dot) & (rank[:, None] < rank)) | arm
    distance = np.where(possible, gap - OVERLAP_BONUS * overlap_across / narrower, np.inf)
    parts = np.flatnonzero(possible.any(axis=1))
    return parts, distance[parts].argmin(axis=1)
