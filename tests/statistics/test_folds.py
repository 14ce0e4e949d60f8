"""Cross-validation, and the tables that `sweep`, `cross_validate` and `compare` return."""

import numpy as np
import pandas
import pytest
from helpers import picture_folder
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import mark1
from mark1 import Mark1Error
from mark1.data.splits import deal_folds

SHORT = {"training.epochs": 2, "data.count": 10}


def private_signs(drawers=12, copies=4):
    """Each drawer repeats a random sign of their own for each class. Nothing carries over to another drawer."""
    signs = np.random.default_rng(0).random((drawers, 2, 20, 20)) < 0.3
    pictures = signs.repeat(copies, axis=1).reshape(-1, 20, 20) * np.uint8(255)
    labels = (["a"] * copies + ["b"] * copies) * drawers
    return (pictures, labels), np.arange(drawers).repeat(2 * copies)


@given(st.lists(st.integers(0, 3), min_size=5, max_size=80), st.integers(2, 5), st.integers(0, 9))
def test_every_fold_gets_its_share_of_every_class(targets, folds, seed):
    targets = np.array(targets)
    fold_of = deal_folds(targets, None, folds, seed)
    assert np.ptp(np.bincount(fold_of, minlength=folds)) <= 1
    for number in set(targets):
        assert np.ptp(np.bincount(fold_of[targets == number], minlength=folds)) <= 1


@given(st.integers(2, 5), st.integers(0, 99))
def test_a_group_stays_whole_and_no_fold_is_empty(folds, seed):
    random = np.random.default_rng(seed)
    groups = np.arange(7).repeat(random.integers(1, 9, 7))
    fold_of = deal_folds(random.integers(3, size=len(groups)), groups, folds, seed)
    assert len(set(zip(groups, fold_of))) == 7 and set(fold_of) == set(range(folds))


def test_grouped_folds_uncover_a_machine_that_only_knows_its_drawers():
    data, drawers = private_signs()
    mixed = mark1.cross_validate(data=data, folds=4)
    grouped = mark1.cross_validate(data=data, groups=drawers, folds=4)
    assert mixed.accuracy > 0.9 and grouped.interval[0] < 0.5 < grouped.interval[1]
    assert sum(row["n"] for row in grouped) == 96 and "12 groups" in grouped.covers
    assert {row["n"] + row["n_train"] for row in grouped} == {96}


def test_a_sweeps_table_goes_into_pandas_plots_itself_and_agrees_with_single_machines():
    settings = SHORT | {"data.validation": 0.3}
    table = mark1.sweep("letters", {"association.units": np.array([2, 240])}, settings=settings, seeds=2)
    frame = pandas.DataFrame(table).set_index("association.units")
    alone = [
        mark1.Machine("letters", seed=seed, settings=settings | {"association.units": 240}).train() for seed in (0, 1)
    ]
    best = frame.loc[240]
    assert best.test_accuracy_mean == pytest.approx(np.mean([metrics["test_accuracy"] for metrics in alone]))
    assert best.test_accuracy_low < best.test_accuracy_mean < best.test_accuracy_high
    assert table.paired(2, 240).difference == pytest.approx(frame.difference[2])
    assert len(pandas.DataFrame(table.runs)) == 4
    assert "covers the choice of" in " ".join(table.plot("sweep.png").get_supxlabel().split())
    assert Image.open("sweep.png").width > 600


def test_a_table_keeps_a_users_text_as_text():
    table = mark1.sweep("letters", versus={"data.classes": ["E", "X"]}, settings=SHORT, seeds=1)
    assert "['E'" in repr(table) and "[&#x27;E&#x27;" in table._repr_html_()


def test_compare_scores_every_rule_on_the_same_folds():
    table = mark1.compare("letters", ["perceptron", "averaged"], settings=SHORT, seeds=1, folds=3)
    assert {row["runs"] for row in table} == {3} and table.paired("perceptron", "linear SVM").paired
    assert list(pandas.DataFrame(table).rule[:2]) == ["perceptron", "averaged"]


def test_folds_on_the_command_line_resume_and_do_not_mix_with_a_single_split(cli):
    picture_folder("pics", count=9)
    picture_folder("exam", count=4)
    command = ("sweep", "--data", "pics", "--test", "exam", "--vary", "association.units=8,64", "--seeds", 1)
    command += ("--workers", 1, "--out", "s")
    first = cli(*command, "--folds", 3, "--json").json
    assert first["runs"] == 6 and "3 folds of 18 pictures" in first["covers"] and "8 test pictures" in first["covers"]
    again = cli(*command, "--folds", 3, "--json").json
    assert again["resumed"] == 6 and again["ranking"] == first["ranking"]
    assert cli(*command).refused("--overwrite")
    assert cli(*command, "--folds", 3).out.count("commonest class") == 1


def test_two_experiments_are_compared_in_pairs(cli):
    picture_folder("pics", count=9)
    options = ("--data", "pics", "--folds", 3, "--seeds", 1, "--workers", 1, "--json")
    _, second = cli("sweep", "images", "--versus", "drawings", *options).json["ranking"]
    assert second["paired"] and second["difference_low"] <= second["difference"] <= 0


@pytest.mark.parametrize(
    ("how", "cause"),
    [
        ({"folds": 1}, "folds must be a whole number from 2"),
        ({"folds": 200}, "200 folds need as many pictures"),
        ({"groups": [0, 1]}, "96 pictures but 2 groups"),
        ({"groups": [0] * 48 + [1] * 48}, "5 folds need as many groups"),
        ({"groups": ([0] * 4 + [1] * 4) * 12, "folds": 2}, "all in one fold"),
    ],
)
def test_folds_that_cannot_be_dealt_are_refused(how, cause):
    with pytest.raises(Mark1Error, match=cause):
        mark1.cross_validate(data=private_signs()[0], **how)
