"""Rosenblatt's rule and its average, which are in `rules/perceptron.py`, `multiclass.py` and `averaged.py`."""

from dataclasses import field
from typing import Any, Literal

import numpy as np
from pydantic import PositiveFloat, PositiveInt
from scipy import sparse

from .compiled_rules import Rule
from .estimator import OnlineLearner
from .input_checks import checked_labels
from .parameters import ErrorLimit, with_parameters
from .passes import Outcome, Passes, mixed_pass
from .tables import Table


@with_parameters
class Perceptron(OnlineLearner):
    """Stops after `max_iter` passes, or a pass with at most `max_errors` mistakes (None: never early).

    `multiclass="argmax"` moves the true class up and its strongest rival down, where `"rest"` trains each class
    against all others. `n_shards` trains parts of the data side by side, on `n_jobs` joblib workers.
    """

    learning_rate: PositiveFloat = 1.0
    start: Literal["zero", "random"] = "zero"
    multiclass: Literal["rest", "argmax"] = "rest"
    max_iter: PositiveInt = 1000
    max_errors: ErrorLimit = 0
    n_shards: PositiveInt = 1
    n_jobs: int | None = None

    _passes: Passes | None = field(default=None, init=False)  # only while `fit` is at work on a sparse table

    def loss(self, X: Table, y: Any) -> float:
        """The perceptron loss: how far the mistakes lie on the wrong side, in all."""
        scores = self.decision_function(X)
        scores = scores.reshape(len(scores), -1)
        signs = self._signs(checked_labels(y, len(scores)))
        if self._rule().argmax:
            return float((scores.max(axis=1) - scores[signs > 0]).sum())
        return float(np.maximum(0, -signs * scores).sum())

    @property
    def _weighs_each_class_in_its_own_unit(self) -> bool:  # type: ignore[override]
        return self.multiclass == "rest"

    def _begin(self, X: Table, units: int) -> None:
        shape = units, X.shape[1] + 1
        self._weights = self._random.normal(0, 0.01, shape) if self.start == "random" else np.zeros(shape)

    def _rule(self) -> Rule:
        return Rule(float(self.learning_rate), self.multiclass == "argmax" and len(self.classes_) > 2)

    def _train(self, X: Table, signs: np.ndarray) -> str:
        if not sparse.issparse(X) or self.n_shards > 1:
            return super()._train(X, signs)
        self._passes = Passes(X, self._weights, self._rule())
        reason = super()._train(X, signs)
        self._take(self._passes.outcome(signs[:0]))
        self._passes = None
        return reason

    def _pass(self, X: Table, signs: np.ndarray, order: np.ndarray) -> np.ndarray:
        if self._passes:
            return self._passes.make(signs, order)
        outcome = mixed_pass(X, signs, order, self._weights, self._rule(), self.n_shards, self.n_jobs)
        self._take(outcome)
        return outcome.directions

    def _take(self, outcome: Outcome) -> None:
        self._weights = outcome.weights
        self._answer_with(outcome.weights)


@with_parameters
class AveragedPerceptron(Perceptron):
    """`average_over` all `"trials"`, or over `"updates"` only. The mean goes on improving after the last mistake."""

    average_over: Literal["trials", "updates"] = "trials"
    max_iter: PositiveInt = 100
    max_errors: ErrorLimit = None

    def _begin(self, X: Table, units: int) -> None:
        super()._begin(X, units)
        self._total: np.ndarray | float = 0.0
        self._count = np.zeros((units, 1))

    def _rule(self) -> Rule:
        return super()._rule()._replace(average=True, over_updates=self.average_over == "updates")

    def _take(self, outcome: Outcome) -> None:
        self._weights = outcome.weights
        self._total = self._total + outcome.total
        self._count = self._count + outcome.terms[:, None]
        mean = self._total / np.maximum(1, self._count)
        self._answer_with(np.where(self._count > 0, mean, outcome.weights))
