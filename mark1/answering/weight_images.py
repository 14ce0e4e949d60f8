"""Weights as pictures: blue counts for, and orange against."""

import math
from typing import TYPE_CHECKING

import numpy as np

from ..files.resources import FONTS
from ..hardware.mark1 import Mark1
from ..hardware.retina import SIDE
from .inference import class_projection

if TYPE_CHECKING:  # `heat_map` must work without Pillow
    from PIL import Image, ImageFont

FOR = (78, 168, 255)
AGAINST = (255, 128, 44)
NEITHER = (12, 22, 23)
TILE = 100  # the side of one class's picture, in pixels
TILES_ACROSS = 10
MAX_TILES = 60
GROUND = (58, 63, 66)
TITLE = (255, 196, 84)


def heat_map(values: np.ndarray) -> np.ndarray:
    """400 values as a colour picture of the retina, scaled to the largest."""
    strength = (np.abs(values) / max(1e-9, np.abs(values).max()))[:, None] ** 0.8
    full = np.where(values[:, None] > 0, FOR, AGAINST)
    return (NEITHER + (full - NEITHER) * strength).astype(np.uint8).reshape(SIDE, SIDE, 3)


def lettering(size: int) -> "ImageFont.FreeTypeFont":
    from PIL import ImageFont

    return ImageFont.truetype(FONTS / "dejavu" / "DejaVuSans-Bold.ttf", size)


def titled_sheet(size: tuple[int, int], title: str, margin: int) -> "Image.Image":
    from PIL import Image, ImageDraw

    sheet = Image.new("RGB", size, GROUND)
    ImageDraw.Draw(sheet).text((margin, margin), title, TITLE, lettering(13))
    return sheet


def weight_sheet(hardware: Mark1, title: str) -> "Image.Image":
    """Each class's weights, carried back onto the retina."""
    from PIL import Image, ImageDraw

    classes = hardware.response.classes[:MAX_TILES]
    column_width = TILE + 10
    row_height = TILE + 28
    columns = max(5, min(TILES_ACROSS, len(classes)))
    rows = math.ceil(len(classes) / TILES_ACROSS)
    sheet = titled_sheet((10 + columns * column_width, 36 + rows * row_height), title, 10)
    draw = ImageDraw.Draw(sheet)
    for number, name in enumerate(classes):
        row, column = divmod(number, TILES_ACROSS)
        x = 10 + column * column_width
        y = 36 + row * row_height
        tile = Image.fromarray(heat_map(class_projection(hardware, number)))
        sheet.paste(tile.resize((TILE, TILE), Image.Resampling.NEAREST), (x, y))
        draw.text((x + TILE / 2, y + TILE + 12), " ".join(name.split())[:12], (240, 233, 212), lettering(12), "mm")
    return sheet
