"""From a file, a Pillow image or an array to upright, opaque, 8-bit grey."""

import functools
import importlib.util
import os
from typing import IO

import numpy as np
from PIL import Image, ImageOps

from ..errors import Mark1Error, reason

MAX_PIXELS = 80_000_000
DRAFT_SIDE = 1000  # JPEG decodes several times faster at a fraction of its size
HEIC = (".heic", ".heif")
SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".gif", ".bmp", ".tif", ".tiff", ".webp", ".avif", ".pgm", ".ppm", *HEIC)
FORMATS = ["PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "AVIF", "PPM", "HEIF"]

Picture = str | os.PathLike[str] | Image.Image | np.ndarray


def grey(picture: Picture) -> np.ndarray:
    if isinstance(picture, str | os.PathLike):
        return flatten(decode(picture, str(picture)))
    if isinstance(picture, Image.Image):
        return flatten(_eight_bit(ImageOps.exif_transpose(picture) or picture))
    array = to_bytes(np.asarray(picture))
    if array.ndim == 3 and array.shape[2] in (2, 3, 4):
        return flatten(Image.fromarray(array))
    if array.ndim == 3 and array.shape[2] == 1:
        return array[:, :, 0]
    if array.ndim != 2:
        raise Mark1Error(f"A picture is height × width, with up to 4 channels, not of shape {array.shape}.")
    return array


def decode(file: str | os.PathLike[str] | IO[bytes], name: str) -> Image.Image:
    """The first frame, upright, with 8 bits a channel."""
    if name.lower().endswith(HEIC) and not _heic_is_ready():
        raise Mark1Error(f"{name}: HEIC pictures need the 'heic' extra: pip install \".[heic]\" in the checkout.")
    try:
        with Image.open(file, formats=_formats()) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            image.draft(None, (DRAFT_SIDE, DRAFT_SIDE))
            image.load()
            ImageOps.exif_transpose(image, in_place=True)
            return _eight_bit(image)
    except Image.DecompressionBombError:
        raise Mark1Error(f"{name}: more than the limit of {MAX_PIXELS:,} pixels. Scale it down.") from None
    except Image.UnidentifiedImageError:
        raise Mark1Error(f"{name}: not a picture. Use PNG, JPEG, GIF, BMP, TIFF or WebP.") from None
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise Mark1Error(f"{name}: cannot be read as a picture ({reason(error)}).") from None


def flatten(image: Image.Image) -> np.ndarray:
    """Lays what is transparent on a background that shows the ink."""
    tone = np.asarray(image.convert("L"))
    if "A" not in image.mode:
        return tone
    alpha = np.asarray(image.getchannel("A"))
    if alpha.min() == 255:
        return tone
    if np.median(border(alpha)) > 127:  # opaque paper with clear corners: more of the same paper
        paper = int(np.median(border(tone)))
    else:
        paper = 255 if not alpha.any() or np.average(tone, weights=alpha / 255) < 128 else 0
    sheet = Image.new("L", image.size, paper)
    sheet.paste(Image.fromarray(tone), mask=Image.fromarray(alpha))
    return np.asarray(sheet)


def border(pictures: np.ndarray) -> np.ndarray:
    """The outermost pixels of one picture, or of each in a stack."""
    edges = pictures[..., 0, :], pictures[..., -1, :], pictures[..., :, 0], pictures[..., :, -1]
    return np.concatenate(edges, axis=-1)


def to_bytes(values: np.ndarray) -> np.ndarray:
    """Pixels on any scale, such as 0 to 1, 0 to 16 or −1 to 1, brought to 0 to 255."""
    if values.dtype.kind not in "buif" or not values.size:
        raise Mark1Error("Pictures must be non-empty arrays of numbers.")
    if values.dtype == np.uint8 and values.max() > 31:
        return values
    if not np.isfinite(values).all():
        raise Mark1Error("The pictures hold NaN or infinite pixels.")
    low, high = min(0.0, float(values.min())), float(values.max())
    return np.rint((values.astype(np.float32) - low) * (255 / (high - low or 1))).astype(np.uint8)


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I;16"):
        deep = np.asarray(image)
        shallow = Image.fromarray(np.rint(deep / 257).astype(np.uint8))
        if "transparency" in image.info:
            shallow.putalpha(Image.fromarray(np.uint8(255) * (deep != image.info["transparency"])))
        return shallow
    if image.mode in ("I", "F"):
        return Image.fromarray(to_bytes(np.asarray(image)))
    if image.mode == "LAB":
        return image.getchannel("L")
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image.convert("L" if image.mode in ("1", "L") else "RGB")


def _formats() -> list[str]:
    """Raster formats only: Pillow would hand PostScript to an interpreter."""
    Image.init()
    return [name for name in FORMATS if name in Image.OPEN]


@functools.cache
def _heic_is_ready() -> bool:
    if importlib.util.find_spec("pillow_heif") is None:
        return False
    importlib.import_module("pillow_heif").register_heif_opener()
    return True
