"""The perceptron in dual form: the weights are Σ αᵢ·yᵢ·xᵢ, where αᵢ counts the mistakes on example i."""

from typing import Any

import numpy as np
from sklearn.metrics.pairwise import rbf_kernel

from ..errors import Mark1Error
from .base import Learner, OnlineLearner, Table, compiled, dense, finite
from .ledger import Kernel, Ledger, linear

BLOCK = 512
MAX_GRAM = 15_000


@compiled
def _visit(gram: np.ndarray, order: np.ndarray, signs: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """`scores` has a row for each unit. A mistake on example i adds yᵢ·K(xᵢ, ·) to it."""
    wrong = np.zeros((len(order), len(scores)), np.int8)
    for place, i in enumerate(order):
        for unit in range(len(scores)):
            if signs[i, unit] * scores[unit, i] <= 0:
                wrong[place, unit] = signs[i, unit]
                scores[unit] += signs[i, unit] * gram[i]
    return wrong


class DualPerceptron(Learner):
    """`alpha_` holds the mistake counts, a row for each unit, and `gram_` every product xᵢ·xⱼ."""

    def __init__(
        self, *, max_iter: int = 1000, max_errors: int | None = 0, shuffle: bool = False, random_state: Any = None
    ) -> None:
        self.max_iter, self.max_errors, self.shuffle, self.random_state = max_iter, max_errors, shuffle, random_state

    def _train(self, X: Table, signs: np.ndarray) -> str:
        if len(signs) > MAX_GRAM:
            raise Mark1Error(f"A Gram matrix takes at most {MAX_GRAM:,} examples. Use KernelPerceptron.")
        with np.errstate(over="ignore", invalid="ignore"):
            self.gram_, self.alpha_ = finite(dense(X) @ dense(X).T), np.zeros(signs.shape[::-1], int)
        self._with_bias, self._running = self.gram_ + 1, np.zeros(self.alpha_.shape)
        reason = super()._train(X, signs)
        del self._with_bias, self._running
        self.coef_, self.intercept_ = (self.alpha_ * signs.T) @ dense(X), (self.alpha_ * signs.T).sum(axis=1) * 1.0
        return reason

    def _pass(self, X: Table, signs: np.ndarray, order: np.ndarray) -> np.ndarray:
        wrong = _visit(self._with_bias, order, signs, self._running)
        self.alpha_[:, order] += np.abs(wrong.T)
        return wrong


class KernelPerceptron(OnlineLearner):
    """`kernel` is `"rbf"`, exp(−γ·|x − y|²); `"poly"`, (1 + x·y)^degree; `"linear"`; or a function of two tables.

    `prediction` is by the `"last"` weights, the `"averaged"` ones, or `"voted"`. It may be changed after fitting.
    Memory follows the examples that caused a mistake: kernel values are computed a block at a time.
    """

    def __init__(
        self,
        *,
        kernel: str | Kernel = "rbf",
        degree: int = 2,
        gamma: float | None = None,
        prediction: str = "last",
        max_iter: int = 50,
        max_errors: int | None = 0,
        shuffle: bool = False,
        random_state: Any = None,
    ) -> None:
        self.kernel, self.degree, self.gamma, self.prediction = kernel, degree, gamma, prediction
        self.max_iter, self.max_errors, self.shuffle, self.random_state = max_iter, max_errors, shuffle, random_state

    @property
    def support_vectors_(self) -> np.ndarray:
        return self._ledger.vectors

    def _begin(self, X: Table) -> None:
        self._ledger = Ledger(*self.coef_.shape[::-1])
        with np.errstate(over="ignore", invalid="ignore"):
            self._gamma = self.gamma or 1 / (finite(X.shape[1] * dense(X[:1000]).var()) or 1)
        del self.coef_, self.intercept_

    def _kernel(self, A: np.ndarray, B: np.ndarray) -> np.ndarray:
        if not len(B):
            return np.zeros((len(A), 0))
        if callable(self.kernel):
            return finite(np.ascontiguousarray(self.kernel(A, B), float).reshape(len(A), len(B)))
        if self.kernel == "rbf":
            return rbf_kernel(A, B, self._gamma)
        power = products = linear(A, B)
        for _ in range(self.degree - 1 if self.kernel == "poly" else 0):
            power = power * products
        return finite(power)

    def _pass(self, X: Table, signs: np.ndarray, order: np.ndarray) -> np.ndarray:
        wrong = []
        for start in range(0, len(order), BLOCK):
            rows = order[start : start + BLOCK]
            block, inside = dense(X[rows]), np.arange(len(rows))
            scores = np.ascontiguousarray(self._weighted(block, False).T)
            wrong.append(_visit(self._kernel(block, block), inside, signs[rows], scores))
            self._ledger.write(block, inside, wrong[-1])
        return np.vstack(wrong)

    def _weighted(self, X: np.ndarray, averaged: bool) -> np.ndarray:
        coefficients = self._ledger.coefficients(averaged)
        return np.vstack([block @ coefficients for block in self._ledger.products(X, self._kernel)])

    def _scores(self, X: np.ndarray) -> np.ndarray:
        if self.prediction != "voted":
            return self._weighted(X, self.prediction == "averaged")
        return self._ledger.vote(X, self._kernel, list(map(self._ledger.survival, range(self._ledger.ways.shape[1]))))
