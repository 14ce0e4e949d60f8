"""Filters that look at each pixel's neighbours. They work on one picture, or on a stack."""

import numpy as np


def spread(pick: np.ufunc, values: np.ndarray, down: int, across: int) -> np.ndarray:
    """`np.maximum` or `np.minimum` over each window of so many rows and columns that fits in the picture."""
    for size in (down, across):
        covered = 1
        while covered < size:  # each step doubles the run, so a wide window costs little more than a narrow one
            step = min(covered, size - covered)
            values = pick(values[..., :-step, :], values[..., step:, :])
            covered += step
        values = values.swapaxes(-2, -1)
    return values


def grow(values: np.ndarray, down: int, across: int) -> np.ndarray:
    """Each pixel becomes the brightest within so many rows and columns of it."""
    padded = np.pad(values, [(0, 0)] * (values.ndim - 2) + [(down, down), (across, across)])
    return spread(np.maximum, padded, 2 * down + 1, 2 * across + 1)


def closing(picture: np.ndarray, size: int, overhang: int) -> np.ndarray:
    """Paints over whatever is dark and too narrow to hold a square of this size.

    The square may hang over the picture's edge by `overhang` pixels, so the dark rim of a desk can count as wide.
    """
    brightest = spread(np.maximum, np.pad(picture, overhang), size, size)
    return spread(np.minimum, np.pad(brightest, size - 1 - overhang, constant_values=255), size, size)


def closing_to_the_corners(picture: np.ndarray) -> np.ndarray:
    """Paints over whatever is dark, however wide, unless it reaches all the way to a corner of the picture."""
    closed = np.full_like(picture, 255)
    for down in (1, -1):
        brightest_above = np.maximum.accumulate(picture[::down], axis=0)[::down]
        for across in (1, -1):
            brightest = np.maximum.accumulate(brightest_above[:, ::across], axis=1)[:, ::across]
            closed = np.minimum(closed, brightest)
    return closed


def blur(picture: np.ndarray) -> np.ndarray:
    """The gentlest blur of a picture of bytes: weights of 1, 2, 1 each way."""
    padded = np.pad(picture, 1, mode="edge").astype(np.uint16)
    rows = padded[:-2] + 2 * padded[1:-1] + padded[2:]
    return ((rows[:, :-2] + 2 * rows[:, 1:-1] + rows[:, 2:] + 8) // 16).astype(np.uint8)
