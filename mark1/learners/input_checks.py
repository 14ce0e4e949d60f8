"""What the estimators refuse, and how a refusal leaves them as they were."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from sklearn.base import BaseEstimator
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import assert_all_finite, check_array, column_or_1d, validate_data

from ..errors import Mark1Error
from .tables import Table

TABLE_FORM = {"accept_sparse": "csr", "dtype": np.float64, "order": "C"}
OVERFLOWED = "The arithmetic overflowed. Scale the features, or lower the learning rate."


def checked_table(X: Table, estimator: BaseEstimator | None = None, reset: bool = False) -> Table:
    """X in float64. An estimator notes its columns if `reset`, and otherwise wants the same again."""
    with as_our_errors():
        if estimator is None:
            return check_array(_plain(X, "X"), **TABLE_FORM)
        return validate_data(estimator, _plain(X, "X"), reset=reset, **TABLE_FORM)


def checked_labels(y: Any, count: int) -> np.ndarray:
    """One class for each of `count` examples."""
    if y is None:
        raise Mark1Error("Learning requires y to be passed, but the target y is None.")
    with as_our_errors():
        y = column_or_1d(_plain(y, "y"), warn=True)
        if len(y) != count:
            raise Mark1Error(f"X and y are inconsistent: there are {count:,} examples and {len(y):,} labels.")
        if y.dtype == object and not all(isinstance(label, str) for label in y):
            raise Mark1Error("Unknown label type: labels should be all text or all numbers, with none missing.")
        assert_all_finite(y, input_name="y")
        check_classification_targets(y)
    return y


def at_least_two(classes: np.ndarray) -> np.ndarray:
    if len(classes) < 2:
        raise Mark1Error("The labels hold only one class, and learning needs two.")
    return classes


def _plain(values: Any, name: str) -> Any:
    """scikit-learn would refuse a matrix, and would learn from the numbers under a mask."""
    if np.ma.isMaskedArray(values) and np.ma.is_masked(values):
        raise Mark1Error(f"{name} has masked values. Fill them in, or leave those examples out.")
    return np.asarray(values) if isinstance(values, np.ndarray) else values


@contextmanager
def as_our_errors() -> Iterator[None]:
    """The refusals of scikit-learn and numpy keep their words. A Mark1Error is a ValueError too."""
    try:
        yield
    except ValueError as error:
        raise Mark1Error(str(error)) from None


def finite(values: Any) -> Any:
    if not np.isfinite(values).all():
        raise Mark1Error(OVERFLOWED)
    return values


@contextmanager
def all_or_nothing(estimator: BaseEstimator) -> Iterator[None]:
    """If the block fails, the estimator gets its old attributes back. So it must replace arrays, not edit them."""
    attributes = dict(vars(estimator))
    try:
        yield
    except Exception:
        vars(estimator).clear()
        vars(estimator).update(attributes)
        raise
