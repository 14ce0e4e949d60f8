"""Makes fine strokes as broad as the retina needs, so that a ballpoint and a marker give the same stimulus."""

import numpy as np

from .blobs import find_blobs
from .filters import grow

SOLID = 0.27  # a figure whose "strokes" are wider than this share of its size is solid
SLIMMEST = 0.27  # a character's breadth, as a share of its length. A quarter of a circle has 0.2
MOST_LOOKED_AT = 20  # blobs
PLUS_BAND = 0.15  # how far the strokes of a plus sign stray from its middle, as a share of its size
PLUS_SHARE = 0.97  # the share of its ink that strays no further
PLUS_SQUARENESS = 0.7  # its shorter stroke, as a share of the longer


def stroke_width(ink: np.ndarray) -> np.ndarray:
    """In pixels, for each of a stack of figures. It is 0 for a solid figure, and for none."""
    inked = ink > 0
    size = np.maximum(inked.any(axis=1).sum(axis=1), inked.any(axis=2).sum(axis=1))
    return width_of_strokes(*_area_and_steps(ink), *_area_and_steps(inked.astype(np.int8)), size)


def is_a_character(ink: np.ndarray) -> bool:
    """Neither a solid dot, nor a nearly straight dash."""
    if not stroke_width(ink[None])[0]:
        return False
    across, along = np.linalg.eigvalsh(np.cov(np.nonzero(ink), bias=True))  # variances about its own axes
    return bool(across > SLIMMEST**2 * along)


def is_a_plus(ink: np.ndarray) -> bool:
    """Two strokes of about one length, which cross at their middles."""
    height, width = ink.shape
    rows, columns = np.nonzero(ink)
    on_the_bar = np.abs(rows / height - 0.5) < PLUS_BAND
    on_the_stem = np.abs(columns / width - 0.5) < PLUS_BAND
    is_squarish = min(height, width) > PLUS_SQUARENESS * max(height, width)
    return is_squarish and bool(np.mean(on_the_bar | on_the_stem) > PLUS_SHARE)


def sizes_of_characters(ink: np.ndarray, smallest: int = 0) -> np.ndarray:
    """In pixels, for each blob that is shaped like one, among those with most ink."""
    blobs = find_blobs(ink > 0)
    large = np.flatnonzero(blobs.size >= smallest)
    large = large[np.argsort(-blobs.area[large], kind="stable")[:MOST_LOOKED_AT]]
    shapes = (ink[blobs.top[blob] : blobs.bottom[blob], blobs.left[blob] : blobs.right[blob]] for blob in large)
    return blobs.size[large[[is_a_character(shape) for shape in shapes]]]


def width_of_strokes(
    area: np.ndarray, steps: np.ndarray, inked_area: np.ndarray, inked_steps: np.ndarray, size: np.ndarray
) -> np.ndarray:
    """From the measures of the ink, and of the same with every inked pixel at full strength."""
    solid = _width(inked_area, inked_steps) - 1 > SOLID * size  # less a pixel of blurred edge
    return np.where(solid, 0, _width(area, steps))


def _area_and_steps(ink: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """All the ink, and all its steps up and down along the rows and the columns."""
    padded = np.pad(ink, [(0, 0), (1, 1), (1, 1)])
    down, across = (np.abs(np.diff(padded, axis=axis)).sum(axis=(1, 2), dtype=np.float64) for axis in (1, 2))
    return ink.sum(axis=(1, 2), dtype=np.float64), down + across


def _width(area: np.ndarray, steps: np.ndarray) -> np.ndarray:
    """A stroke's area is its length × its width, and its outline is twice its length."""
    outline = steps * np.pi / 4  # going only along rows and columns is that much longer, on average
    return 2 * area / np.maximum(outline, 1e-9)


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
