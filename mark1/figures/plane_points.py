"""The points of a figure of the plane: a preset, or the user's own, which are brought to the plane's scale."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..console.navigation import known_name
from ..console.scenes.plane import PRESETS
from ..errors import Mark1Error

MOST_POINTS = 2000  # some rules keep a number for each pair of points
REACH = 0.9  # rescaled points lie between −REACH and REACH
LEAST_SPAN = 0.5  # the rules' rates do not suit points that are huddled closer than this


class Points(NamedTuple):
    X: np.ndarray  # as the rule sees them, between −1 and 1
    y: np.ndarray  # +1 or −1
    names: tuple[str, str] = ("−1", "+1")
    middle: np.ndarray = np.zeros(2)
    scale: np.ndarray = np.ones(2)

    @property
    def are_rescaled(self) -> bool:
        return bool(self.middle.any() or (self.scale != 1).any())

    def in_users_units(self, places: np.ndarray) -> np.ndarray:
        return self.middle + self.scale * places


def read_points(points: str | ArrayLike | tuple[ArrayLike, ArrayLike], labels: ArrayLike | None) -> Points:
    if isinstance(points, str) and labels is None:
        return Points(*PRESETS[known_name(points, PRESETS, "points")]())
    if labels is not None:
        return _own_points(points, labels)
    if isinstance(points, tuple | list) and len(points) == 2:
        return _own_points(*points)
    raise Mark1Error(f"Give X and y, or the name of some points: {', '.join(PRESETS)}.")


def _own_points(places: object, labels: object) -> Points:
    X = _checked_places(places)
    y, names = _signs_and_names(labels, len(X))
    low, high = X.min(axis=0), X.max(axis=0)
    span = high - low
    if np.abs(X).max() <= 1 and span.min() >= LEAST_SPAN:
        return Points(X, y, names)
    middle = low + span / 2
    scale = np.where(span > 0, span / (2 * REACH), np.maximum(1, np.abs(middle)))
    return Points((X - middle) / scale, y, names, middle, scale)


def _checked_places(places: object) -> np.ndarray:
    try:
        X = np.array(places, float)
    except (TypeError, ValueError):
        raise Mark1Error("X must hold only numbers, two for each point.") from None
    if X.ndim != 2 or X.shape[1] != 2:
        raise Mark1Error(f"X must have a row of two numbers for each point, but its shape is {X.shape}.")
    if not np.isfinite(X).all():
        raise Mark1Error("X holds NaN or infinity. Leave those points out.")
    if len(X) > MOST_POINTS:
        raise Mark1Error(f"The plane takes at most {MOST_POINTS:,} points, not {len(X):,}. Give it a sample.")
    return X


def _signs_and_names(labels: object, count: int) -> tuple[np.ndarray, tuple[str, str]]:
    """As in scikit-learn, the class that sorts last is +1."""
    try:
        classes, numbers = np.unique(np.ravel(np.asarray(labels)), return_inverse=True)
    except (TypeError, ValueError):
        raise Mark1Error("y must be all numbers or all words, with none missing.") from None
    if len(numbers) != count:
        raise Mark1Error(f"X has {count:,} points, but y has {len(numbers):,} labels.")
    if (classes != classes).any():  # only NaN differs from itself
        raise Mark1Error("y holds NaN. Leave those points out.")
    if len(classes) != 2:
        raise Mark1Error(f"The plane takes two classes, but y has {len(classes):,}.")
    return 2 * numbers - 1, (str(classes[0]), str(classes[1]))
