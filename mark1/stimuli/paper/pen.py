"""Makes fine strokes as broad as the retina needs, so that a ballpoint and a marker give the same stimulus."""

import numpy as np

from .filters import grow

SOLID = 0.27  # a figure whose "strokes" are wider than this share of its size is solid


def stroke_width(ink: np.ndarray) -> np.ndarray:
    """In pixels, for each of a stack of figures. It is 0 for a solid figure, and for none."""
    inked = ink > 0
    size = np.maximum(inked.any(axis=1).sum(axis=1), inked.any(axis=2).sum(axis=1))
    solid = _width(inked.astype(np.int8)) - 1 > SOLID * size  # less a pixel of blurred edge
    return np.where(solid, 0, _width(ink))


def _width(ink: np.ndarray) -> np.ndarray:
    """A stroke's area is its length × its width, and its outline is twice its length."""
    padded = np.pad(ink, [(0, 0), (1, 1), (1, 1)])
    steps = sum(np.abs(np.diff(padded, axis=axis)).sum(axis=(1, 2), dtype=np.float64) for axis in (1, 2))
    outline = steps * np.pi / 4  # going only along rows and columns is that much longer, on average
    return 2 * ink.sum(axis=(1, 2), dtype=np.float64) / np.maximum(outline, 1e-9)


def broaden(ink: np.ndarray, radius: np.ndarray) -> np.ndarray:
    """Adds to each side of each picture's strokes its own radius, which need not be a whole number of pixels."""
    for step in range(int(np.ceil(radius.max(initial=0)))):
        upright = grow(ink, 1, 0)
        # A cross and a square in turn make a round nib.
        grown = grow(upright, 0, 1) if step % 2 else np.maximum(upright, grow(ink, 0, 1))
        grown -= ink
        grown *= np.clip(radius - step, 0, 1).astype(ink.dtype)[:, None, None]
        ink = ink + grown
    return ink
