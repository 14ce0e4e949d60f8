"""Rosenblatt's rule: if y·(w·x + b) ≤ 0, then w ← w + η·y·x and b ← b + η·y."""

import numpy as np


def update(w: np.ndarray, x: np.ndarray, y: int, rate: float = 1.0) -> bool:
    """Shows one example, and returns whether it was a mistake."""
    if y * (x @ w[:-1] + w[-1]) > 0:
        return False
    w[:-1] += rate * y * x
    w[-1] += rate * y
    return True
