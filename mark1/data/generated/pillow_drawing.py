"""Drawing by Pillow, whose pixels may differ from one computer to the next.

It draws the bundled glyphs, and the characters that are not among them.
"""

import functools

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ...files.resources import FONTS
from .shapes import SHAPES


def draw_character(character: str, face: str, size: float, side: int, baseline: float) -> np.ndarray:
    sheet = Image.new("L", (side, side))
    ImageDraw.Draw(sheet).text((side / 2, baseline), character, 255, _font(face, size), anchor="ms")
    return np.asarray(sheet)


def draw_shape(shape: str, outline: bool, side: int) -> np.ndarray:
    """The shape is about half as high as the sheet."""
    sheet = Image.new("L", (side, side))
    draw = ImageDraw.Draw(sheet)
    middle = side / 2
    reach = side / 4
    pen = side // 26
    corners = [(middle + x * reach, middle + y * reach) for x, y in SHAPES[shape]]
    if not outline:
        draw.polygon(corners, 255)
    elif shape == "cross":  # two strokes, as a hand draws it
        draw.line([(middle, middle - reach), (middle, middle + reach)], 255, pen)
        draw.line([(middle - reach, middle), (middle + reach, middle)], 255, pen)
    else:
        draw.line(corners + corners[:2], 255, pen, joint="curve")
    return np.asarray(sheet)


@functools.lru_cache(maxsize=16)
def _font(face: str, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONTS / face, size)
