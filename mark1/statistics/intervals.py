"""How far a score could be from the truth: 95% intervals and Student's t, in numpy alone.

Importing SciPy would take longer than a small run does. The tests check every function here against it.
"""

import math
from functools import cache, lru_cache
from statistics import NormalDist
from typing import NamedTuple, TypeGuard

import numpy as np

LEVEL = 0.95
NEARLY_NORMAL = 10_000  # degrees of freedom, beyond which Student's t is taken for the normal curve


class Uncertainty(NamedTuple):
    variance: float  # of an estimate: its standard error, squared
    freedom: float = math.inf  # degrees of freedom, which are few if that variance is itself a rough guess


def of_share(right: np.ndarray, groups: np.ndarray | None = None) -> Uncertainty:
    """How much the share of right answers would vary on other pictures, or other groups of pictures."""
    if _several(groups):
        return of_mean(right, groups)
    share = float(right.mean())
    return Uncertainty(share * (1 - share) / len(right))


def of_mean(values: np.ndarray, groups: np.ndarray | None = None) -> Uncertainty:
    """The jackknife: how much the mean moves as each group in turn is left out.

    One person's drawings are right or wrong together, so they tell less than as many drawings by different people.
    Without groups, each value is its own, and this is the usual standard error.
    """
    if len(values) < 2:
        return Uncertainty(0.0)
    if not _several(groups):
        return Uncertainty(float(np.var(values, ddof=1)) / len(values), len(values) - 1)
    _, group_of, sizes = np.unique(groups, return_inverse=True, return_counts=True)
    mean_without = (values.sum() - np.bincount(group_of, values)) / (len(values) - sizes)
    variance = (len(sizes) - 1) * np.mean((mean_without - values.mean()) ** 2)
    return Uncertainty(float(variance), freedom_of(groups))


def freedom_of(groups: np.ndarray | None) -> float:
    """One less than the number of groups. A few large groups among small ones count as few."""
    if not _several(groups):
        return math.inf
    _, sizes = np.unique(groups, return_counts=True)
    return max(1.0, float(len(groups) ** 2 / np.sum(sizes**2)) - 1)


def _several(groups: np.ndarray | None) -> TypeGuard[np.ndarray]:
    return groups is not None and bool((groups != groups[0]).any())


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
    """The chance that Student's t is at least this far from zero."""
    if freedom > NEARLY_NORMAL:
        return math.erfc(abs(t) / math.sqrt(2))
    # Written in the angle whose tangent is t / √freedom, the curve is a power of the cosine, and ends at a right angle.
    start = math.atan(abs(t) / math.sqrt(freedom))
    half_width = (math.pi / 2 - start) / 2
    places, weights = _quadrature()
    tail = half_width * float(np.sum(weights * np.cos(start + half_width * (places + 1)) ** (freedom - 1)))
    whole = math.sqrt(math.pi) / 2 * math.exp(math.lgamma(freedom / 2) - math.lgamma((freedom + 1) / 2))
    return min(1.0, tail / whole)


@lru_cache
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


@cache
def _quadrature() -> tuple[np.ndarray, np.ndarray]:
    """Places from −1 to 1, and the weights that sum a smooth curve's heights there to its area."""
    return np.polynomial.legendre.leggauss(100)
