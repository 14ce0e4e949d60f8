"""What the family shares: checking input, one class against the rest, and the loop over passes."""

import numbers
from collections.abc import Iterator
from typing import Any, Self

import numpy as np
from numba import njit
from scipy import sparse
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import check_random_state
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from ..errors import Mark1Error

Table = Any  # an array or a sparse matrix, with a row for each example
BLOCK_VALUES = 1 << 22

# Sums may be reordered, which lets them use vector instructions.
compiled = njit(cache=True, nogil=True, fastmath={"reassoc", "contract"})

CHOICES = {
    "start": ("zero", "random"),
    "multiclass": ("rest", "argmax"),
    "average_over": ("trials", "updates"),
    "votes": ("survival", "held-out"),
    "prediction": ("last", "averaged", "voted"),
    "kernel": ("linear", "poly", "rbf"),
    "choice": ("worst", "random", "nearest"),
}
COUNTS = ("max_iter", "max_updates", "n_shards", "degree", "n_units")
RANGES = {"learning_rate": (0, np.inf), "alpha": (1, np.inf), "relaxation": (0, 2), "held_out": (0, 1)}
RANGES |= {"gamma": (0, np.inf), "max_norm": (1, np.inf), "tol": (0, 1), "max_errors": (-1, np.inf)}


@compiled
def dot(a: np.ndarray, b: np.ndarray) -> float:
    total = 0.0
    for i in range(len(a)):
        total += a[i] * b[i]
    return total


def dense(X: Table) -> np.ndarray:
    return np.ascontiguousarray(X.toarray() if sparse.issparse(X) else X)


def blocks(X: Table, order: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray, slice]]:
    """A dense table, the rows of it to visit, and their place in `order`. Sparse rows are unpacked a few at a time."""
    size = max(1, BLOCK_VALUES // X.shape[1]) if sparse.issparse(X) else max(1, len(order))
    for start in range(0, len(order), size):
        part = slice(start, start + size)
        yield (dense(X[order[part]]), np.arange(len(order[part])), part) if sparse.issparse(X) else (X, order, part)


def check_parameters(estimator: BaseEstimator) -> None:
    for name, value in estimator.get_params(deep=False).items():
        if name in CHOICES and value not in CHOICES[name] and not (name == "kernel" and callable(value)):
            raise Mark1Error(f"{name} is {value!r}, but should be one of {CHOICES[name]}.")
        if name in COUNTS and not (isinstance(value, numbers.Integral) and int(value) >= 1):
            raise Mark1Error(f"{name} is {value!r}, but should be a whole number from 1.")
        if name in RANGES and value is not None:
            low, high = RANGES[name]
            if not (isinstance(value, numbers.Real) and low < float(value) < high):
                raise Mark1Error(f"{name} is {value!r}, but should be above {low} and below {high}.")


def finite(values: Any) -> Any:
    if not np.isfinite(values).all():
        raise Mark1Error("The arithmetic overflowed. Scale the features, or lower the learning rate.")
    return values


class Learner(ClassifierMixin, BaseEstimator):
    """A rule fills in `_begin` and `_pass`, or all of `_train`. Two classes need one unit, and more need one each."""

    max_iter: int
    shuffle = False
    max_errors: int | None = None
    random_state: Any = None

    def fit(self, X: Table, y: Any) -> Self:
        X, signs = self._examples(X, y, fresh=True)
        self.stop_reason_ = self._train(X, signs)
        self.converged_ = self.stop_reason_ == "converged"
        return self

    def decision_function(self, X: Table) -> np.ndarray:
        check_is_fitted(self)
        X = self._features(validate_data(self, X, accept_sparse="csr", dtype=np.float64, order="C", reset=False))
        with np.errstate(over="ignore", invalid="ignore"):
            scores = finite(np.vstack([self._scores(block) for block, _, _ in blocks(X, np.arange(X.shape[0]))]))
        return scores[:, 0] if scores.shape[1] == 1 else scores

    def predict(self, X: Table) -> np.ndarray:
        scores = self.decision_function(X)
        return self.classes_[(scores > 0).astype(int) if scores.ndim == 1 else scores.argmax(axis=1)]

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        return tags

    def _examples(self, X: Table, y: Any, fresh: bool, classes: Any = None) -> tuple[Table, np.ndarray]:
        check_parameters(self)
        X, y = validate_data(self, X, y, accept_sparse="csr", dtype=np.float64, order="C", reset=fresh)
        check_classification_targets(y)
        X = self._features(X)
        if fresh:
            self.classes_ = np.unique(y if classes is None else classes)
            if len(self.classes_) < 2:
                raise Mark1Error("The labels hold only one class, and learning needs two.")
        signs = self._signs(y)
        if fresh:
            self.mistakes_: list[int] = []  # in each pass
            self.n_iter_ = self.n_updates_ = 0
            self._random = check_random_state(self.random_state)
            self.coef_, self.intercept_ = np.zeros((signs.shape[1], X.shape[1])), np.zeros(signs.shape[1])
            self._begin(X)
        return X, signs

    def _signs(self, y: np.ndarray) -> np.ndarray:
        """±1 for each example and unit."""
        if len(strangers := np.setdiff1d(y, self.classes_)):
            raise Mark1Error(f"The label {strangers[0]!r} is not among the classes.")
        signs = np.where(np.asarray(y)[:, None] == self.classes_, 1, -1).astype(np.int8)
        return np.ascontiguousarray(signs[:, 1:] if len(self.classes_) == 2 else signs)

    def _train(self, X: Table, signs: np.ndarray) -> str:
        for _ in range(self.max_iter):
            self._one_pass(X, signs)
            if self.max_errors is not None and self._done():
                break
        return self._why_stopped()

    def _one_pass(self, X: Table, signs: np.ndarray) -> None:
        order = self._random.permutation(len(signs)) if self.shuffle else np.arange(len(signs))
        with np.errstate(over="ignore", invalid="ignore"):
            wrong = self._pass(X, signs, order)
        self.mistakes_.append(int(np.count_nonzero(wrong.any(axis=1))))
        self.n_iter_, self.n_updates_ = self.n_iter_ + 1, self.n_updates_ + int(np.count_nonzero(wrong))

    def _done(self) -> bool:
        return self.mistakes_[-1] <= (self.max_errors or 0)

    def _why_stopped(self) -> str:
        if self.mistakes_[-1] == 0:
            return "converged"
        return "max_errors" if self._done() else "max_iter"

    def _features(self, X: Table) -> Table:
        return X

    def _begin(self, X: Table) -> None:
        pass

    def _pass(self, X: Table, signs: np.ndarray, order: np.ndarray) -> np.ndarray:
        """Visits these rows, and returns the direction in which each visit corrected each unit."""
        raise NotImplementedError

    def _scores(self, X: np.ndarray) -> np.ndarray:
        return X @ self.coef_.T + self.intercept_


class OnlineLearner(Learner):
    def partial_fit(self, X: Table, y: Any, classes: Any = None) -> Self:
        """One more pass, over these examples. The first call must name all the `classes`."""
        fresh = not hasattr(self, "classes_")
        if fresh and classes is None:
            raise Mark1Error("classes must be passed on the first call to partial_fit.")
        self._one_pass(*self._examples(X, y, fresh, classes))
        self.stop_reason_ = self._why_stopped()
        self.converged_ = self.stop_reason_ == "converged"
        return self
