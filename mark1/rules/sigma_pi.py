"""The sigma-pi unit: a perceptron on the products of up to `degree` different inputs."""

from itertools import combinations

import numpy as np


def products(X: np.ndarray, degree: int) -> np.ndarray:
    """With degree 2, the row (a, b, c) becomes (a, b, c, ab, ac, bc)."""
    groups = [group for size in range(1, degree + 1) for group in combinations(range(X.shape[1]), size)]
    # Multiplying from the last input to the first rounds as scikit-learn's PolynomialFeatures does.
    return np.column_stack([X[:, group[::-1]].prod(axis=1) for group in groups])
