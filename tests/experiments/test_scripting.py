"""The tables that `sweep` and `compare` return to a script."""

from pathlib import Path

import numpy as np
import pandas
import pytest
from PIL import Image

import mark1

SHORT = {"training.epochs": 2, "data.count": 10}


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


def test_a_value_that_is_not_a_number_is_refused_by_name():
    with pytest.raises(mark1.Mark1Error, match=r"retina\.noise"):
        mark1.sweep("letters", {"retina.noise": [0.1, float("nan")]})


def test_a_sweep_that_cannot_start_leaves_nothing_behind():
    with pytest.raises(mark1.Mark1Error, match="nowhere"):
        mark1.sweep(data="nowhere", out="s")
    assert not Path("s").exists()


def test_arrays_to_test_on_reach_every_experiment():
    pictures = np.zeros((12, 8, 8))
    pictures[:6, 3, 1:7] = pictures[6:, 1:7, 3] = 1
    labels = ["flat"] * 6 + ["upright"] * 6
    given = {"data": (pictures, labels), "test": (pictures[3:], labels[::-1][3:])}  # all mislabelled
    small = {"settings": {"association.units": 32}, "seeds": 1}
    swept = mark1.sweep(**given, **small, groups=list("xyz") * 4)
    assert (swept[0]["validation_accuracy_mean"], swept[0]["test_accuracy_mean"]) == (1, 0)
    assert mark1.compare(rules="perceptron", **given, **small)[0]["accuracy_mean"] == 0
    chosen = mark1.choose_settings(**given, budget=0.01).machine()
    assert (len(chosen.trainer.data.train), len(chosen.trainer.data.test)) == (12, 9)
    machine = mark1.Machine(data=given["data"])
    machine.train()
    with pytest.warns(UserWarning, match="9 of these 9 pictures are training data"):
        for arguments in (given, {"test": given["test"]}):
            assert mark1.damage(machine, {"retina.dead": [0]}, draws=2, **arguments)[0]["accuracy_mean"] == 0
