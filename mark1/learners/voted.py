"""The estimator for the voted perceptron, whose rule is in `rules/voted.py`."""

from typing import Any, Literal

import numpy as np
from pydantic import PositiveInt
from sklearn.utils.metaestimators import available_if

from ..rules.voted import opinions
from .compiled_rules import Rule
from .correction_log import CorrectionLog
from .estimator import OnlineLearner
from .parameters import ErrorLimit, Share, with_parameters
from .passes import one_pass
from .tables import Table, linear_kernel


@with_parameters
class VotedPerceptron(OnlineLearner):
    """A vector's `votes` are the trials that it survived, or its accuracy on a `held_out` share of the examples."""

    _weighs_each_class_in_its_own_unit = True

    votes: Literal["survival", "held-out"] = "survival"
    held_out: Share = 0.2
    max_iter: PositiveInt = 50
    max_errors: ErrorLimit = None

    @available_if(lambda self: self.votes == "survival")
    def partial_fit(self, X: Table, y: Any, classes: Any = None, sample_weight: Any = None) -> Any:
        return super().partial_fit(X, y, classes, sample_weight)

    def _begin(self, X: Table, units: int) -> None:
        self._log = CorrectionLog(X, units)
        self._weights = np.zeros((units, X.shape[1] + 1))

    def _train(self, X: Table, signs: np.ndarray) -> str:
        if self.votes == "survival":
            return super()._train(X, signs)
        held_count = min(len(signs) - 1, max(1, self.held_out * len(signs)))
        held = self._random.permutation(len(signs)) < held_count
        self.held_out_ = np.flatnonzero(self._kept)[held]
        reason = super()._train(X[~held], signs[~held])
        self.votes_: list[np.ndarray] = self._accuracies(X[held], signs[held])
        return reason

    def _accuracies(self, X: Table, signs: np.ndarray) -> list[np.ndarray]:
        """For each unit, the share of these examples' weight that each of its weight vectors gets right."""
        right = [np.zeros(len(votes)) for votes in self.votes_]
        done = 0
        for block in self._log.blocks(X):
            with_vectors = linear_kernel(block, self._log.vectors)
            for unit, y in enumerate(signs[done : done + block.shape[0]].T):
                answers = opinions(*self._log.of_unit(with_vectors, unit))
                right[unit] += np.abs(y, dtype=float) @ (answers == np.sign(y)[:, None])
            done += block.shape[0]
        return [count / np.abs(y).sum() for count, y in zip(right, signs.T)]

    def _pass(self, X: Table, signs: np.ndarray, order: np.ndarray) -> np.ndarray:
        outcome = one_pass(X, signs, order, self._weights, Rule(1.0))
        self._weights = outcome.weights
        self._log = self._log.continued()
        self._log.write(X, order, outcome.directions)
        self.votes_ = self._log.survival()
        return outcome.directions

    def _scores(self, X: Table) -> np.ndarray:
        return self._log.vote(X, linear_kernel, self.votes_)
