"""The two studies of backpropagation."""

import numpy as np
import pytest

from mark1 import Mark1Error
from mark1.experiments.studies import mirror_symmetry
from mark1.experiments.studies.one_seed import run_seed
from mark1.experiments.studies.study import Study

NETWORK = {"name": "network", "given": {"backpropagation": 1}}
SMALL = {"association.units": 16, "training.epochs": 3, "data.count": 10, "response.layout": "full"}


def values(seed=0, **keys):
    words = {"title": "t", "standing": "s", "assumed": "a", "experiment": "letters", "claims": []}
    study = Study.model_validate(words | {"cases": [{"name": "c"}]} | keys)
    return {case: value for case, _, value in run_seed(study, seed)}


def test_the_slopes_are_those_of_the_papers_squared_error():
    network = mirror_symmetry.trained(0, 5, hidden_units_learn=True)
    rows = [f"{number:06b}" for number in range(64)]
    X = np.array([[*map(int, row), 1] for row in rows])
    targets = np.array([row == row[::-1] for row in rows])

    def error(hidden_weights):
        hidden = 1 / (1 + np.exp(-X @ hidden_weights))
        outputs = 1 / (1 + np.exp(-np.c_[hidden, np.ones(64)] @ network.output_weights[:, 0]))
        return np.sum((outputs - targets) ** 2) / 2

    nudges = 1e-5 * np.eye(14).reshape(-1, 7, 2)
    slopes = [
        (error(network.hidden_weights + nudge) - error(network.hidden_weights - nudge)) / 2e-5 for nudge in nudges
    ]
    assert mirror_symmetry.slopes_of_squared_error(network).hidden_gradient.ravel() == pytest.approx(slopes, abs=1e-8)


@pytest.mark.parametrize(
    ("weights", "expected"),
    [([-6.4, 13, 3.2, -3.2, -13, 6.5], True), ([1, 2, 4, 4, 2, 1], False), ([2, 3, 4, -4, -3, -2], False)],
)
def test_doubling_weights_are_opposite_and_as_1_2_4(weights, expected):
    assert mirror_symmetry.is_doubling(np.array(weights)) == expected


def test_symmetry_is_learned_only_if_the_hidden_units_learn():
    cases = [{"name": "right"}, {"name": "1:2:4", "measure": "doubling"}, {"name": "fixed", "given": {"fixed": 1}}]
    found = values(seed=1, task="symmetry", measure="train", given={"passes": 2000}, cases=cases)
    assert found == {"right": 1, "1:2:4": 1, "fixed": 56 / 64}


def test_each_panel_has_its_measure_and_the_work_is_as_counted_by_hand():
    panels = [{"name": measure, "measure": measure} for measure in ("train", "work-to-answer", "work-to-learn")]
    forced = {"plugboard.excitatory": 3, "plugboard.inhibitory": 2, "reinforcement.mode": "forced"}
    cases = [NETWORK, {"name": "random", "set": forced}, {"name": "rewired", "set": forced | {"rewiring.passes": 9}}]
    found = values(set=SMALL, given={"stimuli": 5}, panels=panels, cases=cases)
    assert 0.5 < found["train: network"] <= 1
    assert found["work-to-answer: network"] == 16 * 401
    assert found["work-to-learn: network"] == 30 * 16 * (2 * 400 + 3)
    assert found["work-to-answer: random"] == found["work-to-answer: rewired"] == 16 * (5 + 2)
    assert found["work-to-learn: random"] == 30 * 16 * (5 + 2 + 2)
    assert found["work-to-learn: rewired"] - found["work-to-learn: random"] == 20 * 16 * (2 * 7 + 400)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"task": "symmetry", "measure": "train"}, "needs 'passes'"),
        ({"task": "symmetry", "given": {"passes": 1}}, "cannot measure 'test'"),
        ({"measure": "doubling"}, "needs the task 'symmetry'"),
        ({"cases": [NETWORK], "measure": "separable"}, "cannot measure 'separable'"),
        ({"cases": [NETWORK], "task": "parity", "given": {"cells": 2}}, "no test pictures"),
        ({"cases": [NETWORK | {"tested_with": {"data.shift": 1}}]}, "cannot be changed"),
        ({"cases": [NETWORK | {"set": {"training.epochs": 0}}]}, "at least one pass"),
    ],
)
def test_a_case_that_cannot_be_run_says_why(keys, message):
    with pytest.raises(Mark1Error, match=message):
        values(set=SMALL, **keys)
