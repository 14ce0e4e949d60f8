"""Pictures as the rows of a table."""

import math
import os
from typing import Any

import numpy as np
from scipy import sparse

from ..data.collection import Collection
from ..data.readers.in_memory import unlabelled
from ..errors import Mark1Error
from .input_checks import as_our_errors
from .tables import Table


def picture_files(X: Any) -> list[Any] | None:
    """The names in a list, an array or a pandas column of file names. None if X is anything else."""
    if isinstance(X, str | os.PathLike):
        raise Mark1Error(f"X is the one name {os.fspath(X)!r}, but should be a list of them.")
    if sparse.issparse(X):
        return None
    names = X if isinstance(X, list | tuple) else np.asarray(X)
    if isinstance(names, np.ndarray):
        if names.dtype.kind not in "OU" or names.shape[1:] not in ((), (1,)):
            return None
        names = names.ravel().tolist()
    is_name = [isinstance(name, str | os.PathLike) for name in names]
    if any(is_name) and not all(is_name):
        place = is_name.index(False)
        raise Mark1Error(f"X holds file names, but at position {place} it holds {names[place]!r:.60}.")
    return list(names) if any(is_name) else None


def as_rows(X: Table) -> tuple[Table, tuple[int, ...] | None]:
    """Flattens a stack of pictures, and gives their shape if that is what it was."""
    with as_our_errors():
        is_list_of_pictures = isinstance(X, list) and bool(X) and np.ndim(X[0]) == 2
        if is_list_of_pictures and len({np.shape(picture) for picture in X}) > 1:
            raise Mark1Error("The pictures in X differ in size. Make them one size, or give their file names.")
        if is_list_of_pictures or getattr(X, "ndim", 0) == 3:
            return np.reshape(X, (len(X), -1)), np.shape(X)[1:]
    return X, None


class Photographer:
    """Fixes the pictures' shape and scale from the training table, so that a row's answer does not depend on others."""

    def __init__(self, X: np.ndarray, shape: tuple[int, ...] | None) -> None:
        width = X.shape[1]
        side = math.isqrt(X.shape[1])
        if shape is None:
            shape = (side, side) if side * side == width else (1, width)
        self.shape = tuple(np.ravel(shape).tolist())
        if len(self.shape) != 2 or not all(isinstance(length, int) and length > 0 for length in self.shape):
            raise Mark1Error(f"image_shape is {shape!r}, but should be a height and a width.")
        if math.prod(self.shape) != width:
            raise Mark1Error(f"image_shape is {self.shape}, but a row has {width} pixels.")
        self.low = min(0.0, X.min())
        self.gain = 255 / (X.max() - self.low or 1)

    def pictures(self, X: np.ndarray) -> Collection:
        greys = np.rint(((X - self.low) * self.gain).clip(0, 255)).astype(np.uint8)
        return unlabelled(greys.reshape(-1, *self.shape), "Row")
