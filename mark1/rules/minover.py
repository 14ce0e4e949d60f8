"""Krauth and Mézard's MinOver: always add the pattern σ with the smallest field h = w·σ.

The weights are w = Σ countᵢ·σᵢ, and `gram` holds every product σᵢ·σⱼ.
"""

import numpy as np

from .stopping import Stop


def train(gram: np.ndarray, counts: np.ndarray, tol: float, max_updates: int) -> tuple[int, Stop, list[int]]:
    """`counts` starts at zero. Returns the updates made, why it stopped, and the errors before each n updates."""
    fields = np.zeros(len(gram))
    squared_length = 0.0  # of w
    errors = []
    for update in range(max_updates):
        if update % len(gram) == 0:
            errors.append((fields <= 0).sum())
        worst = fields.argmin()
        # The present margin is h / |w|, and no margin can pass |w| / updates. Stop when the two are close.
        if fields[worst] > 0 and fields[worst] * update >= (1 - tol) * squared_length:
            return update, Stop.CONVERGED, errors
        squared_length += 2 * fields[worst] + gram[worst, worst]
        fields += gram[worst]
        counts[worst] += 1
    return max_updates, Stop.MAX_UPDATES, errors
