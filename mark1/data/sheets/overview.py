"""A contact sheet of what was cut, to check by eye."""

import math

import numpy as np
from PIL import Image, ImageDraw

from ..generated.pillow_drawing import font
from .cutting import CutPage
from .printing import BOLD

TILE = 72
STEP = TILE + 4
ACROSS = 15
MARGIN = 12
HEADING = 34
MOST_TILES = 3000


def overview(pages: list[CutPage]) -> Image.Image:
    """A band for each class, with its drawings in the order in which they were cut."""
    classes: dict[str, list[np.ndarray]] = {}
    for page in pages:
        for drawing in page.drawings:
            classes.setdefault(drawing.label, []).append(drawing.picture)
    bands = []
    for label, pictures in classes.items():
        shown = pictures[: max(ACROSS, MOST_TILES // len(classes))]
        height = HEADING + math.ceil(len(shown) / ACROSS) * STEP + MARGIN // 2
        band = Image.new("L", (2 * MARGIN + ACROSS * STEP - 4, height), 232)
        count = f"{len(pictures):,}" if len(shown) == len(pictures) else f"the first {len(shown)} of {len(pictures):,}"
        ImageDraw.Draw(band).text((MARGIN, 9), f"{label}: {count}", "black", font(BOLD, 16))
        for place, picture in enumerate(shown):
            row, column = divmod(place, ACROSS)
            tile = Image.fromarray(picture).resize((TILE, TILE), Image.Resampling.LANCZOS)
            band.paste(tile, (MARGIN + column * STEP, HEADING + row * STEP))
        bands.append(np.asarray(band))
    return Image.fromarray(np.vstack(bands))
