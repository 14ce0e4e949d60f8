"""BACK: it undoes trials exactly, and whatever erases a visitor's teaching."""

import numpy as np
import pytest
from helpers import assert_same_state, console_for

from mark1.console import undo
from mark1.console.actions import run, teach
from mark1.console.operating import choose, operate
from mark1.hardware.state import capture
from mark1.training import runs


def test_trials_are_undone_exactly_across_edits(monkeypatch):
    depth = 100
    monkeypatch.setattr(undo, "DEPTH", depth)
    monkeypatch.setattr(undo, "INTERVAL", depth // 10)
    console = console_for(
        "tiny", {"training.epochs": 9999, "retina.noise": 0.2, "retina.lag": 0.2, "memory.stall": 0.1}
    )
    states = []
    for trial in range(depth + depth // 4):
        if trial % 12 == 7:
            operate(console, "values", 1)
        states.append(capture(console.trainer.hardware))
        operate(console, "trial")
    for expected in states[: -depth - 1 : -1]:
        operate(console, "back")
        assert all(np.array_equal(value, expected[key]) for key, value in capture(console.trainer.hardware).items())
    run.run_for(console, 3 * depth)
    assert len(console.history.checkpoints) <= 12 and len(console.chart.points) <= 160


def what_it_knows(console):
    trainer = console.trainer
    state = {name: array.tolist() for name, array in capture(trainer.hardware).items()}
    return state, list(trainer.classes), [example.label for example in trainer.examples]


@pytest.mark.parametrize("press_of_key", [("zero",), ("remove", 0), ("rewire",)])
def test_back_undoes_what_erased_the_teaching_and_nothing_more(taught, press_of_key):
    console = taught("ring", "cross")
    operate(console, "dial", 3, 0)  # by hand, since the last trial
    before = what_it_knows(console)
    operate(console, *press_of_key)
    assert what_it_knows(console) != before
    operate(console, "back")
    assert what_it_knows(console) == before and "back" in console.messages.text
    operate(console, "trial")
    operate(console, "back")
    assert what_it_knows(console) == before and "Undid trial" in console.messages.text


def test_back_goes_through_later_trials_to_the_machine_before_zero(taught):
    console = taught("ring", "cross")
    before = what_it_knows(console)
    for control in ("zero", "trial", "trial", "back", "back"):
        operate(console, control)
    assert not console.trainer.hardware.memory.positions.any()
    operate(console, "back")
    assert what_it_knows(console) == before


def test_back_undoes_a_regrouping():
    console = console_for("letters")
    run.run_for(console, 20)
    before = what_it_knows(console)
    teach.add_class(console, "Q")
    choose(console, 0)
    operate(console, "back")
    assert what_it_knows(console) == before


def test_back_puts_cords_that_training_moved_where_they_were():
    console = console_for("digits", {"data.limit": 20, "association.units": 64, "rewiring.passes": 2})
    run.run_for(console, 200)
    before = console.trainer.snapshot().hardware()
    operate(console, "trial")
    moved = np.flatnonzero(console.trainer.hardware.plugboard.s_unit != before.plugboard.s_unit)
    assert len(moved) and np.array_equal(console.cord_moves.wires, moved)
    after = console.trainer.snapshot().hardware()

    operate(console, "back")
    assert_same_state(console.trainer.hardware, before)
    operate(console, "trial")
    assert_same_state(console.trainer.hardware, after)
    console.chart.write(console.trainer, always=True)
    assert console.chart.points[-1].train == runs.evaluate(console.trainer, part="train").accuracy
