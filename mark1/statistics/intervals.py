"""How far a score could be from the truth: 95% intervals."""

import math
from collections.abc import Sequence
from statistics import NormalDist, stdev
from typing import NamedTuple, TypeGuard

import numpy as np

LEVEL = 0.95


class Uncertainty(NamedTuple):
    variance: float  # of an estimate: its standard error, squared
    freedom: float = math.inf  # degrees of freedom, which are few if that variance is itself a rough guess


def spread(values: Sequence[float]) -> float:
    """The standard deviation, which for one value is 0."""
    return stdev(values) if len(values) > 1 else 0.0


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
    from scipy.special import stdtr

    return float(2 * stdtr(freedom, -abs(t)))


def critical_t(freedom: float) -> float:
    """How many standard errors an interval reaches to each side."""
    upper_end = (1 + LEVEL) / 2
    if math.isinf(freedom):  # the usual case, which a small run should not have to load SciPy for
        return NormalDist().inv_cdf(upper_end)
    from scipy.special import stdtrit

    return float(stdtrit(freedom, upper_end))
