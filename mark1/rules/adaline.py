"""Widrow and Hoff's delta rule: on every example, w ← w + η·(y − w·x)·x. It tends to least squares."""

import numpy as np


def update(w: np.ndarray, x: np.ndarray, y: int, rate: float) -> bool:
    """Moves even when the answer is right. Returns whether it was wrong."""
    score = x @ w[:-1] + w[-1]
    step = rate * (y - score)
    w[:-1] += step * x
    w[-1] += step
    return bool(y * score <= 0)
