"""Compiled twins of the camera's `steps`, tested bit for bit against them. Importing this imports numba.

Each twin does the common case, and hands the other pictures to the plain step.
"""

import numpy as np

from ...hardware.retina import SIDE
from .. import ink as plain_ink
from ..paper import specks
from ..paper.pen import width_of_strokes
from ..projection import DETAIL, cell_edges, fine_strokes
from . import ink_kernels, projection_kernels

SIGNS = {"auto": 0, "light": 1, "dark": -1}


def find_ink(pictures: np.ndarray, polarity: str, even_light: bool) -> np.ndarray:
    if pictures.dtype != np.uint8:
        return plain_ink.find_ink(pictures, polarity, even_light)
    ink = np.empty(pictures.shape, np.float32)
    left_out = np.zeros(len(pictures), bool)
    ink_kernels.find_ink(np.require(pictures, requirements=["C", "W"]), SIGNS[polarity], even_light, ink, left_out)
    if left_out.any():
        ink[left_out] = plain_ink.find_ink(pictures[left_out], polarity, even_light)
    return ink


def without_specks(ink: np.ndarray) -> np.ndarray:
    """Works in place."""
    smallest, largest = ink_kernels.blob_sizes(np.ascontiguousarray(ink))
    speckled = smallest < specks.SMALL * largest
    if speckled.any():
        ink[speckled] = specks.without_specks(ink[speckled])
    return ink


def stroke_width(ink: np.ndarray) -> np.ndarray:
    return width_of_strokes(*ink_kernels.measure_strokes(np.ascontiguousarray(ink)))


def slide_rows(ink: np.ndarray, shift: np.ndarray, room: int) -> np.ndarray:
    count, height, width = ink.shape
    slid = np.zeros((count, height, width + 2 * room), ink.dtype)
    projection_kernels.slide_rows(np.ascontiguousarray(ink), np.ascontiguousarray(shift), room, slid)
    return slid


def with_a_broad_pen(
    ink: np.ndarray, middle: np.ndarray, span: np.ndarray, width: np.ndarray, pen: float
) -> np.ndarray:
    ink = np.ascontiguousarray(ink)
    fine, drawn, radius = fine_strokes(span, width, pen)
    light = np.empty((len(ink), SIDE, SIDE))

    def grid(chosen: np.ndarray, cells: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        spans = span.T[chosen]
        edges = cell_edges(middle.T[chosen], spans, cells)
        return np.flatnonzero(chosen), np.ascontiguousarray(edges), (cells / spans).astype(np.float32, order="C")

    projection_kernels.cover(ink, *grid(~fine, SIDE), light)
    projection_kernels.cover_broadly(ink, *grid(fine, SIDE * DETAIL), drawn, radius, light)
    return light
