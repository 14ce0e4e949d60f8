from dataclasses import replace

import numpy as np
import pytest
from helpers import drawing, picture_folder

from mark1 import Mark1Error
from mark1.config.settings import CameraSettings, DataSettings
from mark1.data.collection import Collection
from mark1.data.groups import with_groups
from mark1.data.slides import load_data
from mark1.data.splits import split


def named(names, labels=None):
    picture = np.asarray(drawing(size=20, pen=2))
    labels = labels or [name.partition("/")[0] for name in names]
    return Collection("set", names, labels, ["train"] * len(names), lambda _: picture)


@pytest.mark.parametrize(
    ("pattern", "path", "group"),
    [
        (r"^([^/]+)/", "ann/ring/0.png", "ann"),
        (r"^([^/]+)", "ann/ring/0.png", "ann"),
        (r"writer\d+", "set/writer12/ring/0.png", "writer12"),
        (r"(\w+)/ring", r"C:\set\ann\ring\0.png", "ann"),
        (r"^[^_]+", "ring/ann_1.png", "ann"),
        (r"(\w+)_\d", "set_2/ann_1.png", "ann"),
        (None, "ring/page-7_12.png", "page-7_"),
        (None, "page-7_12/ring.png", ""),
    ],
)
def test_a_group_is_found_anywhere_in_the_path(pattern, path, group):
    assert with_groups(named([path]), DataSettings(group=pattern)).groups == [group]


def test_writers_named_by_folders_stay_whole():
    for writer in ("ann", "bob", "cy", "di"):
        picture_folder(f"set/{writer}", count=2)
    data = load_data(DataSettings(path="set", class_level=2, group="^([^/]+)/", test=0.25), CameraSettings())
    assert len(set(data.test.groups)) == 1
    assert set(data.test.groups).isdisjoint(data.train.groups)
    assert list(data.train.groups) == [name.split("/")[0] for name in data.train.names]


def test_a_stray_picture_does_not_part_the_pages():
    names = [f"{label}/page-{page}_{n}.png" for label in "ab" for page in range(5) for n in range(4)]
    data = load_data(DataSettings(), CameraSettings(), named([*names, "a/stray.png", "b/stray.png"]))
    assert len(data.test) >= 8
    assert set(data.test.groups).isdisjoint(data.train.groups)
    assert len({*data.test.groups, *data.train.groups}) == 7


def test_groups_that_the_data_came_with_are_kept_and_follow_their_slides():
    given = replace(named([f"{label}/{n}.png" for label in "ab" for n in range(3)]), groups=list("xyzxyz"))
    slides = load_data(DataSettings(test=0), CameraSettings(), given).train.take(np.array([5, 0]))
    assert (slides.names, list(slides.groups), list(slides.targets)) == (["b/2.png", "a/0.png"], ["z", "x"], [1, 0])


def test_pictures_that_stand_alone_have_no_groups():
    assert load_data(DataSettings(test=0), CameraSettings(), named(["a/1.png", "b/1.png"])).train.groups is None


def test_a_pattern_must_fit_every_training_picture_even_if_none_is_held_out():
    with pytest.raises(Mark1Error, match=r"finds no group in 'b/1\.png'"):
        load_data(DataSettings(test=0, group="ann"), CameraSettings(), named(["a/ann.png", "b/1.png"]))


def test_a_word_that_recurs_across_the_classes_is_taken_for_a_writer():
    writers = ["ann", "bob", "cy", "di"]
    rows = [(label, writer, n) for label in ("ring", "cross", "bar", "dot") for writer in writers for n in range(4)]
    found = with_groups(named([f"{label}/{n}.{label}.{writer}.png" for label, writer, n in rows]), DataSettings())
    assert list(found.groups) == [writer for _, writer, _ in rows]
    assert not any(with_groups(named([f"{label}/{label}.{n}.png" for label, _, n in rows]), DataSettings()).groups)


@pytest.mark.parametrize("seed", range(10))
def test_holding_out_groups_never_takes_the_whole_of_a_class(seed):
    labels = ["rare"] * 2 + ["common"] * 18
    collection = Collection("writers", [f"w{number}.png" for number in range(20)], labels, ["train"] * 20, None)
    data = DataSettings(test=0.8, group=r"w\d+", seed=seed)
    parts = split(with_groups(collection, data), ["rare", "common"], data)
    assert {labels[number] for number in parts["train"]} == {"rare", "common"}


def test_a_skipped_picture_takes_its_group_with_it():
    picture_folder("set", count=2).joinpath("cross", "0.png").write_text("no picture")
    with pytest.warns(UserWarning, match="Skipped 1"):
        data = load_data(DataSettings(path="set", group=r"\d", test=0, skip_unreadable=True), CameraSettings())
    assert list(data.train.groups) == ["1", "0", "1"]
