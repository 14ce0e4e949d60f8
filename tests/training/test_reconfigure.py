"""What survives a change of settings, and which changes are refused."""

import numpy as np
import pytest
from helpers import assert_same_state, drawing, random_light

from mark1 import Machine, Mark1Error
from mark1.config.experiment import load_settings
from mark1.training.compiled.abilities import can_learn
from mark1.training.trainer import Trainer


def test_adjusting_keeps_wipers_and_edited_wires():
    machine = Machine("letters")
    machine.train()
    machine.plugboard.cut(0)
    wipers, wires = machine.memory.positions.copy(), list(machine.plugboard)
    machine.adjust({"retina.dead": 0.5, "association.threshold": 2})
    assert np.array_equal(machine.memory.positions, wipers) and list(machine.plugboard) == wires
    assert machine.retina.dead.sum() == 200
    machine.adjust({"association.units": 50})
    assert not machine.memory.positions.any() and machine.history == []


def test_a_new_class_keeps_the_other_banks_and_the_bias_follows_its_key():
    machine = Machine("images")
    machine.teach(drawing("ring"), "ring")
    machine.teach(drawing("ell"), "ell")
    wipers = machine.memory.positions.copy()
    machine.trainer.add_class("cross")
    machine.adjust({"response.bias": True})
    assert wipers.any() and np.array_equal(machine.memory.positions[:2], wipers)
    assert machine.memory.fitted.all()
    assert machine.trainer.correct(random_light(1)[0], 2).moved[2][-1] == 1


def test_zeroing_keeps_a_slow_motor_slow():
    trainer = tiny()
    trainer.hardware.motors.speed[0, 0] = 7
    trainer.zero()
    assert trainer.hardware.motors.speed[0, 0] == 7


def test_slowing_a_motor_lets_a_finished_machine_train_again():
    machine = Machine.from_trainer(tiny())
    machine.train()
    assert machine.trainer.stop_reason
    machine.motors.speed[0, 0] = 7
    assert machine.trainer.notice_edits()
    assert machine.trainer.stop_reason is None


def test_a_new_camera_photographs_the_taught_pictures_again():
    machine = Machine("drawings")
    machine.teach(drawing(), "ring")
    before = machine.trainer.examples[0].light
    machine.adjust({"camera.fill": 0.5})
    after = machine.trainer.examples[0].light
    assert not np.array_equal(after, before)
    assert np.array_equal(after, machine.trainer.light(np.asarray(drawing())))


def test_a_new_seed_gives_the_faults_of_a_machine_built_with_that_seed():
    faults = {"retina.dead": 0.2, "memory.jammed": 0.2}
    trainer = tiny(faults)
    trainer.adjust({"seed": 77})
    fresh = tiny(faults | {"seed": 77}).hardware
    assert np.array_equal(trainer.hardware.retina.dead, fresh.retina.dead)
    assert np.array_equal(trainer.hardware.motors.jammed, fresh.motors.jammed)


def test_the_twin_declines_a_wiper_where_no_potentiometer_is_fitted():
    trainer = tiny({"response.bias": False})
    assert can_learn(trainer.settings, trainer.hardware)
    trainer.hardware.memory.positions[0, -1] = 1
    assert not can_learn(trainer.settings, trainer.hardware)


def tiny(changes=None):
    return Trainer.new(load_settings("tiny", changes))


@pytest.mark.parametrize(
    "changes",
    [
        {"seed": 1},
        {"seed": 1, "camera.fill": 0.5},
        {"plugboard.scheme": "poisson"},
        {"plugboard.excitatory": 4},
        {"plugboard.file": "other.csv"},
    ],
    ids=str,
)
def test_new_wiring_under_trained_wipers_is_refused_and_nothing_changes(changes):
    Machine("tiny", seed=5).save_wires("other.csv")
    machine, untouched = Machine("tiny"), Machine("tiny")
    machine.train()
    untouched.train()
    with pytest.raises(Mark1Error, match="cannot change in a trained machine"):
        machine.adjust(changes)
    assert machine.settings == untouched.settings
    assert_same_state(machine.trainer.hardware, untouched.trainer.hardware)


def test_a_trained_machine_takes_a_new_limit_on_its_jacks_or_an_edited_list_of_its_own_wires():
    machine = Machine("tiny")
    machine.train()
    wipers = machine.memory.positions.copy()
    machine.save_wires("all.csv")
    wires = list(machine.plugboard)
    machine.plugboard.cut(0)
    machine.adjust({"plugboard.fan_out": 9})
    assert (list(machine.plugboard), machine.plugboard.fan_out) == (wires[1:], 9)
    machine.adjust({"plugboard.file": "all.csv"})
    assert list(machine.plugboard) == wires and np.array_equal(machine.memory.positions, wipers)


def test_an_untrained_machine_takes_any_wiring():
    machine = Machine("tiny")
    machine.adjust({"seed": 5})
    assert list(machine.plugboard) == list(Machine("tiny", seed=5).plugboard)
