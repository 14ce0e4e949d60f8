import colorsys

import numpy as np
import pytest
from coloured import BLUE, GREEN, PRIMARIES, RED, colour_machine, thing, things
from PIL import Image

from mark1.camera.colour import has_colour, in_grey, shrunk
from mark1.camera.filters import FILTERED, HUE_OF, HUES, moved
from mark1.camera.framing import photograph
from mark1.config.experiment import load_settings
from mark1.config.settings import CameraSettings

PLAIN = CameraSettings(colour=True)
IMAGES = load_settings("images").camera
ORANGE = (240, 130, 20)
YELLOW = (245, 230, 40)
CREAM = (235, 225, 205)


def hues_seen(picture, camera=PLAIN):
    light = photograph(picture[None], camera)[0]
    return {HUES[hue].name for hue in HUE_OF[light[FILTERED] > 127]}


@pytest.mark.parametrize(("hue", "degrees"), list(zip(HUES, (0, 30, 60, 120, 180, 230, 275, 320))))
def test_a_speck_lights_its_own_filters_wherever_it_lies(hue, degrees):
    colour = np.multiply(colorsys.hsv_to_rgb(degrees / 360, 0.9, 0.9), 255)
    for row, column in [(0, 0), (0, 98), (98, 0), (98, 98), (0, 45), (33, 71), (52, 12)]:
        picture = np.full((100, 100, 3), 255, np.uint8)
        picture[row : row + 2, column : column + 2] = colour
        assert hues_seen(picture) == {hue.name}


@pytest.mark.parametrize("side", [64, 600])
def test_filters_see_where_a_colour_is(side):
    left, right = (thing(colour, side=side, size=0.2, place=(x, 0.5)) for colour, x in ((RED, 0.15), (BLUE, 0.85)))
    picture = np.minimum(left, right)
    lit = photograph(picture[None], PLAIN)[0][FILTERED] > 127
    assert {(HUES[hue].name, cell % 20 < 10) for hue, cell in zip(HUE_OF[lit], FILTERED[lit])} == {
        ("red", True),
        ("blue", False),
    }


def test_a_patch_of_one_colour_lights_every_filter_of_its_hue():
    light = photograph(thing(RED, RED)[None], IMAGES.model_copy(update={"colour": True}))[0]
    assert (light[FILTERED][HUE_OF == 0] > 127).mean() > 0.9


def test_a_fine_stroke_shows_on_a_large_page_and_grain_does_not():
    page = thing((40, 50, 120), (225, 225, 225), "ring", side=1100, size=0.1, place=(0.2, 0.7), pen=2)
    grainy = (page + np.random.default_rng(0).normal(0, 6, page.shape)).clip(0, 255).astype(np.uint8)
    assert hues_seen(grainy, IMAGES.model_copy(update={"colour": True})) == {"blue"}


@pytest.mark.parametrize("changes", [{}, {"tones": "grey"}, {"tones": "contrast"}, {"deskew": True}])
def test_without_colours_or_without_filters_the_camera_sees_greys(changes):
    pictures, _ = things(PRIMARIES, 2)
    greys = np.array([Image.fromarray(picture).convert("L") for picture in pictures])
    camera = IMAGES.model_copy(update=changes)
    expected = photograph(greys, camera)
    assert np.array_equal(photograph(pictures, camera), expected)
    expected[:, FILTERED] = 0
    for grey in (greys, np.repeat(greys[..., None], 3, axis=3)):
        assert np.array_equal(photograph(grey, camera.model_copy(update={"colour": True})), expected)


def test_a_picture_gives_the_same_light_alone_and_in_a_stack():
    pictures, _ = things(PRIMARIES, 3)
    camera = IMAGES.model_copy(update={"colour": True})
    assert np.array_equal(photograph(pictures, camera), [photograph(one[None], camera)[0] for one in pictures])


def of(*colours, **alike):
    return {str(number): {"colour": colour, **alike} for number, colour in enumerate(colours)}


SETS = {
    "equal brightness": of(RED, GREEN),
    "neighbouring hues": of(RED, ORANGE, YELLOW, BLUE),
    "pale and vivid": of(RED, (255, 180, 185)),
    "fine pens on cream paper": of(RED, ORANGE, BLUE, (20, 20, 20), ground=CREAM, shape="ring", side=120, pen=1),
    "small things on a coloured ground": of(RED, BLUE, YELLOW, ground=GREEN, size=0.08),
    "shapes as bright as their ground": {
        shape: {"colour": RED, "ground": GREEN, "shape": shape} for shape in ("ring", "cross")
    },
    "shape and colour": {
        f"{colour} {shape}": {"colour": colour, "shape": shape}
        for colour in (RED, GREEN)
        for shape in ("ring", "cross")
    },
}


@pytest.mark.parametrize("name", SETS)
def test_a_machine_learns_colours_and_still_sees_shape(name):
    machine = colour_machine(things(SETS[name]))
    pictures, labels = things(SETS[name], 6, seed=1)
    assert machine.classify_many(pictures) == labels


def test_jitter_moves_the_shape_and_mixes_no_colour_into_it():
    light = np.zeros((1, 400), np.uint8)
    light[0, FILTERED[44]] = 255
    light[0, 0] = 200
    shown = moved(light, PLAIN, lambda shape: np.roll(shape, 1, axis=1))
    assert np.flatnonzero(shown[0]).tolist() == [1, FILTERED[44]]


def test_a_jittered_machine_learns_colours():
    machine = colour_machine(**{"training.jitter_shift": 2, "training.jitter_rotation": 30})
    pictures, labels = things(PRIMARIES, seed=1)
    assert machine.classify_many(pictures) == labels


def test_colour_is_noticed_and_survives_shrinking():
    small = shrunk(thing(RED, side=200), 50)
    assert small.shape == (50, 50, 3) and tuple(small[25, 25]) == RED and has_colour(small)
    assert not has_colour(in_grey(small)) and not has_colour(thing((90, 92, 95)))
