"""Arrays of pixels on any scale, in colour or with opacity, brought to opaque bytes with numpy alone."""

import numpy as np

from ...camera.colour import in_grey
from ...camera.ink import border, find_ink
from ...errors import Mark1Error

MOST_CHANNELS = 4  # red, green, blue and opacity
# A picture seldom reaches both ends of its scale. Knowing the usual ones, we read it alike alone and in a stack.
USUAL_SCALES = ((0, 1), (-1, 1), (0, 16), (0, 255))
LEAST_OF_A_SCALE = 1 / 8  # pixels that use less of a scale are not on it
DEPTHS = (8, 10, 12, 14)  # scanners and microscopes often use only so many of a file's 16 bits
LIKENESS = 0.25  # neighbouring pixels of a picture are at least this well correlated; those of noise are not


def to_bytes(pixels: object, name: str) -> np.ndarray:
    """Pixels on any scale, such as 0 to 1, 0 to 16 or −1 to 1, brought to 0 to 255. Messages call them `name`."""
    if np.ma.isMaskedArray(pixels) and np.ma.is_masked(pixels):
        raise Mark1Error(f"{name}: some pixels are masked. Give them the paper's tone, with .filled(tone).")
    try:
        values = np.asarray(pixels)
    except ValueError:
        raise Mark1Error(f"{name}: its rows of pixels differ in length.") from None
    if values.dtype.kind not in "buif" or not values.size:
        raise Mark1Error(f"{name}: pictures must be non-empty arrays of numbers.")
    least, most = float(values.min()), float(values.max())
    if not np.isfinite([least, most]).all():
        raise Mark1Error(f"{name}: holds NaN or infinite pixels.")
    low, high = _scale(min(least, 0), most)
    if values.dtype == np.uint8 and high == 255:
        return values
    return np.rint((values.astype(np.float32) - low) * (255 / (high - low or 1))).astype(np.uint8)


def _scale(least: float, most: float) -> tuple[float, float]:
    for low, high in USUAL_SCALES:
        if low <= least and most <= high and most - least > LEAST_OF_A_SCALE * (high - low):
            return low, high
    return least, most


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


def flatten_channels(array: np.ndarray, name: str, colour: bool = False) -> np.ndarray:
    """One picture of bytes in grey: from grey, grey and opacity, RGB or RGBA. With `colour`, the last two give RGB."""
    if array.ndim == 2:
        return array
    if array.ndim != 3 or array.shape[2] > MOST_CHANNELS:
        raise Mark1Error(f"{name}: expected height × width, with up to 4 channels, not the shape {array.shape}.")
    channels = array.shape[2]
    picture = array[:, :, :3] if channels >= 3 else array[:, :, 0]
    if not colour:
        picture = in_grey(picture)
    return lay_on_paper(picture, array[:, :, -1]) if channels in (2, 4) else picture


def lay_on_paper(picture: np.ndarray, alpha: np.ndarray) -> np.ndarray:
    """Puts paper behind what is transparent, of a tone that shows the ink."""
    if alpha.min() == 255:
        return picture
    channels = np.moveaxis(np.atleast_3d(picture), 2, 0)
    if np.median(border(alpha)) > 127:  # opaque paper with clear corners: more of the same paper
        paper = np.median(border(channels), axis=1).astype(np.uint16)[:, None, None]
    elif not alpha.any() or np.average(in_grey(picture), weights=alpha / 255) < 128:  # no ink, or dark ink
        paper = np.array(255, np.uint16)
    else:
        paper = np.array(0, np.uint16)
    opacity = alpha.astype(np.uint16)
    laid = ((channels * opacity + paper * (255 - opacity) + 127) // 255).astype(np.uint8)
    return np.moveaxis(laid, 0, 2).reshape(picture.shape)
