"""Wendemuth's Maxover: w ← w + r/N, where r = σ if h ≥ 0, and otherwise r = σ + w·(N − h)/(|w|² − h).

N is the number of weights, and h = w·σ is a pattern's field. A pattern is unstable if h/|w| < κ.
"""

import numpy as np

from .stopping import Stop

# Which pattern to take: the one with the smallest field, or an unstable one, at random or with the largest field.
WORST, RANDOM, NEAREST = range(3)
ALL_STABLE = -1


def start(sigma: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The patterns scaled to |σ|² = N, and the first weights: their sum, scaled to length N."""
    N = sigma.shape[1]
    sigma = sigma * np.sqrt(N) / np.linalg.norm(sigma, axis=1, keepdims=True)
    w = sigma.sum(axis=0)
    if not w.any():
        w = sigma[0]
    return sigma, w * (N / np.linalg.norm(w))


def choose_pattern(fields: np.ndarray, choice: int, least_stable: float, draw: float) -> int:
    if choice == WORST:
        return int(fields.argmin())
    unstable = np.flatnonzero(fields < least_stable)
    if len(unstable) == 0:
        return ALL_STABLE
    return unstable[int(draw * len(unstable)) if choice == RANDOM else fields[unstable].argmax()]


def share_of_w(field: float, squared_length: float, N: int) -> float:
    """How much of w itself goes into r."""
    return (N - field) / (squared_length - field) if field < 0 else 0.0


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
        i = choose_pattern(fields, choice, kappa * np.sqrt(squared_length), draws[update])
        if i == ALL_STABLE:
            return update, Stop.CONVERGED, errors
        along_w = share_of_w(fields[i], squared_length, N)
        w += (sigma[i] + along_w * w) / N
        fields += (gram[i] + along_w * fields) / N
    return len(draws), Stop.MAX_UPDATES, errors
