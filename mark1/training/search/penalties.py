"""How a trial machine did on each picture: a penalty, which also counts narrow answers in part."""

import math
from dataclasses import dataclass

import numpy as np

from ...answering.evaluation import Evaluation
from ...statistics import intervals
from ...statistics.paired_test import paired_test

POINTS = 1000  # of penalty for a plainly wrong answer. They are whole numbers, so that sums are exact
NARROW = 0.5  # a lead under this share of the mean lead is a narrow one


@dataclass(frozen=True, eq=False)
class TrialScore:
    accuracy: float
    penalties: np.ndarray  # for each picture, as a mean over the folds that it judged
    groups: np.ndarray | None = None  # of those pictures

    @property
    def penalty(self) -> int:
        return int(self.penalties.sum())

    def clearly_beats(self, other: "TrialScore", p_below: float) -> bool:
        gain = paired_test(other.penalties / POINTS, self.penalties / POINTS, self.groups)
        return gain.is_clear_gain(p_below=p_below)

    def standard_errors_above(self, other: "TrialScore") -> float:
        """A browser can work this out, though not a p-value, which needs SciPy."""
        gains = (other.penalties - self.penalties) / POINTS
        error = math.sqrt(intervals.of_mean(gains, self.groups).variance)
        return float(gains.mean()) / max(error, 1 / len(gains))  # one more picture might have gone the other way


def score_of(
    evaluations: list[Evaluation], pictures: np.ndarray, groups: np.ndarray | None, one_sum_for_each_class: bool
) -> TrialScore:
    """`pictures` numbers the picture behind each answer. One that was asked about twice still counts once."""
    right = np.concatenate([one.right for one in evaluations])
    points = POINTS * ~right
    if one_sum_for_each_class:
        points = np.concatenate([penalties(one.sums, one.targets) for one in evaluations])
    judges, picture_of = np.unique(pictures, return_inverse=True)
    each = np.bincount(picture_of, points).astype(np.int64) // np.bincount(picture_of)
    return TrialScore(float(right.mean()), each, None if groups is None else groups[judges])


def penalties(sums: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """Nothing for a plain win, POINTS for a plain loss, and a part of that for a narrow win or loss.

    A narrow answer could have gone either way, so counting it in part takes much of the luck out of a score.
    """
    is_true = np.arange(sums.shape[1]) == targets[:, None]
    leads = sums[is_true] - np.where(is_true, sums.min(), sums).max(axis=1)
    narrow = max(1, int(NARROW * int(np.abs(leads).sum()) / len(leads)))
    return (POINTS * (narrow - leads) // (2 * narrow)).clip(0, POINTS)
