"""The routine: what is learned, when it stops, and that a resumed run equals an unbroken one."""

import json
import signal
from pathlib import Path

import numpy as np
import pytest
from helpers import assert_same_state, drawing

from mark1 import Machine

EVERY_FAULT = {
    "data.count": 8,
    "data.validation": 0.3,
    "training.epochs": 4,
    "training.jitter_shift": 1,
    "training.trainer_error": 0.1,
    "retina.noise": 0.2,
    "retina.lag": 0.2,
    "retina.dead": 0.1,
    "retina.spread": 0.1,
    "memory.backlash": 1,
    "memory.stall": 0.1,
    "memory.speed_spread": 0.2,
    "memory.jammed": 0.1,
    "association.pulled": 0.1,
    "reinforcement.system": "gamma",
    "reinforcement.decay": 0.01,
    "reinforcement.averaging": True,
}


@pytest.mark.parametrize("name", ["demo", "tiny", "gates", "letters", "alphabet"])
def test_historic_presets_learn_their_slides(name):
    machine = Machine(name)
    metrics = machine.train()
    assert (metrics["train_accuracy"], metrics["stop_reason"]) == (1, "converged")
    assert machine.response.layout == "source-sets"


def test_xor_needs_a_units():
    assert Machine("gates", settings={"data.gate": "xor"}).train()["train_accuracy"] <= 0.75
    assert Machine("gates", settings={"data.gate": "xor", "plugboard.scheme": "random"}).train()["train_accuracy"] == 1


def test_the_bundled_digits_are_learned():
    assert Machine("digits", settings={"training.epochs": 1}).train()["test_accuracy"] > 0.9


@pytest.mark.parametrize(("trials", "patience"), [(0, 0), (7, 0), (8, 0), (9, 0), (31, 0), (8, 1), (15, 1), (9, 2)])
def test_a_resumed_run_equals_an_unbroken_one(trials, patience):
    settings = EVERY_FAULT | {"training.patience": patience}
    unbroken, broken = Machine("letters", settings=settings), Machine("letters", settings=settings)
    unbroken.train()
    for _ in range(trials):
        broken.step()
    broken.save("m.mark1")
    resumed = Machine.load("m.mark1")
    resumed.train()
    assert_same_state(resumed.trainer.hardware, unbroken.trainer.hardware)
    assert resumed.history == unbroken.history


def test_ctrl_c_leaves_a_machine_that_resumes(cli, monkeypatch):
    from mark1.training.routine import Routine

    arguments = ["letters", "--no-report", *(f"--set={key}={value}" for key, value in EVERY_FAULT.items())]
    cli("train", *arguments, "--set", "training.epochs=6", "--out", "whole")
    with monkeypatch.context() as patch:
        count = Routine.count
        patch.setattr(Routine, "count", lambda *a: (signal.raise_signal(signal.SIGINT), count(*a)))
        stopped = cli("train", *arguments, "--out", "part")
    assert stopped.status == 130 and "--resume" in stopped.err
    assert json.loads(Path("part/metrics.json").read_text())["stop_reason"] == "interrupted"
    assert (
        cli(
            "train", "--resume", "part/machine.mark1", "--set", "training.epochs=6", "--out", "rest", "--no-report"
        ).status
        == 0
    )
    assert_same_state(*(Machine.load(f"{run}/machine.mark1").trainer.hardware for run in ("whole", "rest")))


def test_early_stopping_keeps_the_best_wipers():
    settings = {"data.validation": 0.3, "data.shift": 3, "training.patience": 3, "training.trainer_error": 0.3}
    machine = Machine("letters", settings=settings)
    metrics, scores = machine.train(), [epoch.validation_accuracy for epoch in machine.history]
    assert metrics["stop_reason"] == "patience" and np.argmax(scores) == len(scores) - 4
    assert metrics["validation_accuracy"] == max(scores) > scores[-1]


def test_callbacks_see_every_trial_and_pass():
    trials, epochs, machine = [], [], Machine("tiny")
    metrics = machine.train(on_trial=trials.append, on_epoch=epochs.append)
    assert [trial.number for trial in trials] == list(range(metrics["trials"])) and epochs == machine.history
    assert np.array_equal(sum(trial.moved.get(0, 0) for trial in trials), machine.memory.positions[0])


def test_taught_pictures_are_saved_and_replayed():
    machine = Machine("images")
    for shape in ("ring", "cross", "ell"):
        machine.teach(drawing(shape), shape)
    machine.save("m.mark1")
    loaded = Machine.load("m.mark1")
    assert loaded.train()["n_train"] == 3
    assert [loaded.classify(drawing(shape, 300, 15)) for shape in loaded.classes] == ["ring", "cross", "ell"]


def test_averaging_and_early_stopping_leave_jammed_wipers_where_they_are():
    machine = Machine("letters", settings={"reinforcement.averaging": True, "training.epochs": 1})
    for _ in range(100):
        machine.step()
    hardware = machine.trainer.hardware
    jammed_at = hardware.memory.positions.copy()
    with machine.trainer.at_work():  # as from a callback, so that the average is not restarted
        hardware.motors.jammed[:, ::2] = True
        machine.train()
    assert (hardware.memory.average() != jammed_at)[:, ::2].any()
    assert np.array_equal(hardware.memory.positions[:, ::2], jammed_at[:, ::2])
    assert np.array_equal(hardware.memory.positions[:, 1::2], hardware.memory.average()[:, 1::2])


@pytest.mark.parametrize("share", [0.25, 1])
def test_an_erring_trainer_names_each_wrong_class_equally_often_and_never_the_right_one(share):
    routine = Machine("demo", settings={"training.trainer_error": share}).trainer.routine
    told = routine.told(np.zeros(20_000, int), 0)
    expected = np.full(4, share / 3)
    expected[routine.slides.targets[0]] = 1 - share
    assert np.bincount(told, minlength=4) / len(told) == pytest.approx(expected, abs=0.015)
