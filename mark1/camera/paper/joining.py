"""Decides which blobs are parts of one mark: an i and its dot, a 5 and its flag, the pieces of a broken stroke."""

import numpy as np

# As shares of the usual size of a mark on the page.
SPECK = 0.3  # a mark must be larger than this
PART = 0.62  # a blob lower than this may be a dot, a bar or an accent
PART_GAP = 0.4
SCRAP = 0.45  # and one lower than this is no small letter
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
    """The pairs of blobs that belong together: the numbers of the parts, and of the host of each."""
    pairs = _Pairs(boxes.astype(np.float32) / np.float32(usual))
    belongs = pairs.over_or_under() | pairs.broken_off() | pairs.flag() | pairs.entwined() | pairs.high_dot()
    possible = (belongs & pairs.host_is_larger()) | pairs.arm()

    # Each blob joins only its nearest host, so a dot between two lines cannot tie them together.
    distance = np.where(possible, pairs.gap - OVERLAP_BONUS * pairs.shared_width, np.inf)
    parts = np.flatnonzero(possible.any(axis=1))
    return parts, distance[parts].argmin(axis=1)


class _Shapes:
    """The boxes of blobs, as shares of the usual size of a mark."""

    def __init__(self, edges: np.ndarray) -> None:
        self.left, self.top, self.right, self.bottom = edges
        self.width = self.right - self.left
        self.height = self.bottom - self.top
        self.top_of_foot = self.bottom - FOOT * self.height
        self.is_low = self.height < PART
        self.is_flat = self.height < SPECK  # flatter than any letter
        self.is_dot = np.maximum(self.width, self.height) <= SPECK
        self.is_slim = self.width < STEM
        self.is_stem = self.is_slim & ~self.is_low


class _Pairs:
    """The ways in which one blob may be a part of another. Each table has a row for a part, and a column for a host."""

    def __init__(self, boxes: np.ndarray) -> None:
        self.part = part = _Shapes(boxes.T[:, :, None])
        self.host = host = _Shapes(boxes.T[:, None, :])
        self.overlap_across, self.overlap_down = overlaps(boxes)
        self.gap = np.maximum(0, -np.minimum(self.overlap_across, self.overlap_down))
        self.shared_width = self.overlap_across / np.minimum(part.width, host.width)
        self.nearly_in_a_column = self.overlap_across > -BREAK
        joint_height = np.maximum(part.bottom, host.bottom) - np.minimum(part.top, host.top)
        self.fit_a_line = joint_height < TALLEST

    def host_is_larger(self) -> np.ndarray:
        bulk = (self.host.width + 2 * self.host.height).ravel()  # height counts double: hosts stand upright
        rank = np.argsort(np.argsort(bulk, kind="stable"))
        return rank[:, None] < rank

    def over_or_under(self) -> np.ndarray:
        """The dot of an i, an accent, or one bar of an equals sign."""
        slipped_dot = self.part.is_dot & self.nearly_in_a_column & (self.overlap_down < 0)
        stacked = (self.shared_width > STACKED) | slipped_dot
        return self.part.is_low & stacked & (self.gap < PART_GAP) & self.fit_a_line

    def broken_off(self) -> np.ndarray:
        """The end of a stroke, where the pen skipped."""
        at_the_foot = self.part.top > self.host.top_of_foot
        is_a_point = self.part.is_dot & at_the_foot & (self.overlap_across < -TOUCH)
        is_a_scrap = (self.part.height < SCRAP) & (self.gap == 0) & ~at_the_foot
        return is_a_scrap | (self.part.is_flat & (self.gap < BREAK) & ~is_a_point)

    def flag(self) -> np.ndarray:
        """The top stroke of a 5."""
        is_a_dash = self.part.is_flat & ~self.part.is_dot
        at_the_top = self.part.bottom < self.host.top + FLAG_LEVEL * self.host.height
        to_the_right = self.part.left > self.host.left
        return is_a_dash & at_the_top & to_the_right & (self.gap < FLAG_GAP)

    def entwined(self) -> np.ndarray:
        """Strokes that share one place without touching."""
        return (self.shared_width > ENTWINED) & (self.gap < BREAK / 2) & self.fit_a_line

    def high_dot(self) -> np.ndarray:
        """The dot of an i that was dashed off far above its stem."""
        near = self.gap < HIGH_DOT_GAP
        beside_a_character = (self.overlap_down > 0) & near & ~self.host.is_low
        in_another_line = beside_a_character.any(axis=1, keepdims=True)
        may_be_a_dot = self.part.is_low & self.part.is_slim & ~in_another_line
        above = (self.part.bottom < self.host.top) & self.nearly_in_a_column
        return may_be_a_dot & self.host.is_stem & above & near

    def arm(self) -> np.ndarray:
        """The arm of a 4 or the loop of a 9, which may be bulkier than its stem."""
        is_shorter = self.part.height < self.host.height
        ends_halfway = (self.part.bottom < self.host.top_of_foot) & (self.overlap_down > SPECK)
        just_to_the_left = (self.part.left < self.host.left) & (self.gap < ARM_GAP)
        fit_one_mark = self.host.right - self.part.left < WIDEST
        return self.host.is_stem & is_shorter & ends_halfway & just_to_the_left & fit_one_mark
