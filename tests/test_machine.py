"""`Machine` hands out its slides. It answers a wrong argument with Mark1Error, and is left as it was."""

import os

import numpy as np
import pytest
from helpers import assert_same_state, drawing, picture_folder

from mark1 import Machine, Mark1Error

RAGGED = [[0, 255], [0]]
MISTAKES = {
    "a number as the experiment": lambda _: Machine(3),
    "zero as the experiment": lambda _: Machine(0),
    "settings as the experiment": lambda _: Machine({"seed": 1}),
    "a number as the data": lambda _: Machine(data=3),
    "a NUL in a path": lambda _: Machine(settings={"data.path": "a\0b"}),
    "a list as the settings": lambda _: Machine(settings=["seed"]),
    "a fraction as the seed": lambda _: Machine(seed=1.5),
    "ragged labels": lambda _: Machine(data=([drawing(), drawing()], [["a"], ["b", "c"]])),
    "slides of no part": lambda machine: machine.slides("tests?"),
    "slides of all parts": lambda machine: machine.slides("all"),
    "activity of a small picture": lambda machine: machine.activity(np.ones((8, 8))),
    "activity of bytes": lambda machine: machine.activity(np.full((1, 20, 20), 255)),
    "activity of NaN": lambda machine: machine.activity(np.full((1, 20, 20), np.nan)),
    "activity of words": lambda machine: machine.activity(["train"]),
    "load None": lambda _: Machine.load(None),
    "load a number": lambda _: Machine.load(0),
    "save None": lambda machine: machine.save(None),
    "save nowhere": lambda machine: machine.save(""),
    "save a number": lambda machine: machine.save(1),
    "save wires None": lambda machine: machine.save_wires(None),
    "teach None": lambda machine: machine.teach(drawing(), None),
    "teach NaN": lambda machine: machine.teach(drawing(), float("nan")),
    "teach two labels": lambda machine: machine.teach(drawing(), ["a", "b"]),
    "teach two pictures": lambda machine: machine.teach([drawing(), drawing()], "a"),
    "teach no picture": lambda machine: machine.teach(None, "a"),
    "classify None": lambda machine: machine.classify(None),
    "classify ragged rows": lambda machine: machine.classify(RAGGED),
    "classify ragged colours": lambda machine: machine.classify([RAGGED]),
    "classify a stack": lambda machine: machine.classify(np.ones((2, 9, 9))),
    "classify a list of arrays": lambda machine: machine.classify([np.ones((9, 9))] * 2),
    "classify many None": lambda machine: machine.classify_many(None),
    "classify many ragged": lambda machine: machine.classify_many([RAGGED]),
    "read a number": lambda machine: machine.read(3),
    "evaluate a number": lambda machine: machine.evaluate(3),
    "a number as the split": lambda machine: machine.evaluate(split=3),
    "adjust None": lambda machine: machine.adjust(None),
    "a number as a callback": lambda machine: machine.train(on_epoch=3),
    "a wiper at NaN": lambda machine: machine.memory.turn_by_hand(0, 0, float("nan")),
    "a wiper at None": lambda machine: machine.memory.turn_by_hand(0, 0, None),
}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_wrong_argument_is_refused(mistake):
    machine, untouched = Machine("tiny"), Machine("tiny")
    with pytest.raises(Mark1Error):
        MISTAKES[mistake](machine)
    assert machine.classes == untouched.classes and not machine.trainer.examples and not os.listdir()
    assert_same_state(machine.trainer.hardware, untouched.trainer.hardware)


def test_a_picture_is_the_same_in_every_kind_of_array():
    machine = Machine("tiny")
    picture = np.asarray(drawing(size=40))
    light = machine.look(picture).light
    for same in (picture.view(np.matrix), np.ma.masked_array(picture), picture.tolist()):
        assert np.array_equal(machine.look(same).light, light)


def test_a_path_among_the_settings_chooses_images_as_data_does():
    folder = picture_folder("pics")
    assert Machine(settings={"data.path": folder}).settings == Machine(data=folder).settings


def test_slides_and_activity_are_what_the_trials_see():
    machine = Machine("letters")
    light, labels = machine.slides("train")
    activity = machine.activity("train")
    assert light.shape == (len(labels), 20, 20) and light.max() == 1 and activity.dtype == bool
    for _ in range(10):
        trial = machine.step()
        number = np.abs(light.reshape(-1, 400) - trial.light / 255).sum(axis=1).argmin()
        assert np.array_equal(light[number].ravel(), trial.light / 255)
        assert labels[number] == trial.target
        assert np.array_equal(activity[number], trial.a_units)
    assert np.array_equal(machine.activity(light), activity)
    assert np.array_equal(machine.activity(light[3]), activity[3:4])


def test_slides_are_copies():
    machine = Machine("letters")
    light, labels = machine.slides("test")
    light[:] = 0
    labels[:] = "?"
    light, labels = machine.slides("test")
    assert light.any() and set(labels) == set(machine.classes)
