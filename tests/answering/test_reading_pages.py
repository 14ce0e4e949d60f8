"""`mark1 read`, the warning that `classify` gives for a page, and words on paper."""

import warnings
from pathlib import Path

import numpy as np
import pytest
from helpers import drawing
from PIL import Image, ImageDraw, ImageFont
from sklearn.datasets import load_sample_images

from mark1 import Machine, Mark1Error
from mark1.answering.reading import Mark, Page
from mark1.camera.paper.page_or_figure import marks_if_a_page
from mark1.console.scenes.word_scene import READER_FILE
from mark1.data.images.pictures import grey
from mark1.experiments.plots.page_picture import DOUBTFUL, SURE, UNREAD, _tags, page_pictures
from mark1.files.resources import FONTS
from mark1.structured import WordReader
from mark1.structured.words.handwriting import cut_into_letters
from scripts.simulations.simulated_paper import hand, photographed


def printed(text, size=(520, 260), spacing=30):
    picture = Image.new("L", size, "white")
    font = ImageFont.truetype(FONTS / "ibm-plex-mono" / "IBMPlexMono-Regular.ttf", 64)
    ImageDraw.Draw(picture).text((30, 20), text, "black", font, spacing=spacing)
    return picture


def on_paper(picture, kind):
    return photographed(1 - np.asarray(picture) / 255, kind, np.random.default_rng(0))


@pytest.fixture(scope="module")
def letters(tmp_path_factory):
    path = tmp_path_factory.mktemp("reading") / "letters.mark1"
    machine = Machine(data=([printed(letter, (100, 120)) for letter in "EX" * 10], list("EX" * 10)))
    machine.train()
    machine.save(path)
    return str(path)


def test_read_prints_the_text_and_json_has_the_marks(cli, letters):
    Image.fromarray(on_paper(printed("E X X E\nX E"), "soft shadow")).save("page.png")
    assert cli("read", letters, "page.png").out == "EXXE\nXE\n"
    [page] = cli("read", letters, "page.png", "--json").json
    assert list(page) == ["file", "text", "marks", "unread"]
    assert list(page["marks"][0]) == ["label", "box", "line", "lead", "doubtful", "page"]
    assert [mark["line"] for mark in page["marks"]] == [0, 0, 0, 0, 1, 1]


def test_several_pages_with_a_blank_and_an_unreadable_one(cli, letters, tmp_path):
    printed("X E X").save("page.png")
    printed("").save("blank.png")
    result = cli("read", letters, "page.png", "blank.png", "--out", "both.png")
    assert result.out == "page.png:\nXEX\n\nblank.png:\n" and "blank.png has no marks" in result.err
    cli("read", letters, "page.png", "--out", "one.png")
    assert len(grey("both.png")) > 1.9 * len(grey("one.png"))

    (tmp_path / "text.png").write_text("hello")
    result = cli("read", letters, "page.png", "text.png", "--out", "none.png")
    assert result.status == 2 and "text.png" in result.err and not result.out and not (tmp_path / "none.png").exists()
    assert "input" in cli("read", letters, "page.png", "--out", "page.png", "--overwrite").err


@pytest.mark.parametrize("name", ["scan.tif", "scan.pdf"])
def test_every_page_of_a_file_is_read_and_unread_ink_is_counted_and_drawn(cli, letters, name):
    last = printed("X E E")
    ImageDraw.Draw(last).line((380, 170, 440, 220), 170, 5)
    printed("E X").save(name, save_all=True, append_images=[printed(""), last], resolution=200)
    result = cli("read", letters, name, "--out", "read.png")
    assert result.out == "EX\n\nXEE\n" and "1 piece of ink left unread" in result.err
    ringed = (np.asarray(Image.open("read.png")) == UNREAD).all(axis=2).any(axis=1)
    assert ringed.argmax() > 2 / 3 * len(ringed)

    Path(name).write_bytes(Path(name).read_bytes()[:300])
    assert cli("read", letters, name).refused(name)


def test_neither_the_picture_nor_the_predictions_replace_a_file_unasked(cli, letters, tmp_path):
    printed("X").save("page.png")
    (tmp_path / "set" / "X").mkdir(parents=True)
    printed("X").save("set/X/1.png")
    for *command, name in (
        ["read", letters, "page.png", "--out", "a.png"],
        ["evaluate", letters, "set", "--predictions", "a.csv"],
    ):
        (tmp_path / name).write_bytes(b"precious")
        assert cli(*command, name).refused("--overwrite") and (tmp_path / name).read_bytes() == b"precious"
        assert cli(*command, name, "--overwrite").status == 0 and (tmp_path / name).read_bytes() != b"precious"


@pytest.mark.parametrize("doubtful", [False, True])
def test_a_box_is_drawn_at_its_mark_on_a_large_jpeg_and_a_doubtful_one_is_dashed(doubtful):
    photograph = Image.new("L", (4000, 3000), "white")
    photograph.paste(0, (1000, 1000, 1600, 1800))
    photograph.save("large.jpg")
    page = Page("a", [Mark("a", (1000, 1000, 1600, 1800), 0, 1, doubtful)])
    drawn = np.asarray(next(page_pictures("large.jpg", page)))
    rows, columns = np.nonzero(drawn.max(axis=2) < 20)
    beside = drawn[rows.min() : rows.max(), columns.min() - 16 : columns.min()]
    edge = (beside == (DOUBTFUL if doubtful else SURE)).all(axis=2).any(axis=1).mean()
    assert 0.3 < edge < 0.7 if doubtful else edge == 1


def test_names_that_do_not_fit_become_numbers_with_a_key():
    labels = ["a very long name indeed", "another\nlong name, longer still", None]
    marks = [Mark(label, (60 * n, 0, 60 * n + 50, 50), 0, 9, label is None) for n, label in enumerate(labels)]
    _, tags, key = _tags(Page("", marks), np.array([mark.box for mark in marks]))
    assert tags == ["1", "2", "?"]
    assert key == ["1 = a very long name indeed", "2 = another long name, longer still"]


@pytest.mark.parametrize("kind", ["plain", "ruled", "hard shadow", "pencil", "chalk"])
def test_classify_points_to_read_for_a_page(letters, kind):
    with pytest.warns(UserWarning, match="page of 7 marks.*mark1 read"):
        Machine.load(letters).classify(on_paper(printed("4 0 1 7\n2 5 8"), kind))


def figure_of_several_strokes(name):
    picture = Image.new("L", (300, 300), "white")
    draw = ImageDraw.Draw(picture)
    if name in ("face", "sun"):
        draw.ellipse((30, 30, 270, 270) if name == "face" else (110, 110, 190, 190), outline=0, width=5)
    if "face" in name:
        draw.ellipse((80, 80, 130, 130), outline=0, width=5)
        draw.ellipse((170, 80, 220, 130), outline=0, width=5)
        draw.arc((90, 120, 210, 230), 10, 170, 0, 5)
    if name == "sun":
        for angle in np.linspace(0, 2 * np.pi, 10, endpoint=False):
            draw.line([(150 + r * np.cos(angle), 150 + r * np.sin(angle)) for r in (60, 125)], 0, 5)
    if "dashes" in name:
        step = 360 // int(name.split()[0])
        for start in range(0, 360, step):
            draw.arc((40, 40, 260, 260), start, start + 0.65 * step, 0, 5)
    if name == "dice":
        for x in (60, 130, 200):
            for y in (80, 180):
                draw.ellipse((x, y, x + 40, y + 40), 0)
    return printed(name, (110, 130)) if len(name) == 1 else picture


@pytest.mark.parametrize("name", [*"i%÷", "face", "bare face", "sun", "dice", "4 dashes", "8 dashes", "18 dashes"])
def test_one_figure_of_several_strokes_is_no_page(name):
    figure = figure_of_several_strokes(name)
    assert not marks_if_a_page(np.asarray(figure))
    assert not marks_if_a_page(on_paper(figure, "soft shadow"))


def test_a_photograph_of_a_thing_is_no_page():
    hands = [hand(fingers, np.random.default_rng(fingers))[0] for fingers in range(1, 6)]
    for picture in [*hands, *load_sample_images().images, drawing()]:
        assert not marks_if_a_page(grey(picture))


@pytest.mark.parametrize("kind", ["plain", "ruled", "soft shadow", "hard shadow"])
def test_a_reader_with_the_plain_camera_reads_a_word_on_paper(kind):
    reader = WordReader.load(READER_FILE)
    with warnings.catch_warnings(action="error"):
        assert reader.read(on_paper(printed("c l o c k", (420, 130)), kind)).in_context == "clock"


def test_i_and_j_keep_their_dots():
    letters = cut_into_letters(np.asarray(printed("jingly")))
    pieces = [np.diff((letter < 128).any(axis=1).astype(int)).clip(0).sum() for letter in letters]
    assert pieces == [2, 2, 1, 1, 1, 1]


def test_several_lines_are_refused_and_several_words_get_a_warning():
    with pytest.raises(Mark1Error, match="2 lines"):
        cut_into_letters(np.asarray(printed("the\nclock")))
    with pytest.warns(UserWarning, match="2 words"):
        assert len(cut_into_letters(np.asarray(printed("the clock")))) == 8
