"""A report suspects the camera before it blames memorising."""

import numpy as np
import pytest
from helpers import drawing

from mark1 import Machine
from mark1.experiments.reports.diagnosis import findings
from mark1.experiments.reports.part_activity import vitals
from scripts.simulations.simulated_paper import hand


def advice(pictures, labels, **camera):
    machine = Machine(data=(pictures, labels), settings={"camera": camera, "association.units": 512})
    metrics = machine.train() | {"train_accuracy": 1.0, "test_accuracy": 0.6, "n_test": 40, "n_validation": 0}
    return findings(machine.trainer, metrics, vitals(machine.trainer))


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
