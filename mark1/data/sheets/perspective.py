"""A flat page seen from an angle. Four points and their places in the photograph fix the place of every other."""

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image


def view_from(points: ArrayLike, seen_at: ArrayLike) -> np.ndarray:
    """The 3×3 matrix, or homography, that takes each of four points (x, y, 1) to a multiple of where it is seen."""
    equations = []
    for (x, y), (u, v) in zip(np.asarray(points), np.asarray(seen_at)):
        equations += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
    return np.append(np.linalg.solve(np.array(equations, float), np.ravel(seen_at)), 1).reshape(3, 3)


def straighten(photo: Image.Image, view: np.ndarray, area: tuple[float, float, float, float], scale: int) -> np.ndarray:
    """An area (left, top, width, height) as if seen from straight above, with `scale` pixels to its unit of length."""
    left, top, width, height = area
    matrix = view @ np.array([[1 / scale, 0, left], [0, 1 / scale, top], [0, 0, 1]])
    size = round(width * scale), round(height * scale)
    coefficients = (matrix / matrix[2, 2]).ravel()[:8].tolist()
    return np.asarray(photo.transform(size, Image.Transform.PERSPECTIVE, coefficients, Image.Resampling.BILINEAR))
