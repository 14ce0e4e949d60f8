"""How a trial machine did on each picture, and whether one machine is clearly better than another."""

from dataclasses import dataclass

import numpy as np

from ...answering.evaluation import Evaluation

POINTS = 1000  # of penalty for a plainly wrong answer. They are whole numbers, so that sums are exact
NARROW = 0.5  # a lead under this share of the mean lead is a narrow one
CLEARLY = 1.5  # standard errors
VERY_CLEARLY = 3.0


@dataclass(frozen=True, eq=False)
class Score:
    accuracy: float
    penalties: np.ndarray  # for each picture, as a mean over the folds that it judged

    @property
    def penalty(self) -> int:
        return int(self.penalties.sum())

    def clearly_beats(self, other: "Score", standard_errors: float = CLEARLY) -> bool:
        """Whether the gain, picture by picture, is worth a whole answer and is more than chance is apt to give."""
        gains = other.penalties - self.penalties
        total = int(gains.sum())
        variance = int((gains * gains).sum()) - total**2 / len(gains)
        return total >= POINTS and total**2 > standard_errors**2 * variance


def score_of(evaluations: list[Evaluation], pictures: np.ndarray, one_sum_for_each_class: bool) -> Score:
    """`pictures` numbers the picture behind each answer. One that was asked about twice still counts once."""
    right = np.concatenate([one.responses == one.targets for one in evaluations])
    points = POINTS * ~right
    if one_sum_for_each_class:
        points = np.concatenate([penalties(one.sums, one.targets) for one in evaluations])
    _, picture_of = np.unique(pictures, return_inverse=True)
    return Score(float(right.mean()), np.bincount(picture_of, points).astype(np.int64) // np.bincount(picture_of))


def penalties(sums: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """Nothing for a plain win, POINTS for a plain loss, and a part of that for a narrow win or loss.

    A narrow answer could have gone either way, so counting it in part takes much of the luck out of a score.
    """
    is_true = np.arange(sums.shape[1]) == targets[:, None]
    leads = sums[is_true] - np.where(is_true, sums.min(), sums).max(axis=1)
    narrow = max(1, int(NARROW * int(np.abs(leads).sum()) / len(leads)))
    return (POINTS * (narrow - leads) // (2 * narrow)).clip(0, POINTS)
