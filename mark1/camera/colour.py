"""Pictures in colour, which have red, green and blue on a last axis, and their greys."""

import numpy as np

from .ink import border
from .resampling import shrink

BRIGHTNESS = np.array([19595, 38470, 7471], np.uint32)  # of red, green and blue, in 65,536ths
TINT = 20  # tones. Channels that differ by no more light no filter


def brightness(colours: np.ndarray) -> np.ndarray:
    """One colour picture, or a stack of them, in grey."""
    total = np.full(colours.shape[:-1], 1 << 15, np.uint32)  # a half, so that the shift rounds
    for channel, weight in enumerate(BRIGHTNESS):
        total += colours[..., channel] * weight
    return (total >> 16).astype(np.uint8)


def in_grey(picture: np.ndarray) -> np.ndarray:
    """One picture, which may be grey already."""
    return picture if picture.ndim == 2 else brightness(picture)


def has_colour(picture: np.ndarray) -> bool:
    """Whether one picture holds more than greys."""
    return picture.ndim == 3 and bool(np.ptp(picture, axis=2).max() > TINT)


def shrunk(picture: np.ndarray, longest: int) -> np.ndarray:
    """One picture, grey or in colour, averaged down until no side is above `longest`."""
    if picture.ndim == 2:
        return shrink(picture, longest)[0]
    return np.moveaxis(shrink(np.moveaxis(picture, 2, 0), longest)[0], 0, 2)


def figure_tones(colours: np.ndarray, polarity: str) -> np.ndarray:
    """A stack in greys in which a figure also stands out by its colour, as red does on an equally bright green."""
    tones = brightness(colours).astype(np.int16)
    apart = np.zeros_like(tones)
    for channel in range(len(BRIGHTNESS)):
        apart = np.maximum(apart, np.abs(_above_the_ground(colours[..., channel] - tones)))
    if polarity == "auto":
        above = _above_the_ground(tones).astype(np.int32)
        apart[(above * above * above).sum(axis=(1, 2), dtype=np.int64) <= 0] *= -1  # as `find_ink` decides
    elif polarity == "dark":
        apart *= -1
    return (tones + apart).clip(0, 255).astype(np.uint8)


def _above_the_ground(values: np.ndarray) -> np.ndarray:
    return values - np.median(border(values), axis=1).astype(np.int16)[:, None, None]
