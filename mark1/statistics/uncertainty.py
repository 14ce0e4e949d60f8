"""Intervals for the mean of many runs, and the paired comparison of two settings.

Three things are left to chance: the pictures that are scored, the pictures that are trained on, and the seed.
One split shows the first, folds show the first two, and several seeds show the third. Their variances add.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from ..i18n.formatting import counted
from . import intervals
from .folds import ScoredPictures
from .intervals import Uncertainty


@dataclass(frozen=True, eq=False)
class Score:
    """One run's accuracy on a sample of pictures, or on one fold of it."""

    sample: ScoredPictures
    seed: int
    fold: int | None
    accuracy: float
    uncertainty: Uncertainty  # from the choice of the scored pictures
    right: np.ndarray | None = None  # for each picture, if that was kept


@dataclass(frozen=True)
class Difference:
    """The first setting's accuracy less the second's."""

    difference: float
    low: float  #: the ends of its 95% interval
    high: float
    p_value: float  #: the chance of so large a difference, to either side, if the two are equally good
    paired: bool  #: False if their answers could not be matched picture by picture, which widens the interval

    def __str__(self) -> str:
        return f"{in_points(self.difference, self.low, self.high)} points, p {p_in_words(self.p_value, '= ')}"


def mean_interval(scores: Sequence[Score]) -> tuple[float, float]:
    """The 95% interval of the runs' mean accuracy.

    It is Wilson's, which suits a score near 0 or 1, and is then widened as Student's t asks for few folds or seeds.
    """
    mean = _mean(scores)
    sample = scores[0].sample
    variance, freedom = _of_mean(scores)
    of_groups = intervals.freedom_of(sample.groups)
    low, high = intervals.share_interval(mean, sample.count, Uncertainty(variance, of_groups))
    wider = max(0.0, intervals.critical_t(freedom) - intervals.critical_t(of_groups)) * math.sqrt(variance)
    return max(0.0, low - wider), min(1.0, high + wider)


def difference(first: Sequence[Score], second: Sequence[Score]) -> Difference:
    """Both settings met the same pictures, so a hard picture or fold counts against neither."""
    pairs = _pairs(first, second)
    gap = _mean(first) - _mean(second)
    uncertainty = _of_pairs(pairs) if pairs else intervals.combined(_of_mean(first), _of_mean(second))
    # Folds may agree by luck. The gap is still a count of pictures, and one more might have gone the other way.
    count = min(first[0].sample.count, second[0].sample.count)
    least_variance = (abs(gap) * (1 - abs(gap)) + 1 / count) / count
    error = math.sqrt(max(uncertainty.variance, least_variance))
    reach = intervals.critical_t(uncertainty.freedom) * error
    p_value = intervals.p_value(gap / error, uncertainty.freedom)
    return Difference(gap, max(-1.0, gap - reach), min(1.0, gap + reach), p_value, bool(pairs))


def against_the_best(scores: Sequence[Sequence[Score]]) -> list[dict[str, float | bool | None]]:
    """Columns for each setting, which compare it with the one that scored best.

    The best was picked after looking, so any pair might have been the one tested. `p_adjusted` allows for that as
    Bonferroni does: it is multiplied by the number of pairs.
    """
    scored = [runs for runs in scores if runs]
    best = max(scored, key=_mean, default=None)
    columns = ("difference", "difference_low", "difference_high", "p_value", "p_adjusted", "paired")
    rows: list[dict[str, float | bool | None]] = []
    for runs in scores:
        if not runs or not best or runs is best:
            rows.append(dict.fromkeys(columns))
            continue
        found = difference(runs, best)
        adjusted = min(1.0, found.p_value * math.comb(len(scored), 2))
        rows.append(
            dict(zip(columns, (found.difference, found.low, found.high, found.p_value, adjusted, found.paired)))
        )
    return rows


def what_it_covers(scores: Sequence[Score], part: str) -> str:
    """Says which chances `mean_interval` allows for, and which it leaves out."""
    sample = scores[0].sample
    seeds = len({score.seed for score in scores})
    pictures = counted(sample.count, "picture" if sample.folds else f"{part} picture")
    if sample.n_groups:
        pictures += f" in {counted(sample.n_groups, 'group')}"
    if sample.folds:
        covered = [f"the choice of training and scored pictures ({sample.folds} folds of {pictures})"]
        left_out = []
    else:
        covered = [f"the choice of the {pictures}"]
        left_out = [] if part == "training" else ["the choice of training pictures"]
    if sample.n_groups == 1:
        left_out.append("other groups")
    if seeds > 1:
        covered.append(f"the seed ({seeds} seeds)")
    else:
        left_out.append("the seed")
    return " and ".join(covered) + (f", but not {' or '.join(left_out)}" if left_out else "")


def in_points(gap: float, low: float, high: float) -> str:
    return f"{100 * gap:+.1f} [{100 * low:+.1f}, {100 * high:+.1f}]"


def p_in_words(p_value: float, equals: str = "") -> str:
    return "< 0.001" if p_value < 0.001 else f"{equals}{p_value:.3f}"


def _mean(scores: Sequence[Score]) -> float:
    return fmean(score.accuracy for score in scores)


def _of_mean(scores: Sequence[Score]) -> Uncertainty:
    seeds = intervals.of_mean(_means((score.seed, score.accuracy) for score in scores))
    folds = _means((score.fold, score.accuracy) for score in scores)
    if scores[0].sample.folds and len(folds) > 1:
        return intervals.combined(_of_folds(folds), seeds)
    # Every run met the same pictures, so more runs do not make this part smaller.
    variance = fmean(score.uncertainty.variance for score in scores)
    return intervals.combined(Uncertainty(variance, scores[0].uncertainty.freedom), seeds)


def _pairs(first: Sequence[Score], second: Sequence[Score]) -> list[tuple[Score, Score]]:
    """Runs with the same seed and fold. Empty unless every run has a partner that it can be matched with."""
    partners = {(score.seed, score.fold): score for score in second}
    sample = first[0].sample
    same_runs = partners.keys() == {(score.seed, score.fold) for score in first}
    if sample.folds:
        enough = len({score.fold for score in first}) > 1
    else:
        enough = all(score.right is not None for score in (*first, *second))
    if same_runs and enough and sample.identity == second[0].sample.identity:
        return [(score, partners[score.seed, score.fold]) for score in first]
    return []


def _of_pairs(pairs: list[tuple[Score, Score]]) -> Uncertainty:
    sample = pairs[0][0].sample
    seeds = intervals.of_mean(_means((one.seed, one.accuracy - other.accuracy) for one, other in pairs))
    if sample.folds:
        pictures = _of_folds(_means((one.fold, one.accuracy - other.accuracy) for one, other in pairs))
    else:
        gaps = np.mean([np.asarray(one.right, float) - np.asarray(other.right, float) for one, other in pairs], axis=0)
        pictures = intervals.of_mean(gaps, sample.groups)
    return intervals.combined(pictures, seeds)


def _of_folds(values: np.ndarray) -> Uncertainty:
    """The folds' machines share most of their training pictures, so they agree more than independent ones would.

    Nadeau and Bengio's correction adds the ratio of scored to training pictures to the usual 1 / folds.
    """
    folds = len(values)
    return Uncertainty(float(np.var(values, ddof=1)) * (1 / folds + 1 / (folds - 1)), folds - 1)


def _means(keyed: Iterable[tuple[object, float]]) -> np.ndarray:
    """The mean of the values of each key."""
    values = defaultdict(list)
    for key, value in keyed:
        values[key].append(value)
    return np.array([fmean(alike) for alike in values.values()])
