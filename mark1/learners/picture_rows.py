"""Pictures as the rows of a table."""

import math

import numpy as np

from ..config.settings import CameraSettings
from ..errors import Mark1Error
from ..stimuli.camera import photograph
from .tables import Table


def as_rows(X: Table) -> tuple[Table, tuple[int, ...] | None]:
    """Flattens a stack of pictures, and gives their shape if that is what it was."""
    stacked = getattr(X, "ndim", 0) == 3 or (isinstance(X, list) and bool(X) and np.ndim(X[0]) == 2)
    return (np.reshape(X, (len(X), -1)), np.shape(X)[1:]) if stacked else (X, None)


class Photographer:
    """Fixes the pictures' shape and scale from the training table, so that a row's answer does not depend on others."""

    def __init__(self, X: np.ndarray, shape: tuple[int, ...] | None) -> None:
        width = X.shape[1]
        side = math.isqrt(X.shape[1])
        self.shape = tuple(shape or ((side, side) if side * side == width else (1, width)))
        if len(self.shape) != 2 or math.prod(self.shape) != width:
            raise Mark1Error(f"image_shape is {self.shape}, but a row has {width} pixels.")
        self.low = min(0.0, X.min())
        self.gain = 255 / (X.max() - self.low or 1)

    def light(self, X: np.ndarray, camera: CameraSettings) -> np.ndarray:
        pictures = np.rint(((X - self.low) * self.gain).clip(0, 255)).astype(np.uint8).reshape(-1, *self.shape)
        return np.vstack([photograph(pictures[start : start + 512], camera) for start in range(0, len(X), 512)])
