"""The one test of whether a machine or a setting is better than another: Student's t, on the gap between their scores.

Where both met the same pictures, the gap is taken picture by picture, so a hard picture counts against neither.
"""

import math
from dataclasses import dataclass

import numpy as np

from . import intervals
from .intervals import Uncertainty

CLEAR = 1 - intervals.LEVEL  # a gap is clear if chance would give one as large less often than this
SMALLEST_P_SHOWN = 0.001


@dataclass(frozen=True)
class Difference:
    """The first setting's accuracy less the second's."""

    difference: float
    low: float  #: the ends of its 95% interval
    high: float
    p_value: float  #: the chance of so large a difference, to either side, if the two are equally good
    paired: bool  #: False if their answers could not be matched picture by picture, which widens the interval

    def is_clear_gain(self, least: float = 0, p_below: float = CLEAR) -> bool:
        """Whether the first is better, by at least so much, and by more than chance is apt to give."""
        return self.difference >= least and self.p_value < p_below

    def __str__(self) -> str:
        return f"{in_points(self.difference, self.low, self.high)} points, p {p_in_words(self.p_value, '= ')}"


def paired_test(first: np.ndarray, second: np.ndarray, groups: np.ndarray | None = None) -> Difference:
    """Each array has a mark for each picture: 1 if it was answered rightly, 0 if wrongly, or something between."""
    gaps = np.asarray(first, float) - np.asarray(second, float)
    return t_test(float(gaps.mean()), intervals.of_mean(gaps, groups), len(gaps), paired=True)


def unpaired_test(first: float, first_count: int, second: float, second_count: int) -> Difference:
    """For two shares of right answers that cannot be matched picture by picture."""
    variance = first * (1 - first) / first_count + second * (1 - second) / second_count
    return t_test(first - second, Uncertainty(variance), min(first_count, second_count), paired=False)


def t_test(gap: float, uncertainty: Uncertainty, pictures: int, paired: bool) -> Difference:
    error = max(math.sqrt(uncertainty.variance), 1 / pictures)  # one more picture might have gone the other way
    reach = intervals.critical_t(uncertainty.freedom) * error
    p_value = intervals.p_value(gap / error, uncertainty.freedom)
    return Difference(gap, max(-1.0, gap - reach), min(1.0, gap + reach), p_value, paired)


def in_points(gap: float, low: float, high: float) -> str:
    return f"{100 * gap:+.1f} [{100 * low:+.1f}, {100 * high:+.1f}]"


def p_in_words(p_value: float, equals: str = "") -> str:
    return f"< {SMALLEST_P_SHOWN}" if p_value < SMALLEST_P_SHOWN else f"{equals}{p_value:.3f}"
