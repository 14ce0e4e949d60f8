"""Every mark on a page is found, whatever its size, pen or box, and the rest of the ink is accounted for."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from mark1.camera.paper.marks import WrittenPage, find_marks
from mark1.files.resources import FONTS
from scripts.simulations.simulated_paper import drawn, photographed


def written(*lines, size=(520, 380), paper=255):
    """Each line is its text, left, top, size and tone."""
    picture = Image.new("L", size, paper)
    for text, left, top, height, tone in lines:
        font = ImageFont.truetype(FONTS / "ibm-plex-mono" / "IBMPlexMono-Regular.ttf", height)
        for place, character in enumerate(text):
            ImageDraw.Draw(picture).text((left + 0.75 * height * place, top), character, tone, font)
    return picture


def snapped(picture, kind="plain", askew=0):
    turned = picture.rotate(askew, Image.Resampling.BICUBIC, fillcolor=255)
    return photographed(1 - np.asarray(turned) / 255, kind, np.random.default_rng(0))


def pattern(picture):
    """An x for each figure, with the signs, the gaps and a / between lines."""
    lines = {}
    for mark in WrittenPage(np.asarray(picture)).writing().marks:
        lines[mark.line] = lines.get(mark.line, "") + " " * mark.after_a_gap + (mark.sign or "x")
    return "/".join(lines.values())


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([("47", 60, 10, 170, 0), ("2356892356", 60, 230, 32, 0), ("8923568923", 60, 280, 32, 0)], [2, 10, 10]),
        ([("2345", 60, 30, 120, 0), ("56789", 60, 200, 26, 0), ("234", 60, 232, 26, 0)], [4, 5, 3]),
        ([("2345", 60, 40, 70, 0), ("67892", 60, 140, 70, 160), ("35", 60, 240, 70, 0)], [4, 5, 2]),
        ([("2345", -6, 120, 90, 0)], [4]),
    ],
    ids=["a heading", "small print", "pencil between pen", "off the edge"],
)
def test_no_line_is_lost(lines, expected):
    assert [len(line) for line in pattern(snapped(written(*lines), "soft shadow")).split("/")] == expected


@pytest.mark.parametrize("desk", [20, 110])
def test_two_notes_on_a_desk(desk):
    photo = Image.new("L", (700, 600), desk)
    for top in (80, 340):
        note = written(("2357", 20, 25, 40, 120), size=(160, 110), paper=225)
        photo.paste(note.rotate(6, Image.Resampling.BICUBIC, expand=True, fillcolor=desk), (250, top))
    ImageDraw.Draw(photo).ellipse((500, 200, 560, 260), None, 0, 5)  # a ring from a cup
    assert pattern(photo) == "xxxx/xxxx"


@pytest.mark.parametrize(("rows", "apart", "askew"), [(1, 0, 5), (2, 0, -3), (1, 8, 2)], ids=["comb", "table", "boxes"])
def test_printed_boxes_go_and_a_stroke_that_crosses_one_stays(rows, apart, askew):
    form = written(
        *((digit, 114 + 49.5 * n, 102 + 70 * row, 50, 0) for n, digit in enumerate("2315") for row in range(rows))
    )
    for row in range(rows):
        for left in 107 + 49.5 * np.arange(6):  # the last two are empty
            ImageDraw.Draw(form).rectangle((left, 100 + 70 * row, left + 51 - apart, 171 + 70 * row), None, 0, 2)
    ImageDraw.Draw(form).line((229, 150, 229, 180), 0, 5)
    assert pattern(snapped(form, askew=askew)) == "/".join(["xxxx"] * rows)


@pytest.mark.parametrize("teeth", [0, 5])
def test_a_line_to_write_on_goes(teeth):
    form = written(*((digit, 115 + 60 * n, 100, 50, 0) for n, digit in enumerate("2357")))
    ImageDraw.Draw(form).line((100, 165, 340, 165), 0, 2)
    for tooth in range(teeth):
        ImageDraw.Draw(form).line((100 + 60 * tooth, 140, 100 + 60 * tooth, 165), 0, 2)
    assert pattern(snapped(form, askew=2)) == "xxxx"


def test_the_shaded_half_of_a_note_is_not_taken_for_the_desk():
    photo = Image.new("L", (700, 600), 110)
    photo.paste(written(("2357", 20, 25, 40, 20), ("457", 20, 125, 40, 20), size=(180, 200), paper=225), (250, 200))
    assert pattern((np.asarray(photo) * np.where(np.arange(600) < 300, 1, 0.5)[:, None]).astype(np.uint8)) == "xxxx/xxx"


def test_bold_chalk_is_no_note():
    board = Image.new("L", (420, 260))
    ImageDraw.Draw(board).text(
        (40, 70), "8 0 8", 255, ImageFont.truetype(next(FONTS.glob("*/DejaVuSans-Bold.ttf")), 64)
    )
    assert pattern(board) == "xxx"


def test_a_pool_of_light_is_no_note():
    page = np.asarray(written(("235", 200, 160, 40, 0), ("47", 50, 40, 40, 0), size=(480, 400)))
    y, x = np.indices(page.shape)
    assert (
        pattern((page * (0.5 + 0.5 * np.exp(-((np.maximum(abs(x - 240), abs(y - 200)) / 110) ** 2)))).astype(np.uint8))
        == "xx/xxx"
    )


@pytest.mark.parametrize("size", [40, 64, 110])
def test_a_printed_0_with_a_dot_inside_is_no_box(size):
    assert pattern(snapped(written(("0808", 60, 100, size, 0)), "pencil")) == "xxxx"


def test_drawn_squares_are_no_boxes():
    squares = [[(x, 80), (x + 60, 80), (x + 60, 140), (x, 140), (x, 80)] for x in (60, 160, 260)]
    assert pattern(drawn(*squares, size=(380, 260), pen=3)) == "xxx"


@pytest.mark.parametrize("text", ["20  357 3", "3.25  -7", "2,5 111", "2 3 5"])
def test_gaps_and_signs(text):
    expected = "".join("x" if character.isdigit() else character for character in " ".join(text.split()))
    assert pattern(snapped(written((text, 50, 120, 60, 0)))) == ("xxx" if text == "2 3 5" else expected)


def test_the_arm_of_a_4_and_a_high_dot_are_joined_but_a_1_is_not():
    four = [[(62, 100), (50, 135), (78, 135)], [(88, 102), (86, 165)]]
    ones = [[(130, 100), (130, 165)], [(142, 100), (142, 165)]]
    eye = [[(190, 110), (190, 165)], [(192, 55), (194, 65)]]
    marks = find_marks(drawn(*four, *ones, *eye, size=(300, 260), pen=4))
    assert [mark.line for mark in marks] == [0] * 4
    assert marks[0].box[2] > 86 and marks[3].box[1] < 56


def test_ink_that_is_no_mark_is_reported_where_it_lies_however_the_page_is_turned():
    picture = written(("2357", 60, 60, 70, 0))
    ImageDraw.Draw(picture).line((300, 250, 380, 300), 170, 5)
    page = WrittenPage(np.asarray(picture))
    assert page.writing().unread == [pytest.approx((300, 250, 380, 300), abs=4)]
    for turns in (1, 2, 3):
        assert page.writing(turns).unread == page.writing().unread


def test_a_white_date_stamp_is_not_written():
    picture = written(("2357", 60, 60, 40, 0), paper=120)
    font = ImageFont.truetype(FONTS / "ibm-plex-mono" / "IBMPlexMono-Regular.ttf", 36)
    ImageDraw.Draw(picture).text((250, 300), "2 0 2 5", 255, font, stroke_width=2, stroke_fill=60)
    assert pattern(picture) == "xxxx"


def test_a_lone_pencilled_digit_is_a_mark():
    assert pattern(snapped(written(("2345", 60, 40, 70, 0), ("6", 200, 220, 70, 160)))) == "xxxx/x"


def test_writing_in_a_shadow_is_kept_when_the_lit_part_of_the_page_looks_like_a_note():
    photo = Image.new("L", (700, 900), 95)
    photo.paste(written(("2357", 30, 50, 50, 20), ("457", 30, 250, 50, 20), size=(260, 420), paper=225), (220, 200))
    lit = np.where(np.arange(900) < 380, 1, 0.45)[:, None] * (np.asarray(photo) != 95) + (np.asarray(photo) == 95)
    assert pattern((np.asarray(photo) * lit).astype(np.uint8)) == "xxxx/xxx"


@pytest.mark.parametrize("askew", [-30, 24])
def test_a_page_far_askew_has_its_lines_and_upright_marks(askew):
    page = written(("23175", 150, 160, 56, 0), ("8902", 150, 250, 56, 0), size=(520, 520))
    marks = find_marks(snapped(page, askew=askew))
    assert [mark.line for mark in marks] == [0] * 5 + [1] * 4
    rows, columns = np.nonzero(marks[7].ink > 0.5)  # the 0
    assert abs(np.corrcoef(rows, columns)[0, 1]) < 0.08


@pytest.mark.parametrize(
    ("rows", "step"), [(range(15, 380, 30), 30), ([172], 9)], ids=["dotted paper", "a dotted line"]
)
def test_printed_dots_are_no_points(rows, step):
    page = written(("2357", 60, 100, 70, 0))
    for row in rows:
        for column in range(15, 510, step):
            ImageDraw.Draw(page).circle((column, row), 2, 60)
    assert pattern(page) == "xxxx"
    assert WrittenPage(np.asarray(page)).writing().unread == []


def test_the_points_in_a_table_of_numbers_are_no_printed_dots():
    page = written(*(("2.5 3.7 4.2", 30, 20 + 50 * row, 40, 0) for row in range(8)), size=(420, 460))
    assert pattern(page) == "/".join(["x.x x.x x.x"] * 8)


def test_a_tint_under_writing_goes_and_a_grey_figure_stays():
    page = np.asarray(written(("2357", 60, 60, 50, 0), ("4689", 60, 160, 50, 0), size=(900, 500))).astype(float)
    page[175:215, 50:230] *= 0.6
    page[300:345, 100:145] *= 0.4
    assert pattern(page.astype(np.uint8)) == "xxxx/xxxx/x"


def test_the_rim_of_a_round_shadow_is_no_mark():
    page = np.asarray(written(*(("2357468902", 60, 20 + 60 * row, 50, 0) for row in range(4)), size=(900, 700)))
    y, x = np.indices(page.shape)
    photo = Image.fromarray((page * np.where(np.hypot(x - 550, y - 560) < 250, 0.4, 0.9)).astype(np.uint8))
    writing = WrittenPage(np.asarray(photo)).writing()
    assert len(writing.marks) == 40 and not writing.unread


def test_a_plus_is_a_sign_and_a_4_is_not():
    assert pattern(snapped(written(("4+14", 60, 100, 70, 0)))) == "x+xx"


def test_the_words_of_a_form_are_unread_among_numbers_but_small_typed_digits_are_read():
    form = written(("2357", 260, 60, 70, 0), ("468", 260, 160, 70, 0))
    font = ImageFont.truetype(next(FONTS.glob("*/DejaVuSans-Bold.ttf")), 24)
    for top, words in ((95, "Account"), (195, "PIN")):
        ImageDraw.Draw(form).text((40, top), words, 0, font)
    page = WrittenPage(np.asarray(form))
    writing = page.writing(digit_judge=lambda ink: 9)
    assert len(writing.marks) == 7 and len(writing.unread) == 2
    assert len(page.writing().marks) > 14

    form.paste(255, (0, 0, 250, 380))
    ImageDraw.Draw(form).text((40, 300), "20357", 0, font)
    assert len(WrittenPage(np.asarray(form)).writing(digit_judge=lambda ink: 9).marks) == 12
