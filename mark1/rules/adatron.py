"""Anlauf and Biehl's AdaTron: with w = Σ αᵢ·σᵢ, take each i in turn and set αᵢ ← max(0, αᵢ + η·(1 − w·σᵢ) / |σᵢ|²)."""

import numpy as np

from .stopping import Stop


def train(
    sigma: np.ndarray, w: np.ndarray, alpha: np.ndarray, rate: float, tol: float, max_updates: int
) -> tuple[int, Stop, list[int]]:
    """`w` and `alpha` start at zero. Returns the updates made, why it stopped, and the errors before each pass."""
    errors = []
    for update in range(max_updates):
        i = update % len(sigma)
        if i == 0:
            fields = np.array([w @ sigma[j] for j in range(len(sigma))])
            errors.append((fields <= 0).sum())
            # The present margin is the least field / |w|, and no margin can pass |w| / Σα. Stop when the two are close.
            if fields.min() > 0 and fields.min() * alpha.sum() >= (1 - tol) * (w @ w):
                return update, Stop.CONVERGED, errors
        change = max(-alpha[i], rate * (1 - w @ sigma[i]) / (sigma[i] @ sigma[i]))
        if change:
            alpha[i] += change
            w += change * sigma[i]
    return max_updates, Stop.MAX_UPDATES, errors
