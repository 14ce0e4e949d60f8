"""How much each example counts: `sample_weight` times `class_weight`."""

import numbers
from collections.abc import Mapping
from typing import Any

import numpy as np

from ..errors import Mark1Error


def weighted_labels(
    signs: np.ndarray, y: np.ndarray, classes: np.ndarray, sample_weight: Any, class_weight: Any, own_units: bool
) -> np.ndarray:
    """`signs` is ±1 for each example and unit. Each is multiplied by the example's weight.

    With `own_units`, it goes as in scikit-learn's Perceptron: where each of several classes faces the rest, a class's
    weight counts only in its own unit. A weight of 0 still drops the class.
    """
    of_examples = np.ones(len(y)) if sample_weight is None else _checked(sample_weight, len(y))
    class_numbers = np.searchsorted(classes, y)
    totals = np.bincount(class_numbers, of_examples, len(classes))
    by_class = _of_classes(class_weight, classes, totals)[class_numbers, None]
    if own_units and len(classes) > 2:
        by_class = np.where(signs > 0, by_class, by_class > 0)
    labels = signs * (of_examples[:, None] * by_class)
    if not labels.any():
        raise Mark1Error("The weights of the examples are all zero, so there is no class to learn.")
    return labels


def _checked(sample_weight: Any, count: int) -> np.ndarray:
    try:
        weights: np.ndarray = np.ma.filled(np.ma.asarray(sample_weight, float), np.nan)
    except (TypeError, ValueError):
        raise Mark1Error("sample_weight should hold numbers, one for each example.") from None
    if weights.shape not in ((), (count,)):
        raise Mark1Error(
            f"sample_weight has the shape {weights.shape}. Give one number for each of {count:,} examples."
        )
    if not (np.isfinite(weights) & (weights >= 0)).all():
        raise Mark1Error("sample_weight holds a negative, infinite or NaN value. Weights start at 0.")
    return np.broadcast_to(weights, count)


def _of_classes(class_weight: Any, classes: np.ndarray, totals: np.ndarray) -> np.ndarray:
    if class_weight is None:
        return np.ones(len(classes))
    if isinstance(class_weight, str) and class_weight == "balanced":
        return totals.sum() / len(classes) / np.where(totals > 0, totals, 1)
    if not isinstance(class_weight, Mapping):
        raise Mark1Error(f"class_weight is {class_weight!r}, but should be 'balanced' or a dict of classes.")
    labels = classes.tolist()
    strangers = [label for label in class_weight if label not in labels]
    # With every class named, a stranger is no slip of the pen: a fold may just lack that class.
    if strangers and not all(label in class_weight for label in labels):
        raise Mark1Error(f"class_weight names {strangers[0]!r}, which is not among the classes, such as {labels[0]!r}.")
    for label, weight in class_weight.items():
        if not (isinstance(weight, numbers.Real) and 0 <= float(weight) < np.inf):
            raise Mark1Error(f"class_weight gives {label!r} the weight {weight!r}, but it should be a number from 0.")
    return np.array([class_weight.get(label, 1) for label in labels], float)
