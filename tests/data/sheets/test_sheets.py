"""Sheets: printing them, and cutting simulated photographs of them into a data set."""

import json
import os
import re
from pathlib import Path

import numpy as np
import pytest
from helpers import picture_folder
from PIL import Image, ImageDraw

from mark1.config.settings import CameraSettings, DataSettings
from mark1.data.readers.opening import open_collection
from mark1.data.sheets import label_code
from mark1.data.sheets.cut_folder import PageFolder
from mark1.data.sheets.cutting import cut_photograph
from mark1.data.sheets.labels import paginate, parse_labels
from mark1.data.sheets.printing import draw_sheet
from mark1.data.sheets.sheet_layout import Layout
from mark1.data.slides import load_data
from mark1.errors import Mark1Error
from scripts.simulations.simulated_paper import drawn
from scripts.simulations.simulated_sheets import FIGURES, SCALE, filled, free_page, photograph, printed

[SKY] = paginate(list(FIGURES))


def scan(paper):
    return (255 * paper).astype(np.uint8)


def save_filled(name, seed, layout=SKY):
    paper, numbers = filled(layout, np.random.default_rng(seed))
    Image.fromarray(scan(paper)).save(name)
    return [layout.boxes()[number - 1].label for number in numbers]


def contents(folder):
    return {file: file.read_bytes() for file in Path(folder).rglob("*.png")}


def test_the_code_gives_its_own_labels_or_none_however_it_is_damaged():
    rng = np.random.default_rng(0)
    read = 0
    for _ in range(60):
        labels = {"".join(rng.choice(list("aZé%ж/7"), rng.integers(1, 20))) for _ in range(rng.integers(1, 9))}
        pages = paginate(sorted(labels))
        assert [label for page in pages for label in page.labels] == sorted(labels)
        blackness = label_code.encode(pages[0]) - 0.5
        assert label_code.decode(blackness) == pages[0]
        damaged = label_code.decode(blackness + rng.normal(0, rng.uniform(0.1, 0.5), blackness.shape))
        assert damaged in (pages[0], None)
        read += damaged is not None
    assert 8 < read < 56


def test_sheets_that_are_already_printed_stay_readable():
    assert np.packbits(label_code.encode(SKY)[1]).tobytes().hex() == "87f4fbef6ccccc5747"
    assert SKY.boxes()[6][1:] == pytest.approx((1, 79.25, 70.5, 25))


@pytest.mark.parametrize(
    "conditions",
    [
        {"turn": 225, "tilt": 35, "shadow": 0.55},
        pytest.param({"turn": 90, "mirror": True, "curl": 8, "blur": 1.2}, marks=pytest.mark.slow),
    ],
    ids=str,
)
def test_each_drawing_gets_its_own_label_and_specks_get_none(conditions):
    rng = np.random.default_rng(1)
    [layout] = paginate(["солнце", "50%", "crème brûlée", "x"])
    paper, numbers = filled(layout, rng, pencil="shadow" in conditions)
    [page] = cut_photograph(np.asarray(photograph(paper, rng, **conditions)))
    assert [(d.number, d.label) for d in page.drawings] == [(n, layout.labels[(n - 1) // 12]) for n in numbers]


@pytest.mark.slow
def test_a_stroke_keeps_its_ink_across_the_frame_and_the_frame_is_left_out():
    sheet = Image.fromarray(scan(printed(draw_sheet(SKY))))
    box = SKY.boxes()[0]
    x = (box.left + 8) * SCALE
    y = (box.top + 6) * SCALE
    ImageDraw.Draw(sheet).line((x, y, x + 20 * SCALE, y), 40, 4)  # ends 3 mm outside the box
    photo = photograph(np.asarray(sheet) / 255, np.random.default_rng(2), mirror=True, shadow=0.5)
    [[drawing]] = [page.drawings for page in cut_photograph(np.asarray(photo))]
    rows, columns = np.nonzero(drawing.picture < 160)
    assert np.ptp(rows) < 2 * SCALE and rows.mean() < len(drawing.picture) / 2
    assert len(set(columns)) == np.ptp(columns) + 1 == pytest.approx(20 * SCALE, abs=SCALE)


@pytest.mark.parametrize("tone", [0.15, 0.6])
def test_a_solid_figure_stays_solid(tone):
    paper = printed(draw_sheet(SKY))
    box = SKY.boxes()[7]
    paper[round(box.top + 5) * SCALE :, round(box.left + 5) * SCALE :][: 15 * SCALE, : 15 * SCALE] = tone
    [[drawing]] = [page.drawings for page in cut_photograph(scan(paper))]
    assert (drawing.picture < 128).sum() == pytest.approx((15 * SCALE) ** 2, rel=0.1)


@pytest.mark.slow
def test_a_circle_larger_than_its_box_is_kept_and_the_shadow_of_a_phone_is_not():
    sheet = Image.fromarray(scan(printed(draw_sheet(SKY))))
    box = SKY.boxes()[1]
    edges = np.array([box.left - 2, box.top - 2, box.left + box.side + 2, box.top + box.side + 2])
    ImageDraw.Draw(sheet).ellipse((edges * SCALE).tolist(), None, 40, 4)
    y, x = np.indices(sheet.size[::-1]) / SCALE
    in_shadow = abs(x - 123) + abs(y - 190) < 60
    photo = photograph(np.asarray(sheet) / 255 * np.where(in_shadow, 0.6, 1), np.random.default_rng(2))
    [page] = cut_photograph(np.asarray(photo))
    assert [drawing.number for drawing in page.drawings] == [2]
    assert np.ptp(np.nonzero(page.drawings[0].picture < 128)[0]) == pytest.approx(29 * SCALE, abs=SCALE)


@pytest.mark.slow
def test_two_sheets_in_one_photograph_are_both_cut():
    rng = np.random.default_rng(3)
    layouts = [SKY, Layout(("cat", "dog"), 2)]
    papers, numbers = zip(*(filled(layout, rng) for layout in layouts))
    pages = cut_photograph(scan(np.hstack(papers)))
    found = {page.labels: [drawing.number for drawing in page.drawings] for page in pages}
    assert found == {layout.labels: own for layout, own in zip(layouts, numbers)}
    assert pages[0].id != pages[1].id


@pytest.mark.parametrize(
    "covered, cause",
    [(np.s_[:180, :180], "corner mark"), (np.s_[1420:, 190:1070], "squares"), (np.s_[400:700, 600:], "row 2")],
)
def test_a_damaged_sheet_is_refused_and_not_taken_for_a_free_page(covered, cause):
    paper, _ = filled(SKY, np.random.default_rng(4))
    paper[covered] = 1
    with pytest.raises(Mark1Error, match=cause):
        cut_photograph(scan(paper), list(FIGURES))


@pytest.mark.parametrize("shape", [(1, 1), (3, 900), (700, 500)])
def test_noise_is_no_sheet(shape):
    with pytest.raises(Mark1Error, match="No sheet"):
        cut_photograph(np.random.default_rng(5).integers(0, 256, shape, np.uint8))


def test_labels_as_typed():
    assert parse_labels('sun, e\u0301 ,"one, two"') == ["sun", "é", "one, two"]


@pytest.mark.parametrize(
    "labels, out, cause",
    [
        ("a,,b", "s.pdf", "empty"),
        ("a,a", "s.pdf", "twice"),
        ("a\nb", "s.pdf", "line break"),
        ("ж" * 52, "s.pdf", "limit"),
        ("a,b", "s.doc", ".pdf or .png"),
        ("1,2,3,4,5,6,7", "s.png", "2 pages"),
    ],
)
def test_a_sheet_that_cannot_be_made(cli, labels, out, cause):
    result = cli("data", "sheet", "--labels", labels, "--out", out)
    assert result.status == 2 and cause in result.err and not Path(out).exists()


@pytest.mark.parametrize("command", [("sheet", "--labels", "a,b"), ("show", "set")], ids=str)
def test_a_picture_is_replaced_only_when_asked(cli, command):
    picture_folder("set", count=2)
    Path("holiday.png").write_bytes(b"mine")
    assert cli("data", *command, "--out", "holiday.png").refused("holiday.png", "--overwrite")
    assert Path("holiday.png").read_bytes() == b"mine"
    assert cli("data", *command, "--out", "holiday.png", "--overwrite").status == 0
    assert Path("holiday.png").read_bytes().startswith(b"\x89PNG")


def test_ten_labels_make_two_pages_that_fit_a4_and_letter(cli):
    assert cli("data", "sheet", "--labels", ",".join("0123456789")).status == 0
    sizes = re.findall(rb"/MediaBox \[ 0 0 (\S+) (\S+) \]", Path("runs/sheet.pdf").read_bytes())
    assert len(sizes) == 2
    assert all(590 < float(width) < 595.3 and 785 < float(height) <= 792 for width, height in sizes)


@pytest.mark.slow
def test_cutting_adds_to_a_folder_and_doubles_nothing(cli):
    first = save_filled("one.png", 6)
    second = save_filled("two.png", 7, Layout(("sun", "cloud"), 2))
    photograph(np.asarray(Image.open("one.png")) / 255, np.random.default_rng(8)).save("one-again.jpg")
    assert cli("data", "cut", "one.png", "--out", "set").status == 0
    before = contents("set")
    report = json.loads(cli("data", "cut", "one.png", "one-again.jpg", "two.png", "--out", "set", "--json").out)
    assert report["repeated"] == ["one.png", "one-again.jpg"]
    assert report["added"] == {label: second.count(label) for label in ("sun", "cloud")}
    assert report["in_folder"]["sun"] == (first + second).count("sun")
    assert before.items() < contents("set").items()
    assert sorted(open_collection(Path("set")).labels) == sorted(first + second)
    assert Path(report["sheet"]).is_file()


@pytest.mark.slow
def test_full_sheets_by_different_hands_are_two_pages_that_stay_whole(cli):
    for seed in range(2):
        Image.fromarray(scan(filled(SKY, np.random.default_rng(seed), share=1)[0])).save(f"{seed}.png")
    assert cli("data", "cut", ".", "--out", "set").status == 0
    data = load_data(DataSettings(path="set"), CameraSettings())
    assert (len(data.train), len(data.test)) == (30, 30)
    assert len(set(data.test.groups)) == 1 and set(data.test.groups).isdisjoint(data.train.groups)


def test_bad_photographs_are_named_and_the_rest_are_cut(cli):
    labels = save_filled("good.png", 9)
    Image.new("L", (400, 300), 200).save("wall.png")
    draw_sheet(SKY).save("blank.png")
    result = cli("data", "cut", "wall.png", "missing.jpg", "blank.png", "good.png", "--out", "set")
    assert result.status == 2 and "3 photographs could not be cut" in result.out
    assert all(text in result.err for text in ("wall.png: No sheet", "missing.jpg", "blank.png: Every box is empty"))
    assert len(contents("set")) == len(labels)


@pytest.mark.slow
def test_labels_that_a_file_system_forbids_come_back_as_typed(cli):
    labels = save_filled("one.png", 10, Layout(("../up", "50%", "why?", "CON", "a", "A"), 6))
    assert cli("data", "cut", "one.png", "--out", "set").status == 0
    labels += save_filled("two.png", 13, Layout(("A", "con"), 2))
    assert cli("data", "cut", "two.png", "--out", "set").status == 0
    assert sorted(open_collection(Path("set")).labels) == sorted(labels)
    assert len({folder.name.lower() for folder in Path("set").iterdir() if folder.is_dir()}) == 7


def test_a_free_page_needs_a_line_for_each_label(cli):
    rng = np.random.default_rng(11)
    photograph(free_page([["sun"] * 3, ["moon"] * 5], rng), rng, turn=4, tilt=8).save("free.jpg")
    result = cli("data", "cut", "free.jpg", "--out", "set", "--labels", "sun,moon,star")
    assert result.status == 2 and "2 lines" in result.err and not Path("set").exists()
    result = cli("data", "cut", "free.jpg", "--out", "set", "--labels", "sun,moon", "--json")
    assert json.loads(result.out)["added"] == {"sun": 3, "moon": 5}


def rings(*counts):
    page = Image.new("L", (500, 400), 255)
    for line, count in enumerate(counts):
        for place in range(count):
            ImageDraw.Draw(page).circle((90 + 80 * place, 90 + 100 * line), 25, None, 0, 4)
    return page


def classes_in(folder):
    return {path.name: len(list(path.iterdir())) for path in Path(folder).iterdir() if path.is_dir()}


def test_wrong_labels_are_corrected_and_what_was_deleted_by_hand_stays_deleted(cli):
    rings(2, 3, 4).save("free.png")
    cli("data", "cut", "free.png", "--out", "set", "--labels", "a,typo,b")
    assert "replaced" in cli("data", "cut", "free.png", "--out", "set", "--labels", "a,b,c").out
    assert classes_in("set") == {"a": 2, "b": 3, "c": 4}
    next(Path("set/c").iterdir()).unlink()
    assert "already" in cli("data", "cut", "free.png", "--out", "set", "--labels", "a,b,c").out
    assert classes_in("set") == {"a": 2, "b": 3, "c": 3}


def test_correcting_labels_neither_brings_back_a_deleted_drawing_nor_moves_back_a_moved_one(cli):
    rings(3, 4).save("free.png")
    cli("data", "cut", "free.png", "--out", "set", "--labels", "typo,second")
    min(Path("set/typo").iterdir()).unlink()
    moved = min(Path("set/second").iterdir())
    Path("set/other").mkdir()
    moved.rename(Path("set/other", moved.name))
    cli("data", "cut", "free.png", "--out", "set", "--labels", "first,second")
    assert classes_in("set") == {"first": 2, "second": 3, "other": 1}


@pytest.mark.parametrize("turns", range(4))
def test_a_free_page_is_turned_so_that_its_lines_start_at_the_margin(cli, turns):
    rings(2, 4, 3).rotate(90 * turns, expand=True).save("free.png")
    result = cli("data", "cut", "free.png", "--out", "set", "--labels", "sun,moon,star")
    assert classes_in("set") == {"sun": 2, "moon": 4, "star": 3}
    assert ("after a turn" in result.out) == bool(turns)


@pytest.mark.parametrize("turns", range(4))
def test_a_free_page_of_characters_is_turned_by_their_look(turns):
    sevens = [[(x, 60), (x + 35, 60), (x + 12, 115)] for x in (60, 130, 200)]
    ells = [[(x, 180), (x, 235), (x + 35, 235)] for x in (60, 130, 200)]
    fours = [[(x + 28, 355), (x + 28, 300), (x, 338), (x + 38, 338)] for x in (60, 130, 200)]
    upright = drawn(*sevens, *ells, *fours, size=(300, 420))
    [page], [expected] = (cut_photograph(photo, list("7L4")) for photo in (np.rot90(upright, turns), upright))
    assert page.turns == -turns % 4
    for one, other in zip(page.drawings, expected.drawings, strict=True):
        assert one.label == other.label and np.abs(one.picture.astype(int) - other.picture).mean() < 5


def test_even_lines_on_their_side_are_refused_and_columns_are_not_taken_for_lines():
    with pytest.raises(Mark1Error, match="turn it upright"):
        cut_photograph(np.rot90(rings(4, 4)), ["sun", "moon"])
    with pytest.raises(Mark1Error, match="one line for each label"):
        cut_photograph(np.asarray(rings(4, 2, 1)), ["sun", "moon", "star", "cloud"])


@pytest.mark.parametrize("moves", [3, 9], ids=["in writing", "in dealing out"])
def test_a_page_that_was_cut_short_is_completed(monkeypatch, moves):
    [page] = cut_photograph(np.asarray(rings(2, 4)), ["a", "b"])
    left = list(range(moves))
    with monkeypatch.context() as patch, pytest.raises(IndexError):
        patch.setattr(os, "replace", lambda *paths, move=os.replace: (left.pop(), move(*paths)))
        PageFolder(Path("set")).add(page)
    assert bool(list(Path("set").glob("[ab]/*"))) == (moves == 9)
    folder = PageFolder(Path("set"))
    if not folder.has(page):
        folder.add(page)
    assert classes_in("set") == {"a": 2, "b": 4}


def test_every_page_in_every_subfolder_is_cut_but_not_the_data_set_itself(cli):
    Path("week 2").mkdir()
    rings(1, 2).save("scan.tif", save_all=True, append_images=[rings(3), rings(2, 2)])
    rings(3, 1).save("week 2/scan.pdf", save_all=True, append_images=[rings(1, 1)], resolution=200)
    for _ in range(2):
        [refusal] = json.loads(cli("data", "cut", ".", "--out", "set", "--labels", "a,b", "--json").out)["refused"]
        assert "scan.tif, page 2" in refusal["message"] and classes_in("set") == {"a": 7, "b": 6}


def test_a_sheet_is_known_again_after_a_drawing_is_deleted():
    [page] = cut_photograph(scan(filled(SKY, np.random.default_rng(6))[0]))
    PageFolder(Path("set")).add(page)
    next(Path("set").glob("*/*.png")).unlink()
    assert PageFolder(Path("set")).has(page._replace(id="again"))
    others = [drawing._replace(picture=drawing.picture[::-1]) for drawing in page.drawings]
    assert not PageFolder(Path("set")).has(page._replace(id="other", drawings=others))


def test_boxes_filled_since_the_last_photograph_join_their_sheet_and_deleted_ones_stay_deleted(cli):
    sheet = scan(filled(SKY, np.random.default_rng(6))[0])
    Image.fromarray(sheet).save("later.png")
    [page] = cut_photograph(sheet)
    PageFolder(Path("set")).add(page._replace(id="first", drawings=page.drawings[:-3]))
    deleted = min(Path("set").glob("*/*.png"))
    deleted.unlink()
    assert sum(cli("data", "cut", "later.png", "--out", "set", "--json").json["added"].values()) == 3
    files = list(Path("set").glob("*/*.png"))
    assert len(files) == len(page.drawings) - 1 and deleted not in files
    assert all(file.name.startswith("page-first_") for file in files)
    assert cli("data", "cut", "later.png", "--out", "set", "--json").json["repeated"] == ["later.png"]


def test_labels_that_differ_from_the_sheets_are_refused(cli):
    save_filled("one.png", 12)
    result = cli("data", "cut", "one.png", "--out", "set", "--labels", "cat,dog,fish")
    assert result.status == 2 and "sun, moon, star" in result.err and not Path("set").exists()
