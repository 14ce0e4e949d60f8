"""The sigma-pi unit: a perceptron on the products of up to `degree` different inputs."""

import math
from typing import Any

from sklearn.preprocessing import PolynomialFeatures

from ..errors import Mark1Error
from .base import Table, dense
from .perceptron import Perceptron

MAX_VALUES = 10**9


class SigmaPi(Perceptron):
    def __init__(
        self, *, degree: int = 2, max_iter: int = 1000, shuffle: bool = False, random_state: Any = None
    ) -> None:
        self.degree, self.max_iter, self.shuffle, self.random_state = degree, max_iter, shuffle, random_state

    learning_rate, start, multiclass, max_errors, n_shards, n_jobs = 1.0, "zero", "rest", 0, 1, None

    def _features(self, X: Table) -> Table:
        products = sum(math.comb(X.shape[1], k) for k in range(1, min(self.degree, X.shape[1]) + 1))
        if products * X.shape[0] > MAX_VALUES:
            raise Mark1Error(f"degree={self.degree} makes {products:,} products of each example. Use KernelPerceptron.")
        return PolynomialFeatures(self.degree, interaction_only=True, include_bias=False).fit_transform(dense(X))
