"""The estimator for the sigma-pi unit. scikit-learn makes the products of `rules/sigma_pi.py`, more quickly."""

import math
from dataclasses import field
from typing import ClassVar, Literal

import numpy as np
from pydantic import PositiveInt
from scipy import sparse
from sklearn.preprocessing import PolynomialFeatures

from ..errors import Mark1Error
from .parameters import ErrorLimit, with_parameters
from .perceptron import Perceptron
from .tables import Table, tidy

MAX_PRODUCTS = 10**8  # each needs a weight, even if it is always zero
MAX_VALUES = 10**9


@with_parameters
class SigmaPi(Perceptron):
    """A perceptron on the products of up to `degree` different inputs."""

    EXPECTED_FAILED_CHECKS: ClassVar[dict[str, str]] = Perceptron.EXPECTED_FAILED_CHECKS | {
        "check_class_weight_classifiers": "beside the check's products, which run into thousands, the bias hardly moves"
    }

    degree: PositiveInt = 2

    # These of the perceptron's parameters are fixed.
    learning_rate: float = field(default=1.0, init=False)
    start: Literal["zero", "random"] = field(default="zero", init=False)
    multiclass: Literal["rest", "argmax"] = field(default="rest", init=False)
    max_errors: ErrorLimit = field(default=0, init=False)
    n_shards: int = field(default=1, init=False)
    n_jobs: int | None = field(default=None, init=False)

    def _features(self, X: Table) -> Table:
        X = tidy(X)
        products = self._products_of(X.shape[1])
        in_each_row = np.diff(X.indptr) if sparse.issparse(X) else np.full(len(X), X.shape[1])
        counts, rows = np.unique(in_each_row, return_counts=True)
        values = sum(self._products_of(count) * times for count, times in zip(counts.tolist(), rows.tolist()))
        if products > MAX_PRODUCTS or values > MAX_VALUES:
            raise Mark1Error(f"degree={self.degree} makes {products:,} products of each example. Use KernelPerceptron.")
        made = PolynomialFeatures(self.degree, interaction_only=True, include_bias=False).fit_transform(X)
        return made.tocsr() if sparse.issparse(made) else made

    def _products_of(self, inputs: int) -> int:
        return sum(math.comb(inputs, size) for size in range(1, min(self.degree, inputs) + 1))
