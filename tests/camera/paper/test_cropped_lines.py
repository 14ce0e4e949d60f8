"""A closely cropped word or number keeps all its marks, though they touch the edge and their stems line up."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from mark1.camera.paper.marks import find_marks
from mark1.files.resources import ASSETS
from mark1.structured.words.handwriting import FACES

SIZE = 48


def cropped(text, face, margin):
    font = ImageFont.truetype(str(ASSETS / "fonts" / face), SIZE)
    sheet = Image.new("L", (SIZE * (len(text) + 2), SIZE * 3))
    left = SIZE
    for letter in text:
        ImageDraw.Draw(sheet).text((left, SIZE), letter, 255, font)
        left += font.getlength(letter) + SIZE / 4
    return 255 - np.pad(sheet.crop(sheet.getbbox()), margin)


def on_shaded_ruled_paper(picture):
    tones = 0.2 + 0.8 * picture / 255
    tones[round(0.8 * len(picture))] *= 0.7
    grain = np.random.default_rng(0).normal(0, 3, picture.shape)
    return (tones * np.linspace(140, 230, picture.shape[1]) + grain).astype(np.uint8)


@pytest.mark.parametrize(
    ("ground", "margin"),
    [(np.asarray, 0), (np.asarray, 20), (np.invert, 3), (on_shaded_ruled_paper, 0), (on_shaded_ruled_paper, 8)],
)
def test_every_mark_is_found(ground, margin):
    cases = [(text, face) for text in ("shorten", "little", "1171") for face in FACES]
    found = [len(find_marks(ground(cropped(text, face, margin)))) for text, face in cases]
    assert found == [len(text) for text, _ in cases]
