"""Scores, and the sums for many slides that they come from."""

import numpy as np
import pytest
from helpers import drawing, hardware, random_light
from sklearn.metrics import precision_recall_fscore_support

from mark1 import Machine
from mark1.answering import inference
from mark1.answering.evaluation import score
from mark1.data.slides import Slides


def faulty_hardware():
    return hardware(
        "abc",
        plugboard__scheme="poisson",
        association__pulled=0.1,
        response__bias=True,
        response__layout="full",
        memory__start_spread=20,
        retina__noise=0.2,
        retina__dead=0.1,
    )


def test_looking_at_many_equals_looking_at_each():
    machine, light = faulty_hardware(), random_light(30)
    assert np.array_equal(inference.sums(machine, light), [machine.look(one).sums for one in light])


@pytest.mark.parametrize(("part", "step"), [("plugboard", "carry"), ("response", "sums")])
def test_a_new_fault_acts_on_many_slides_as_on_each(monkeypatch, part, step):
    machine = Machine("demo")
    machine.train()
    hardware, light = machine.trainer.hardware, machine.trainer.data.train.light[:5]
    before = inference.sums(hardware, light)
    sound = getattr(getattr(hardware, part), step)
    monkeypatch.setattr(getattr(hardware, part), step, lambda *inputs: -sound(*inputs))
    monkeypatch.setattr(inference, "has_uncompiled_fault", lambda _, parts: part in parts)
    after = inference.sums(hardware, light)
    assert np.array_equal(after, [hardware.look(one).sums for one in light]) and not np.array_equal(after, before)


def test_precision_and_recall_equal_scikit_learns_and_the_groups_are_the_slides():
    slides = Slides(random_light(90), np.arange(90) % 3, [""] * 90, groups=np.arange(90) // 10)
    result = score(faulty_hardware(), slides, "test")
    precision, recall, _, count = precision_recall_fscore_support(result.targets, result.responses, zero_division=0)
    rows = result.to_dict()["per_class"].values()
    assert [(row["precision"] or 0, row["recall"], row["n"]) for row in rows] == list(zip(precision, recall, count))
    assert not np.allclose(precision, recall)
    assert result.n_groups == 9


def test_evaluate_prints_recall_and_precision_under_their_own_headings(cli):
    untrained = Machine("tiny")
    untrained.save("untrained.mark1")  # it gives every picture the first class
    first, second = untrained.classes
    np.savez("pictures.npz", x=np.stack([np.asarray(drawing())] * 4), y=[first, second, second, second])
    rows = [line.split() for line in cli("evaluate", "untrained.mark1", "pictures.npz").out.splitlines()]
    heading = rows.index(["Class", "Pictures", "Recall", "Precision"])
    assert [first, "1", "100.0%", "25.0%"] in rows[heading:]
