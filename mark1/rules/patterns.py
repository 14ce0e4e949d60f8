"""Examples as patterns: σ = y·(x, 1). With the label folded in, every rule wants the same thing, w·σ > 0."""

import numpy as np


def patterns(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.column_stack([X, np.ones(len(X))]) * y[:, None]


def unit_length(w: np.ndarray) -> np.ndarray:
    """The same boundary, with |w| = 1. Zero stays zero."""
    return w / (np.linalg.norm(w) or 1)
