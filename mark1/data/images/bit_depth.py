"""Brings 16-bit pixels down to 8 bits. Scanners and microscopes often use only the lowest 10, 12 or 14 of the 16."""

import numpy as np

from ...camera.ink import find_ink

DEPTHS = (8, 10, 12, 14)
LIKENESS = 0.25  # neighbouring pixels of a picture are at least this well correlated; those of noise are not


def from_sixteen_bits(deep: np.ndarray) -> np.ndarray:
    """A picture is taken to have fewer bits only if it would otherwise be blank, and holds more than noise."""
    shallow = _scaled(deep, 16)
    brightest = int(deep.max())
    depth = next((bits for bits in DEPTHS if brightest < 2**bits), None)
    if depth is None or find_ink(shallow[None], "auto", even_light=True).any() or _is_noise(deep):
        return shallow
    return _scaled(deep, depth)


def _scaled(deep: np.ndarray, bits: int) -> np.ndarray:
    return np.rint(deep / ((2**bits - 1) / 255)).astype(np.uint8)


def _is_noise(deep: np.ndarray) -> bool:
    tones = deep.astype(np.float32) - np.float32(deep.mean())
    neighbours = [
        (tones[:, :-1], tones[:, 1:]),
        (tones[:-1], tones[1:]),
        (tones[:-1, :-1], tones[1:, 1:]),
        (tones[:-1, 1:], tones[1:, :-1]),
    ]
    likeness = max((one * other).sum(dtype=np.float64) for one, other in neighbours)
    return bool(likeness <= LIKENESS * np.square(tones).sum(dtype=np.float64))
