"""Puts marks in lines, and finds the gaps, points and dashes in each. A box is left, top, right and bottom."""

import numpy as np

LINE_SPACING = 0.65  # marks whose middles are nearer than this share of their size, up and down, are on one line
LINE_MEMORY = 3  # a line's level is that of its last few marks
SLOPES = np.linspace(-0.75, 0.75, 151)  # the steepest is that of a page that is 37° askew
STRAIGHT_BONUS = 7  # in pairs of level marks for a slope of 1, so that a page is straight if in doubt
MOST_COMPARED = 300  # marks, in finding the slope

# Gaps between numbers, as shares of the height of their line.
NARROWEST_MARK = 0.5  # a 1 or a point is given this much room, as a writer gives it
WIDER = 0.7  # a gap is wider than the line's narrow ones by this much, and twice as wide
ALWAYS_A_GAP = 2.2
NARROW_PERCENTILE = 25

# Signs, as shares of the height of the marks beside them.
FARTHEST_SIGN = 1.6  # from those marks
LOW = (0.7, 1.25)  # the middle of a point or a comma is this far below their top
HALFWAY = (0.3, 0.75)  # and that of a dash
LARGEST_POINT = 0.5
HANGING = 0.08  # a comma hangs at least this far below them
ELONGATED = 1.2  # a comma is so many times as high as it is wide, and a dash as wide as it is high
THICKEST_DASH = 0.25


def lines_of(boxes: np.ndarray, sizes: np.ndarray) -> tuple[list[np.ndarray], float]:
    """The numbers of the marks on each line, and the lines' slope. `sizes` is that of the writing around each mark."""
    x = (boxes[:, 0] + boxes[:, 2]) / 2
    y = (boxes[:, 1] + boxes[:, 3]) / 2
    own = (boxes[:, 2:] - boxes[:, :2]).max(axis=1)
    heights = np.zeros(len(boxes))
    for size in np.unique(sizes):
        heights[sizes == size] = np.median(own[sizes == size])
    slope = _slope(x, y, float(np.median(heights)))
    level = y - slope * x
    along = x + slope * y

    # Each line is followed from the left, so that it may also sag or climb.
    lines: list[list[int]] = []
    for mark in np.argsort(along, kind="stable").tolist():
        offsets = [abs(level[mark] - level[line[-LINE_MEMORY:]].mean()) for line in lines]
        if offsets and min(offsets) < LINE_SPACING * heights[mark]:
            lines[int(np.argmin(offsets))].append(mark)
        else:
            lines.append([mark])
    return [np.array(line) for line in sorted(lines, key=lambda line: level[line].mean())], slope


def _slope(x: np.ndarray, y: np.ndarray, height: float) -> float:
    """How askew the page is: the slope at which most pairs of marks stand level with each other."""
    sample = slice(MOST_COMPARED)
    across = np.subtract.outer(x[sample], x[sample])
    down = np.subtract.outer(y[sample], y[sample])
    levelness = np.array([np.maximum(0, 1 - np.abs(down - slope * across) / (height / 2)).sum() for slope in SLOPES])
    return float(SLOPES[np.argmax(levelness - STRAIGHT_BONUS * np.abs(SLOPES))])


def sign_of(box: np.ndarray, others: np.ndarray) -> tuple[str, int]:
    """Whether a blob is a point, a comma or a dash, by where it stands among other marks; and the one that follows."""
    left, top, right, bottom = box
    heights = others[:, 3] - others[:, 1]
    depth = ((top + bottom) / 2 - others[:, 1]) / heights
    gaps = np.maximum(others[:, 0] - right, left - others[:, 2])
    beside = (depth > 0) & (depth < LOW[1]) & (gaps < FARTHEST_SIGN * heights)
    beside &= bottom - top < LARGEST_POINT * heights
    after = beside & (others[:, 0] > (left + right) / 2)
    if not after.any():
        return "", 0
    following = int(np.where(after, gaps, np.inf).argmin())
    if right - left > ELONGATED * (bottom - top) and HALFWAY[0] < depth[following] < HALFWAY[1]:
        return "-" if bottom - top < THICKEST_DASH * heights[following] else "", following
    is_between = (beside & (others[:, 2] < right)).any()
    if not is_between or depth[following] < LOW[0] or right - left > LARGEST_POINT * heights[following]:
        return "", following
    hangs = bottom > others[following, 3] + HANGING * heights[following]
    return "," if hangs and bottom - top > ELONGATED * (right - left) else ".", following


def follow_a_gap(boxes: np.ndarray) -> list[bool]:
    """Whether each mark of a line starts a new number."""
    if len(boxes) < 2:
        return [False]
    left, top, right, bottom = boxes.T
    height = np.percentile(np.maximum(bottom - top, right - left), 100 - NARROW_PERCENTILE)
    reach = np.maximum(right - left, NARROWEST_MARK * height) / 2
    gaps = (np.diff(left + right) / 2 - reach[1:] - reach[:-1]) / height
    narrow = max(0, np.percentile(gaps, NARROW_PERCENTILE, method="lower"))
    return [False, *(gaps > min(max(narrow + WIDER, 2 * narrow), ALWAYS_A_GAP)).tolist()]
