"""The estimators that seek the widest margin. Each has a file of its name in `rules/`.

They work on the patterns σ = y·(x, 1), and h = w·σ is a pattern's field.
"""

from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field, PositiveInt
from scipy import sparse
from sklearn.preprocessing import normalize

from ..errors import Mark1Error
from ..rules import maxover
from ..rules.patterns import unit_length
from ..rules.stopping import Stop
from . import sparse_rules
from .compiled_rules import train_adatron, train_maxover, train_minover
from .estimator import Learner
from .input_checks import finite
from .parameters import AboveOne, Seed, Share, with_parameters
from .tables import MOST_PAIRED, Table, patterns, products, sparse_rows, thin_or_dense

MOST_DRAWS = 10**8  # Maxover makes its random numbers beforehand, one for each update
MAXOVER_CHOICES = {"worst": maxover.WORST, "random": maxover.RANDOM, "nearest": maxover.NEAREST}
Solution = tuple[np.ndarray, int, Stop, list[int]]  # one unit's weights, and what its rule's `train` returned


class _WidestMargin(Learner):
    """Each unit is solved alone. `mistakes_` counts the patterns on the wrong side, once for every n updates."""

    max_updates: int

    def _train(self, X: Table, signs: np.ndarray) -> str:
        X = thin_or_dense(X)
        with np.errstate(over="ignore"):
            finite((X.data if sparse.issparse(X) else X) ** 2 * self.max_updates)
        weights, updates, stops, errors = zip(*(self._solve(patterns(X, y)) for y in signs.T))
        # Weights of one length let the units' scores be compared.
        self._answer_with(finite(np.array([unit_length(w) for w in weights])))
        self.n_updates_ = sum(updates)
        self.n_iter_ = max(updates) // len(signs) + 1
        padded = [np.pad(counts, (0, self.n_iter_ - len(counts))) for counts in errors]
        self.mistakes_ = np.sum(padded, axis=0).tolist()
        return max(stops).name.lower()

    def _solve(self, sigma: Table) -> Solution:
        raise NotImplementedError


def _gram(sigma: Table) -> np.ndarray:
    if sigma.shape[0] > MOST_PAIRED:
        raise Mark1Error(f"This rule takes at most {MOST_PAIRED:,} examples. Use fewer, or AdaTron.")
    return products(sigma, sigma)


@with_parameters
class MinOver(_WidestMargin):
    """Always adds the σ with the smallest field. Stops when the margin is provably within `tol` of the greatest."""

    tol: Share = 0.005
    max_updates: PositiveInt = 200_000

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.poor_score = True  # where no line exists, it serves only the worst pattern
        return tags

    def _solve(self, sigma: Table) -> Solution:
        counts = np.zeros(sigma.shape[0])
        updates, stop, errors = train_minover(_gram(sigma), counts, float(self.tol), self.max_updates)
        return counts @ sigma, updates, stop, errors


@with_parameters
class AdaTron(_WidestMargin):
    """With w = Σ αᵢσᵢ: αᵢ ← max(0, αᵢ + η·(1 − hᵢ) / |σᵢ|²), where η is `relaxation`. Stops as MinOver does."""

    relaxation: Annotated[float, Field(gt=0, lt=2)] = 1.0
    tol: Share = 0.005
    max_updates: PositiveInt = 200_000

    def _solve(self, sigma: Table) -> Solution:
        w = np.zeros(sigma.shape[1])
        alpha = np.zeros(sigma.shape[0])
        train, rows = (
            (sparse_rules.train_adatron, sparse_rows(sigma)) if sparse.issparse(sigma) else (train_adatron, sigma)
        )
        updates, stop, errors = train(rows, w, alpha, float(self.relaxation), float(self.tol), self.max_updates)
        return w, updates, stop, errors


@with_parameters
class Maxover(_WidestMargin):
    """Wendemuth's rule: w ← w + r/N, where r = σ if h ≥ 0, and else σ + w·(N − h)/(|w|² − h).

    `choice` takes the `"worst"` pattern, or of those with h/|w| < `kappa` a `"random"` one or the `"nearest"`.
    |w| starts at N, the dimension, and the rule stops when it passes `max_norm` × N.
    """

    choice: Literal["worst", "random", "nearest"] = "nearest"
    kappa: float = 1e-6
    max_norm: AboveOne = 10.0
    max_updates: PositiveInt = 200_000
    random_state: Seed = None

    def _solve(self, sigma: Table) -> Solution:
        if self.max_updates > MOST_DRAWS:
            raise Mark1Error(f"max_updates is {self.max_updates:,}, but Maxover makes at most {MOST_DRAWS:,}.")
        draws = self._random.random_sample(self.max_updates)
        settings = MAXOVER_CHOICES[self.choice], float(self.kappa), float(self.max_norm), draws
        if sparse.issparse(sigma):
            return _maxover_by_shares(sigma, settings)
        sigma, w = maxover.start(sigma)
        updates, stop, errors = train_maxover(sigma, _gram(sigma), w, *settings)
        return w, updates, stop, errors


def _maxover_by_shares(sigma: Table, settings: tuple) -> Solution:
    """Starts as `maxover.start` does."""
    count, N = sigma.shape
    sigma = normalize(sigma) * np.sqrt(N)
    shares = np.ones(count) if sigma.sum(axis=0).any() else np.eye(1, count)[0]
    shares *= N / np.linalg.norm(shares @ sigma)
    updates, stop, errors = sparse_rules.train_maxover(_gram(sigma), shares, N, *settings)
    return shares @ sigma, updates, stop, errors
