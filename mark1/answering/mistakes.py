"""The pictures that a machine got wrong, and a sheet that shows them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np

from ..errors import Mark1Error
from .weight_images import GROUND, lettering, titled_sheet

if TYPE_CHECKING:
    from PIL import Image, ImageFont

TILE = 80  # the side of one picture, in pixels
GAP = 12
LINE = 16  # the height of a line of text
ACROSS = 5
RIGHT = (190, 240, 226)
WRONG = (255, 150, 80)
QUIET = (197, 202, 200)


@dataclass(frozen=True, eq=False)
class Mistake:
    number: int  #: its place among the pictures that were scored
    name: str
    target: str  #: the true class
    response: str | None  #: the machine's answer, or None if its lamps spell no class
    light: np.ndarray = field(repr=False)  #: what reached the retina, 20 × 20


def mistake_sheet(mistakes: Sequence[Mistake], original: Callable[[int], np.ndarray], title: str) -> "Image.Image":
    """Each picture, and beside it what reached the retina."""
    from PIL import Image, ImageDraw, ImageOps

    width = 2 * TILE + 2
    height = TILE + 3 * LINE + GAP
    top = 2 * GAP + LINE
    rows = math.ceil(len(mistakes) / ACROSS)
    sheet = titled_sheet((GAP + ACROSS * (width + GAP), top + rows * height), title, GAP)
    draw = ImageDraw.Draw(sheet)
    font = lettering(11)
    for place, mistake in enumerate(mistakes):
        row, column = divmod(place, ACROSS)
        x = GAP + column * (width + GAP)
        y = top + row * height
        try:
            picture = original(mistake.number)
        except (IndexError, Mark1Error):  # it was not kept, or its file has gone
            picture = mistake.light
        for left, tones in ((x, picture), (x + width - TILE, mistake.light)):
            method = Image.Resampling.NEAREST if max(tones.shape) < TILE else Image.Resampling.LANCZOS
            side = max(tones.shape)
            square = ImageOps.pad(Image.fromarray(tones).convert("RGB"), (side, side), color=GROUND)
            sheet.paste(square.resize((TILE, TILE), method), (left, y))
        said = "no class" if mistake.response is None else mistake.response
        lines = [("is ", mistake.target, RIGHT), ("said ", said, WRONG), ("", mistake.name, QUIET)]
        for number, (lead, words, colour) in enumerate(lines):
            fitted = _end_of(words, width - font.getlength(lead), font)
            draw.text((x, y + TILE + 2 + number * LINE), lead + fitted, colour, font)
    return sheet


def _end_of(words: str, width: float, font: "ImageFont.FreeTypeFont") -> str:
    """As much as fits. The end of a path says the most."""
    words = " ".join(words.split())[-TILE:]
    while font.getlength(words) > width:
        words = "…" + words[2:]
    return words
