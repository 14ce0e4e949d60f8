"""The scores of many runs: the interval of their mean, and the comparison of two settings.

Three things are left to chance: the pictures that are scored, the pictures that are trained on, and the seed.
One split shows the first, folds show the first two, and several seeds show the third. Their variances add.
"""

import hashlib
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

import numpy as np

from ..data.slides import Slides
from ..i18n.formatting import counted
from . import intervals
from .intervals import Uncertainty
from .paired_test import Difference, t_test


@dataclass(frozen=True, eq=False)
class ScoredPictures:
    """What the statistics need to know of the pictures that are scored."""

    count: int
    commonest: float  # the score of always guessing their commonest class
    groups: np.ndarray | None
    identity: str  # the same for the same pictures in the same folds, whatever the camera
    folds: int = 0  # 0 if every run scores all of them

    @classmethod
    def of(cls, slides: Slides, fold_of: np.ndarray | None = None) -> "ScoredPictures":
        identity = hashlib.sha256(repr((list(slides.names), slides.targets.tolist())).encode())
        folds = 0
        if fold_of is not None:
            identity.update(fold_of.astype("<i8").tobytes())
            folds = int(fold_of.max()) + 1
        commonest = float(np.bincount(slides.targets).max() / len(slides))
        return cls(len(slides), commonest, slides.groups, identity.hexdigest(), folds)

    @property
    def n_groups(self) -> int | None:
        return None if self.groups is None else len(np.unique(self.groups))


@dataclass(frozen=True, eq=False)
class RunScore:
    """One run's accuracy on some pictures, or on one fold of them."""

    pictures: ScoredPictures
    seed: int
    fold: int | None
    accuracy: float
    uncertainty: Uncertainty  # from the choice of the scored pictures
    right: np.ndarray | None = None  # for each picture, if that was kept


def mean_interval(scores: Sequence[RunScore]) -> tuple[float, float]:
    """The 95% interval of the runs' mean accuracy.

    It is Wilson's, which suits a score near 0 or 1, and is then widened as Student's t asks for few folds or seeds.
    """
    mean = _mean(scores)
    pictures = scores[0].pictures
    variance, freedom = _of_mean(scores)
    of_groups = intervals.freedom_of(pictures.groups)
    low, high = intervals.share_interval(mean, pictures.count, Uncertainty(variance, of_groups))
    wider = max(0.0, intervals.critical_t(freedom) - intervals.critical_t(of_groups)) * math.sqrt(variance)
    return max(0.0, low - wider), min(1.0, high + wider)


def one_run_interval(scores: Sequence[RunScore]) -> tuple[float, float]:
    """The 95% interval of one more run's accuracy. Unlike the mean's, it does not narrow as runs are added."""
    between_runs = intervals.spread([score.accuracy for score in scores]) ** 2
    uncertainty = intervals.combined(_of_mean(scores), Uncertainty(between_runs, max(1, len(scores) - 1)))
    return intervals.share_interval(_mean(scores), scores[0].pictures.count, uncertainty)


def difference(first: Sequence[RunScore], second: Sequence[RunScore]) -> Difference:
    """Both settings met the same pictures, so a hard picture or fold counts against neither."""
    pairs = _pairs(first, second)
    gap = _mean(first) - _mean(second)
    variance, freedom = _of_pairs(pairs) if pairs else intervals.combined(_of_mean(first), _of_mean(second))
    # Folds may agree by luck. The gap is still a count of pictures, and one more might have gone the other way.
    count = min(first[0].pictures.count, second[0].pictures.count)
    least_variance = (abs(gap) * (1 - abs(gap)) + 1 / count) / count
    return t_test(gap, Uncertainty(max(variance, least_variance), freedom), count, bool(pairs))


def against_the_best(scores: Sequence[Sequence[RunScore]]) -> list[dict[str, Any]]:
    """Columns for each setting, which compare it with the one that scored best.

    The best was picked after looking, so any pair might have been the one tested. `p_adjusted` allows for that as
    Bonferroni does: it is multiplied by the number of pairs.
    """
    scored = [runs for runs in scores if runs]
    best = max(scored, key=_mean, default=None)
    columns = ("difference", "difference_low", "difference_high", "p_value", "p_adjusted", "paired")
    rows: list[dict[str, Any]] = [dict.fromkeys(columns) for _ in scores]
    for row, runs in zip(rows, scores):
        if best and runs and runs is not best:
            found = difference(runs, best)
            adjusted = min(1.0, found.p_value * math.comb(len(scored), 2))
            row.update(zip(columns, (found.difference, found.low, found.high, found.p_value, adjusted, found.paired)))
    return rows


def what_it_covers(scores: Sequence[RunScore], part: str) -> str:
    """Says which chances `mean_interval` allows for, and which it leaves out."""
    pictures = scores[0].pictures
    seeds = len({score.seed for score in scores})
    scored = counted(pictures.count, "picture" if pictures.folds else f"{part} picture")
    if pictures.n_groups:
        scored += f" in {counted(pictures.n_groups, 'group')}"
    if pictures.folds:
        covered = [f"the choice of training and scored pictures ({pictures.folds} folds of {scored})"]
        left_out = []
    else:
        covered = [f"the choice of the {scored}"]
        left_out = [] if part == "training" else ["the choice of training pictures"]
    if pictures.n_groups == 1:
        left_out.append("other groups")
    if seeds > 1:
        covered.append(f"the seed ({seeds} seeds)")
    else:
        left_out.append("the seed")
    return " and ".join(covered) + (f", but not {' or '.join(left_out)}" if left_out else "")


def _mean(scores: Sequence[RunScore]) -> float:
    return fmean(score.accuracy for score in scores)


def _of_mean(scores: Sequence[RunScore]) -> Uncertainty:
    seeds = intervals.of_mean(_means((score.seed, score.accuracy) for score in scores))
    folds = _means((score.fold, score.accuracy) for score in scores)
    if scores[0].pictures.folds and len(folds) > 1:
        return intervals.combined(_of_folds(folds), seeds)
    # Every run met the same pictures, so more runs do not make this part smaller.
    variance = fmean(score.uncertainty.variance for score in scores)
    return intervals.combined(Uncertainty(variance, scores[0].uncertainty.freedom), seeds)


def _pairs(first: Sequence[RunScore], second: Sequence[RunScore]) -> list[tuple[RunScore, RunScore]]:
    """Runs with the same seed and fold. Empty unless every run has a partner that it can be matched with."""
    partners = {(score.seed, score.fold): score for score in second}
    pictures = first[0].pictures
    same_runs = partners.keys() == {(score.seed, score.fold) for score in first}
    if pictures.folds:
        enough = len({score.fold for score in first}) > 1
    else:
        enough = all(score.right is not None for score in (*first, *second))
    if same_runs and enough and pictures.identity == second[0].pictures.identity:
        return [(score, partners[score.seed, score.fold]) for score in first]
    return []


def _of_pairs(pairs: list[tuple[RunScore, RunScore]]) -> Uncertainty:
    """The gaps between partners vary by fold and by seed as scores do, so they are treated as scores."""
    gaps = [replace(one, accuracy=one.accuracy - other.accuracy) for one, other in pairs]
    pictures = gaps[0].pictures
    if not pictures.folds:
        each = np.mean([np.asarray(one.right, float) - np.asarray(other.right, float) for one, other in pairs], axis=0)
        gaps = [replace(gap, uncertainty=intervals.of_mean(each, pictures.groups)) for gap in gaps]
    return _of_mean(gaps)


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
