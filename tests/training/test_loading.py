"""A saved machine goes on with its own pictures, even if their slides have changed, and with no others."""

import numpy as np
import pytest
from helpers import drawing, picture_folder

from mark1 import Machine, Mark1Error


def pictures(count=20, shapes=("ring", "cross"), size=60):
    drawn = [drawing(shape, size, 2 + n % 4, n // 4) for shape in shapes for n in range(count)]
    return drawn, ["a"] * count + ["b"] * count


@pytest.fixture
def saved():
    machine = Machine(data=pictures(), settings={"training.epochs": 2, "camera.background": "keep"})
    machine.train()
    machine.save("m.mark1")
    return machine


@pytest.mark.filterwarnings("error")
def test_the_very_same_slides_start_no_round(saved):
    assert Machine.load("m.mark1", data=pictures()).train()["epochs"] == len(saved.history)


def test_slightly_different_slides_start_a_new_round_once_and_say_so(saved, recwarn):
    machine = Machine.load("m.mark1", data=pictures(size=66))
    with pytest.warns(UserWarning, match="new round"):
        passes = machine.train()["epochs"]
    assert passes > len(saved.history)
    machine.save("m.mark1")
    assert Machine.load("m.mark1", data=pictures(size=66)).train()["epochs"] == passes
    assert not recwarn


@pytest.mark.filterwarnings("ignore:.*new round")
def test_its_own_pictures_are_known_under_a_very_different_split(saved):
    machine = Machine.load("m.mark1", data=pictures())
    machine.trainer.relocate({"data.test": 0.7})
    assert machine.train()["n_train"] < 20


@pytest.mark.parametrize(
    "other",
    [
        lambda: pictures(shapes=("cross", "ring")),
        lambda: pictures(shapes=("ell", "ell")),
        lambda: pictures(count=8),
        lambda: (pictures()[0], ["a"] * 20 + ["c"] * 20),
        lambda: None,
    ],
    ids=["labels swapped", "other things", "far fewer", "another class", "none"],
)
def test_other_pictures_are_refused(saved, other):
    with pytest.raises(Mark1Error, match="not those"):
        Machine.load("m.mark1", data=other()).train()


@pytest.mark.filterwarnings("ignore:.*new round")
def test_a_new_split_never_tests_on_what_the_old_one_trained_on():
    machine = Machine("letters", settings={"data.count": 30, "training.epochs": 1, "data.validation": 0.2})
    machine.train()
    trained_on = {light.tobytes() for light in machine.trainer.data.train.light}
    machine.trainer.relocate({"data.test": 0.5})  # stands for a release that splits differently
    for _ in range(2):
        machine.save("m.mark1")
        machine = Machine.load("m.mark1")
        data = machine.trainer.data
        assert len(data.test) and trained_on.isdisjoint(map(bytes, [*data.test.light, *data.validation.light]))
        assert np.array_equal(machine.trainer.light(data.test.picture(1)), data.test.light[1])


def test_a_resume_takes_its_settings_from_the_file_and_may_say_how_to_read_the_pictures(cli):
    for name in ("ring", "cross"):
        picture_folder(f"pics/{name}", {"anna": name, "ben": name}, 2)
    machine = Machine(data="pics", settings={"data.class_level": 1, "training.epochs": 1})
    machine.trainer.relocate({"data.class_level": None})  # the first release had no such key
    machine.save("m.mark1")
    resume = ["train", "digits", "--resume", "m.mark1", "--no-report", "--out", "on"]
    assert cli(*resume).refused("class_level")
    assert "not of digits" in cli(*resume, "--set", "data.class_level=1").err
    assert Machine.load("on/machine.mark1").settings.camera == machine.settings.camera


@pytest.mark.filterwarnings("ignore:.*new round")
def test_a_pass_over_the_old_slides_is_not_finished_on_slightly_different_ones(saved):
    saved.step()
    saved.save("m.mark1")
    machine = Machine.load("m.mark1", data=pictures(size=66))
    metrics = machine.train()
    first_new_pass = machine.history[len(saved.history)]
    assert first_new_pass.trials == saved.trainer.hardware.trials + metrics["n_train"]
