"""The report's advice names the cause that was planted, and its baseline is plain ridge regression."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import picture_folder
from sklearn.linear_model import Ridge

from mark1.experiments.reports import baseline


def notes(cli, *arguments):
    result = cli("train", *arguments, "--no-report")
    assert result.status == 0, result.err
    return [" ".join(note.split("Saved in")[0].split()) for note in result.out.split("Note:")[1:]]


@pytest.mark.parametrize(
    ("fault", "cure"),
    [
        ("retina.dead=0.9", "retina.dead=0"),
        ("retina.noise=2", "retina.noise=0"),
        ("association.pulled=0.97", "association.pulled=0"),
        ("association.units=8", "association.units=256"),
        ("association.threshold=3", "association.threshold=1"),
        ("memory.jammed=0.95", "memory.jammed=0"),
        ("memory.travel=1", "memory.travel=16"),
        ("training.trainer_error=0.8", "training.trainer_error=0"),
    ],
)
def test_one_planted_fault_gets_one_note_which_names_it(cli, fault, cure):
    [note] = notes(cli, "digits", "--set", "data.limit=40", "--set", "training.epochs=3", "--set", fault)
    assert cure in note and "took a copy of this machine from" in note


def test_the_same_pictures_in_two_classes_are_not_blamed_on_the_machine(cli):
    picture_folder("pics", {"ring": "ring", "round": "ring"}, count=8)
    found = notes(cli, "--data", "pics", "--set", "data.test=0")
    assert len(found) == 1 and "very same slides stand in different classes" in found[0]


def test_a_test_part_with_swapped_labels_is_not_called_memorising(cli):
    picture_folder("pics", count=20)
    shutil.copytree("pics/ring", "exam/cross")
    shutil.copytree("pics/cross", "exam/ring")
    cause = notes(cli, "--data", "pics", "--test", "exam")[0]
    assert "unlike the training pictures" in cause and "memorised" not in cause


def examples(count, width):
    random = np.random.default_rng(0)
    targets = np.arange(count) % 3
    return random.normal(size=(count, width)) + 0.5 * np.eye(3, width)[targets], targets


def ridge_for(inputs):
    return Ridge(alpha=baseline.SHRINKAGE * inputs.var(axis=0).sum())


def test_the_baseline_is_scikit_learns_ridge_regression():
    inputs, targets = examples(5000, 6)
    expected = ridge_for(inputs).fit(inputs, np.eye(3)[targets])
    np.testing.assert_allclose(baseline.Baseline.fit(inputs, targets).weights, expected.coef_.T, atol=1e-6)


@pytest.mark.parametrize("width", [5, 60])
def test_left_out_answers_are_those_of_a_fit_without_each_example(width):
    inputs, targets = examples(30, width)
    expected = []
    for one in range(30):
        others = np.arange(30) != one
        fit = ridge_for(inputs).fit(inputs[others], np.eye(3)[targets[others]])
        expected.append(fit.predict(inputs[[one]]).argmax())
    assert baseline.left_out_answers(inputs, targets).tolist() == expected


def test_the_terminal_and_the_report_give_the_interval_the_guess_and_the_baseline(cli):
    shown = cli("train", "letters", "--out", "run").out
    low, high = cli("train", "letters", "--no-report", "--json").json["test_interval"]
    page = Path("run/report.html").read_text("utf-8")
    for text in (shown, page):
        assert f"{100 * low:.1f}" in text and f"{100 * high:.1f}" in text and "commonest" in text
    assert "ridge regression" in page.lower()
