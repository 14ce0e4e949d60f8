"""From a photograph of one figure on paper to its stimulus."""

import numpy as np
import pytest
from helpers import drawing
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from mark1.camera.framing import photograph
from mark1.camera.paper.blobs import find_blobs
from mark1.camera.paper.marks import find_marks
from mark1.camera.paper.pen import stroke_width
from mark1.config.experiment import load_settings
from mark1.data.readers.opening import described_by
from scripts.simulations import simulated_paper as paper
from scripts.simulations.simulated_paper import drawn

CAMERA = load_settings("images").camera
SAMPLE = described_by(load_settings("digits").data)


def lit(picture, camera=CAMERA):
    return photograph(np.asarray(picture)[None], camera)[0].reshape(20, 20) > 64


def overlap(one, other):
    return (one & other).sum() / (one | other).sum()


@pytest.mark.parametrize("pen", [2, 6, 14])
def test_the_width_of_a_ring(pen):
    ink = 1 - np.asarray(drawing("ring", 200, pen), np.float32) / 255
    assert stroke_width(ink[None])[0] == pytest.approx(pen, rel=0.15)


@pytest.mark.parametrize("kind", paper.KINDS)
def test_every_kind_of_paper_gives_the_stimulus_of_clean_ink(kind):
    rng = np.random.default_rng(7)
    overlaps = []
    for number in range(4):
        ink = paper.placed(SAMPLE.stack[number], rng, pen=3 if number % 2 else None)
        clean = np.rint(255 * (1 - ink)).astype(np.uint8)
        overlaps.append(overlap(lit(paper.photographed(ink, kind, rng)), lit(clean)))
    assert np.median(overlaps) > 0.85 and np.mean(overlaps) > 0.8


def test_a_fine_pen_and_a_tiny_figure_give_the_stimulus_of_a_broad_pen():
    broad = lit(drawing("ring", 240, 16))
    far_away = np.pad(np.asarray(drawing("ring", 100, 2)), 900, constant_values=255)
    assert overlap(lit(drawing("ring", 240, 2)), broad) > 0.8 and overlap(lit(far_away), broad) > 0.75


@pytest.mark.parametrize("pen", [2, 9])
def test_a_single_stroke_stays_a_stroke_but_a_flat_loop_is_opened(pen):
    assert 1 <= lit(drawn([(100, 30), (103, 170)], pen=pen)).sum(axis=1).max() <= 3
    assert 1 <= lit(drawn([(30, 100), (170, 103)], pen=pen)).sum(axis=0).max() <= 3
    loop = drawn([(20, 90), (180, 90), (180, 115), (20, 115), (20, 90)], pen=2)
    assert not lit(loop)[10, 10] and lit(loop).any(axis=1).sum() >= 9


def test_a_speck_is_ignored_but_the_dot_of_an_i_and_the_eyes_of_a_face_are_not():
    stem = [(100, 90), (100, 170)]
    assert np.array_equal(lit(drawn(stem, [(20, 20)], [(180, 120)])), lit(drawn(stem)))
    assert len(find_blobs(lit(drawn(stem, [(100, 62)])))) == 2
    head = [(40, 40), (160, 40), (160, 160), (40, 160), (40, 40)]
    assert len(find_blobs(lit(drawn(head, [(80, 85)], [(120, 85)], pen=10)))) == 3
    rays = [[(10, 100), (28, 100)], [(172, 100), (190, 100)], [(100, 10), (100, 28)]]
    assert overlap(lit(drawn(head, *rays)), lit(drawn(head))) < 0.5


def test_the_bar_of_a_tightly_cropped_t_is_no_ruled_line():
    tee = lit(drawn([(0, 3), (200, 3)], [(100, 0), (100, 200)]))
    assert tee.sum(axis=1).max() >= 14 and tee.sum(axis=0).max() >= 12


@given(arrays(np.uint8, array_shapes(min_dims=2, max_dims=2, max_side=9)), st.sampled_from([1, 7, 40]))
def test_no_picture_breaks_the_camera(pixels, enlargement):
    picture = pixels.repeat(enlargement, axis=0).repeat(enlargement, axis=1)
    with np.errstate(all="raise", under="ignore"):
        assert photograph(picture[None], CAMERA).shape == (1, 400)
        for mark in find_marks(picture):
            left, top, right, bottom = mark.box
            assert 0 <= left < right <= picture.shape[1] and 0 <= top < bottom <= picture.shape[0]
