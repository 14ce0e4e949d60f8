"""A linear chain. A path scores its start, each transition, and each label's emission at its place."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from types import ModuleType
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ...errors import Mark1Error
from ...hardware.chance import Chance
from ...rules import chain as rule
from ...rules import viterbi
from ...speed.budget import Budget
from ...speed.progress import Progress
from ..stopping import NothingLearned, ShouldStop, never

SECONDS_TO_DECODE = 1e-5  # one place, roughly, in numpy
SECONDS_TO_LEARN = 5e-5
BLOCK = 256  # sequences that are learned between two looks at whether to stop
PATIENCE = 5  # passes without a better score, before a judged training stops

_budget = Budget()  # the work of all chains adds up, since they share one compiled twin


@dataclass(frozen=True, eq=False)
class Chain:
    start: np.ndarray  #: labels
    transition: np.ndarray  #: labels before × labels after
    emission: np.ndarray  #: features × labels

    def __post_init__(self) -> None:
        for name in ("start", "transition", "emission"):
            object.__setattr__(self, name, np.ascontiguousarray(getattr(self, name), float))
        labels = self.start.size
        square = self.transition.shape == (labels, labels)
        if not labels or self.start.ndim != 1 or not square or self.emission.shape[1:] != (labels,):
            raise Mark1Error("A chain's start, transition and emission weights must agree on the number of labels.")

    def scores(self, places: Iterable[ArrayLike]) -> np.ndarray:
        """Given the numbers of the features at each place, a row of emission scores for each."""
        features, starts = packed(places)
        if len(features) and not 0 <= features.min() <= features.max() < len(self.emission):
            raise Mark1Error(f"This chain's features are numbered from 0 to {len(self.emission) - 1}.")
        if _budget.worth_it(len(starts) * SECONDS_TO_DECODE):
            return _compiled().emission_scores(self.emission, features, starts)
        return rule.emission_scores(self.emission, unpacked(features, starts))

    def score(self, scores: np.ndarray, path: Sequence[int]) -> float:
        labels = np.asarray(path, int)
        links = self.start[labels[:1]].sum() + self.transition[labels[:-1], labels[1:]].sum()
        return float(links + self._checked(scores)[np.arange(len(labels)), labels].sum())

    def best(self, scores: np.ndarray) -> list[int]:
        scores = self._checked(scores)
        search = _compiled() if _budget.worth_it(len(scores) * SECONDS_TO_DECODE) else viterbi
        return search.best_path(self.start, self.transition, scores).tolist()

    def n_best(self, scores: np.ndarray, count: int) -> list[tuple[list[int], float]]:
        """Paths with their scores, the best first."""
        if not len(scores) or count < 1:
            return [([], 0.0)] if count > 0 else []
        paths, totals = viterbi.best_paths(self.start, self.transition, self._checked(scores), count)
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


def unpacked(features: np.ndarray, starts: np.ndarray) -> list[np.ndarray]:
    return [features[first:last] for first, last in pairwise(starts)]


class Training(NamedTuple):
    weights: rule.Weights  # whole numbers, which 32 bits hold exactly
    missed: rule.Weights  # the sum of each change × the trials before it
    allowed: np.ndarray  # the emission weights that may move; if it is empty, all may
    features: np.ndarray
    starts: np.ndarray  # of each place's features
    ends: np.ndarray  # of each sequence's places, after a 0
    truth: np.ndarray
    margin: float
    link_step: int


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
    judge: Callable[[Chain], float] | None = None,
    should_stop: ShouldStop = never,
) -> Chain:
    """The averaged structured perceptron. `shape` is features × labels, and `allowed` marks the weights in use.

    A correction moves each active feature's weight by 1, so with hundreds of them a label's score moves by hundreds.
    A transition is only one weight. It moves by `link_step`, so that it can grow large enough to matter.

    `judge` scores the chain after each pass. Training stops when the score no longer rises, and the best is kept.
    """
    if should_stop():
        raise NothingLearned
    learn = _compiled().learn if _budget.worth_it(passes * len(truth) * SECONDS_TO_LEARN) else _learn
    links = (shape[1] + 1, shape[1])
    weights = rule.Weights(np.zeros(links, np.float32), np.zeros(shape, np.float32))
    missed = rule.Weights(np.zeros(links), np.zeros(shape))
    allowed = np.zeros((0, 0), bool) if allowed is None else allowed
    ends = np.cumsum([0, *lengths])
    training = Training(weights, missed, allowed, features, starts, ends, truth, float(margin), link_step)
    best = None
    scores = []
    trials = 0
    for done in range(passes):
        order = Chance(seed, "order").order(len(lengths), done)
        for first in range(0, len(order), BLOCK):
            block = order[first : first + BLOCK]
            learn(training, block, trials)
            trials += len(block)
            if should_stop():
                break
        if progress:
            progress("Training", done + 1, passes)
        if judge:
            chain = _averaged(weights, rule.Weights(*(table.copy() for table in missed)), trials)
            scores.append(judge(chain))
            passes_since_best = done - np.argmax(scores)
            if not passes_since_best:
                best = chain
            if passes_since_best >= PATIENCE:
                break
        if should_stop():
            break
    return best or _averaged(weights, missed, trials)


def _compiled() -> ModuleType:
    from . import compiled_chain

    return compiled_chain


def _learn(training: Training, order: np.ndarray, trials: int) -> None:
    """Guesses and updates for each sequence in `order`."""
    weights, missed, allowed, features, starts, ends, truth, margin, link_step = training
    movable = allowed if len(allowed) else None
    for trial, sequence in enumerate(order.tolist(), trials):
        first, last = ends[sequence : sequence + 2]
        places = unpacked(features, starts[first : last + 1])
        true_path = truth[first:last]
        guessed = rule.guess(weights, places, true_path, margin)
        if (guessed != true_path).any():
            rule.update(weights, places, true_path, guessed, 1, link_step, movable)
            rule.update(missed, places, true_path, guessed, trial, link_step, movable)


def _averaged(weights: rule.Weights, missed: rule.Weights, trials: int) -> Chain:
    """The mean of the weights, weights − missed / trials. It overwrites `missed`, as that can be large."""
    for table, last_weights in zip(missed, weights):
        table /= -max(1, trials)
        table += last_weights
    return Chain(missed.links[rule.START], missed.links[: rule.START], missed.emission)
