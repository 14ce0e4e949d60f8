"""The advice names the cause that was planted, and doubts the camera before it blames memorising."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import drawing, picture_folder
from PIL import Image

from mark1 import Machine
from mark1.experiments.reports.diagnosis import findings
from mark1.experiments.reports.part_activity import activity_of
from scripts.simulations.simulated_paper import hand


@pytest.mark.parametrize(
    ("change", "advice"),
    [
        ("association.threshold=-99", "Raise association.threshold"),
        ("retina.dead=1", "retina is dark"),
        ("data.shift=7", "memorised"),
    ],
)
def test_findings(cli, change, advice):
    short = "--set", "data.count=80", "--set", "training.epochs=10"
    assert advice in cli("train", "letters", "--set", change, *short, "--no-report").out


def test_a_sound_machine_gets_no_note(cli):
    assert "Note" not in cli("train", "letters", "--no-report").out


def notes(cli, *arguments):
    result = cli("train", *arguments, "--no-report")
    assert result.status == 0, result.err
    return [" ".join(note.split("Saved in")[0].split()) for note in result.out.split("Note:")[1:]]


@pytest.mark.parametrize(
    ("fault", "cure"),
    [
        pytest.param("retina.dead=0.9", "retina.dead=0", marks=pytest.mark.slow),
        pytest.param("retina.noise=2", "retina.noise=0", marks=pytest.mark.slow),
        pytest.param("association.pulled=0.97", "association.pulled=0", marks=pytest.mark.slow),
        ("association.units=8", "association.units=256"),
        pytest.param("association.threshold=3", "association.threshold=1", marks=pytest.mark.slow),
        pytest.param("memory.jammed=0.95", "memory.jammed=0", marks=pytest.mark.slow),
        ("memory.travel=1", "memory.travel=16"),
        pytest.param("training.trainer_error=0.8", "training.trainer_error=0", marks=pytest.mark.slow),
    ],
)
def test_one_planted_fault_gets_one_note_which_names_it(cli, fault, cure):
    [note] = notes(cli, "digits", "--set", "data.limit=40", "--set", "training.epochs=3", "--set", fault)
    assert cure in note and "took a copy of this machine from" in note


def test_the_same_pictures_in_two_classes_are_not_blamed_on_the_machine(cli):
    picture_folder("pics", {"ring": "ring", "round": "ring"}, count=8)
    found = notes(cli, "--data", "pics", "--set", "data.test=0")
    assert len(found) == 1 and "very same slides stand in different classes" in found[0]


def test_a_test_part_with_swapped_labels_is_not_called_memorising(cli):
    picture_folder("pics", count=20)
    shutil.copytree("pics/ring", "exam/cross")
    shutil.copytree("pics/cross", "exam/ring")
    cause = notes(cli, "--data", "pics", "--test", "exam")[0]
    assert "unlike the training pictures" in cause and "memorised" not in cause


def advice(pictures, labels, **camera):
    machine = Machine(data=(pictures, labels), settings={"camera": camera | {"choose": []}, "association.units": 512})
    metrics = machine.train() | {"train_accuracy": 1.0, "test_accuracy": 0.6, "n_tested": 40, "n_validation": 0}
    return findings(machine.trainer, metrics, activity_of(machine.trainer))


def drawings():
    return [np.asarray(drawing(shape, nudge=n % 5)) for n in range(20) for shape in ("ring", "cross")]


def test_hands_on_a_vignetted_wall():
    rng = np.random.default_rng(0)
    notes = advice([hand(fingers, rng)[0] for fingers in (2, 3) * 40], [2, 3] * 40, background="keep", even_light=False)
    assert notes[0].startswith("Suspect the camera") and "camera.background" in notes[0]
    assert not any("memorised" in note for note in notes)


@pytest.mark.filterwarnings("ignore:.*is blank")
def test_many_blank_slides():
    pictures = [np.full_like(one, 255) if n % 3 == 0 else one for n, one in enumerate(drawings())]
    assert "slides are blank" in advice(pictures, ["o", "x"] * 20)[0]


def test_mixed_polarity():
    pictures = [np.pad(255 - one, 1) if n % 3 == 0 else one for n, one in enumerate(drawings())]
    framed = [np.pad(one, 1, constant_values=255) for one in pictures]
    note = advice(framed, ["o", "x"] * 20, background="keep", polarity="dark", frame=False, even_light=False)[0]
    assert "ground is lit" in note and "camera.polarity" in note


def test_good_slides_leave_the_camera_alone():
    assert advice(drawings(), ["o", "x"] * 20)[0].startswith("It has memorised")


def test_patterns_of_switches_are_not_sent_to_the_camera_for_a_cure(cli):
    said = " ".join(cli("train", "adaline", "--out", "run").out.split())
    assert "It has memorised" in said
    assert "camera.frame" not in said and "jitter_shift" not in said


def test_different_pictures_that_make_the_same_slide_are_not_called_copies(cli):
    for number in range(40):
        picture = Image.new("RGB", (48, 48), "white")
        picture.paste(("red", "blue")[number % 2], (number // 2, 9, number // 2 + 20, 29))
        Path(f"pics/{number % 2}").mkdir(parents=True, exist_ok=True)
        picture.save(f"pics/{number % 2}/{number}.png")
    arguments = "--data", "pics", "--set", "data.together=none"
    assert not any("flatters" in note for note in notes(cli, *arguments))
    assert any("flatters" in note for note in notes(cli, *arguments, "--test", "pics", "--overwrite"))
