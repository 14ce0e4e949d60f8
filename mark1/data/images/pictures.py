"""From a file, a Pillow image or an array to upright, opaque, 8-bit grey."""

import os
from typing import IO, TYPE_CHECKING, TypeGuard, Union

import numpy as np

from ...errors import Mark1Error

if TYPE_CHECKING:
    from PIL import Image

HEIC = (".heic", ".heif")
SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".gif", ".bmp", ".tif", ".tiff", ".webp", ".avif", ".pgm", ".ppm", *HEIC)
BRIGHTNESS = np.array([19595, 38470, 7471], np.uint32)  # of red, green and blue, in 65,536ths

Picture = Union[str, os.PathLike[str], "Image.Image", np.ndarray]


def grey(picture: Picture, name: str = "The picture") -> np.ndarray:
    """Messages call an array `name`, and a file by its path. Only a file or a Pillow image needs Pillow."""
    if isinstance(picture, str | os.PathLike):
        return read_picture(picture, str(picture))
    if _is_pillow_image(picture):
        from .decoding import flatten, upright

        return flatten(upright(picture))
    array = to_bytes(picture, name)
    if array.ndim == 2:
        return array
    if array.ndim != 3 or array.shape[2] > 4:
        raise Mark1Error(f"{name}: expected height × width, with up to 4 channels, not the shape {array.shape}.")
    channels = array.shape[2]  # grey, grey and alpha, RGB or RGBA
    tone = _brightness(array) if channels >= 3 else array[:, :, 0]
    return lay_on_paper(tone, array[:, :, -1]) if channels in (2, 4) else tone


def read_picture(file: str | os.PathLike[str] | IO[bytes], name: str) -> np.ndarray:
    """A picture file in grey. Messages call it `name`."""
    from .decoding import decode, flatten

    return flatten(decode(file, name))


def enlargement(picture: Picture, decoded: np.ndarray) -> float:
    """How many times larger a picture is than what `grey` made of it. A large JPEG is decoded at a smaller size."""
    if not isinstance(picture, str | os.PathLike):
        return 1
    from .decoding import longer_side

    return longer_side(picture) / max(decoded.shape)


def _is_pillow_image(picture: object) -> TypeGuard["Image.Image"]:
    return hasattr(picture, "getbands")  # `isinstance` would have to import Pillow


def _brightness(colours: np.ndarray) -> np.ndarray:
    total = np.full(colours.shape[:2], 1 << 15, np.uint32)  # a half, so that the shift rounds
    for channel, weight in enumerate(BRIGHTNESS):
        total += colours[:, :, channel] * weight
    return (total >> 16).astype(np.uint8)


def lay_on_paper(tone: np.ndarray, alpha: np.ndarray) -> np.ndarray:
    """Puts paper behind what is transparent, of a tone that shows the ink."""
    if alpha.min() == 255:
        return tone
    if np.median(border(alpha)) > 127:  # opaque paper with clear corners: more of the same paper
        paper = int(np.median(border(tone)))
    elif not alpha.any() or np.average(tone, weights=alpha / 255) < 128:  # no ink, or dark ink
        paper = 255
    else:
        paper = 0
    opacity = alpha.astype(np.uint16)
    return ((tone * opacity + paper * (255 - opacity) + 127) // 255).astype(np.uint8)


def border(pictures: np.ndarray) -> np.ndarray:
    """The outermost pixels of one picture, or of each in a stack."""
    edges = pictures[..., 0, :], pictures[..., -1, :], pictures[..., :, 0], pictures[..., :, -1]
    return np.concatenate(edges, axis=-1)


def to_bytes(pixels: object, name: str = "The picture") -> np.ndarray:
    """Pixels on any scale, such as 0 to 1, 0 to 16 or −1 to 1, brought to 0 to 255."""
    if np.ma.isMaskedArray(pixels) and np.ma.is_masked(pixels):
        raise Mark1Error(f"{name}: some pixels are masked. Give them the paper's tone, with .filled(tone).")
    try:
        values = np.asarray(pixels)
    except ValueError:
        raise Mark1Error(f"{name}: its rows of pixels differ in length.") from None
    if values.dtype.kind not in "buif" or not values.size:
        raise Mark1Error(f"{name}: pictures must be non-empty arrays of numbers.")
    if values.dtype == np.uint8 and values.max() > 31:
        return values
    if not np.isfinite(values).all():
        raise Mark1Error(f"{name}: holds NaN or infinite pixels.")
    low = min(0.0, float(values.min()))
    high = float(values.max())
    return np.rint((values.astype(np.float32) - low) * (255 / (high - low or 1))).astype(np.uint8)
