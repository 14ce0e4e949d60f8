"""Generated pen strokes, and the built-in `handwriting`, which learns from them."""

import string

import numpy as np
import pytest
from PIL import Image, ImageDraw

from mark1 import Machine
from mark1.config.settings import DataSettings
from mark1.data.generated.penmanship import written
from mark1.data.readers.opening import described_by

# Drawn by Pillow in straight lines, which the generator has no part in.
OTHER_HANDS = [
    ("1", [[(25, 55), (62, 15), (60, 105)]]),
    ("1", [[(38, 35), (60, 15), (60, 105)], [(35, 105), (85, 105)]]),
    ("7", [[(30, 18), (85, 15), (50, 105)], [(42, 62), (92, 60)]]),
    ("4", [[(38, 15), (30, 65), (90, 65)], [(75, 30), (73, 105)]]),
    ("9", [[(80, 25), (55, 15), (35, 30), (38, 52), (60, 56), (80, 35), (80, 85), (62, 105), (35, 97)]]),
]


@pytest.mark.parametrize("character", string.digits + string.ascii_lowercase)
def test_every_picture_differs_and_has_a_margin(character):
    pictures = written(character, 9, 28)
    assert len({picture.tobytes() for picture in pictures}) == 9
    assert (pictures.max(axis=(1, 2)) > 127).all()
    assert not pictures[:, [0, -1]].any()
    assert not pictures[:, :, [0, -1]].any()


def test_a_picture_depends_on_its_seed_and_not_on_how_many_are_written():
    assert np.array_equal(written("7", 3, 28), written("7", 20, 28)[:3])
    assert not np.array_equal(written("7", 3, 28), written("7", 3, 28, seed=1))


def test_only_real_digits_are_tested_on():
    real, mixed = (described_by(DataSettings(source=source)) for source in ("mnist-sample", "handwriting"))
    assert len(mixed.names) > len(real.names)
    assert np.array_equal(*(one.stack[np.array(one.parts) == "test"] for one in (real, mixed)))


@pytest.mark.slow
def test_handwriting_knows_hands_that_mnist_lacks():
    machine = Machine("handwriting")
    machine.train()
    assert machine.evaluate().accuracy > 0.95
    for digit, lines in OTHER_HANDS:
        paper = Image.new("L", (120, 120), 255)
        for line in lines:
            ImageDraw.Draw(paper).line(line, fill=0, width=4)
        assert machine.classify(np.array(paper)) == digit, lines
