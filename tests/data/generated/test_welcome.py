"""The built-in `welcome`, which learns from freehand figures alone."""

import numpy as np
import pytest

from mark1 import Machine
from mark1.answering.explanation import Certainty
from scripts.benchmarks import measure_welcome as measure


@pytest.fixture(scope="module")
def trainer():
    machine = Machine("welcome")
    machine.train()
    return machine.trainer


@pytest.mark.parametrize("draw", [measure.on_the_pad, pytest.param(measure.as_a_picture, marks=pytest.mark.slow)])
def test_a_clean_shape_of_any_size_is_never_wrong(trainer, draw):
    random = np.random.default_rng(1)
    for kind, (name, lines) in measure.CLEAN.items():
        for _ in range(3):
            response, certainty = measure.answer(trainer, draw(lines, random))
            assert response == name, kind
            assert certainty is not Certainty.UNSURE, kind


def test_a_shaky_x_is_a_cross(trainer):
    random = np.random.default_rng(2)
    drawings = [measure.on_the_pad(measure.shaky(measure.CLEAN["X"][1], random), random) for _ in range(50)]
    assert {measure.answer(trainer, picture)[0] for picture in drawings} == {"cross"}


@pytest.mark.parametrize("mark", [measure.scribble, measure.single_line])
@pytest.mark.slow
def test_it_is_not_sure_of_most_scribbles_and_lines(trainer, mark):
    random = np.random.default_rng(3)
    certainties = [measure.answer(trainer, measure.on_the_pad(mark(random), random))[1] for _ in range(60)]
    assert certainties.count(Certainty.UNSURE) >= 42


@pytest.mark.parametrize("name", ["star", "house"])
def test_it_takes_a_new_class_from_one_drawing_and_keeps_the_old(trainer, name):
    random = np.random.default_rng(5)
    machine = measure.taught(trainer, name, 1, random)
    for _ in range(10):
        picture = measure.on_the_pad(measure.shaky(measure.NEW[name], random), random)
        response, certainty = measure.answer(machine.trainer, picture)
        assert response == name
        assert certainty is not Certainty.UNSURE
    for old in ("circle", "square", "triangle"):
        assert machine.classify(measure.on_the_pad(measure.CLEAN[old][1], random)) == old


@pytest.mark.slow
def test_it_knows_most_real_drawings(trainer, shared):
    drawings = list(measure.real_drawings(shared / "shapes.zip", "test"))[::10]
    assert np.mean([measure.answer(trainer, picture)[0] == name for name, picture in drawings]) >= 0.8
