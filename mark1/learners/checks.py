"""What the estimators refuse, and how a refusal leaves them as they were."""

import numbers
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from sklearn.base import BaseEstimator

from ..errors import Mark1Error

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
RANGES = {
    "learning_rate": (0, np.inf),
    "alpha": (1, np.inf),
    "relaxation": (0, 2),
    "held_out": (0, 1),
    "gamma": (0, np.inf),
    "max_norm": (1, np.inf),
    "tol": (0, 1),
    "max_errors": (-1, np.inf),
}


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
