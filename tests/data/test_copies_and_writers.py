"""In these sets each class is a jumble of unrelated scribbles, so the honest score is chance."""

import io
import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw

import mark1
from mark1.config.settings import CameraSettings, DataSettings
from mark1.data import copies
from mark1.data.collection import Collection
from mark1.data.groups import with_groups
from mark1.data.slides import load_data
from mark1.data.splits import split

QUICK = {"training.epochs": 1}
PEOPLE = ["ann", "bob", "cy", "di", "ed", "flo", "gus", "hal", "ivy", "jo"]


def scribble(seed):
    picture = Image.new("L", (48, 48), 255)
    ImageDraw.Draw(picture).line(np.random.default_rng(seed).uniform(8, 40, 12).tolist(), fill=0, width=3)
    return picture


def same(picture, _):
    return picture


def recompressed(picture, number):
    content = io.BytesIO()
    picture.resize((48 + 16 * number,) * 2).save(content, "JPEG", quality=60)
    return Image.open(content)


def turned(picture, number):
    return picture.rotate(4 * number, Image.Resampling.BILINEAR, translate=(number, -number), fillcolor=255)


def flipped(picture, number):
    return picture.transpose(number)


def collection(pictures, labels, names=None, parts=None):
    names = names or [f"{label}/{number}.png" for number, label in enumerate(labels)]
    return Collection("set", names, labels, parts or ["train"] * len(names), lambda n: np.asarray(pictures[n]))


def jumble(change, originals=60, names=None):
    """Three versions of each original, one after the other."""
    pictures = [change(scribble(seed), number) for seed in range(originals) for number in range(3)]
    return collection(pictures, ["ab"[number // 3 % 2] for number in range(len(pictures))], names)


def parted(found, **settings):
    """The share of the test pictures that have another version in the training part."""
    parts = split(found, ["a", "b"], DataSettings(**settings))
    return np.isin(parts["test"] // 3, parts["train"] // 3).mean()


@pytest.mark.parametrize("change", [same, recompressed, turned])
def test_copies_stay_on_one_side_whatever_they_are_called(change):
    assert parted(jumble(change)) == 0
    assert parted(jumble(change), together="none") > 0.8


@pytest.mark.parametrize("ending", ["_png.rf.{:032x}", "_flip{}", "-aug-{}", " - Copy ({})"])
def test_a_name_tells_of_a_copy_that_looks_different(ending):
    names = [f"x{number // 3}{ending.format(number)}.png" for number in range(180)]
    assert parted(jumble(flipped, names=names)) == 0


def test_each_class_gives_its_share_of_whole_families():
    found = jumble(same)
    for seed in range(5):
        tested = split(found, ["a", "b"], DataSettings(seed=seed))["test"]
        assert sorted(found.labels[number] for number in tested) == ["a"] * 18 + ["b"] * 18


def test_a_few_copies_are_found_in_a_set_too_large_to_compare_every_pair(monkeypatch):
    monkeypatch.setattr(copies, "MOST_PAIRS", 0)
    pictures = [scribble(seed) for seed in range(500)]
    pictures += [picture.point(lambda tone: 60 + tone // 2) for picture in pictures[:10]]
    pairs = copies.copies_among(collection(pictures, ["a"] * 510), [np.arange(510)])
    assert set(map(frozenset, pairs.T.tolist())) == {frozenset([number, 500 + number]) for number in range(10)}


def test_plain_shapes_and_real_digits_are_not_taken_for_copies():
    discs = []
    for number, (x, y, radius) in enumerate(np.random.default_rng(0).uniform((9, 9, 4), (15, 39, 8), (60, 3))):
        discs.append(Image.new("L", (192, 192), 255))
        ImageDraw.Draw(discs[-1]).circle((4 * (x + 24 * (number % 2)), 4 * y), 4 * radius, fill=0)
    triangles = [Image.new("L", (96, 96), 255) for _ in range(60)]
    for picture, angle in zip(triangles, np.random.default_rng(0).uniform(0, 120, 60)):
        ImageDraw.Draw(picture).regular_polygon((48, 48, 30 + angle % 1 * 10), 3, angle, fill=0)
    digits = load_data(DataSettings(source="mnist-sample", classes=["1", "7"], limit=300), CameraSettings()).train
    for found in (
        collection(triangles, ["a", "b"] * 30),
        collection([disc.reduce(4) for disc in discs], ["left", "right"] * 30),
        collection([digits.picture(n) for n in range(len(digits))], list(map(str, digits.targets))),
        collection([scribble(0), scribble(1)] * 20, ["a", "b"] * 20),  # each class is one picture
    ):
        parts = split(found, list(found.classes), DataSettings())
        assert not any(found.groups)
        assert len(parts["test"]) == len(found.names) // 5


def test_a_copy_joins_two_writers_but_copies_never_join_them_all():
    names = [f"{label}/{writer}_{n}.png" for writer in PEOPLE for label in "ab" for n in range(5)]
    labels = [name[0] for name in names]
    for copied, groups in (([10], 9), (range(10, 100, 10), 10)):
        pictures = [scribble(0 if number in copied else number) for number in range(100)]
        found = with_groups(collection(pictures, labels, names), DataSettings())
        split(found, ["a", "b"], DataSettings())
        assert len(set(found.groups)) == groups


def test_a_given_split_is_used_even_if_it_parts_the_writers():
    names = [f"{label}/{writer}_{n}.png" for writer in PEOPLE for label in "ab" for n in range(3)]
    found = collection([scribble(0)] * 60, [name[0] for name in names], names, ["train", "train", "test"] * 20)
    data = load_data(DataSettings(), CameraSettings(), found)
    assert list(data.test.names) == names[2::3]
    assert "because the data gives that split" in data.together


def groups_of(pattern, labels=("big_cat", "dog")):
    rows = [(label, who, n) for label in labels for who in range(6) for n in range(4)]
    names = [pattern.format(label=label, name=PEOPLE[who], who=who, n=n) for label, who, n in rows]
    found = collection([], [*(label for label, _, _ in rows), labels[0]], [*names, f"{labels[0]}/mine.png"])
    return with_groups(found, DataSettings()).groups[:-1], [who for _, who, _ in rows]


@pytest.mark.parametrize(
    "pattern",
    [
        "{label}/{label}.{name}.{n}.png",
        "{label}/student-{who}-{n}.png",
        "{label}/Writer_{who}_{n}.jpg",
        "{label}/{n} by {name}.png",
        "{label}/s{who}_{n}.png",
        "set/{name}/{label}/{n}.png",
        "{who}/{label}/{n}.png",
        "{label}/{name}/{n}.png",
    ],
)
def test_a_writer_is_found_in_a_file_or_folder_despite_a_stray(pattern):
    groups, writers = groups_of(pattern)
    assert len(set(zip(groups, writers))) == len(set(groups)) == 6


def test_writers_who_each_drew_one_class_are_found():
    assert len(set(groups_of("{label}/{name}{label[0]}-{n}.png")[0])) == 12


@pytest.mark.parametrize("pattern", ["{label}/{who}_{n}.png", "{label}/img{who} ({n}).png", "{label}/x{who}{n}.png"])
def test_counters_and_classes_are_no_writers(pattern):
    assert not any(groups_of(pattern, ["person1", "person2", "person3", "person4"])[0])


def test_the_folders_of_another_part_make_no_writers_of_the_classes():
    labels = list("abc") * 10
    names = [f"train/{label}/all/{n}.png" if n < 24 else f"val/all/{n}.png" for n, label in enumerate(labels)]
    found = collection([], labels, names, ["train"] * 24 + ["validation"] * 6)
    assert not any(with_groups(found, DataSettings()).groups)


def test_one_writer_of_every_class_is_a_group_but_one_person_to_a_class_is_not():
    labels = ["a", "b"] * 4
    for number_of, groups in (({"a": 7, "b": 7}, {"writer7"}), ({"a": 1, "b": 2}, {""})):
        names = [f"{label}/writer{number_of[label]}_{n}.png" for n, label in enumerate(labels)]
        assert set(with_groups(collection([], labels, names), DataSettings()).groups) == groups


def test_a_word_of_a_class_name_is_no_writer():
    labels = [f"{colour}_{shape}" for colour in ("red", "blue", "green") for shape in ("ring", "cross")]
    assert not any(groups_of("{label}/{label}_{who}{n}.png", labels)[0])


def test_every_command_scores_chance_and_says_why(cli):
    found = jumble(turned, originals=100)
    for number, name in enumerate(found.names):
        Path("set", name).parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(found.fetch(number)).save(Path("set", name))
    line = "Kept together in every split: 300 copies and near copies."
    assert line in cli("train", "--data", "set", "--out", "run", "--no-report").out
    metrics = json.loads(Path("run/metrics.json").read_text())
    assert metrics["test_interval"][0] < 0.5 < metrics["test_interval"][1]
    again = mark1.Machine.load("run/machine.mark1").evaluate("set", split="test")
    assert (again.accuracy, list(again.interval)) == (metrics["test_accuracy"], metrics["test_interval"])
    swept = mark1.sweep(data="set", seeds=1, settings=QUICK)
    crossed = mark1.cross_validate(data=([found.fetch(n) for n in range(300)], found.labels), folds=2)
    assert line in repr(swept) and line in repr(crossed)
    assert crossed.accuracy < 0.65
    assert mark1.cross_validate(data="set", folds=2, settings={"data.together": "none"}).accuracy > 0.7
    with pytest.warns(UserWarning, match="240 of the 300 test pictures look exactly like training pictures"):
        mark1.sweep(data="set", test="set", seeds=1, settings=QUICK)
