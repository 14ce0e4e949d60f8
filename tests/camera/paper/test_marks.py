"""Finding the marks on a page, and reading them."""

import subprocess
import sys

import numpy as np
import pytest
from helpers import drawing
from PIL import Image, ImageDraw
from scipy import ndimage

from mark1 import Machine
from mark1.camera.paper.marks import find_marks
from mark1.config.experiment import load_settings
from mark1.data.readers.opening import described_by
from scripts.benchmarks import measure_paper
from scripts.simulations import simulated_paper as paper
from scripts.simulations.simulated_paper import drawn

SAMPLE = described_by(load_settings("digits").data)


@pytest.fixture(scope="module")
def digits():
    machine = Machine("digits", settings={"data.limit": 100})
    machine.train()
    return machine


@pytest.mark.parametrize("kind", ["plain", "ruled", "squared", "hard shadow", "vignette"])
def test_blank_paper_has_no_marks(kind):
    assert find_marks(paper.photographed(np.zeros((400, 500)), kind, np.random.default_rng(0))) == []


def test_the_parts_of_a_mark_are_joined_and_close_lines_are_not():
    five = [[(40, 30), (36, 55), (60, 60), (60, 80), (35, 88)], [(70, 22), (98, 20)]]
    eye = [[(120, 50), (120, 88)], [(120, 30)]]
    equals = [[(165, 50), (205, 50)], [(165, 66), (205, 66)]]
    below = [[(x, 100), (x, 155)] for x in (45, 120, 185)]
    marks = find_marks(drawn(*five, *eye, *equals, *below, [(250, 20)], size=(280, 200), pen=4))
    assert [mark.line for mark in marks] == [0, 0, 0, 1, 1, 1]
    assert marks[0].box[2] >= 98 and marks[1].box[1] <= 30 and marks[2].box[3] >= 66


@pytest.mark.parametrize(("kind", "askew"), [("squared", -9), ("on a desk", 7), ("everything", 4)])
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
    assert [len(line) for line in digits.read(photo).text.splitlines()] == [8, 8]


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_page_is_turned_upright(digits, turns):
    rng = np.random.default_rng(1)
    upright = paper.photographed(paper.page(SAMPLE.stack[:16], rng, lines=2)[150:600, 150:1100], "plain", rng)
    assert digits.read(np.rot90(upright, turns)).text == digits.read(upright).text


def test_nines_are_not_turned_into_sixes(digits):
    nines = SAMPLE.stack[np.array(SAMPLE.labels) == "9"]
    for nine in nines[:4]:
        line = paper.crowded_line([nine] * 8, np.random.default_rng(0), touching=0)
        marks = digits.read((255 - 200 * line).astype(np.uint8)).marks
        assert marks[0].box[0] < marks[-1].box[0]


def test_digits_that_touch_are_parted_and_wide_ones_are_not(digits):
    def ring(left, width):
        return [(left + width * (1 + np.cos(turn)) / 2, 130 + 30 * np.sin(turn)) for turn in np.linspace(0, 6.4, 40)]

    seven = [(40, 100), (80, 100), (58, 160)]
    picture = drawn(seven, ring(120, 46), ring(168, 46), ring(250, 72), size=(380, 260), pen=6)
    assert len(find_marks(picture)) == 3
    page = digits.read(picture)
    assert len(page.marks) == 4 and page.text.endswith("00")
    assert [page.marks[1].box[2], page.marks[2].box[0]] == pytest.approx([167, 167], abs=12)


def test_a_bar_is_no_digit_and_takes_no_line(digits):
    ones = [[(x, 150), (x, 210)] for x in (60, 120, 180)]
    with pytest.warns(UserWarning, match="1 piece of ink left unread"):
        page = digits.read(drawn([(230, 50), (300, 52)], *ones, size=(360, 300), pen=8))
    assert page.text == "111" and {mark.line for mark in page.marks} == {0}


def test_a_point_is_read_among_digits_and_is_reported_among_other_figures(digits):
    ones = [[(x, 100), (x, 160)] for x in (60, 120, 260)]
    picture = drawn(*ones, [(90, 158)], size=(330, 260), pen=8)
    assert digits.read(picture).text == "1.1 1"
    with pytest.warns(UserWarning, match="1 piece of ink left unread"):
        page = Machine("demo").read(picture)
    assert len(page.marks) == 3 and page.unread[0].box == pytest.approx((86, 154, 95, 163), abs=2)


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


@pytest.mark.slow
def test_the_real_pages(shared):
    digits = Machine("digits")
    digits.train()
    right = 0
    for name, written in measure_paper.REAL_PAGES.items():
        truth = written.replace(" ", "")
        marks = digits.read(shared / "pages" / name).marks
        assert len(marks) == len(truth), name
        right += sum(mark.label == digit for mark, digit in zip(marks, truth))
    assert right >= 0.9 * 56


@pytest.mark.slow
def test_reading_needs_only_numpy():
    script = """
import sys
sys.modules.update(dict.fromkeys(["PIL", "scipy", "numba", "sklearn"]))
import mark1, numpy
page = numpy.full((90, 200), 220, numpy.uint8)
page[20:70, 50:54] = page[20:70, 140:144] = 30
print(len(mark1.Machine("drawings").read(page).marks))"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "2"


@pytest.mark.parametrize(("level", "marks"), [(38, 3), (70, 4)], ids=["a flag", "a minus sign"])
def test_the_flag_of_a_5_is_joined_though_it_stands_clear(level, marks):
    five = [(40, 40), (36, 65), (60, 70), (60, 90), (35, 98)]
    dash = [(76, level), (104, level)]
    ones = [[(x, 40), (x, 98)] for x in (160, 220)]
    found = find_marks(drawn(five, dash, *ones, size=(280, 260), pen=4))
    assert len(found) == marks
    assert (found[0].box[2] > 104) == (marks == 3)


def test_punched_holes_are_no_marks_but_a_blot_among_the_writing_is():
    page = Image.fromarray(drawn(*([(x, 250), (x, 310)] for x in (200, 270, 340)), size=(600, 600)))
    for centre in ((28, 150), (28, 450), (410, 280)):
        ImageDraw.Draw(page).circle(centre, 14, 0)
    middles = [(mark.box[0] + mark.box[2]) / 2 for mark in find_marks(np.asarray(page))]
    assert middles == pytest.approx([200, 270, 340, 410], abs=2)
