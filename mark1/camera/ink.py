"""Tells the figure from the paper: 0 where there is paper, up to 1 where the ink is strongest."""

import numpy as np

from ..data.images.pictures import border

BLANK = 0.08  # a picture with less contrast than this holds no figure
FAINT = 0.25  # marks weaker than this share of the strongest are dropped


def find_ink(pictures: np.ndarray, polarity: str, even_light: bool) -> np.ndarray:
    """Takes a stack of grey pictures of one size."""
    ink = pictures.astype(np.float32)
    ink -= np.median(border(ink), axis=1)[:, None, None]
    if even_light:
        for uneven in np.flatnonzero(_unevenness(ink) > 1):
            evened = ink[uneven] - _fall_of_light(ink[uneven])
            if _unevenness(evened) < 2 + 2 * _grain(evened):  # otherwise it is a scene, not paper
                ink[uneven] = evened
    if polarity == "auto":
        # Ink is rare but far from the paper's tone, so it decides the sign of the sum of cubes.
        ink[np.einsum("nij,nij->n", ink * ink, ink) < 0] *= -1
    elif polarity == "dark":
        ink *= -1
    peak = ink.max(axis=(1, 2))
    faintest_ink = np.clip(5 * _grain(ink), FAINT * peak, 0.6 * np.abs(peak))
    faintest_ink[peak < BLANK * 255] = np.inf
    ink *= ink >= faintest_ink[:, None, None]
    ink /= np.maximum(peak, 1)[:, None, None]
    return ink


def _unevenness(ink: np.ndarray) -> np.ndarray:
    """How far the border strays from the paper's tone."""
    return np.median(np.abs(border(ink)), axis=-1)


def _grain(ink: np.ndarray) -> np.ndarray:
    """How much the border differs from one pixel to the next."""
    return np.median(np.abs(np.diff(border(ink))), axis=-1)


def _fall_of_light(picture: np.ndarray) -> np.ndarray:
    """The quadratic surface that fits the border, disregarding ink that crosses it."""
    y, x = (np.linspace(-1, 1, side, dtype=np.float32) for side in picture.shape)
    ys, xs = (border(grid) for grid in np.broadcast_arrays(y[:, None], x))
    terms = np.column_stack([np.ones_like(xs), xs, xs * xs, ys, ys * ys, xs * ys])
    tones = border(picture)
    trust = np.ones_like(xs)
    for _ in range(8):  # each fit trusts a pixel less the further it lay from the last fit
        fit = np.linalg.lstsq(terms * trust[:, None], tones * trust, rcond=None)[0]
        trust = np.maximum(np.abs(tones - terms @ fit), 1) ** -0.5
    y = y[:, None]
    return (fit[0] + fit[1] * x + fit[2] * x * x) + (fit[3] * y + fit[4] * y * y) + fit[5] * x * y
