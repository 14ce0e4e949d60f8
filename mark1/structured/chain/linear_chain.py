"""A linear chain. A path scores its start, each transition, and each label's emission at its place."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from ...data.slides import Progress
from ...errors import Mark1Error
from ...hardware.chance import Chance
from ...rules import chain as rule
from ...rules import viterbi
from ...speed import compiler
from ...training.compiled import Budget

# Starting the compiler takes seconds, so shorter work than this is done in numpy. The results are the same.
LONG_SEQUENCE = 1000  # places
LONG_TRAINING = 20_000  # places × passes
SECONDS_PER_PLACE = 1e-5  # roughly, in numpy. Many short sequences add up to long work
PATIENCE = 5  # passes without a better score, before a judged training stops


@dataclass(frozen=True, eq=False)
class Chain:
    start: np.ndarray  #: labels
    transition: np.ndarray  #: labels before × labels after
    emission: np.ndarray  #: features × labels
    _budget: Budget = field(default_factory=Budget, init=False, repr=False)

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
        if not self._worth_compiling(len(starts) - 1):
            return rule.emission_scores(self.emission, unpacked(features, starts))
        from . import compiled_chain

        return compiled_chain.emission_scores(self.emission, features, starts)

    def score(self, scores: np.ndarray, path: Sequence[int]) -> float:
        labels = np.asarray(path, int)
        links = self.start[labels[:1]].sum() + self.transition[labels[:-1], labels[1:]].sum()
        return float(links + self._checked(scores)[np.arange(len(labels)), labels].sum())

    def best(self, scores: np.ndarray) -> list[int]:
        scores = self._checked(scores)
        if not self._worth_compiling(len(scores)):
            return viterbi.best_path(self.start, self.transition, scores).tolist()
        from . import compiled_chain

        return compiled_chain.best_path(self.start, self.transition, scores).tolist()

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

    def penalised(self, start: np.ndarray, transition: np.ndarray) -> "Chain":
        """The same chain, with these added to its weights. A penalty of −∞ bars a first label, or a step."""
        chain = Chain(self.start + start, self.transition + transition, self.emission)
        object.__setattr__(chain, "_budget", self._budget)  # their work adds up
        return chain

    def _worth_compiling(self, places: int) -> bool:
        if places >= LONG_SEQUENCE:
            return compiler.available()
        return self._budget.worth_it(places * SECONDS_PER_PLACE)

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
) -> Chain:
    """The averaged structured perceptron. `shape` is features × labels, and `allowed` marks the weights in use.

    A correction moves each active feature's weight by 1, so with hundreds of them a label's score moves by hundreds.
    A transition is only one weight. It moves by `link_step`, so that it can grow large enough to matter.

    `judge` scores the chain after each pass. Training stops when the score no longer rises, and the best is kept.
    """
    labels = shape[1]
    ends = np.cumsum([0, *lengths])
    # The weights are whole numbers, which 32 bits hold exactly.
    weights = rule.Weights(np.zeros((labels + 1, labels), np.float32), np.zeros(shape, np.float32))
    # The sum of each change × the trials before it. The mean of the weights is then weights − missed / trials.
    missed = rule.Weights(np.zeros((labels + 1, labels)), np.zeros(shape))
    best = None
    scores = []
    for done in range(passes):
        order = Chance(seed, "order").order(len(lengths), done)
        trials = done * len(order)
        if passes * len(truth) < LONG_TRAINING or not compiler.available():
            for trial, sequence in enumerate(order.tolist(), trials):
                first, last = ends[sequence : sequence + 2]
                places = unpacked(features, starts[first : last + 1])
                true_path = truth[first:last]
                guessed = rule.guess(weights, places, true_path, margin)
                if (guessed != true_path).any():
                    rule.update(weights, places, true_path, guessed, 1, link_step, allowed)
                    rule.update(missed, places, true_path, guessed, trial, link_step, allowed)
        else:
            from . import compiled_chain

            mask = np.zeros((0, 0), bool) if allowed is None else allowed
            compiled_chain.train_pass(
                weights, missed, mask, features, starts, ends, truth, order, float(margin), link_step, trials
            )
        if progress:
            progress("Training", done + 1, passes)
        if judge:
            chain = _averaged(weights, rule.Weights(*(table.copy() for table in missed)), trials + len(order))
            scores.append(judge(chain))
            passes_since_best = done - np.argmax(scores)
            if not passes_since_best:
                best = chain
            if passes_since_best >= PATIENCE:
                break
    return best or _averaged(weights, missed, passes * len(lengths))


def _averaged(weights: rule.Weights, missed: rule.Weights, trials: int) -> Chain:
    """The mean of the weights over all trials. It overwrites `missed`, as the emission table can be large."""
    for table, last_weights in zip(missed, weights):
        table /= -max(1, trials)
        table += last_weights
    return Chain(missed.links[rule.START], missed.links[: rule.START], missed.emission)
