"""Lettering by Pillow, whose pixels may differ from one computer to the next."""

import functools

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ...files.resources import FONTS


def draw_character(character: str, face: str, size: float, side: int, baseline: float) -> np.ndarray:
    sheet = Image.new("L", (side, side))
    ImageDraw.Draw(sheet).text((side / 2, baseline), character, 255, font(face, size), anchor="ms")
    return np.asarray(sheet)


@functools.lru_cache(maxsize=64)
def font(face: str, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONTS / face, size)
