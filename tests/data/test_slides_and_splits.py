from pathlib import Path

import numpy as np
import pytest
from helpers import drawing, picture_folder

from mark1 import Mark1Error
from mark1.config.settings import MAX_CLASSES, CameraSettings, DataSettings
from mark1.data import slides
from mark1.data.slides import load_data

STACK = np.stack([np.asarray(drawing(shape, 12, 2, nudge)) for nudge in (0, 1, 2) for shape in ("ring", "cross")])


def load(source, **data):
    return load_data(DataSettings(**data), CameraSettings(), source)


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
