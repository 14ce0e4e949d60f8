"""Wendemuth's Maxover: w ← w + r/N, where r = σ if h ≥ 0, and otherwise r = σ + w·(N − h)/(|w|² − h).

N is the number of weights, and h = w·σ is a pattern's field. A pattern is unstable if h/|w| < κ.
"""

import numpy as np

from .stopping import Stop

# Which pattern to take: the one with the smallest field, or an unstable one, at random or with the largest field.
WORST, RANDOM, NEAREST = range(3)


def start(sigma: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The patterns scaled to |σ|² = N, and the first weights: their sum, scaled to length N."""
    N = sigma.shape[1]
    sigma = sigma * np.sqrt(N) / np.linalg.norm(sigma, axis=1, keepdims=True)
    w = sigma.sum(axis=0)
    if not w.any():
        w = sigma[0]
    return sigma, w * (N / np.linalg.norm(w))


def train(
    sigma: np.ndarray, gram: np.ndarray, w: np.ndarray, choice: int, kappa: float, max_norm: float, draws: np.ndarray
) -> tuple[int, Stop, list[int]]:
    """`gram` holds every product σᵢ·σⱼ, and `draws` a random number from 0 to 1 for each update that is allowed.

    Returns the updates made, why it stopped, and the errors before each n updates.
    """
    N = len(w)
    fields = np.array([w @ sigma[j] for j in range(len(sigma))])
    errors = []
    for update in range(len(draws)):
        if update % len(sigma) == 0:
            errors.append((fields <= 0).sum())
        squared_length = w @ w
        if squared_length > (max_norm * N) ** 2:
            return update, Stop.MAX_NORM, errors
        if choice == WORST:
            i = fields.argmin()
        else:
            unstable = np.flatnonzero(fields < kappa * np.sqrt(squared_length))
            if len(unstable) == 0:
                return update, Stop.CONVERGED, errors
            i = unstable[int(draws[update] * len(unstable)) if choice == RANDOM else fields[unstable].argmax()]
        along_w = (N - fields[i]) / (squared_length - fields[i]) if fields[i] < 0 else 0.0
        w += (sigma[i] + along_w * w) / N
        fields += (gram[i] + along_w * fields) / N
    return len(draws), Stop.MAX_UPDATES, errors
