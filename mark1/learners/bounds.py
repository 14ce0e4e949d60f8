"""Separability, margins and mistake bounds, for two classes and a zero start.

Everything is measured on σ = y·(x, 1), where the bias is one more weight. That margin is not the one that a support
vector machine reports, with which Novikoff's bound can be false.
"""

from numbers import Real
from typing import Any

import numpy as np
from scipy.optimize import linprog, nnls

from ..errors import Mark1Error
from ..rules import margin as plain
from ..rules.patterns import patterns
from .input_checks import as_our_errors, checked_labels, checked_table
from .tables import Table, dense


def is_separable(X: Table, y: Any) -> bool:
    """Whether some w has w·σ ≥ 1 for every example: a linear program."""
    sigma = _patterns(X, y)
    sigma = sigma / np.maximum(np.abs(sigma).max(axis=0), 1e-300)
    return linprog(np.zeros(sigma.shape[1]), -sigma, -np.ones(len(sigma)), bounds=(None, None)).status == 0


def radius(X: Table) -> float:
    """R: the length of the longest (x, 1)."""
    return plain.radius(dense(checked_table(X)))


def margin(X: Table, y: Any) -> float:
    """γ: the greatest min w·σ over unit vectors w, or 0 if no line separates the classes."""
    if not is_separable(X, y):
        return 0.0
    # The twin of `rules/margin.py` for large tables: SciPy's compiled least squares finds the same shortest blend.
    sigma = _patterns(X, y)
    system = np.vstack([sigma.T / np.abs(sigma).max(), np.ones(len(sigma))])
    shares = nnls(system, np.eye(len(system))[-1], maxiter=100 * len(sigma))[0]
    return float(np.linalg.norm(shares @ sigma / shares.sum()))


def novikoff_bound(X: Table, y: Any) -> float:
    """(R/γ)²: the most mistakes that the perceptron can make, in any order and any number of passes."""
    gamma = margin(X, y)
    return (radius(X) / gamma) ** 2 if gamma else float("inf")


def freund_schapire_bound(X: Table, y: Any, *, direction: Any, gamma: float) -> float:
    """((R + D)/γ)²: the most mistakes in one pass. It holds for any `direction` (bias last) and any `gamma` > 0."""
    sigma = _patterns(X, y)
    with as_our_errors():
        u = np.ravel(direction).astype(float)
    is_direction = len(u) == sigma.shape[1] and u.any() and np.isfinite(u).all()
    if not (is_direction and isinstance(gamma, Real) and 0 < gamma < np.inf):
        raise Mark1Error(f"direction needs {sigma.shape[1]} numbers, not all zero, and gamma must be above 0.")
    shortfall = np.linalg.norm(np.maximum(0, gamma - sigma @ u / np.linalg.norm(u)))
    return float(((radius(X) + shortfall) / gamma) ** 2)


def _patterns(X: Table, y: Any) -> np.ndarray:
    X = checked_table(X)
    y = checked_labels(y, X.shape[0])
    if len(classes := np.unique(y)) != 2:
        raise Mark1Error(f"Margins and bounds are for two classes, and the labels hold {len(classes)}.")
    return patterns(dense(X), np.where(y == classes[1], 1, -1))
