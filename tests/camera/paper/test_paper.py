"""The camera for paper, and the finding of marks."""

import subprocess
import sys

import numpy as np
import pytest
from helpers import ROOT, drawing
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from PIL import Image, ImageDraw
from scipy import ndimage

from mark1 import Machine
from mark1.camera.framing import photograph
from mark1.camera.paper import filters
from mark1.camera.paper.blobs import find_blobs
from mark1.camera.paper.marks import find_marks
from mark1.camera.paper.pen import stroke_width
from mark1.config.experiment import load_settings
from mark1.data.readers.opening import described_by
from scripts.benchmarks import measure_paper
from scripts.simulations import simulated_paper as paper

CAMERA = load_settings("images").camera
SAMPLE = described_by(load_settings("digits").data)


@pytest.fixture(scope="module")
def digits():
    machine = Machine("digits")
    machine.train()
    return machine


def lit(picture, camera=CAMERA):
    return photograph(np.asarray(picture)[None], camera)[0].reshape(20, 20) > 64


def overlap(one, other):
    return (one & other).sum() / (one | other).sum()


def drawn(*strokes, size=(200, 200), pen=5):
    """Each stroke is a list of corners. One corner makes a dot."""
    picture = Image.new("L", size, 255)
    draw = ImageDraw.Draw(picture)
    for corners in strokes:
        draw.line(corners, 0, pen)
        draw.circle(corners[0], pen / 2, 0)
    return np.asarray(picture)


@given(arrays(bool, array_shapes(min_dims=3, max_dims=3, max_side=12)))
def test_blobs_equal_scipys(stack):
    blobs = find_blobs(stack)
    expected = []
    for number, picture in enumerate(stack):
        labels, _ = ndimage.label(picture, np.ones((3, 3)))
        for label, (rows, columns) in enumerate(ndimage.find_objects(labels), 1):
            expected.append((number, rows.start, columns.start, rows.stop, columns.stop, (labels == label).sum()))
    found = zip(blobs.picture, blobs.top, blobs.left, blobs.bottom, blobs.right, blobs.total(stack))
    assert sorted(found) == sorted(expected)


@given(arrays(np.uint8, (9, 11)), st.integers(1, 9), st.booleans())
def test_closing_equals_its_definition(picture, size, overhanging):
    overhang = size - 1 if overhanging else 0
    expected = np.full_like(picture, 255)
    for top in range(-overhang, 9 - size + overhang + 1):
        for left in range(-overhang, 11 - size + overhang + 1):
            square = np.s_[max(0, top) : top + size, max(0, left) : left + size]
            expected[square] = np.minimum(expected[square], picture[square].max())
    assert np.array_equal(filters.closing(picture, size, overhang), expected)


@pytest.mark.parametrize("pen", [2, 6, 14])
def test_the_width_of_a_ring(pen):
    ink = 1 - np.asarray(drawing("ring", 200, pen), np.float32) / 255
    assert stroke_width(ink[None])[0] == pytest.approx(pen, rel=0.15)


@pytest.mark.parametrize("kind", paper.KINDS)
def test_every_kind_of_paper_gives_the_stimulus_of_clean_ink(kind):
    rng = np.random.default_rng(7)
    overlaps = []
    for number in range(8):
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


@pytest.mark.parametrize("kind", ["plain", "ruled", "squared", "hard shadow", "vignette"])
def test_blank_paper_has_no_marks(kind):
    assert find_marks(paper.photographed(np.zeros((400, 500)), kind, np.random.default_rng(0))) == []


@given(arrays(np.uint8, array_shapes(min_dims=2, max_dims=2, max_side=9)), st.sampled_from([1, 7, 40]))
def test_no_picture_breaks_the_camera(pixels, enlargement):
    picture = pixels.repeat(enlargement, axis=0).repeat(enlargement, axis=1)
    with np.errstate(all="raise", under="ignore"):
        assert photograph(picture[None], CAMERA).shape == (1, 400)
        for mark in find_marks(picture):
            left, top, right, bottom = mark.box
            assert 0 <= left < right <= picture.shape[1] and 0 <= top < bottom <= picture.shape[0]


def test_photographs_of_things_get_one_polarity_and_no_pen():
    rng = np.random.default_rng(0)
    pictures, outlines = zip(*(paper.hand(number % 3 * 2, rng) for number in range(30)))
    machine = Machine(data=(list(pictures), [number % 3 for number in range(30)]))
    camera = machine.settings.camera
    assert (camera.background, camera.polarity, camera.pen) == ("backdrop", "dark", 0)
    for picture, outline in zip(pictures, outlines):
        assert (
            overlap(
                lit(picture, camera),
                lit(255 * outline.astype(np.uint8), camera.model_copy(update={"polarity": "light"})),
            )
            > 0.7
        )
    machine.save("m.mark1")
    assert Machine.load("m.mark1", data=(list(pictures), [number % 3 for number in range(30)])).train()["epochs"]


def test_scenes_are_given_one_polarity_and_otherwise_left_alone():
    rng = np.random.default_rng(0)
    scenes = [np.clip(128 + 900 * ndimage.gaussian_filter(rng.normal(size=(90, 90)), 4), 0, 255) for _ in range(12)]
    data = [scene.astype(np.uint8) for scene in scenes], [0, 1] * 6
    automatic = Machine(data=data).trainer.data.train
    plain = Machine(data=data, settings=measure_paper.WITHOUT | {"camera.polarity": "dark"}).trainer.data.train
    assert automatic.fingerprint() == plain.fingerprint()


def test_a_machine_saved_before_keeps_its_camera_even_when_resumed_by_name(cli):
    Machine("digits", settings=measure_paper.WITHOUT | {"data.limit": 5}).save("old.mark1")
    assert (
        cli("train", "digits", "--set", "data.limit=5", "--resume", "old.mark1", "--out", "on", "--no-report").status
        == 0
    )
    assert Machine.load("on/machine.mark1").settings.camera.background == "keep"
    assert Machine.load(ROOT / "tests/fixtures/format-1/machine.mark1").settings.camera.pen == 0


def test_the_parts_of_a_mark_are_joined_and_close_lines_are_not():
    five = [[(40, 30), (36, 55), (60, 60), (60, 80), (35, 88)], [(70, 22), (98, 20)]]
    eye = [[(120, 50), (120, 88)], [(120, 30)]]
    equals = [[(165, 50), (205, 50)], [(165, 66), (205, 66)]]
    below = [[(x, 100), (x, 155)] for x in (45, 120, 185)]
    marks = find_marks(drawn(*five, *eye, *equals, *below, [(250, 20)], size=(280, 200), pen=4))
    assert [mark.line for mark in marks] == [0, 0, 0, 1, 1, 1]
    assert marks[0].box[2] >= 98 and marks[1].box[1] <= 30 and marks[2].box[3] >= 66


@pytest.mark.parametrize(
    ("kind", "askew"), [("squared", -9), ("pencil on ruled", 0), ("on a desk", 7), ("everything", 4)]
)
def test_a_page_is_read_line_by_line(digits, kind, askew):
    rng = np.random.default_rng(1)
    page = digits.read(paper.photographed(paper.page(SAMPLE.stack[:24], rng, lines=3, askew=askew), kind, rng))
    assert [len(line) for line in page.text.split("\n")] == [8, 8, 8]
    assert sum(mark.label == truth for mark, truth in zip(page.marks, SAMPLE.labels)) >= 21


def test_a_page_on_a_grained_desk(digits):
    rng = np.random.default_rng(1)
    grain = ndimage.gaussian_filter(rng.normal(size=(1100, 1400)), (1.2, 25))
    photo = np.clip(130 + 22 * grain / grain.std(), 0, 255).astype(np.uint8)
    photo[200:900, 200:1200] = paper.photographed(paper.page(SAMPLE.stack[:16], rng, lines=2), "plain", rng)[
        :700, 100:1100
    ]
    assert [len(line) for line in digits.read(photo).text.split()] == [8, 8]


def test_boxes_are_in_the_pixels_of_the_upright_file(digits):
    picture = Image.new("L", (4200, 2400), 230)
    ImageDraw.Draw(picture).ellipse((3000, 500, 3400, 1100), outline=20, width=30)
    turned = Image.Exif()
    turned[0x0112] = 6
    picture.rotate(90, expand=True).save("page.jpg", exif=turned)
    [mark] = digits.read("page.jpg").marks
    assert mark.label == "0" and mark.box == pytest.approx((3000, 500, 3400, 1100), abs=8)
    sums = np.sort(digits.look("page.jpg").sums)
    assert mark.lead == pytest.approx(sums[-1] - sums[-2], rel=0.3) and not mark.doubtful


def test_an_untrained_machine_doubts_every_mark_and_long_names_are_spaced():
    page = Machine("demo").read(np.hstack([np.asarray(drawing())] * 2))
    assert page.text == "circle circle" and all(mark.doubtful and mark.lead == 0 for mark in page.marks)


def test_the_real_pages(digits, shared):
    right = 0
    for name, written in measure_paper.REAL_PAGES.items():
        truth = written.replace(" ", "")
        marks = digits.read(shared / "pages" / name).marks
        assert len(marks) == len(truth), name
        right += sum(mark.label == digit for mark, digit in zip(marks, truth))
    assert right >= 0.9 * 56


def test_reading_needs_only_numpy():
    script = """
import sys
sys.modules.update(dict.fromkeys(["PIL", "scipy", "numba", "sklearn"]))
import mark1, numpy
page = numpy.full((90, 200), 220, numpy.uint8)
page[20:70, 50:54] = page[20:70, 140:144] = 30
print(len(mark1.Machine("drawings").read(page).marks))"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "2"
