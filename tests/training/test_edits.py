"""A change to the machine starts a new round of training, whoever makes it, and what takes effect is saved."""

import numpy as np
import pytest
from helpers import assert_same_state, drawing, hardware

from mark1 import Machine, Mark1Error
from mark1.config.experiment import flatten
from mark1.hardware.state import DECLARED, KNOBS

DAMAGE = {"association.pulled": 0.7, "retina.dead": 0.5}


def trained(name="demo", **settings):
    machine = Machine(name, settings=settings)
    machine.train()
    return machine


def reopened(machine):
    machine.save("m.mark1")
    return Machine.load("m.mark1")


def test_a_damaged_machine_retrains_in_a_script_and_in_a_resumed_run(cli):
    machine = trained()
    machine.save("whole.mark1")
    machine.adjust(DAMAGE)
    before = machine.evaluate(split="train").accuracy
    metrics = machine.train()
    assert before < 0.8 < 0.9 < metrics["train_accuracy"]

    changes = [f"--set={key}={value}" for key, value in DAMAGE.items()]
    resumed = cli("train", "--resume", "whole.mark1", *changes, "--no-report", "--json").json
    assert resumed | {"train_seconds": 0} == metrics | {"train_seconds": 0}


EDITS = {
    "a threshold": lambda machine: setattr(machine.association, "threshold", 2),
    "cells, in place": lambda machine: machine.retina.dead[::2].fill(True),
    "a list of units": lambda machine: setattr(machine.association, "pulled", [True, False] * 256),
    "a wire": lambda machine: machine.plugboard.cut(0),
    "a dial": lambda machine: machine.memory.turn_by_hand(0, 3, -8),
    "all the wipers": lambda machine: setattr(machine.memory, "positions", np.zeros((2, 513))),
    "potentiometers": lambda machine: machine.memory.fitted[:, :100].fill(False),
    "the motors": lambda machine: machine.motors.jammed[0].fill(True),
}


@pytest.mark.parametrize("edit", EDITS)
def test_a_direct_edit_is_saved_and_starts_a_new_round(edit):
    machine = trained()
    passes = len(machine.history)
    EDITS[edit](machine)
    copy = reopened(machine)
    assert copy.look(drawing()).sums.tolist() == machine.look(drawing()).sums.tolist()
    assert machine.evaluate().sums[0].tolist() == machine.trainer.look(machine.trainer.data.test.light[0]).sums.tolist()
    assert machine.train()["epochs"] == copy.train()["epochs"] > passes
    assert_same_state(copy.trainer.hardware, machine.trainer.hardware)


def test_what_changes_no_trial_starts_no_round():
    machine = trained()
    trials = machine.history[-1].trials
    machine.adjust({"training.epochs": 9, "retina.dead": 0, "memory.step_seconds": 2})
    machine.association.threshold = np.int64(machine.association.threshold)
    assert machine.train()["trials"] == reopened(machine).train()["trials"] == trials


def test_a_schedule_that_raises_the_total_makes_one_pass_at_a_time():
    machine = Machine("letters", settings={"training.trainer_error": 0.1, "training.epochs": 0})
    for total, pulse in enumerate([4, 2, 1], 1):
        machine.adjust({"training.epochs": total, "reinforcement.pulse": pulse})
        assert machine.train()["epochs"] == total


def test_a_pass_that_began_before_an_edit_is_finished_but_proves_nothing():
    machine = trained()
    slides = len(machine.trainer.routine.slides)
    for _ in range(slides - 1):
        machine.step()
        machine.plugboard.reverse(0)
        machine.plugboard.reverse(0)
    passes = len(machine.history)
    machine.memory.turn_by_hand(0, 0, machine.memory.positions[0, 0] - 1)
    machine.train()
    assert machine.history[passes].trials == (passes + 1) * slides and len(machine.history) >= passes + 2


def test_saving_from_a_callback_does_not_disturb_the_run():
    machine = Machine("tiny")
    machine.train(on_trial=lambda _: machine.save("m.mark1"), on_epoch=lambda _: machine.evaluate())
    assert machine.history == trained("tiny").history


@pytest.mark.parametrize("key", KNOBS)
def test_an_assignment_to_a_part_is_a_change_of_its_setting(key):
    machine = Machine("letters")
    old = flatten(machine.settings.model_dump())[key]
    new = old + (0.125 if isinstance(old, float) else 4)
    part, attribute = KNOBS[key].part, KNOBS[key].attribute
    setattr(getattr(machine, part), attribute, new)
    copy = reopened(machine)
    assert flatten(copy.settings.model_dump())[key] == getattr(getattr(copy, part), attribute) == new


def test_every_attribute_of_a_part_is_saved_or_is_a_setting_or_cannot_be_assigned():
    machine = hardware()
    known = {(each.part, each.attribute) for each in DECLARED if each.saved or each.editable}
    for part in ("retina", "plugboard", "association", "memory", "motors", "response"):
        for name, value in vars(getattr(machine, part)).items():
            if name[0] != "_" and (part, name) not in known:
                with pytest.raises(AttributeError, match="adjust"):
                    setattr(getattr(machine, part), name, value)


@pytest.mark.parametrize(
    ("part", "attribute", "value", "words"),
    [
        ("association", "threshold", 500, "association.threshold"),
        ("plugboard", "fan_out", 1, "jacks"),
        ("retina", "dead", 0.5, "adjust"),
        ("memory", "positions", np.full((2, 513), 0.5), "int32"),
        ("memory", "positions", [[1, 2], [3]], "put back"),
        ("retina", "dead", np.ma.masked_all(400, bool), "put back"),
    ],
)
def test_an_edit_that_cannot_be_kept_is_refused_and_put_back(part, attribute, value, words):
    machine = trained()
    answer = machine.look(drawing()).sums.tolist()
    setattr(getattr(machine, part), attribute, value)
    with pytest.raises(Mark1Error, match=words):
        machine.save("m.mark1")
    assert reopened(machine).look(drawing()).sums.tolist() == answer


def test_what_fixes_the_machines_shape_cannot_be_assigned():
    machine = Machine("demo")
    for part, attribute in ((machine.association, "units"), (machine.response, "units"), (machine.response, "layout")):
        with pytest.raises(AttributeError):
            setattr(part, attribute, 3)
    with pytest.raises(ValueError, match="read-only"):
        machine.response.code[0] = True


def test_reading_the_settings_starts_no_round_and_raises_nothing():
    machine = trained()
    machine.association.threshold = 2.0
    assert machine.settings.association.threshold == 2
    assert machine.trainer.stop_reason == "converged"
    machine.evaluate()
    assert machine.trainer.stop_reason is None

    machine.association.threshold = 500
    assert machine.settings.association.threshold == 2
    with pytest.raises(Mark1Error, match=r"association\.threshold"):
        machine.evaluate()
    assert machine.association.threshold == 2


def test_a_matrix_is_taken_as_a_plain_array():
    machine = Machine("tiny")
    machine.memory.positions = np.ones((1, 9), np.int32).view(np.matrix)
    trial = machine.step()
    assert trial.sums.tolist() == [trial.a_units.sum()]
