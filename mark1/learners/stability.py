"""Rules that seek the greatest margin. They work on σ = y·(x, 1), and h = w·σ is a pattern's field."""

from typing import Any

import numpy as np

from ..errors import Mark1Error
from .base import Learner, Table, compiled, dense, dot, finite

MAX_EXAMPLES = 15_000  # for the rules that keep every product σ·σ
WORST, RANDOM, NEAREST = range(3)
REASONS = ("converged", "max_norm", "max_updates")


@compiled
def _minover(gram: np.ndarray, counts: np.ndarray, tol: float, most: int, errors: np.ndarray) -> tuple[int, int]:
    fields, length2 = np.zeros(len(gram)), 0.0
    for update in range(most):
        j = fields.argmin()
        if update % len(gram) == 0:
            errors[update // len(gram)] = (fields <= 0).sum()
        # The margin is at least h / |w|, and no margin can pass |w| / updates.
        if fields[j] > 0 and fields[j] * update >= (1 - tol) * length2:
            return update, 0
        length2 += 2 * fields[j] + gram[j, j]
        fields += gram[j]
        counts[j] += 1
    return most, 2


@compiled
def _adatron(
    sigma: np.ndarray, w: np.ndarray, eta: float, tol: float, most: int, errors: np.ndarray
) -> tuple[int, int]:
    strengths = np.zeros(len(sigma))
    for update in range(most):
        j = update % len(sigma)
        if j == 0:
            fields = np.array([dot(w, row) for row in sigma])
            errors[update // len(sigma)] = (fields <= 0).sum()
            if fields.min() > 0 and fields.min() * strengths.sum() >= (1 - tol) * dot(w, w):
                return update, 0
        change = max(-strengths[j], eta * (1 - dot(w, sigma[j])) / dot(sigma[j], sigma[j]))
        if change:
            strengths[j] += change
            w += change * sigma[j]
    return most, 2


@compiled
def _maxover(
    sigma: np.ndarray,
    gram: np.ndarray,
    w: np.ndarray,
    choice: int,
    kappa: float,
    limit: float,
    luck: np.ndarray,
    errors: np.ndarray,
) -> tuple[int, int]:
    size, fields = len(w), np.array([dot(w, row) for row in sigma])
    for update in range(len(luck)):
        length2 = dot(w, w)
        if update % len(gram) == 0:
            errors[update // len(gram)] = (fields <= 0).sum()
        if length2 > limit**2:
            return update, 1
        if choice == WORST:
            j = fields.argmin()
        else:
            unstable = np.flatnonzero(fields < kappa * np.sqrt(length2))
            if not len(unstable):
                return update, 0
            j = unstable[int(luck[update] * len(unstable)) if choice == RANDOM else fields[unstable].argmax()]
        along = (size - fields[j]) / (length2 - fields[j]) if fields[j] < 0 else 0.0
        w += (sigma[j] + along * w) / size
        fields += (gram[j] + along * fields) / size
    return len(luck), 2


class _Stability(Learner):
    """Each unit is solved alone. `mistakes_` counts the patterns on the wrong side, once for every n updates."""

    max_updates: int

    def _train(self, X: Table, signs: np.ndarray) -> str:
        extended = np.column_stack([dense(X), np.ones(len(signs))])
        with np.errstate(over="ignore"):
            finite(extended**2 * self.max_updates)
        errors, reason = np.zeros((signs.shape[1], self.max_updates // len(signs) + 1), np.int64), 0
        for unit in range(signs.shape[1]):
            w, updates, why = self._solve(extended * signs[:, [unit]], errors[unit])
            w = finite(w / (np.linalg.norm(w) or 1))  # so that the units' fields can be compared
            self.coef_[unit], self.intercept_[unit] = w[:-1], w[-1]
            self.n_updates_, reason = self.n_updates_ + updates, max(reason, why)
            self.n_iter_ = max(self.n_iter_, updates // len(signs) + 1)
        self.mistakes_ = errors.sum(axis=0)[: self.n_iter_].tolist()
        return REASONS[reason]

    def _solve(self, sigma: np.ndarray, errors: np.ndarray) -> tuple[np.ndarray, int, int]:
        raise NotImplementedError


def _gram(sigma: np.ndarray) -> np.ndarray:
    if len(sigma) > MAX_EXAMPLES:
        raise Mark1Error(f"This rule takes at most {MAX_EXAMPLES:,} examples. Use fewer, or AdaTron.")
    return sigma @ sigma.T


class MinOver(_Stability):
    """Always adds the σ with the smallest field. Stops when the margin is provably within `tol` of the greatest."""

    def __init__(self, *, tol: float = 0.005, max_updates: int = 200_000) -> None:
        self.tol, self.max_updates = tol, max_updates

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.poor_score = True  # where no line exists, it serves only the worst pattern
        return tags

    def _solve(self, sigma: np.ndarray, errors: np.ndarray) -> tuple[np.ndarray, int, int]:
        counts = np.zeros(len(sigma))
        updates, why = _minover(_gram(sigma), counts, float(self.tol), self.max_updates, errors)
        return counts @ sigma, updates, why


class AdaTron(_Stability):
    """With w = Σ αᵢσᵢ: αᵢ ← max(0, αᵢ + η·(1 − hᵢ) / |σᵢ|²), where η is `relaxation`. Stops as MinOver does."""

    def __init__(self, *, relaxation: float = 1.0, tol: float = 0.005, max_updates: int = 200_000) -> None:
        self.relaxation, self.tol, self.max_updates = relaxation, tol, max_updates

    def _solve(self, sigma: np.ndarray, errors: np.ndarray) -> tuple[np.ndarray, int, int]:
        w = np.zeros(sigma.shape[1])
        updates, why = _adatron(sigma, w, float(self.relaxation), float(self.tol), self.max_updates, errors)
        return w, updates, why


class Maxover(_Stability):
    """Wendemuth's rule: w ← w + r/N, where r = σ if h ≥ 0, and else σ + w·(N − h)/(|w|² − h).

    `choice` takes the `"worst"` pattern, or of those with h/|w| < `kappa` a `"random"` one or the `"nearest"`.
    |w| starts at N, the dimension, and the rule stops when it passes `max_norm` × N.
    """

    def __init__(
        self,
        *,
        choice: str = "nearest",
        kappa: float = 1e-6,
        max_norm: float = 10.0,
        max_updates: int = 200_000,
        random_state: Any = None,
    ) -> None:
        self.choice, self.kappa, self.max_norm = choice, kappa, max_norm
        self.max_updates, self.random_state = max_updates, random_state

    def _solve(self, sigma: np.ndarray, errors: np.ndarray) -> tuple[np.ndarray, int, int]:
        size, choice = sigma.shape[1], ("worst", "random", "nearest").index(self.choice)
        sigma = sigma * np.sqrt(size) / np.linalg.norm(sigma, axis=1, keepdims=True)
        w = sigma.sum(axis=0) if sigma.sum(axis=0).any() else sigma[0].copy()
        w *= size / np.linalg.norm(w)
        limits = float(self.kappa), float(self.max_norm * size), self._random.random_sample(self.max_updates)
        updates, why = _maxover(sigma, _gram(sigma), w, choice, *limits, errors)
        return w, updates, why
