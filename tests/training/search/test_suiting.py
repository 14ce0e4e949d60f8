"""The camera of `images` suits the training pictures."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT
from PIL import Image

from mark1 import Machine, choose_settings, sweep
from mark1.config.experiment import changed, load_settings
from mark1.learners import Mark1Classifier
from mark1.training import loading
from mark1.training.search import suiting
from mark1.training.search.penalties import POINTS, TrialScore
from mark1.training.search.trial_machines import Result, TrialMachines

SIDE = 48
USUAL = {"colour": False, "stretch": 0.8, "frame": True, "centre": True, "tones": "ink"}


def discs(differ_in, count=24, seed=0, size=1.0):
    """Discs on white, of two classes. In all that is not named in `differ_in`, they vary alike."""
    chance = np.random.default_rng(seed)
    down, across = np.indices((SIDE, SIDE))
    labels = np.arange(count) % 2
    pictures = np.full((count, SIDE, SIDE, 3), 255, np.uint8)
    for picture, label in zip(pictures, labels):
        y, x = chance.uniform(17, 31, 2)
        radius = size * chance.uniform(6, 8)
        paint = 0
        if "left" in differ_in:
            x = chance.uniform(10, 15) + 23 * label
        if "top" in differ_in:
            y = chance.uniform(10, 15) + 23 * label
        if "size" in differ_in:
            radius += 6 * label
        if "shade" in differ_in:
            paint = chance.integers(20, 60) + 120 * label
        if "colour" in differ_in:
            paint = [(200, 30, 30), (30, 117, 30)][label]  # equally bright
        tall, wide = np.abs(down - y), np.abs(across - x)
        is_square = "shape" in differ_in and label
        picture[(np.maximum(tall, wide) if is_square else np.hypot(tall, wide)) < radius] = paint
    return pictures, labels


def in_a_folder(pictures, labels, name="set"):
    for number, (picture, label) in enumerate(zip(pictures, labels)):
        Path(name, "ab"[label]).mkdir(parents=True, exist_ok=True)
        Image.fromarray(picture).save(Path(name, "ab"[label], f"{number}.png"))
    return name


def unusual(machine):
    camera = machine.settings.camera
    return {key: getattr(camera, key) for key, usual in USUAL.items() if getattr(camera, key) != usual}


@pytest.mark.parametrize(
    "differ_in, count, chosen",
    [
        ("left", 24, {"frame": False, "centre": False}),
        ("top", 10, {"frame": False, "centre": False}),
        ("size", 24, {"frame": False}),
        ("shade", 24, {"tones": "absolute"}),
        ("colour", 24, {"colour": True}),
    ],
)
def test_it_lets_through_what_tells_the_classes_apart(differ_in, count, chosen):
    machine = Machine(data=discs(differ_in, count), test=discs(differ_in, 40, seed=1))
    assert unusual(machine) == chosen
    assert machine.train()["test_accuracy"] == 1


def test_where_shape_is_enough_it_still_knows_figures_of_another_size():
    machine = Machine(data=discs("shape size left"), test=discs("shape", seed=1, size=1.8))
    assert not unusual(machine)
    assert machine.train()["test_accuracy"] == 1


def test_luck_does_not_change_the_camera():
    assert not any(unusual(Machine(data=discs("nothing", seed=seed))) for seed in range(3))


def test_a_camera_that_does_no_better_than_guessing_is_never_chosen():
    def scoring(right):
        penalties = np.where(np.arange(100) < right, 0, POINTS)
        return Result(load_settings("images"), TrialScore(right / 100, penalties))

    assert not suiting._displaces(scoring(47), scoring(20), guessing=0.5)
    assert suiting._displaces(scoring(47), scoring(20), guessing=0.25)


def test_the_choice_depends_on_neither_the_test_part_nor_the_machine():
    first = Machine(data=discs("size"), test=discs("size", seed=1))
    second = Machine(data=discs("size"), test=discs("left", seed=2), seed=5, settings={"association.units": 9})
    assert first.trainer.data.choice == second.trainer.data.choice


def test_a_given_key_stays_however_it_is_given():
    assert Machine(data=discs("left"), settings={"camera.centre": True}).settings.camera.centre
    assert not unusual(Machine(data=discs("left"), settings={"camera.choose": []}))
    Path("mine.yaml").write_text("extends: images\nretina: {threshold: 0.25}")
    settings = load_settings("mine.yaml", {"camera.frame": True})
    still_open = changed(settings, {"camera.colour": False}).camera.choose
    assert "camera.centre" in still_open
    assert not {"retina.threshold", "camera.frame", "camera.colour"} & set(still_open)


def test_the_choice_is_said_and_saved_and_never_made_again(cli, monkeypatch):
    folder = in_a_folder(*discs("shade"))
    first = cli("train", "--data", folder, "--out", "a")
    assert "The camera shows each figure's shape and shades." in first.out
    assert "Note:" not in first.out.replace("Note: The test part is only", "")
    monkeypatch.delattr(loading, "suit_camera")
    assert cli("train", "a/config.yaml", "--no-report", "--out", "b").status == 0
    assert cli("train", "--resume", "a/machine.mark1", "--no-report", "--out", "c").status == 0
    one, again, resumed = (Machine.load(f"{name}/machine.mark1") for name in "abc")
    assert one.settings == again.settings == resumed.settings
    assert one.retina.dither and (one.memory.positions == again.memory.positions).all()


def test_a_file_that_names_only_its_pictures_gets_a_suited_camera():
    Path("mine.yaml").write_text(f"data: {{path: {in_a_folder(*discs('left'))}}}")
    assert not Machine("mine.yaml").settings.camera.centre


def test_a_machine_that_is_given_its_pictures_later_chooses_then():
    machine = Machine("images")
    machine.adjust({"data.path": in_a_folder(*discs("shade"))})
    assert machine.settings.camera.tones == "absolute" and machine.retina.dither


def test_a_writer_is_never_on_both_sides_of_a_trial(monkeypatch):
    pictures, labels = discs("left", 32)
    for writer, name in enumerate(["ann", "bob", "cy", "di"]):
        in_a_folder(pictures[8 * writer :][:8], labels[:8], f"set/{name}")
    seen = []
    run = TrialMachines.run
    monkeypatch.setattr(TrialMachines, "run", lambda self, *rest: seen.append(self.pictures) or run(self, *rest))
    machine = Machine(data="set", settings={"data.group": "ann|bob|cy|di", "data.class_level": 2})
    sample = seen[0]
    assert len(set(sample.groups)) == 3 and set(sample.groups).isdisjoint(machine.trainer.data.test.groups)
    assert all(set(sample.groups[fold.train]).isdisjoint(sample.groups[fold.held_out]) for fold in sample.folds)
    assert not machine.settings.camera.centre


def test_it_needs_only_what_a_browser_has():
    pictures, labels = discs("left")
    np.savez("set.npz", x=pictures, y=labels)
    script = (
        f"import sys; sys.path.insert(0, {str(ROOT)!r})\n"
        "sys.modules.update(dict.fromkeys(['scipy', 'numba', 'sklearn', 'PIL']))\n"
        "from mark1 import Machine\n"
        "print(Machine(data='set.npz').settings.camera.centre)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


@pytest.mark.slow
def test_auto_also_tries_colour():
    choice = choose_settings(data=discs("colour"), budget=0.5)
    assert choice.settings.camera.colour and not choice.settings.camera.choose


def test_sweeps_folds_and_the_classifier_get_the_same_camera():
    pictures, labels = discs("shade")
    assert Mark1Classifier().fit(pictures[..., 0], labels).score(discs("shade", seed=1)[0][..., 0], labels) == 1
    table = sweep(data=(pictures, labels), vary={"camera.tones": ["ink"], "association.units": [512]}, folds=2, seeds=1)
    fixed = max(run["validation_accuracy"] for run in table.runs)
    table = sweep(data=(pictures, labels), vary={"association.units": [512]}, folds=2, seeds=1)
    assert fixed < min(run["validation_accuracy"] for run in table.runs) == 1
