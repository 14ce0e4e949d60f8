"""The estimator for the sigma-pi unit. scikit-learn makes the products of `rules/sigma_pi.py`, more quickly."""

import math
from typing import Any

from sklearn.preprocessing import PolynomialFeatures

from ..errors import Mark1Error
from .perceptron import Perceptron
from .tables import Table, dense

MAX_VALUES = 10**9


class SigmaPi(Perceptron):
    """A perceptron on the products of up to `degree` different inputs."""

    learning_rate = 1.0
    start = "zero"
    multiclass = "rest"
    max_errors = 0
    n_shards = 1
    n_jobs = None

    def __init__(
        self, *, degree: int = 2, max_iter: int = 1000, shuffle: bool = False, random_state: Any = None
    ) -> None:
        self.degree = degree
        self.max_iter = max_iter
        self.shuffle = shuffle
        self.random_state = random_state

    def _features(self, X: Table) -> Table:
        products = sum(math.comb(X.shape[1], k) for k in range(1, min(self.degree, X.shape[1]) + 1))
        if products * X.shape[0] > MAX_VALUES:
            raise Mark1Error(f"degree={self.degree} makes {products:,} products of each example. Use KernelPerceptron.")
        return PolynomialFeatures(self.degree, interaction_only=True, include_bias=False).fit_transform(dense(X))
