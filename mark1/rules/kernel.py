"""The kernel perceptron: the dual rule, with a kernel K(a, b) in place of the product a·b.

A kernel measures how alike two examples are. Each takes two tables, and compares every row of one with every row of
the other.
"""

from collections.abc import Callable

import numpy as np

Kernel = Callable[[np.ndarray, np.ndarray], np.ndarray]


def linear(A: np.ndarray, B: np.ndarray) -> np.ndarray:
    """a·b + 1, where the 1 is the bias. This gives the plain perceptron."""
    return A @ B.T + 1


def polynomial(A: np.ndarray, B: np.ndarray, degree: int) -> np.ndarray:
    """(a·b + 1)^degree. Multiplying is much quicker than numpy's general power."""
    products = linear(A, B)
    power = products
    for _ in range(degree - 1):
        power = power * products
    return power


def rbf(A: np.ndarray, B: np.ndarray, gamma: float) -> np.ndarray:
    """The radial basis function, exp(−γ·|a − b|²), using |a − b|² = |a|² − 2·a·b + |b|²."""
    squared_distances = -2 * (A @ B.T)
    squared_distances += np.einsum("ij,ij->i", A, A)[:, None]
    squared_distances += np.einsum("ij,ij->i", B, B)
    return np.exp(-gamma * np.maximum(squared_distances, 0))


def scores(X: np.ndarray, corrected: np.ndarray, y: np.ndarray, kernel: Kernel) -> np.ndarray:
    """Σ yᵢ·K(x, xᵢ) for each x, over the examples xᵢ that were corrected."""
    return kernel(X, corrected) @ y
