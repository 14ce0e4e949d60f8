"""A machine notices that its own camera step has been edited."""

from pathlib import Path

import numpy as np
import pytest
from helpers import drawing

from mark1 import Machine, Mark1Error
from mark1.answering.camera_step_check import check_step, sample_of_step
from mark1.config import own_parts
from mark1.config.settings import CameraSettings
from mark1.learners import AssociationLayer

CAMERA = CameraSettings(own_step="step")
CHANGED = "camera step 'step' has changed"


@pytest.fixture(autouse=True)
def no_parts_left_behind(monkeypatch):
    monkeypatch.setattr(own_parts, "_defined", {})


def define(function):
    own_parts.define("camera_step", function, "step")


@pytest.mark.parametrize(
    "edited",
    [
        lambda light: light[::-1],
        lambda light: light.T,
        lambda light: 0.98 * light,
        lambda light: light * (light > 0.02),
        lambda light: light if light.mean() > 0.1 else 1 - light,
        lambda light: light[1:],
    ],
)
def test_an_edit_that_changes_the_light_is_refused(edited):
    define(lambda light: light)
    sample = sample_of_step(CAMERA)
    define(edited)
    with pytest.raises(Mark1Error, match=CHANGED):
        check_step(CAMERA, sample)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (lambda light: light, lambda light: np.sqrt(light * light) + 1e-6),
        (lambda light, rng: light * rng.random(light.shape),) * 2,
        (lambda light: light * np.random.default_rng().random(light.shape),) * 2,
        (lambda light: light if light.mean() > 0.1 else None,) * 2,
    ],
    ids=["reworded", "seeded", "unseeded", "fails on a card"],
)
def test_the_same_step_is_not_taken_for_a_changed_one(before, after):
    define(before)
    sample = sample_of_step(CAMERA)
    define(after)
    assert check_step(CAMERA, sample) is None


def test_a_step_that_is_defined_again_is_noticed_however_the_machine_is_asked():
    define(lambda light: light)
    pictures = [drawing("ring"), drawing("cross")]
    data = pictures, ["ring", "cross"]
    machine = Machine(data=data, settings={"camera.own_step": "step", "data.test": 0})
    machine.train()
    define(lambda light: light[::-1])
    machine.save("saved.mark1")
    questions = [
        lambda: machine.classify(pictures[0]),
        lambda: machine.classify_many(pictures),
        lambda: machine.read(pictures[0]),
        lambda: machine.evaluate(data),
        lambda: machine.teach(pictures[0], "ring"),
        lambda: AssociationLayer(machine=machine).fit_transform(np.stack(pictures)),
        lambda: Machine.load("saved.mark1"),
    ]
    for question in questions:
        with pytest.raises(Mark1Error, match=CHANGED):
            question()
    define(lambda light: 1.0 * light)
    assert Machine.load("saved.mark1").classify_many(pictures) == ["ring", "cross"]


def test_evaluate_refuses_an_edited_file_of_parts(cli):
    source = "from mark1 import parts\n@parts.camera_step\ndef step(light): return light"
    Path("mine.py").write_text(source)
    options = ["--set", "camera.own_step=step", "--set", "training.epochs=1", "--no-report", "--out", "run"]
    np.savez("set.npz", x=np.stack([drawing("ring"), drawing("cross")] * 2), y=["ring", "cross"] * 2)
    assert cli("train", "--data", "set.npz", "--parts", "mine.py", *options).status == 0
    assert cli("evaluate", "run/machine.mark1", "set.npz", "--parts", "mine.py").status == 0
    Path("mine.py").write_text(source + ".T")
    assert cli("evaluate", "run/machine.mark1", "set.npz", "--parts", "mine.py").refused("has changed")
