"""The estimator for the perceptron in dual form, whose rule is in `rules/dual.py`."""

import numpy as np
from pydantic import PositiveInt

from ..errors import Mark1Error
from ..rules import dual
from .compiled_rules import dual_pass
from .estimator import WeightedLearner
from .input_checks import finite
from .parameters import ErrorLimit, Switch, with_parameters
from .tables import MOST_PAIRED, Table, products, thin_or_dense


def train_each_unit(gram: np.ndarray, signs: np.ndarray, order: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """One pass. `scores` has a row for each unit. Returns the direction in which each visit corrected each unit."""
    labels = np.ascontiguousarray(signs.T)
    mistakes = [dual_pass(gram, y, order, unit_scores) for y, unit_scores in zip(labels, scores)]
    return np.column_stack(mistakes) * signs[order]


@with_parameters
class DualPerceptron(WeightedLearner):
    """`alpha_` holds the mistake counts, a row for each unit, and `gram_` every product xᵢ·xⱼ.

    A mistake counts as much as its example's weight. Examples of weight 0 are left out of `gram_`.
    """

    _weighs_each_class_in_its_own_unit = True

    max_iter: PositiveInt = 1000
    max_errors: ErrorLimit = 0
    shuffle: Switch = False

    def _train(self, X: Table, signs: np.ndarray) -> str:
        if len(signs) > MOST_PAIRED:
            raise Mark1Error(f"A Gram matrix takes at most {MOST_PAIRED:,} examples. Use KernelPerceptron.")
        X = thin_or_dense(X)
        with np.errstate(over="ignore", invalid="ignore"):
            self.gram_ = finite(products(X, X))
        self.alpha_ = np.zeros((signs.shape[1], len(self._kept)), np.result_type(int, signs))
        self._gram_with_bias = self.gram_ + 1
        self._training_scores = np.zeros(signs.T.shape)
        reason = super()._train(X, signs)
        del self._gram_with_bias, self._training_scores
        of_units = zip(self.alpha_[:, self._kept], np.sign(signs.T))
        self._answer_with(np.array([dual.weights(alpha, X, y) for alpha, y in of_units]))
        return reason

    def _pass(self, X: Table, signs: np.ndarray, order: np.ndarray) -> np.ndarray:
        directions = train_each_unit(self._gram_with_bias, signs, order, self._training_scores)
        self.alpha_[:, np.flatnonzero(self._kept)[order]] += np.abs(directions.T)
        return directions
