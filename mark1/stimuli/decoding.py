"""Picture files and Pillow images, turned into arrays. Importing this file imports Pillow."""

import functools
import importlib.util
import os
from typing import IO

import numpy as np
from PIL import Image, ImageOps

from ..errors import Mark1Error, reason
from .pictures import HEIC, lay_on_paper, to_bytes

MAX_PIXELS = 80_000_000
DRAFT_SIDE = 1000  # JPEG decodes several times faster at a fraction of its size
FORMATS = ["PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "AVIF", "PPM", "HEIF"]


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


def longer_side(file: str | os.PathLike[str]) -> int:
    """Of a picture that `decode` has read, perhaps at a fraction of this size."""
    with Image.open(file, formats=_formats()) as image:
        return max(image.size)


def upright(image: Image.Image) -> Image.Image:
    """What `decode` gives, for an image that is already open."""
    return _eight_bit(ImageOps.exif_transpose(image) or image)


def flatten(image: Image.Image) -> np.ndarray:
    """The image in grey, with nothing transparent."""
    tone = np.asarray(image.convert("L"))
    if "A" not in image.mode:
        return tone
    return lay_on_paper(tone, np.asarray(image.getchannel("A")))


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
