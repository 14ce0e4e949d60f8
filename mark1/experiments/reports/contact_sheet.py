"""Pictures beside what the retina sees of them."""

import math

import numpy as np
from PIL import Image, ImageDraw, ImageOps

from ...answering.weight_images import NEITHER, lettering
from ...data.slides import DataSet, Slides
from ...hardware.chance import Chance
from ...hardware.retina import SIDE, Retina

TILE = 80
PAIRS = 7
MOST_CLASSES = 60
LIT = (190, 240, 226)


def pair(slides: Slides, number: int, retina: Retina) -> Image.Image:
    both = Image.new("RGB", (2 * TILE + 2, TILE), (200, 200, 200))
    original = Image.fromarray(slides.picture(number))
    method = Image.Resampling.NEAREST if max(original.size) < TILE else Image.Resampling.LANCZOS
    is_a_sliver = min(original.size) * TILE < max(original.size)  # which would shrink to nothing
    fitted = original if is_a_sliver else ImageOps.contain(original, (TILE, TILE), method)
    both.paste(fitted, ((TILE - fitted.width) // 2, (TILE - fitted.height) // 2))
    s_units = retina.glance(slides.light[number][None]).reshape(SIDE, SIDE, 1)
    cells = Image.fromarray(np.where(s_units, LIT, NEITHER).astype(np.uint8))
    both.paste(cells.resize((TILE, TILE), Image.Resampling.NEAREST), (TILE + 2, 0))
    return ImageOps.expand(both, 1, (150, 150, 150))


def contact_sheet(data: DataSet, retina: Retina, rows_each: int = 1) -> Image.Image:
    """For each class, some rows of training pictures chosen at random."""
    classes = data.classes[:MOST_CLASSES]
    step = 2 * TILE + 16
    order = Chance(0, "contact sheet").order(len(data.train))
    bands = []
    for target, name in enumerate(classes):
        members = order[data.train.targets[order] == target]
        chosen = sorted(members[: PAIRS * rows_each].tolist())
        band = Image.new("RGB", (12 + PAIRS * step, 32 + math.ceil(len(chosen) / PAIRS) * (TILE + 22)), "white")
        draw = ImageDraw.Draw(band)
        title = f"{' '.join(name.split())[:60]}: {len(chosen)} of {len(members):,} training pictures"
        draw.text((12, 8), title, "black", lettering(15))
        for place, number in enumerate(chosen):
            x = 12 + place % PAIRS * step
            y = 32 + place // PAIRS * (TILE + 22)
            band.paste(pair(data.train, number, retina), (x, y))
            file = " ".join(data.train.names[number].rpartition("/")[2].split())
            draw.text((x, y + TILE + 4), file[-26:], (110, 110, 110), lettering(10))
        bands.append(np.asarray(band))
    return Image.fromarray(np.vstack(bands))
