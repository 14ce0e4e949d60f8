"""The estimator for the averaged perceptron, whose rule is in `rules/averaged.py`."""

from typing import Any

import numpy as np

from .compiled_rules import Rule
from .passes import Outcome
from .perceptron import Perceptron
from .tables import Table


class AveragedPerceptron(Perceptron):
    """`average_over` all `"trials"`, or over `"updates"` only. The mean goes on improving after the last mistake."""

    def __init__(
        self,
        *,
        average_over: str = "trials",
        learning_rate: float = 1.0,
        start: str = "zero",
        multiclass: str = "rest",
        max_iter: int = 100,
        max_errors: int | None = None,
        shuffle: bool = False,
        n_shards: int = 1,
        n_jobs: int | None = None,
        class_weight: Any = None,
        random_state: Any = None,
    ) -> None:
        self.average_over = average_over
        super().__init__(
            learning_rate=learning_rate,
            start=start,
            multiclass=multiclass,
            max_iter=max_iter,
            max_errors=max_errors,
            shuffle=shuffle,
            n_shards=n_shards,
            n_jobs=n_jobs,
            class_weight=class_weight,
            random_state=random_state,
        )

    def _begin(self, X: Table) -> None:
        super()._begin(X)
        self._total: np.ndarray | float = 0.0
        self._count = np.zeros((len(self._weights), 1))

    def _rule(self) -> Rule:
        return super()._rule()._replace(average=True, over_updates=self.average_over == "updates")

    def _answering(self, outcome: Outcome) -> np.ndarray:
        self._total = self._total + outcome.total
        self._count = self._count + outcome.terms[:, None]
        mean = self._total / np.maximum(1, self._count)
        unused = self._count[:, 0] == 0
        mean[unused] = outcome.weights[unused]
        return mean
