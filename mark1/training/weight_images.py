"""Weights as pictures: blue counts for, and orange against."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ..hardware.mark1 import Mark1
from ..hardware.retina import SIDE
from ..resources import FONTS
from .inference import class_projection

FOR, AGAINST, NEITHER = (78, 168, 255), (255, 128, 44), (12, 22, 23)
TILE, ACROSS, MOST = 100, 10, 60


def heat_map(values: np.ndarray) -> np.ndarray:
    """400 values as a colour picture of the retina, scaled to the largest."""
    strength = (np.abs(values) / max(1e-9, np.abs(values).max()))[:, None] ** 0.8
    full = np.where(values[:, None] > 0, FOR, AGAINST)
    return (NEITHER + (full - NEITHER) * strength).astype(np.uint8).reshape(SIDE, SIDE, 3)


def lettering(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONTS / "dejavu" / "DejaVuSans-Bold.ttf", size)


def weight_sheet(hardware: Mark1, title: str) -> Image.Image:
    """Each class's weights, carried back onto the retina."""
    classes, step = hardware.response.classes[:MOST], TILE + 10
    rows = -(-len(classes) // ACROSS)
    sheet = Image.new("RGB", (10 + step * max(5, min(ACROSS, len(classes))), 36 + rows * (step + 18)), (58, 63, 66))
    draw = ImageDraw.Draw(sheet)
    draw.text((10, 10), title, (255, 196, 84), lettering(13))
    for number, name in enumerate(classes):
        x, y = 10 + number % ACROSS * step, 36 + number // ACROSS * (step + 18)
        tile = Image.fromarray(heat_map(class_projection(hardware, number)))
        sheet.paste(tile.resize((TILE, TILE), Image.Resampling.NEAREST), (x, y))
        draw.text((x + TILE / 2, y + TILE + 12), " ".join(name.split())[:12], (240, 233, 212), lettering(12), "mm")
    return sheet
