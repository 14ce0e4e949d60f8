"""The estimator for the kernel perceptron, whose rule is in `rules/kernel.py` and `rules/dual.py`."""

from typing import Literal

import numpy as np
from pydantic import PositiveFloat, PositiveInt
from scipy import sparse
from sklearn.metrics.pairwise import polynomial_kernel, rbf_kernel

from ..errors import Mark1Error
from ..rules import kernel as kernels
from ..rules.kernel import Kernel
from .correction_log import CorrectionLog
from .dual import train_each_unit
from .estimator import OnlineLearner
from .input_checks import finite
from .parameters import ErrorLimit, with_parameters
from .tables import Table, dense, is_thin, linear_kernel, tidy

BLOCK = 512  # examples whose kernel values are worked out together
GAMMA_SAMPLE = 1000  # examples from whose variance γ is chosen, if it is not given


def _variance(X: Table) -> float:
    if not is_thin(X):
        return dense(X).var()
    values = tidy(X).data
    size = X.shape[0] * X.shape[1]
    return values @ values / size - (values.sum() / size) ** 2


def _own_kernel(kernel: Kernel, A: np.ndarray, B: np.ndarray) -> np.ndarray:
    values = np.ascontiguousarray(kernel(A, B), float)
    if values.size != len(A) * len(B):
        raise Mark1Error(f"The kernel should give a table of the shape {len(A), len(B)}, not {values.shape}.")
    return values.reshape(len(A), len(B))


@with_parameters
class KernelPerceptron(OnlineLearner):
    """`kernel` is `"rbf"`, exp(−γ·|x − y|²); `"poly"`, (1 + x·y)^degree; `"linear"`; or a function of two tables.

    `prediction` is by the `"last"` weights, the `"averaged"` ones, or `"voted"`. It may be changed after fitting.
    Memory follows the examples that caused a mistake: kernel values are computed a block at a time.
    """

    _weighs_each_class_in_its_own_unit = True

    kernel: Literal["linear", "poly", "rbf"] | Kernel = "rbf"
    degree: PositiveInt = 2
    gamma: PositiveFloat | None = None
    prediction: Literal["last", "averaged", "voted"] = "last"
    max_iter: PositiveInt = 50
    max_errors: ErrorLimit = 0

    @property
    def support_vectors_(self) -> Table:
        return self._log.vectors

    def _begin(self, X: Table, units: int) -> None:
        self._log = CorrectionLog(X, units)
        with np.errstate(over="ignore", invalid="ignore"):
            self._gamma = self.gamma or 1 / (finite(X.shape[1] * _variance(X[:GAMMA_SAMPLE])) or 1)

    def _kernel(self, A: Table, B: Table) -> np.ndarray:
        if not B.shape[0]:
            return np.zeros((A.shape[0], 0))
        if callable(self.kernel):
            return finite(_own_kernel(self.kernel, dense(A), dense(B)))
        if self.kernel == "linear":
            return finite(linear_kernel(A, B))
        if self.kernel == "rbf":
            return finite((rbf_kernel if sparse.issparse(A) else kernels.rbf)(A, B, self._gamma))
        if sparse.issparse(A):
            return finite(polynomial_kernel(A, B, self.degree, gamma=1, coef0=1))
        return finite(kernels.polynomial(A, B, self.degree))

    def _pass(self, X: Table, signs: np.ndarray, order: np.ndarray) -> np.ndarray:
        self._log = self._log.continued()
        directions = []
        for start in range(0, len(order), BLOCK):
            rows = order[start : start + BLOCK]
            block = self._log.alike(X[rows])
            in_order = np.arange(len(rows))
            scores = np.ascontiguousarray(self._weighted(block, averaged=False).T)
            directions.append(train_each_unit(self._kernel(block, block), signs[rows], in_order, scores))
            self._log.write(block, in_order, directions[-1])
        return np.vstack(directions)

    def _weighted(self, X: Table, averaged: bool) -> np.ndarray:
        shares = self._log.coefficients(averaged)
        vectors = self._log.vectors
        return np.vstack([kernels.scores(block, vectors, shares, self._kernel) for block in self._log.blocks(X)])

    def _scores(self, X: Table) -> np.ndarray:
        if self.prediction == "voted":
            return self._log.vote(X, self._kernel, self._log.survival())
        return self._weighted(X, averaged=self.prediction == "averaged")
