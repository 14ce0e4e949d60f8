"""Rubs out the printed lines of ruled and squared paper, and mends the strokes that cross them.

A printed line is thin, nearly straight, and far longer than a stroke. It may be askew or gently curved.
"""

from typing import NamedTuple

import numpy as np

from .filters import grow

STEEPEST = 0.3  # the slope of a line that is about 17° askew
PROBES = 64  # columns in which lines are looked for
ALONE = 0.9  # a single line must cross this share of the picture
IN_COMPANY = 0.4  # each of several lines need only cross this share, as on a page that lies on a desk
COMPANY = 4  # an E has three lines
THICKEST = 0.025  # as a share of the picture's longer side
LIKE_ITS_COMPANY = 0.7  # a line must be this long, as a share of the others' usual length
MOST_LINES = 200
PALE = 0.7  # as a share of the darkest ink. In one cropped line of writing, a darker upright is a stem
# As multiples of a line's usual ink.
DARKEST_PRINT = 1.25  # print varies up to this. What is darker was written
STRONG = 0.6  # fainter ink is only the line's fringe
MOST_RUBBED = 0.95  # the share of the light that print is taken to absorb at most, lest we divide by nothing

# Finding and following a line.
NARROWEST = 1 / 8  # in a strip that is narrower than this share of its length, every stroke crosses
LEAST_REACH = 3  # pixels to each side of its middle
LEAST_WAVER = 1.5  # pixels by which it may stray from its path
WAVER = 1 / 400  # and the same as a share of the picture's width
FIRST_VOTES = 0.75  # a curved line gives a straight one only this share of its votes
FEWEST_TO_FIT = 4  # crossings. Any three lie on a parabola
LEAST_BREAK = 2  # pixels. A shorter gap does not end a line
BREAK = 0.01  # nor does one under this share of the picture's width


class Line(NamedTuple):
    rows: np.ndarray  # a band about the line: one row of this for each offset from it, one column for each column
    columns: np.ndarray
    profile: np.ndarray  # its usual ink at each offset
    length: float  # as a share of the picture's width


def without_ruling(ink: np.ndarray, one_line: bool = False) -> np.ndarray:
    """With `one_line`, the picture is hardly higher than its letters, whose stems look like printed lines."""
    once = _without_lines(ink, one_line)
    # A line that was hidden among the others is easier to find when they are gone.
    return once if once is ink else _without_lines(once, one_line)


def _without_lines(ink: np.ndarray, one_line: bool) -> np.ndarray:
    reach = max(LEAST_REACH, round(THICKEST * max(ink.shape) / 2))
    across, down = (
        _printed(find_lines(view, reach)) if view.shape[1] >= NARROWEST * view.shape[0] else [] for view in (ink, ink.T)
    )
    if one_line:
        across = [line for line in across if line.length >= ALONE]
        down = [line for line in down if line.length >= ALONE and line.profile.max() < PALE * ink.max()]
    if not across and not down:
        return ink
    cleaned = ink.copy()
    for view, lines in ((cleaned, across), (cleaned.T, down)):
        for line in lines:
            _rub_out(view, line)
    # Mending waits until both sets are gone, or each line of squared paper would pass for a stroke across the others.
    for view, original, lines in ((cleaned, ink, across), (cleaned.T, ink.T, down)):
        for line in lines:
            mend(view, original, line)
    strength = max(line.profile.max() for line in across + down)
    if max(len(across), len(down)) < COMPANY and _lines_were_strokes(cleaned, strength):
        return ink
    return cleaned


def _printed(lines: list[Line]) -> list[Line]:
    """Those that cross the whole picture, or that are as long as their several companions."""
    shortest = ALONE
    if len(lines) >= COMPANY:
        shortest = min(ALONE, LIKE_ITS_COMPANY * np.median([line.length for line in lines]))
    return [line for line in lines if line.length >= shortest]


def _lines_were_strokes(rest: np.ndarray, strength: float) -> bool:
    """The bar of a tightly cropped T crosses its picture too. Then the rest is no darker, and also reaches the edge."""
    if rest.max() > DARKEST_PRINT * strength:
        return False
    strong = rest > STRONG * strength
    return not strong.any() or bool(strong[[0, -1]].any() or strong[:, [0, -1]].any())


def find_lines(ink: np.ndarray, reach: int) -> list[Line]:
    """Hough's method: each thin crossing of a probed column votes for all the straight lines through it."""
    height, width = ink.shape
    probes = np.unique(np.linspace(0, width - 1, PROBES).astype(np.intp))
    x, y = _crossings(ink, probes, 2 * reach + 1)
    enough = IN_COMPANY * len(probes)
    if len(x) < enough:
        return []
    tolerance = max(LEAST_WAVER, WAVER * width)
    slopes = np.linspace(-STEEPEST, STEEPEST, 2 * int(STEEPEST * width / tolerance / 2) + 1)
    from_middle = x - width / 2
    bins = ((y - slopes[:, None] * from_middle + width) / tolerance).astype(np.intp)
    bin_count = int((height + 2 * width) / tolerance) + 2
    cells = bins + bin_count * np.arange(len(slopes))[:, None]
    votes = np.bincount(cells.ravel(), minlength=bin_count * len(slopes))

    lines = []
    unclaimed = np.ones(len(x), bool)
    for _ in range(MOST_LINES):
        pairs = votes[:-1] + votes[1:]  # a line may straddle two bins
        best = int(pairs.argmax())
        if pairs[best] < FIRST_VOTES * enough:
            break
        voters = unclaimed & np.isin(cells[best // bin_count], (best, best + 1))
        path, on_line = _follow(x, y, voters, unclaimed, width, tolerance)
        claimed = voters | on_line
        np.subtract.at(votes, cells[:, claimed].ravel(), 1)
        unclaimed &= ~claimed
        if (line := _measure(ink, path, reach)) and line.length >= IN_COMPANY:
            lines.append(line)
    return lines


def _crossings(ink: np.ndarray, probes: np.ndarray, thickest: int) -> tuple[np.ndarray, np.ndarray]:
    """The middle of each short stretch of ink down the probed columns."""
    inked = np.pad(ink[:, probes].T > 0, [(0, 0), (1, 1)])
    probe, row = np.nonzero(inked[:, 1:] != inked[:, :-1])
    starts = row[0::2]
    stops = row[1::2]
    thin = stops - starts <= thickest
    return probes[probe[0::2][thin]].astype(np.float64), (starts + stops - 1)[thin] / 2


def _follow(
    x: np.ndarray, y: np.ndarray, voters: np.ndarray, unclaimed: np.ndarray, width: int, tolerance: float
) -> tuple[np.ndarray, np.ndarray]:
    """The line's row in every column, and the crossings on it. A parabola follows the curl of a page."""
    across = np.arange(width) / width
    on_line = voters
    for degree in (1, 2, 2):
        path = np.polyval(np.polyfit(x[on_line] / width, y[on_line], degree), across)
        near = unclaimed & (np.abs(y - path[x.astype(np.intp)]) <= tolerance)
        on_line = near if len(np.unique(x[near])) >= FEWEST_TO_FIT else on_line
    return path, on_line


def _measure(ink: np.ndarray, path: np.ndarray, reach: int) -> Line | None:
    """The longest unbroken stretch of ink along a path, if it is thin."""
    height, width = ink.shape
    middle = reach + 2  # the band has two rows to spare on each side
    rows = np.rint(path).astype(np.intp) + np.arange(-middle, middle + 1)[:, None]
    rows = rows.clip(0, height - 1)
    band = ink[rows, np.arange(width)]
    inked = np.flatnonzero(band[middle - 1 : middle + 2].any(axis=0))
    stretches = np.split(inked, np.flatnonzero(np.diff(inked) > max(LEAST_BREAK, BREAK * width)) + 1)
    longest = max(stretches, key=len)
    if not len(longest):
        return None
    profile = np.median(band[:, longest], axis=1)
    blank = np.flatnonzero(profile == 0)
    above = blank[blank < middle]
    below = blank[blank > middle]
    if not (profile[middle] and len(above) and len(below)):
        return None
    # One blank row on each side is rubbed too, for a line wavers. The next ones show which strokes cross it.
    offsets = slice(max(0, above[-1] - 1), below[0] + 2)
    return Line(rows[offsets], np.arange(width), profile[offsets], (longest[-1] - longest[0] + 1) / width)


def _rub_out(ink: np.ndarray, line: Line) -> None:
    band = ink[line.rows, line.columns]
    printed = np.minimum(DARKEST_PRINT * grow(line.profile[:, None], 1, 0), MOST_RUBBED)
    ink[line.rows, line.columns] = np.maximum(band - printed, 0) / (1 - printed)


def mend(cleaned: np.ndarray, original: np.ndarray, line: Line) -> None:
    """Where there is ink on both sides of a line, a stroke crosses it."""
    band = cleaned[line.rows, line.columns]
    slant = len(band) // 2
    crossing = np.minimum(grow(band[:1], 0, slant), grow(band[-1:], 0, slant))
    cleaned[line.rows, line.columns] = np.maximum(band, np.minimum(original[line.rows, line.columns], crossing))
