"""What the estimators refuse, and how a refusal leaves them as they were."""

import numbers
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import numpy as np
from sklearn.base import BaseEstimator
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import assert_all_finite, check_array, column_or_1d, validate_data

from ..errors import Mark1Error
from ..machine import Machine
from .tables import Table

TABLE_FORM = {"accept_sparse": "csr", "dtype": np.float64, "order": "C"}
CHOICES = {
    "start": ("zero", "random"),
    "multiclass": ("rest", "argmax"),
    "average_over": ("trials", "updates"),
    "votes": ("survival", "held-out"),
    "prediction": ("last", "averaged", "voted"),
    "kernel": ("linear", "poly", "rbf"),
    "choice": ("worst", "random", "nearest"),
}
SWITCHES = ("shuffle", "ratchet", "balanced")
LEAST_COUNTS = {"max_iter": 1, "max_updates": 1, "n_shards": 1, "degree": 1, "n_units": 1, "max_errors": 0}
RANGES = {
    "learning_rate": (0, np.inf),
    "alpha": (1, np.inf),
    "relaxation": (0, 2),
    "held_out": (0, 1),
    "gamma": (0, np.inf),
    "kappa": (-np.inf, np.inf),
    "max_norm": (1, np.inf),
    "tol": (0, 1),
}
KINDS: dict[str, tuple[Any, str]] = {
    "n_jobs": (numbers.Integral, "a whole number"),
    "random_state": (numbers.Integral | np.random.RandomState, "a whole number or a RandomState"),
    "experiment": (str | os.PathLike, "a name or a file"),
    "machine": (Machine, "a Machine"),
    "settings": (Mapping, "a dict of dotted keys"),
}
OPTIONAL = ("max_errors", "gamma", "n_jobs", "random_state", "machine", "settings")


def check_parameters(estimator: BaseEstimator, also_optional: tuple[str, ...] = ()) -> None:
    """A parameter's name means the same in every estimator. The optional ones may be None."""
    for name, value in estimator.get_params(deep=False).items():
        if value is None and name in OPTIONAL + also_optional:
            continue
        if wanted := _wanted_instead(name, value):
            raise Mark1Error(f"{name} is {value!r:.60}, but should be {wanted}.")


def _wanted_instead(name: str, value: Any) -> str | None:
    if name in CHOICES:
        is_choice = isinstance(value, str) and value in CHOICES[name]
        return None if is_choice or (name == "kernel" and callable(value)) else f"one of {CHOICES[name]}"
    if name in SWITCHES:
        return None if isinstance(value, numbers.Integral | np.bool_) else "True or False"
    if name in LEAST_COUNTS:
        least = LEAST_COUNTS[name]
        return None if isinstance(value, numbers.Integral) and int(value) >= least else f"a whole number from {least}"
    if name in RANGES:
        low, high = RANGES[name]
        is_within = isinstance(value, numbers.Real) and low < float(value) < high
        return None if is_within else f"a number above {low} and below {high}"
    if name in KINDS:
        kind, in_words = KINDS[name]
        return None if isinstance(value, kind) else in_words
    return None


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
        raise Mark1Error("The arithmetic overflowed. Scale the features, or lower the learning rate.")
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
