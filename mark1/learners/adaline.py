"""The estimator for Widrow and Hoff's delta rule, which is in `rules/adaline.py`."""

import numpy as np
from pydantic import PositiveFloat, PositiveInt
from sklearn.utils.extmath import row_norms

from .compiled_rules import Rule
from .estimator import OnlineLearner
from .input_checks import finite
from .parameters import Share, with_parameters
from .passes import one_pass
from .tables import Table, tidy


@with_parameters
class Adaline(OnlineLearner):
    """Stops when a pass changes the weights by less than the share `tol`.

    With no `learning_rate`, η starts at 1 / the largest |x|², which cannot diverge, and falls with each pass.
    The constant input is then as large as the others usually are, or beside large ones the bias would hardly move.
    """

    max_errors = 0

    learning_rate: PositiveFloat | None = None
    tol: Share = 1e-5
    max_iter: PositiveInt = 1000

    def _begin(self, X: Table, units: int) -> None:
        self._answer_with(np.zeros((units, X.shape[1] + 1)))

    def _pass(self, X: Table, signs: np.ndarray, order: np.ndarray) -> np.ndarray:
        before = np.column_stack([self.coef_, self.intercept_])
        rule = Rule(float(self.learning_rate), delta=True) if self.learning_rate else self._safe_rule(X, signs)
        outcome = one_pass(X, signs, order, before, rule)
        self._answer_with(outcome.weights)
        self._settled = bool(finite(np.linalg.norm(outcome.weights - before)) <= self.tol * np.linalg.norm(before))
        self.n_updates_ += signs.size - int(np.count_nonzero(outcome.directions))  # it moves when it is right, too
        return outcome.directions

    def _safe_rule(self, X: Table, signs: np.ndarray) -> Rule:
        squared_lengths = row_norms(tidy(X), squared=True)
        squared_constant = max(1.0, float(squared_lengths.mean()) / X.shape[1])
        longest_squared = finite((np.abs(signs[:, 0]) * (squared_constant + squared_lengths)).max())
        return Rule(float(1 / longest_squared / (1 + self.n_iter_ / 4)), delta=True, bias_gain=squared_constant)

    def _why_stopped(self) -> str:
        return "converged" if self._settled else "max_iter"
