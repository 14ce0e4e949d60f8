"""The camera's compiled steps give the very same numbers as the plain ones."""

import numpy as np
import pytest
from helpers import drawing

from mark1.camera import steps
from mark1.camera.compiled import ink_kernels
from mark1.camera.framing import photograph
from mark1.camera.paper.blobs import find_blobs
from mark1.camera.steps import PLAIN
from mark1.config.experiment import load_settings
from mark1.config.settings import CameraSettings
from mark1.data import slides
from mark1.data.readers.opening import described_by

COMPILED = steps.compiled_steps()
SHAPES = [(1, 1), (1, 9), (7, 1), (2, 3), (16, 8), (28, 28), (31, 70), (53, 140)]


def awkward_pictures(shape, seed):
    """Strokes, specks, solids and noise, light and dark, on paper that is flat, grainy or unevenly lit."""
    rng = np.random.default_rng(seed)
    y, x = np.indices(shape)
    pictures = [np.zeros(shape), np.full(shape, 200), rng.integers(0, 256, shape), (x + y) % 2 * 255]
    pictures.append(128 + 100 * ((x == 1) * 1 - (x == 3)))  # as much light as dark
    for _ in range(20):
        middle_y, middle_x = rng.uniform(0, shape)
        distance = np.hypot(y - middle_y, x - middle_x + rng.uniform(-1, 1) * (y - middle_y))
        figure = np.clip(rng.choice([0.7, 1.5, 9]) - np.abs(distance - rng.uniform(0, max(shape) / 2)), 0, 1)
        figure = np.maximum(figure, rng.random(shape) < rng.choice([0, 0.01]))
        paper = 20 + rng.choice([0, 0, 30]) * x / shape[1] + rng.choice([0, 0, 1, 9]) * rng.normal(size=shape)
        picture = paper + rng.uniform(10, 235) * figure
        pictures.append(255 - picture if rng.random() < 0.5 else picture)
    return np.clip(pictures, 0, 255).astype(np.uint8)


@pytest.mark.parametrize("shape", SHAPES)
def test_each_step_equals_its_twin(shape):
    rng = np.random.default_rng(1)
    pictures = awkward_pictures(shape, 0)
    for polarity in ("dark", "light", "auto"):
        for even_light in (True, False):
            ink = PLAIN.find_ink(pictures, polarity, even_light)
            assert np.array_equal(COMPILED.find_ink(pictures, polarity, even_light), ink)
    assert np.array_equal(COMPILED.without_specks(ink.copy()), PLAIN.without_specks(ink))
    assert np.array_equal(COMPILED.stroke_width(ink), PLAIN.stroke_width(ink))
    shift = np.clip(rng.normal(0, 3, ink.shape[:2]), -4, 4)
    assert np.array_equal(COMPILED.slide_rows(ink, shift, 4), PLAIN.slide_rows(ink, shift, 4))

    middle = rng.uniform(-0.2, 1.2, (2, len(ink))) * np.array(shape)[:, None]
    span = rng.uniform(0.5, 2 * max(shape), (2, len(ink)))
    width = rng.choice([0, 0.1, 1, 3], len(ink))
    compiled, plain = (one.with_a_broad_pen(ink, middle, span, width, 3.3) for one in (COMPILED, PLAIN))
    # numpy's own last bit of a float64 depends on the processor's order of adding.
    assert np.array_equal(compiled.astype(np.float32), plain.astype(np.float32))


@pytest.mark.parametrize("share", [0.05, 0.3, 0.5])
def test_blobs_have_the_sizes_that_the_plain_search_finds(share):
    ink = (np.random.default_rng(2).random((40, 9, 13)) < share).astype(np.float32)
    smallest, largest = ink_kernels.blob_sizes(ink)
    for number, picture in enumerate(ink):
        sizes = find_blobs(picture > 0).size.tolist() or [0]
        assert (smallest[number], largest[number]) == (min(sizes), max(sizes))


@pytest.mark.parametrize("seed", range(24))
def test_any_camera_gives_the_same_light(seed):
    rng = np.random.default_rng(seed)
    switches = {key: bool(rng.random() < 0.6) for key in ("even_light", "frame", "centre", "deskew")}
    camera = CameraSettings(
        background=["keep", "paper", "backdrop"][seed % 3],
        pen=rng.choice([0, 1, 2.3, 4]),
        stretch=rng.random(),
        tones="ink" if seed % 5 else "grey",
        **switches,
    )
    pictures = awkward_pictures(SHAPES[seed % len(SHAPES)], seed)[::2]
    light = photograph(pictures, camera)
    assert np.array_equal(photograph(pictures, camera, COMPILED), light)
    assert np.array_equal(photograph(pictures[-1:], camera, COMPILED), light[-1:])


def test_a_large_picture_gets_the_same_light_from_the_twins_alone_and_in_a_stack():
    camera = CameraSettings(background="paper", frame=True, pen=1.6, deskew=True)
    stack = np.stack([np.pad(drawing(shape, 900, 3), 50, constant_values=255) for shape in ("ring", "ell")])
    assert np.array_equal(photograph(stack, camera, COMPILED), [photograph(one[None], camera)[0] for one in stack])


def test_a_large_set_gets_the_twins_and_the_same_slides(monkeypatch):
    settings = load_settings("digits", {"data.limit": 20, "data.test": 0.02})
    assert slides.steps_for(len(described_by(settings.data).names)) is PLAIN
    plain = slides.load_data(settings.data, settings.camera)
    monkeypatch.setattr(steps, "SECONDS_PER_PICTURE", 100)
    assert slides.steps_for(1) == COMPILED
    compiled = slides.load_data(settings.data, settings.camera)
    assert compiled.train.fingerprint() == plain.train.fingerprint()
    assert compiled.test.fingerprint() == plain.test.fingerprint()
