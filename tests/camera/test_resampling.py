"""The numpy picture arithmetic, bit for bit against Pillow."""

import platform

import numpy as np
import PIL
import pytest
from PIL import Image

from mark1.camera.resampling import halve, reduce_ink, shrink_to_fit, transform
from mark1.data.generated import pillow_drawing
from mark1.data.images.pictures import grey, lay_on_paper


def noise(*shape, seed=0):
    return np.random.default_rng(seed).integers(0, 256, shape, np.uint8)


@pytest.mark.parametrize("margin", [0, 1, 9])
def test_transform_is_pillows(margin):
    picture = np.pad(noise(23, 31), margin)
    matrices = np.random.default_rng(1).normal(size=(200, 6)) * [1, 1, 10, 1, 1, 10]
    if platform.machine().lower() in ("x86_64", "amd64"):  # elsewhere Pillow fuses a multiply and an add
        matrices[:100] = matrices[:100].round(1)  # these land exactly on pixels' borders
    ours = transform(picture, matrices, 30)
    assert ours.any()
    assert np.array_equal(ours, pillow_drawing.transform(picture, matrices, 30))


def test_halve_is_pillows():
    picture = noise(40, 60)
    assert np.array_equal(halve(picture[None])[0], Image.fromarray(picture).reduce(2))


@pytest.mark.parametrize("factor", range(2, 13))
@pytest.mark.parametrize("shape", [(120, 120), (97, 131), (1, 50), (50, 3)])
def test_reduce_ink_is_pillows(factor, shape):
    ink = noise(*shape) / np.float32(251)
    ink[ink < 0.25] = 0
    assert np.array_equal(reduce_ink(ink, factor), Image.fromarray(ink).reduce(factor))


def test_shrink_to_fit_is_pillows():
    allowed = 0 if int(PIL.__version__.split(".")[0]) >= 13 else 1  # an older one may order its passes otherwise
    chance = np.random.default_rng(2)
    shapes = [(1, 300), (300, 1), (50, 50), (100, 100), (75, 75), *chance.integers(8, 700, (300, 2))]
    for seed, shape in enumerate(shapes):
        picture = noise(*shape, seed=seed)
        image = Image.fromarray(picture)
        image.thumbnail((50, 50), Image.Resampling.BOX)
        ours = shrink_to_fit(picture, 50)
        assert ours.shape == (image.height, image.width)
        assert np.abs(ours.astype(int) - image).max() <= allowed, shape


@pytest.mark.parametrize("channels", [2, 3, 4])
def test_an_array_turns_grey_as_its_image_does(channels):
    array = noise(200, 300, channels)
    assert np.array_equal(grey(array), grey(Image.fromarray(array)))


@pytest.mark.parametrize("paper", [0, 1, 77, 128, 255])
def test_every_tone_and_opacity_is_laid_on_paper_as_pillow_pastes_it(paper):
    tone, alpha = np.indices((256, 256), np.uint8)
    tone = np.pad(tone, 1, constant_values=paper)
    alpha = np.pad(alpha, 1, constant_values=255)
    sheet = Image.new("L", tone.shape, paper)
    sheet.paste(Image.fromarray(tone), mask=Image.fromarray(alpha))
    assert np.array_equal(lay_on_paper(tone, alpha), sheet)
