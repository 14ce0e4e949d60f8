"""Data sets as people bring them, and their splits."""

import gzip
import shutil
import struct
import unicodedata
import zipfile
from pathlib import Path

import numpy as np
import pytest
from helpers import drawing, picture_folder

from mark1 import Mark1Error
from mark1.config.settings import MAX_CLASSES, CameraSettings, DataSettings
from mark1.data import slides
from mark1.data.readers import file_trees
from mark1.data.readers.opening import open_collection
from mark1.data.slides import load_data

STACK = np.stack([np.asarray(drawing(shape, 12, 2, nudge)) for nudge in (0, 1, 2) for shape in ("ring", "cross")])
LABELS = [3, 8] * 3


def load(source, **data):
    return load_data(DataSettings(**data), CameraSettings(), source)


def write_idx(path, array, opener=open):
    with opener(path, "wb") as file:
        file.write(struct.pack(f">HBB{array.ndim}I", 0, 8, array.ndim, *array.shape) + array.astype("u1").tobytes())


def test_litter_is_ignored_and_names_stay_text():
    names = {"no": "ring", "010": "cross", unicodedata.normalize("NFD", "café crème"): "ell"}
    folder = picture_folder("pics", names)
    for litter in (
        ".DS_Store",
        "README.md",
        "no/Thumbs.db",
        "no/._0.png",
        "__MACOSX/no/0.png",
        ".ipynb_checkpoints/a.png",
    ):
        (folder / litter).parent.mkdir(parents=True, exist_ok=True)
        (folder / litter).write_text("litter")
    drawing().save(folder / "no" / "A PHOTO.JPG")
    drawing().save(folder / "cover.png")
    data = load(folder)
    assert data.classes == ["010", "café crème", "no"]
    assert np.bincount(data.train.targets).tolist() == [4, 4, 5] and np.bincount(data.test.targets).tolist() == [1] * 3
    zipped = load(shutil.make_archive("pics", "zip", ".", "pics"))
    assert zipped.classes == data.classes and zipped.train.fingerprint() == data.train.fingerprint()


def test_own_split_is_kept():
    picture_folder("d/Train", count=3)
    picture_folder("d/test", count=2)
    data = load("d")
    assert (len(data.train), len(data.test)) == (6, 4) and data.test.names[0] == "test/cross/0.png"


def test_splits_are_seeded_stratified_and_apart():
    folder = picture_folder("d", count=10)
    data = load(folder, test=0.3, validation=0.3, limit=4)
    assert [np.bincount(part.targets).tolist() for part in (data.train, data.validation, data.test)] == [
        [4, 4],
        [2, 2],
        [3, 3],
    ]
    assert len({*data.train.names, *data.validation.names, *data.test.names}) == 18
    assert load(folder, test=0.3).test.names == data.test.names != load(folder, test=0.3, seed=1).test.names


def test_a_group_is_never_on_both_sides():
    folder = picture_folder("d", count=10)
    data = load(folder, group=r"(\d)\.png", test=0.3, validation=0.3)
    train, validation, test = ({name[-5] for name in part.names} for part in (data.train, data.validation, data.test))
    assert (len(train), len(validation), len(test), len(train | validation | test)) == (5, 2, 3, 10)
    with pytest.raises(Mark1Error, match="finds no group"):
        load(folder, group="zebra")


def test_class_mistakes_name_the_class():
    with pytest.raises(Mark1Error, match="only the class 'lonely'"):
        load(picture_folder("one", {"lonely": "ring"}))
    (picture_folder("two") / "void").mkdir()
    with pytest.raises(Mark1Error, match="'void' has no pictures"):
        load("two")
    picture_folder("three/train")
    picture_folder("three/test", {"ring": "ring", "stranger": "ell"})
    with pytest.raises(Mark1Error, match="'stranger' has no training pictures"):
        load("three")
    assert load("three", classes=["ring", "cross"]).classes == ["ring", "cross"]
    with pytest.raises(Mark1Error, match="Did you mean 'ring'"):
        load("three", classes=["rign", "cross"])


def test_unreadable_files_stop_the_run_or_are_counted():
    (picture_folder("d") / "ring" / "bad.png").write_text("no")
    with pytest.raises(Mark1Error, match=r"bad\.png.*skip_unreadable"):
        load("d")
    with pytest.warns(UserWarning, match="Skipped 1"):
        data = load("d", skip_unreadable=True, test=0)
    assert (len(data.train), data.train.skipped) == (10, 1)


def test_an_archive_past_the_limit_is_refused(monkeypatch):
    with zipfile.ZipFile("big.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a/0.png", bytes(5000))
    monkeypatch.setattr(file_trees, "MAX_UNPACKED_BYTES", 1000)
    with pytest.raises(Mark1Error, match="more than the limit"):
        load("big.zip")


@pytest.mark.parametrize(("ending", "opener"), [("", open), (".gz", gzip.open)])
def test_idx_and_npz_keep_their_split(ending, opener):
    for part, rows in (("train", slice(4)), ("t10k", slice(4, 6))):
        write_idx(f"{part}-images-idx3-ubyte{ending}", STACK[rows], opener)
        write_idx(f"{part}-labels-idx1-ubyte{ending}", np.array(LABELS)[rows], opener)
    np.savez("d.npz", x_train=STACK[:4] / 255, y_train=LABELS[:4], x_test=STACK[4:], y_test=LABELS[4:])
    expected = load((STACK[:4], LABELS[:4]), test=0).train.fingerprint()
    for data in (load("."), load("d.npz")):
        assert (data.classes, data.train.fingerprint(), len(data.test)) == (["3", "8"], expected, 2)
    cut = Path(f"train-images-idx3-ubyte{ending}")
    cut.write_bytes(cut.read_bytes()[:60])
    with pytest.raises(Mark1Error, match="train-images"):
        load(".")


def test_npz_never_unpickles():
    np.savez("d.npz", images=np.array([{}, {}]), labels=[0, 1])
    with pytest.raises(Mark1Error, match="plain arrays"):
        load("d.npz")


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize("header", [False, True])
@pytest.mark.parametrize("kind", ["pixels", "paths"])
def test_csv_dialects(kind, header, separator):
    from PIL import Image

    if kind == "pixels":
        rows = [["Label", *(f"p{i}" for i in range(144))]] + [[y, *x.ravel()] for x, y in zip(STACK, LABELS)]
    else:
        rows = [["file", "label"]] + [[f"{i} é.png", y] for i, y in enumerate(LABELS)]
        for i, picture in enumerate(STACK):
            Image.fromarray(picture).save(f"{i} é.png")
    text = "\r\n\r\n".join(separator.join(map(str, row)) for row in rows[not header :])
    Path("d.csv").write_bytes(text.encode("utf-8-sig"))
    assert load("d.csv", test=0).train.fingerprint() == load((STACK, LABELS), test=0).train.fingerprint()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"a,1,2,3,4\nb,1,2,3\n", "line 2: 4 values"),
        (b"a,1,2,3\nb,1,2,3\n", "square"),
        (b"a,1,2,3,4\nb,1,x,3,4\n", "'x' is not a number"),
        (b"\xe9,1,2,3,4\nb,1,2,3,4", "UTF-8"),
        (b"a,1,2,3,4\nb,1,nan,3,4", "NaN"),
        (b"a.png,x,y\nb.png,x,y", "which column"),
        (b"", "fewer than two"),
    ],
)
def test_csv_mistakes(content, cause):
    Path("d.csv").write_bytes(content)
    with pytest.raises(Mark1Error, match=cause):
        load("d.csv")


def test_each_variation_of_generated_figures_has_its_effect():
    def lit(**data):
        return load(None, figures=["vertical", "E"], count=30, test=0, **data).train.light[::2].reshape(-1, 20, 20) > 63

    assert set(lit().any(axis=2).sum(axis=1)) == {14}
    assert np.ptp(lit(size_spread=0.3).any(axis=2).sum(axis=1)) >= 6
    assert np.ptp(lit(shift=3).any(axis=1).argmax(axis=1)) >= 5
    assert lit(rotation=90).any(axis=1).sum(axis=1).max() >= 13
    assert (lit(noise=0.1) != lit()).mean() == pytest.approx(0.1, abs=0.02)


@pytest.mark.parametrize(
    "text",
    [
        "label,p0,p1,p2,p3\na,1,2,3,255\nb,255,3,2,1",
        "p3,p1,label,p2,p0\n255,2,a,3,1\n1,3,b,2,255",
        ",label,p0,p1,p2,p3\n0,a,1,2,3,255\n1,b,255,3,2,1",
        "label,1x1,2x2,,1x2,2x1\na,1,255,,2,3\nb,255,1,,3,2",
        "label,x0y0,x1y0,x0y1,x1y1\na,1,2,3,255\nb,255,3,2,1",
        ",p0,p1,p2,p3\na,1,2,3,255\nb,255,3,2,1",
        "id,label,p0,p1,p2,p3,notes\n7,a,1,2,3,255,\n8,b,255,3,2,1,smudged",
        "a,,1,2,3,255\nb,,255,3,2,1",
    ],
)
def test_pixel_columns_may_be_sorted_numbered_or_spaced(text):
    Path("p.csv").write_text(text)
    found = open_collection("p.csv")
    assert found.labels == ["a", "b"] and found.stack.tolist() == [[[1, 2], [3, 255]], [[255, 3], [2, 1]]]


def test_a_row_of_totals_is_not_a_class():
    Path("p.csv").write_text("a,1,2,3,4\nb,4,3,2,1\nTotal,5,5,5,5")
    with pytest.raises(Mark1Error, match="line 3: 'Total' looks like"):
        open_collection("p.csv")


def test_classes_that_differ_only_in_case_are_pointed_out():
    with pytest.warns(UserWarning, match="'Ring' and 'ring' count as two"):
        load_data(DataSettings(), CameraSettings(), (STACK, ["ring", "Ring"] * 3))


@pytest.mark.parametrize("kind", ["arrays", "npz", "csv", "folder"])
def test_too_many_classes_are_refused_before_any_picture_is_photographed(kind, monkeypatch):
    count = MAX_CLASSES + 1
    images = np.tile(STACK[0], (count, 1, 1))
    labels = np.arange(count)
    source = (images, labels)
    if kind == "npz":
        source = "many.npz"
        np.savez(source, images=images, labels=labels)
    elif kind == "csv":
        source = "many.csv"
        np.savetxt(source, np.column_stack([labels, images.reshape(count, -1)]), "%d", ",")
    elif kind == "folder":
        source = "many"
        for label in labels:
            Path(source, str(label)).mkdir(parents=True)
            Path(source, str(label), "a.pgm").write_bytes(b"P5 12 12 255\n" + STACK[0].tobytes())
    assert load(source, classes=["7", "1000"]).classes == ["7", "1000"]
    monkeypatch.delattr(slides, "photograph")
    with pytest.raises(Mark1Error, match="1,001 classes, but the limit is 1,000"):
        load(source)
