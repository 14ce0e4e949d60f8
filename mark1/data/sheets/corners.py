"""Finds corner marks in a photograph, and from four of them the place of every other point of a flat page.

A mark is a dot in the middle of a ring, from whatever angle it is seen.
"""

import itertools
from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from ...camera.paper.blobs import find_blobs
from ...camera.paper.filters import blur, closing
from .sheet_layout import CORNERS, DOT, GAP, RING

DARK = 0.62  # print is darker than this share of the paper around it
MOST_MARKS = 12
MOST_BLOBS = 1500
WIDEST_PRINT = 30  # no line of a mark is wider than the photograph's side divided by this
# The share of its box that a blob fills. Seen from straight above, a dot fills 0.79 and a ring 0.4.
DOT_FILL = 0.58
RING_FILL = (0.2, 0.65)
SMALLEST_DOT = 20  # pixels of area
SMALLEST_RING = 14  # pixels across
# How far a dot and a ring may be from the printed ones. All but the first are logarithms of ratios.
OFF_CENTRE = 0.08  # as a share of the ring's size
WRONG_SIZE = 0.25
WRONG_AREA = 0.5
CENTRING_WEIGHT = 4  # of the three, being centred tells most
SHEET_SIZES = (0.4, 2.5)  # by which perspective may shrink or swell a sheet's area, beside that of a mark
RING_TO_DOT = (RING**2 - GAP**2) / DOT**2  # by area
SHEET_TO_MARK = (CORNERS[2][0] - CORNERS[0][0]) * (CORNERS[2][1] - CORNERS[0][1]) / (np.pi * (RING**2 - GAP**2))


def find_corner_marks(photo: np.ndarray) -> np.ndarray:
    """A row for each mark, the likeliest first: its x, its y and the area of its ring."""
    smooth = blur(photo)
    size = min(max(photo.shape) // WIDEST_PRINT + 1, *photo.shape)
    blobs = find_blobs(smooth < np.float32(DARK) * closing(smooth, size, size - 1))
    rows, columns = np.divmod(blobs.pixels, photo.shape[1])
    x = np.bincount(blobs.owner, columns, len(blobs)) / blobs.area + 0.5
    y = np.bincount(blobs.owner, rows, len(blobs)) / blobs.area + 0.5
    filled = blobs.area / (blobs.height * blobs.width)

    largest = np.argsort(-blobs.area, kind="stable")
    is_dot = (filled > DOT_FILL) & (blobs.area >= SMALLEST_DOT)
    is_ring = _within(filled, RING_FILL) & (blobs.size >= SMALLEST_RING)
    dots = largest[is_dot[largest]][:MOST_BLOBS]
    rings = largest[is_ring[largest]][:MOST_BLOBS, None]
    off_centre = np.hypot(x[rings] - x[dots], y[rings] - y[dots]) / blobs.size[rings]
    wrong_size = np.abs(np.log(blobs.size[rings] / blobs.size[dots] / (RING / DOT)))
    wrong_area = np.abs(np.log(blobs.area[rings] / blobs.area[dots] / RING_TO_DOT))
    ring, dot = np.nonzero((off_centre < OFF_CENTRE) & (wrong_size < WRONG_SIZE) & (wrong_area < WRONG_AREA))
    best = np.argsort((CENTRING_WEIGHT * off_centre + wrong_size + wrong_area)[ring, dot], kind="stable")[:MOST_MARKS]
    return np.column_stack([x[dots[dot]], y[dots[dot]], blobs.area[rings[ring, 0]]])[best]


def possible_sheets(marks: np.ndarray) -> Iterator[np.ndarray]:
    """The numbers of any four marks that lie as a sheet's could, clockwise."""
    for chosen in itertools.combinations(range(len(marks)), 4):
        four = np.array(chosen)
        x, y = (marks[four, :2] - marks[four, :2].mean(axis=0)).T
        four = four[np.argsort(np.arctan2(y, x))]
        across, down = (np.roll(marks[four, :2], -1, axis=0) - marks[four, :2]).T
        # The two sides that meet at a corner span about as much as the whole sheet, at that corner's scale.
        spans = np.roll(across, 1) * down - np.roll(down, 1) * across
        ratios = spans / marks[four, 2] / SHEET_TO_MARK
        if _within(ratios, SHEET_SIZES).all():
            yield four


def _within(values: np.ndarray, limits: tuple[float, float]) -> np.ndarray:
    return (values > limits[0]) & (values < limits[1])


def ways_round(four: np.ndarray) -> list[np.ndarray]:
    """Any of the four may be the top left corner, and the photograph may be a mirror image."""
    return [np.roll(order, turn) for order in (four, four[::-1]) for turn in range(4)]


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
