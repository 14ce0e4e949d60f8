import numpy as np
import pytest
from PIL import Image

from mark1.data.images.pictures import grey
from mark1.data.images.pixels import lay_on_paper
from mark1.data.readers.in_memory import from_memory


def noise(*shape, seed=0):
    return np.random.default_rng(seed).integers(0, 256, shape, np.uint8)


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


@pytest.mark.parametrize(("low", "high"), [(0, 1), (-1, 1), (0, 16), (0, 255)])
def test_a_picture_that_stops_short_of_its_scale_is_read_alike_alone_and_in_a_stack(low, high):
    shares = np.array([[[0, 1], [0.5, 0.25]], [[0.25, 0.75], [0.5, 0.25]]])
    stack = low + (high - low) * shares
    assert from_memory(stack, ["a", "b"]).stack[1].tolist() == grey(stack[1]).tolist() == [[64, 191], [128, 64]]


@pytest.mark.parametrize("top", [0.01, 25, 4000])
def test_any_other_scale_ends_at_the_brightest_pixel(top):
    assert grey(np.array([[0, top], [top / 5, 0]])).tolist() == [[0, 255], [51, 0]]
