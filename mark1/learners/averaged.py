"""The estimator for the averaged perceptron, whose rule is in `rules/averaged.py`."""

import numpy as np

from .compiled_rules import Rule
from .estimator import with_parameters
from .passes import Outcome
from .perceptron import Perceptron
from .tables import Table


@with_parameters
class AveragedPerceptron(Perceptron):
    """`average_over` all `"trials"`, or over `"updates"` only. The mean goes on improving after the last mistake."""

    average_over: str = "trials"
    max_iter: int = 100
    max_errors: int | None = None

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
