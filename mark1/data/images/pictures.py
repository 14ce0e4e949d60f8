"""From a file, a Pillow image or an array to upright, opaque, 8-bit grey, or colour."""

import io
import os
from collections.abc import Mapping
from typing import IO, TYPE_CHECKING, Union, cast

import numpy as np

from .pixels import flatten_channels, to_bytes

if TYPE_CHECKING:
    from PIL import Image

HEIC = (".heic", ".heif")
SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".gif", ".bmp", ".tif", ".tiff", ".webp", ".avif", ".pgm", ".ppm", *HEIC)

Picture = Union[str, os.PathLike[str], "Image.Image", np.ndarray, bytes]


def grey(picture: Picture, name: str = "The picture") -> np.ndarray:
    return as_array(picture, name)


def as_array(picture: Picture, name: str = "The picture", colour: bool = False) -> np.ndarray:
    """In grey; but with `colour`, a picture that has colours gives height × width × 3.

    Messages call an array `name`, and a file by its path. Only a file or a Pillow image needs Pillow.
    """
    if isinstance(picture, str | os.PathLike):
        return read_picture(picture, str(picture), colour)
    if isinstance(picture, Mapping):  # as Hugging Face keeps a picture's file
        return as_array(picture.get("bytes") or picture.get("path") or b"", name, colour)
    if isinstance(picture, bytes):
        return read_picture(io.BytesIO(picture), name, colour)
    if hasattr(picture, "getbands"):  # a Pillow image: `isinstance` would have to import Pillow
        from .decoding import flatten, upright

        return flatten(upright(cast("Image.Image", picture)), colour)
    return flatten_channels(to_bytes(picture, name), name, colour)


def read_picture(file: str | os.PathLike[str] | IO[bytes], name: str, colour: bool = False) -> np.ndarray:
    """The same for a picture's file. Messages call it `name`."""
    from .decoding import decode, flatten

    return flatten(decode(file, name), colour)
