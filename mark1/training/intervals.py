"""How far a score could be from the truth: 95% intervals and Student's t, in numpy alone.

Importing SciPy would take longer than a small run does. The tests check every function here against it.
"""

import math
from functools import cache
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

LEVEL = 0.95
NEARLY_NORMAL = 10_000  # degrees of freedom, beyond which Student's t is taken for the normal curve


class Uncertainty(NamedTuple):
    variance: float  # of an estimate: its standard error, squared
    freedom: float = math.inf  # degrees of freedom, which are few if that variance is itself a rough guess


def of_share(right: np.ndarray, groups: np.ndarray | None = None) -> Uncertainty:
    """How much the share of right answers would vary on other pictures, or other groups of pictures."""
    if groups is None or len(np.unique(groups)) < 2:
        share = float(right.mean())
        return Uncertainty(share * (1 - share) / len(right))
    return of_mean(right, groups)


def of_mean(values: np.ndarray, groups: np.ndarray | None = None) -> Uncertainty:
    """The jackknife: how much the mean moves as each group in turn is left out.

    One person's drawings are right or wrong together, so they tell less than as many drawings by different people.
    Without groups, each value is its own, and this is the usual standard error.
    """
    if len(values) < 2:
        return Uncertainty(0.0)
    if groups is None or len(np.unique(groups)) < 2:
        groups = np.arange(len(values))
    _, group_of, sizes = np.unique(groups, return_inverse=True, return_counts=True)
    mean_without = (values.sum() - np.bincount(group_of, values)) / (len(values) - sizes)
    variance = (len(sizes) - 1) * np.mean((mean_without - values.mean()) ** 2)
    equal_groups = len(values) ** 2 / np.sum(sizes**2)  # a few large groups among small ones count as few
    return Uncertainty(float(variance), max(1.0, float(equal_groups) - 1))


def combined(*parts: Uncertainty) -> Uncertainty:
    """Independent causes add their variances. The degrees of freedom are Welch and Satterthwaite's."""
    variance = sum(part.variance for part in parts)
    if not variance:
        return Uncertainty(0.0, parts[0].freedom)
    roughness = sum((part.variance / variance) ** 2 / part.freedom for part in parts)
    return Uncertainty(variance, 1 / roughness if roughness else math.inf)


def share_interval(share: float, pictures: int, uncertainty: Uncertainty) -> tuple[float, float]:
    """Wilson's interval, for the number of independent pictures that would be this uncertain.

    That is never more than there are, so even a perfect score has an interval.
    """
    count: float = pictures
    if uncertainty.variance and 0 < share < 1:
        count = min(pictures, share * (1 - share) / uncertainty.variance)
    pull = critical_t(uncertainty.freedom) ** 2 / count
    middle = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    # Rounding must not put an end past the share itself, nor past 0 or 1.
    return min(share, max(0.0, middle - reach)), max(share, min(1.0, middle + reach))


def p_value(t: float, freedom: float) -> float:
    """The chance that Student's t is at least this far from zero. `freedom` is rounded down."""
    if freedom > NEARLY_NORMAL:
        return math.erfc(abs(t) / math.sqrt(2))
    whole = max(1, int(freedom + 1e-9))
    odd = whole % 2
    angle = math.atan(abs(t) / math.sqrt(whole))
    # For whole degrees of freedom, the area under the curve is a finite series in the cosine of that angle.
    powers = np.arange(2 + odd, whole + 1, 2)
    terms = np.cumprod(np.append(1.0, (powers - 1) / powers * math.cos(angle) ** 2))[:-1]
    series = math.sin(angle) * float(terms.sum())
    inside = (angle + math.cos(angle) * series) * 2 / math.pi if odd else series
    return max(0.0, 1 - inside)


@cache
def critical_t(freedom: float) -> float:
    """How many standard errors an interval reaches to each side."""
    low = NormalDist().inv_cdf((1 + LEVEL) / 2)
    if freedom > NEARLY_NORMAL:
        return low
    high = 13.0  # one degree of freedom needs 12.7
    while high - low > 1e-10:
        middle = (low + high) / 2
        if p_value(middle, freedom) > 1 - LEVEL:
            low = middle
        else:
            high = middle
    return high
