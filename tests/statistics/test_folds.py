"""Cross-validation."""

import numpy as np
import pytest
from helpers import picture_folder
from hypothesis import given
from hypothesis import strategies as st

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
    mixed = mark1.cross_validate(data=data, folds=4, settings={"data.together": "none"})
    grouped = mark1.cross_validate(data=data, groups=drawers, folds=4)
    assert mixed.accuracy > 0.9 and grouped.interval[0] < 0.5 < grouped.interval[1]
    assert sum(row["n"] for row in grouped) == 96 and "12 groups" in grouped.covers
    assert {row["n"] + row["n_train"] for row in grouped} == {96}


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
        mark1.cross_validate(data=private_signs()[0], settings={"data.together": "none"}, **how)


def test_too_few_pages_for_the_folds_are_never_parted():
    for file in list(picture_folder("pics", count=6).glob("*/*.png")):
        file.rename(file.with_name(f"page-{int(file.stem) % 3}_{file.name}"))
    with pytest.raises(Mark1Error, match=r"has 3 groups\. Ask for fewer folds"):
        mark1.cross_validate(data="pics", folds=5)


def test_the_limit_caps_what_is_learned_and_every_picture_is_still_scored():
    table = mark1.cross_validate("letters", settings=SHORT | {"data.limit": 3}, folds=2)
    assert [(row["n_train"], row["n"]) for row in table] == [(6, 10)] * 2
