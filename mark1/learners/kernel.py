"""The estimator for the kernel perceptron, whose rule is in `rules/kernel.py` and `rules/dual.py`."""

from typing import Any

import numpy as np

from ..rules import kernel as kernels
from ..rules.kernel import Kernel
from .checks import finite
from .correction_log import CorrectionLog
from .dual import train_each_unit
from .estimator import OnlineLearner
from .tables import Table, dense

BLOCK = 512  # examples whose kernel values are worked out together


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
        self.kernel = kernel
        self.degree = degree
        self.gamma = gamma
        self.prediction = prediction
        self.max_iter = max_iter
        self.max_errors = max_errors
        self.shuffle = shuffle
        self.random_state = random_state

    @property
    def support_vectors_(self) -> np.ndarray:
        return self._log.vectors

    def _begin(self, X: Table) -> None:
        units, features = self.coef_.shape
        self._log = CorrectionLog(features, units)
        with np.errstate(over="ignore", invalid="ignore"):
            self._gamma = self.gamma or 1 / (finite(features * dense(X[:1000]).var()) or 1)
        del self.coef_, self.intercept_  # the boundary is not a line

    def _kernel(self, A: np.ndarray, B: np.ndarray) -> np.ndarray:
        if not len(B):
            return np.zeros((len(A), 0))
        if callable(self.kernel):
            return finite(np.ascontiguousarray(self.kernel(A, B), float).reshape(len(A), len(B)))
        if self.kernel == "rbf":
            return finite(kernels.rbf(A, B, self._gamma))
        if self.kernel == "poly":
            return finite(kernels.polynomial(A, B, self.degree))
        return finite(kernels.linear(A, B))

    def _pass(self, X: Table, signs: np.ndarray, order: np.ndarray) -> np.ndarray:
        self._log = self._log.continued()
        directions = []
        for start in range(0, len(order), BLOCK):
            rows = order[start : start + BLOCK]
            block = dense(X[rows])
            in_order = np.arange(len(rows))
            scores = np.ascontiguousarray(self._weighted(block, averaged=False).T)
            directions.append(train_each_unit(self._kernel(block, block), signs[rows], in_order, scores))
            self._log.write(block, in_order, directions[-1])
        return np.vstack(directions)

    def _weighted(self, X: np.ndarray, averaged: bool) -> np.ndarray:
        shares = self._log.coefficients(averaged)
        vectors = self._log.vectors
        return np.vstack([kernels.scores(block, vectors, shares, self._kernel) for block in self._log.blocks(X)])

    def _scores(self, X: np.ndarray) -> np.ndarray:
        if self.prediction == "voted":
            return self._log.vote(X, self._kernel, self._log.survival())
        return self._weighted(X, averaged=self.prediction == "averaged")
