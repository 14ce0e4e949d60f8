"""From a photograph of one figure on paper to its stimulus."""

import numpy as np
import pytest
from helpers import drawing
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from PIL import Image, ImageDraw

from mark1.camera.framing import photograph
from mark1.camera.ink import box_around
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


@pytest.mark.parametrize("shape", ["ellipse", "rectangle"])
@pytest.mark.parametrize("margins", [(0, 0), (0, 30)], ids=["all round", "at two sides"])
@pytest.mark.parametrize("ground", [0, 255])
def test_a_clean_figure_that_touches_the_rim_looks_as_it_does_with_a_margin(shape, margins, ground):
    picture = Image.new("L", (110, 80), ground)
    inset = 4 if shape == "rectangle" else 0  # it is then turned, as a hand would draw it
    getattr(ImageDraw.Draw(picture), shape)((inset, inset, 109 - inset, 79 - inset), outline=255 - ground, width=7)
    figure = np.asarray(picture.rotate(inset, fillcolor=ground))
    figure = figure[box_around(figure != ground)]
    roomy = np.pad(figure, 30, constant_values=ground)
    assert overlap(lit(np.pad(figure, margins, constant_values=ground)), lit(roomy)) > 0.8


@pytest.mark.parametrize("lines", [np.s_[70:72], np.s_[::30], np.s_[:, ::30]], ids=["one", "across", "down"])
def test_ruling_that_a_figure_touches_on_perfectly_white_paper_is_still_rubbed_out(lines):
    picture = Image.new("L", (200, 200), 255)
    ImageDraw.Draw(picture).ellipse((60, 50, 140, 150), outline=0, width=7)
    ruled = np.array(picture)
    ruled[lines] = np.minimum(ruled[lines], 110)
    assert overlap(lit(ruled), lit(picture)) > 0.8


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
