"""Tells the figure from the paper: 0 where there is paper, up to 1 where the ink is strongest."""

import numpy as np

BLANK = 0.08  # a picture with less contrast than this holds no figure
FAINT = 0.25  # marks weaker than this share of the strongest are dropped
GRAIN_REACH = 5  # so is what stands out by less than this many times the paper's grain
SURELY_INK = 0.6  # but never what has this share of the strongest mark's contrast
EVEN = 1  # tones. A border that strays no further is evenly lit
FITS = 8  # rounds of fitting the fall of light


def find_ink(pictures: np.ndarray, polarity: str, even_light: bool) -> np.ndarray:
    """Takes a stack of grey pictures of one size."""
    ink = pictures.astype(np.float32)
    ink -= np.median(border(ink), axis=1)[:, None, None]
    if even_light:
        for uneven in np.flatnonzero(_unevenness(ink) > EVEN):
            evened = ink[uneven] - _fall_of_light(ink[uneven])
            if _unevenness(evened) < 2 * (EVEN + _grain(evened)):  # otherwise it is a scene, not paper
                ink[uneven] = evened
    if polarity == "auto":
        # Ink is rare but far from the paper's tone, so it decides the sign of the sum of cubes.
        ink[np.einsum("nij,nij->n", ink * ink, ink) < 0] *= -1
    elif polarity == "dark":
        ink *= -1
    peak = ink.max(axis=(1, 2))
    faintest_ink = np.clip(GRAIN_REACH * _grain(ink), FAINT * peak, SURELY_INK * np.abs(peak))
    faintest_ink[peak < BLANK * 255] = np.inf
    ink *= ink >= faintest_ink[:, None, None]
    ink /= np.maximum(peak, 1)[:, None, None]
    return ink


def border(pictures: np.ndarray) -> np.ndarray:
    """The outermost pixels of one picture, or of each in a stack."""
    edges = pictures[..., 0, :], pictures[..., -1, :], pictures[..., :, 0], pictures[..., :, -1]
    return np.concatenate(edges, axis=-1)


def box_around(ink: np.ndarray, margin: int = 0) -> tuple[slice, ...]:
    """The rows and the columns that hold one picture's ink, and `margin` more on each side. If it has none, all."""
    inked = (np.flatnonzero(ink.any(axis=axis)) for axis in (1, 0))
    return tuple(slice(max(0, at[0] - margin), at[-1] + 1 + margin) if len(at) else slice(None) for at in inked)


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
    for _ in range(FITS):  # each fit trusts a pixel less the further it lay from the last fit
        fit = np.linalg.lstsq(terms * trust[:, None], tones * trust, rcond=None)[0]
        trust = np.maximum(np.abs(tones - terms @ fit), 1) ** -0.5
    y = y[:, None]
    return (fit[0] + fit[1] * x + fit[2] * x * x) + (fit[3] * y + fit[4] * y * y) + fit[5] * x * y
