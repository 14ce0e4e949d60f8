"""A drawing that is held up to a webcam, in simulated frames."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from mark1.camera.colour import shrunk
from mark1.camera.paper.held_sheet import drawing_held_up
from scripts.simulations.simulated_webcam import FIGURES, KINDS, held_up


def ink_in(strokes, kind, seed):
    return drawing_held_up(shrunk(held_up(strokes, kind, np.random.default_rng(seed)), 320))


@pytest.mark.parametrize("kind", KINDS)
def test_only_the_drawing_is_left_of_a_room(kind):
    rows, columns = np.nonzero(ink_in(FIGURES["circle"], kind, seed=1))
    y, x = ((at - (at.min() + at.max()) / 2) / (np.ptp(at) / 2) for at in (rows, columns))
    assert np.hypot(y, x).min() > 0.6 and np.hypot(y, x).max() < 1.2
    assert np.histogram(np.arctan2(y, x), 12)[0].all()


@pytest.mark.parametrize("strokes", [[], None], ids=["a blank sheet", "no sheet"])
def test_a_face_and_a_hand_are_no_drawing(strokes):
    assert all(ink_in(strokes, kind, seed) is None for seed, kind in enumerate(KINDS))


def test_strokes_that_do_not_touch_are_one_figure_and_a_filled_one_is_whole():
    card = Image.new("L", (320, 240), 200)
    for y in (100, 120):
        ImageDraw.Draw(card).line((110, y, 210, y), 40, 4)
    ink = drawing_held_up(np.asarray(card))
    assert ink[100, 160] and ink[120, 160] and not ink[110, 160]
    ImageDraw.Draw(card).rectangle((120, 80, 200, 160), 40)
    assert drawing_held_up(np.asarray(card))[82:158, 122:198].all()


@pytest.mark.parametrize("shape", [(1, 1), (3, 320), (240, 320), (320, 180, 3)])
def test_noise_and_odd_sizes_give_nothing(shape):
    assert drawing_held_up(np.random.default_rng(0).integers(0, 256, shape, np.uint8)) is None
