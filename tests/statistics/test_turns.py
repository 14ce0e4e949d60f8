"""In these sets each page is one unrelated scribble, drawn again and again, so the honest score is chance."""

import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw

import mark1
from mark1.config.settings import CameraSettings, DataSettings
from mark1.data.slides import load_data
from mark1.statistics.turns import tested_in as all_tested
from mark1.statistics.turns import turns_of

QUICK = {"training.epochs": 2, "association.units": 64}


def pages(count, name="page-{page}_{n}", folder="set", classes_on_a_page=2):
    for page in range(count):
        for number in range(classes_on_a_page):
            label = "ab"[(page + number) % 2]
            points = np.random.default_rng([page, number]).uniform(8, 40, 12)
            Path(folder, label).mkdir(parents=True, exist_ok=True)
            for n in range(5):
                picture = Image.new("L", (48, 48), 255)
                shaken = points + np.random.default_rng([page, number, n]).normal(0, 0.7, 12)
                ImageDraw.Draw(picture).line(shaken.tolist(), fill=0, width=3)
                picture.save(Path(folder, label, f"{name.format(page=page, n=n)}.png"))


def turns(**settings):
    settings = DataSettings(path="set", **settings)
    return turns_of(load_data(settings, CameraSettings()), settings)


@pytest.mark.parametrize(("count", "classes_on_a_page"), [(2, 2), (5, 2), (12, 2), (6, 1)])
def test_each_picture_is_tested_once_by_a_machine_that_has_not_seen_its_page(count, classes_on_a_page):
    pages(count, classes_on_a_page=classes_on_a_page)
    found = turns()
    tested = all_tested(found)
    assert sorted(tested.names) == sorted(path.relative_to("set").as_posix() for path in Path("set").glob("*/*"))
    for turn in found:
        assert set(turn.train.groups).isdisjoint(turn.test.groups)
        assert len(turn.train) + len(turn.test) == len(tested)
    assert np.array_equal(tested.picture(len(tested) - 1), Image.open(Path("set", tested.names[-1])))


def test_a_test_part_that_is_given_or_has_many_groups_stands_alone():
    pages(2, folder="other")
    pages(5)
    assert len(turns(test_path="other")) == len(turns(limit=10)) == len(turns(together="none")) == 1
    pages(20)
    assert len(turns(test=0.5)) == 1


@pytest.mark.parametrize("name", ["page-{page}_{n}", "student-{page}-{n}"])
@pytest.mark.parametrize(("count", "classes_on_a_page"), [(1, 2), (2, 1)])
def test_where_no_group_can_be_spared_there_is_no_test_score(cli, name, count, classes_on_a_page):
    pages(count, name, classes_on_a_page=classes_on_a_page)
    said = cli("train", "--data", "set", "--out", "run", "--no-report").out
    metrics = json.loads(Path("run/metrics.json").read_text())
    assert (metrics["n_train"], metrics["train_accuracy"], metrics["test_accuracy"]) == (10, 1, None)
    assert "no test score. Add another page or writer" in " ".join(said.split())
    assert len(turns(together="none")[0].test) == 2


def test_a_class_that_is_all_on_one_page_is_named():
    pages(3, classes_on_a_page=1)
    found = turns()
    assert "The class 'b' is all in one, so it is not tested." in found[0].together
    assert not all_tested(found).targets.any()


def test_every_way_in_gives_the_score_of_all_the_turns(cli):
    pages(5)
    plain = {"rules": "perceptron", "seeds": 1, "retina": True, "settings": {"camera.choose": []}}
    by_hand = []
    for page in range(5):
        files = {tested: [] for tested in (False, True)}
        for path in sorted(Path("set").glob("*/*")):
            files[path.name.startswith(f"page-{page}")].append(path)
        learned, tested = ((paths, [path.parent.name for path in paths]) for paths in files.values())
        by_hand.append(mark1.compare(data=learned, test=tested, **plain))
    compared = mark1.compare(data="set", **plain)
    assert compared[2]["accuracy_mean"] == pytest.approx(np.mean([table[2]["accuracy_mean"] for table in by_hand]))

    said = cli("train", "--data", "set", "--out", "run").out
    metrics = json.loads(Path("run/metrics.json").read_text())
    assert (metrics["n_test"], metrics["n_tested"], metrics["n_test_groups"]) == (10, 50, 5)
    assert metrics["test_interval"][0] < 0.5 < metrics["test_interval"][1]
    assert "of 50 right, each group held out in turn" in " ".join(said.split())
    assert "of 50 test pictures, whose groups were held out in turn" in Path("run/report.html").read_text("utf-8")
    assert mark1.Machine(data="set").train()["test_accuracy"] == metrics["test_accuracy"]
    with pytest.warns(UserWarning, match="no validation pictures"):
        swept = mark1.sweep(data="set", seeds=1, settings={"data.validation": 0})
    assert swept[0]["test_accuracy_mean"] == metrics["test_accuracy"]
    assert [swept[0]["test_accuracy_low"], swept[0]["test_accuracy_high"]] == pytest.approx(metrics["test_interval"])


def test_no_other_machine_stands_for_one_that_was_changed_by_hand():
    pages(5)
    machine = mark1.Machine(data="set", settings=QUICK)
    machine.retina.dead[:100] = True
    metrics = machine.train()
    assert (metrics["n_tested"], metrics["test_accuracy"]) == (10, machine.evaluate().accuracy)
