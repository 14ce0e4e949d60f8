"""Littlestone's Winnow: on a mistake, multiply or divide the weights of the active inputs by α."""

from typing import Any

import numpy as np

from .base import OnlineLearner, Table, blocks, compiled, dot, finite


@compiled
def _visit(
    X: np.ndarray,
    rows: np.ndarray,
    y: np.ndarray,
    w: np.ndarray,
    powers: np.ndarray,
    alpha: float,
    scale: float,
    balanced: bool,
    wrong: np.ndarray,
) -> None:
    """A weight is α to its entry in `powers`. A balanced one is α to that power, less α to the opposite."""
    for place, row in enumerate(rows):
        if y[place] * (dot(X[row], w) / scale + w[-1]) <= 0:
            wrong[place] = y[place]
            powers[:-1] += y[place] * X[row] / scale
            powers[-1] += y[place]
            if balanced:
                w[:] = alpha**powers - alpha**-powers
            else:
                w[:-1] = alpha ** powers[:-1]


class Winnow(OnlineLearner):
    """The plain form has only positive weights, and its threshold is the number of inputs.

    Inputs other than 0 and 1 count in proportion, as shares of the largest in the first data seen.
    The balanced form cannot express AND with α of 2 or more: its weights would be too far apart.
    """

    def __init__(
        self,
        *,
        alpha: float = 1.5,
        balanced: bool = True,
        max_iter: int = 1000,
        max_errors: int | None = 0,
        shuffle: bool = False,
        random_state: Any = None,
    ) -> None:
        self.alpha, self.balanced, self.max_iter, self.max_errors = alpha, balanced, max_iter, max_errors
        self.shuffle, self.random_state = shuffle, random_state

    def _begin(self, X: Table) -> None:
        self._scale = float(abs(X).max()) or 1.0
        self._powers, self._weights = np.zeros((2, len(self.coef_), X.shape[1] + 1))
        if not self.balanced:
            self._weights[:, :-1], self._weights[:, -1] = 1, 1e-6 - X.shape[1]  # reaching the threshold fires

    def _pass(self, X: Table, signs: np.ndarray, order: np.ndarray) -> np.ndarray:
        y, wrong = np.ascontiguousarray(signs[order].T), np.zeros(signs.shape[::-1], np.int8)
        rule = float(self.alpha), self._scale, bool(self.balanced)
        for block, rows, part in blocks(X, order):
            for unit, weights in enumerate(self._weights):
                _visit(block, rows, y[unit, part], weights, self._powers[unit], *rule, wrong[unit, part])
        self.coef_, self.intercept_ = finite(self._weights)[:, :-1] / self._scale, self._weights[:, -1]
        return wrong.T
