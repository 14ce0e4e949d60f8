"""A linear chain. A path scores its start, each transition, and each label's emission at its place."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..errors import Mark1Error
from ..hardware.chance import Chance
from ..stimuli.slides import Progress
from . import kernels


@dataclass(frozen=True, eq=False)
class Chain:
    start: np.ndarray  #: labels
    transition: np.ndarray  #: labels before × labels after
    emission: np.ndarray  #: features × labels

    def __post_init__(self) -> None:
        for name in ("start", "transition", "emission"):
            object.__setattr__(self, name, np.ascontiguousarray(getattr(self, name), float))
        labels = self.start.size
        if not labels or (self.start.ndim, self.transition.shape, self.emission.shape[1:]) != (
            1,
            (labels,) * 2,
            (labels,),
        ):
            raise Mark1Error("A chain's start, transition and emission weights must agree on the number of labels.")

    def scores(self, places: Iterable[ArrayLike]) -> np.ndarray:
        """Given the numbers of the features at each place, a row of emission scores for each."""
        features, starts = packed(places)
        if len(features) and not 0 <= features.min() <= features.max() < len(self.emission):
            raise Mark1Error(f"This chain's features are numbered from 0 to {len(self.emission) - 1}.")
        return kernels.emit(self.emission, features, starts)

    def score(self, scores: np.ndarray, path: Sequence[int]) -> float:
        labels = np.asarray(path, int)
        links = self.start[labels[:1]].sum() + self.transition[labels[:-1], labels[1:]].sum()
        return float(links + self._checked(scores)[np.arange(len(labels)), labels].sum())

    def best(self, scores: np.ndarray) -> list[int]:
        return kernels.viterbi(self.start, self.transition, self._checked(scores)).tolist()

    def n_best(self, scores: np.ndarray, count: int) -> list[tuple[list[int], float]]:
        """Paths with their scores, the best first."""
        if not len(scores) or count < 1:
            return [([], 0.0)] if count > 0 else []
        paths, totals = kernels.n_best(self.start, self.transition, self._checked(scores), count)
        return [(path, total) for path, total in zip(paths.tolist(), totals.tolist()) if total > -np.inf]

    def best_of(self, scores: np.ndarray, paths: Iterable[Sequence[int]]) -> list[int] | None:
        """The best of these paths, such as the words of a list; None if none has the right length."""
        fitting = [list(path) for path in paths if len(path) == len(scores)]
        return max(fitting, key=lambda path: self.score(scores, path), default=None)

    def _checked(self, scores: np.ndarray) -> np.ndarray:
        scores = np.ascontiguousarray(scores, float)
        if scores.shape[1:] != self.start.shape or np.isnan(scores).any():
            raise Mark1Error(f"Scores need a row of {len(self.start)} numbers for each place.")
        return scores


def packed(places: Iterable[ArrayLike]) -> tuple[np.ndarray, np.ndarray]:
    """All the features in one array, and where each place's begin."""
    rows = [np.zeros(0, np.int32), *(np.asarray(place, np.int32) for place in places)]
    return np.concatenate(rows), np.cumsum([len(row) for row in rows])


def train_chain(
    features: np.ndarray,
    starts: np.ndarray,
    lengths: Sequence[int],
    truth: np.ndarray,
    shape: tuple[int, int],
    *,
    passes: int,
    margin: float,
    seed: int,
    link_step: int = 1,
    allowed: np.ndarray | None = None,
    progress: Progress | None = None,
) -> Chain:
    """The averaged structured perceptron. `shape` is features × labels, and `allowed` marks the weights in use.

    A correction moves a transition by `link_step`. Beside hundreds of active features, one step would go unheard.
    """
    labels, ends = shape[1], np.cumsum([0, *lengths])
    weights = np.zeros((labels + 1, labels), np.float32), np.zeros(shape, np.float32)  # whole numbers, so exact
    moments = np.zeros((labels + 1, labels)), np.zeros(shape)
    mask = np.zeros((0, 0), bool) if allowed is None else allowed
    for done in range(passes):
        order = Chance(seed, "order").order(len(lengths), done)
        kernels.train_pass(
            weights, moments, mask, features, starts, ends, truth, order, float(margin), link_step, done * len(order)
        )
        if progress:
            progress("Training", done + 1, passes)
    for last, moment in zip(weights, moments):  # in place: the emission table can be large
        moment /= -max(1, passes * len(lengths))
        moment += last
    return Chain(moments[0][-1], moments[0][:-1], moments[1])
