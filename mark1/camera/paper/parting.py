"""Parts characters that touch. It proposes cuts, and a judge says how much each piece looks like a character.

A cut runs from the top of a mark to its bottom, and is written as its column in each row.
"""

from collections.abc import Callable
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np

from ..ink import box_around

# As shares of the height of the line.
WIDE = 0.8  # a narrower mark is taken to be one character
USUAL_WIDTH = 0.9  # few characters are wider, but in a broad hand
WIDEST = 1.6  # no piece is wider than this, from cut to cut
LOWEST = 0.6  # or lower than this
SLIM = 0.5  # a narrower mark is a 1, which says nothing of how broad the hand is
BROADEST = 1.3  # and a wider one may be two characters

TALL_PERCENTILE = 75  # of a line's marks. It gives the line's height, whatever signs are among them
FEWEST_TO_TELL = 3  # marks, how broad a hand is
WIDTH_VARIES = 1.4  # a character may be so many times as wide as its hand's median

# As shares of the ink in a square of the mark.
LEAST_INK = 0.2  # on each side of a cut
BETWEEN_CUTS = 0.1

STEPS = np.array([0, -1, 1])  # to the side, from one row of a cut to the next
SIDESTEP = 0.1  # such a step costs as much as crossing this much ink

# What a piece is worth, in the judge's units. These were chosen on simulated lines of MNIST's training digits.
SUREST = 1.5  # to be surer than this counts for no more
FOR_A_PIECE = 2.5  # the cost of each piece, so that a mark stays whole if in doubt
FOR_WIDTH = 4.0  # and of each line's height by which it is wider than usual
FOR_INK = 4.0  # and of each line's height of ink that is cut through

Judge = Callable[[np.ndarray], float]  # how sure it is that some ink is one character


class Hand(NamedTuple):
    """The size of a line's characters, in pixels."""

    height: float
    width: float  # that few of them exceed


def hand_of(marks: list[np.ndarray]) -> Hand:
    """Takes the ink of each mark of a line."""
    heights, widths = np.array([mark.shape for mark in marks]).T
    height = float(np.percentile(heights, TALL_PERCENTILE))
    single = widths[(widths > SLIM * height) & (widths < BROADEST * height)]
    own_width = WIDTH_VARIES * float(np.median(single)) if len(single) >= FEWEST_TO_TELL else 0
    return Hand(height, max(USUAL_WIDTH * height, own_width))


def parted(ink: np.ndarray, hand: Hand, judge: Judge) -> list[np.ndarray]:
    """The characters in a mark, from the left. Each is as large as `ink`."""
    height = hand.height
    rows, width = ink.shape
    if width < WIDE * height or rows < LOWEST * height:
        return [ink]
    as_one = _worth(ink, hand, judge)
    best_of_any_two = 2 * (SUREST - FOR_A_PIECE)
    if as_one >= best_of_any_two:
        return [ink]

    cuts = [np.zeros(rows, np.intp), *_likely_cuts(ink, height), np.full(rows, width)]
    crossed = [0, *(_ink_along(ink, cut) / height for cut in cuts[1:-1]), 0]
    columns = np.arange(width)

    def between(first: int, last: int) -> np.ndarray:
        return ink * ((columns >= cuts[first][:, None]) & (columns < cuts[last][:, None]))

    # For each cut, the most that the ink to its left is worth, and the cuts that make it so.
    best = {0: (0.0, [0]), len(cuts) - 1: (as_one, [0, len(cuts) - 1])}
    for first, last in combinations(range(len(cuts)), 2):
        if first not in best or np.mean(cuts[last] - cuts[first]) > WIDEST * height:
            continue
        piece = between(first, last)
        if piece.any(axis=1).sum() >= LOWEST * height:
            so_far, chosen = best[first]
            total = so_far + _worth(piece[box_around(piece)], hand, judge) - FOR_INK * crossed[last]
            if last not in best or total > best[last][0]:
                best[last] = total, [*chosen, last]
    _, chosen = best[len(cuts) - 1]
    return [between(first, last) for first, last in pairwise(chosen)]


def _worth(piece: np.ndarray, hand: Hand, judge: Judge) -> float:
    too_wide = max(0, piece.shape[1] - hand.width) / hand.height
    return min(judge(piece), SUREST) - FOR_A_PIECE - FOR_WIDTH * too_wide


def _likely_cuts(ink: np.ndarray, height: float) -> list[np.ndarray]:
    """The cuts that cross least ink, from the left. Any two have a fair piece of ink between them."""
    middle = len(ink) // 2
    cuts = np.vstack([_ways_out(ink[middle - 1 :: -1])[::-1], _ways_out(ink[middle:])]).T
    rows = np.arange(len(ink))
    cost = _ink_along(ink, cuts) + SIDESTEP * np.abs(np.diff(cuts)).sum(axis=1)
    ink_to_the_left = ink.cumsum(axis=1)[rows, cuts].sum(axis=1)
    ink_of_a_square = ink.sum() * height / ink.shape[1]

    inside = np.minimum(ink_to_the_left, ink.sum() - ink_to_the_left) > LEAST_INK * ink_of_a_square
    chosen: list[int] = []
    for cut in sorted(np.flatnonzero(inside), key=lambda cut: cost[cut]):
        if (np.abs(ink_to_the_left[chosen] - ink_to_the_left[cut]) > BETWEEN_CUTS * ink_of_a_square).all():
            chosen.append(int(cut))
    return list(np.sort(cuts[chosen], axis=0))  # sorted in each row, so that no two cross


def _ways_out(ink: np.ndarray) -> np.ndarray:
    """From each column of the first row, the way to the last row that crosses least ink. A way is a column of this."""
    columns = np.arange(ink.shape[1])
    choices = (columns + STEPS[:, None]).clip(0, columns[-1])
    cost = np.zeros(len(columns))
    steps = []
    for row in ink[:0:-1]:
        options = (cost + row)[choices] + SIDESTEP * np.abs(STEPS)[:, None]
        steps.append(choices[options.argmin(axis=0), columns])
        cost = options.min(axis=0)
    ways = [columns]
    for step in reversed(steps):
        ways.append(step[ways[-1]])
    return np.array(ways)


def _ink_along(ink: np.ndarray, cuts: np.ndarray) -> np.ndarray:
    return ink[np.arange(len(ink)), cuts].sum(axis=-1)
