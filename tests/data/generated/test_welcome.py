"""The built-in `welcome`, the freehand figures that it learns from, and the pad that a visitor draws on."""

import hashlib
from itertools import pairwise

import numpy as np
import pytest

from mark1 import Machine, Mark1Error
from mark1.answering.explanation import Certainty
from mark1.config.settings import DataSettings
from mark1.console.sketch import INK, RIM, SHEET, Sketch, Stroke
from mark1.data.generated import figures, freehand
from scripts.benchmarks import measure_welcome as measure


@pytest.fixture(scope="module")
def trainer():
    machine = Machine("welcome")
    machine.train()
    return machine.trainer


def drawn(**settings):
    return figures.figures(DataSettings(**{"figures": list(freehand.FREEHAND), "freehand": True, **settings})).stack


def box(left, top, side):
    corners = [(left, top), (left + side, top), (left + side, top + side), (left, top + side)]
    sketch = Sketch()
    for number, corner in enumerate(corners):
        sketch.add(Stroke(corners[number - 1], corner))
    return sketch


def test_freehand_figures_are_the_same_on_every_computer():
    """A saved machine knows its slides by their fingerprint, so they may never change."""
    assert hashlib.sha256(drawn(count=20, rotation=20).tobytes()).hexdigest()[:16] == "ebb4ec6079d13b7f"


def test_a_figure_depends_on_the_seed_and_its_number_alone(monkeypatch):
    pictures = drawn(count=9)
    assert len(np.unique(pictures, axis=0)) == 36
    assert not np.array_equal(pictures, drawn(count=9, seed=1))
    monkeypatch.setattr(figures, "FREEHAND_BATCH", 2)
    assert np.array_equal(pictures[:20], drawn(count=5))


def test_the_series_agree_with_the_sine_and_cosine():
    turns = np.linspace(-3, 3, 601)
    exact = np.column_stack([np.cos(2 * np.pi * turns), np.sin(2 * np.pi * turns)])
    assert np.allclose(freehand._direction(turns), exact, atol=1e-4)


def test_freehand_figures_obey_size_shift_and_noise():
    inked = drawn(count=10, size=8) > 0
    longer_side = np.maximum(inked.any(axis=1).sum(axis=1), inked.any(axis=2).sum(axis=1))
    assert np.all((longer_side >= 16) & (longer_side <= 21))  # two pixels to a cell, and the pen
    assert not inked[:, :8].any()
    assert drawn(count=10, size=8, shift=5)[:, :8].any()
    assert (drawn(count=10, size=8, noise=0.2)[:, :8] > 0).mean() == pytest.approx(0.2, abs=0.03)


def test_a_figure_that_cannot_be_drawn_freehand_is_refused():
    with pytest.raises(Mark1Error, match="cannot draw 'E'"):
        drawn(figures=["circle", "E"])


@pytest.mark.parametrize("draw", [measure.on_the_pad, measure.as_a_picture])
def test_a_clean_shape_of_any_size_is_never_wrong(trainer, draw):
    random = np.random.default_rng(1)
    for kind, (name, lines) in measure.CLEAN.items():
        for _ in range(15):
            response, certainty = measure.answer(trainer, draw(lines, random))
            assert response == name, kind
            assert certainty is not Certainty.UNSURE, kind


def test_a_shaky_x_is_a_cross(trainer):
    random = np.random.default_rng(2)
    drawings = [measure.on_the_pad(measure.shaky(measure.CLEAN["X"][1], random), random) for _ in range(50)]
    assert {measure.answer(trainer, picture)[0] for picture in drawings} == {"cross"}


@pytest.mark.parametrize("mark", [measure.scribble, measure.single_line])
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


def test_it_knows_most_real_drawings(trainer, shared):
    drawings = list(measure.real_drawings(shared / "shapes.zip", "test"))[::10]
    assert np.mean([measure.answer(trainer, picture)[0] == name for name, picture in drawings]) >= 0.8


def test_a_dot_is_known_before_it_is_framed():
    assert Sketch().is_a_dot
    assert box(0.5, 0.5, 0).is_a_dot
    assert box(0.5, 0.5, 0.02).is_a_dot
    assert not box(0.5, 0.5, 0.06).is_a_dot


def test_what_is_erased_does_not_count_toward_the_size():
    sketch = box(0.2, 0.2, 0.01)
    sketch.add(Stroke((0.8, 0.8), (0.8, 0.8)))
    assert not sketch.is_a_dot
    sketch.add(Stroke((0.8, 0.8), (0.8, 0.8), erase=True))
    assert sketch.is_a_dot


@pytest.mark.parametrize("place", [(0.05, 0.05, 0.06), (0.88, 0.4, 0.07), (0.3, 0.3, 0.2), (0.05, 0.05, 0.9)])
def test_the_retina_sees_one_width_of_pen_at_every_size(place):
    sketch = box(*place)
    before = sketch.picture
    ink = sketch.for_the_retina().picture == INK
    rows = np.flatnonzero(ink.any(axis=1))
    assert ink.any(axis=0).sum() == pytest.approx(len(rows), abs=1)
    assert ink[rows[len(rows) // 2]].sum() / 2 / len(rows) == pytest.approx(0.057, abs=0.012)
    assert np.array_equal(sketch.picture, before)


def test_a_slow_pen_gives_the_retina_the_same_figure_in_fewer_strokes():
    sketch = Sketch()
    for start, end in pairwise(0.5 + 0.3 * measure.ring(600)):
        sketch.add(Stroke(tuple(start), tuple(end)))
    redrawn = sketch.for_the_retina()
    assert len(redrawn.strokes) < 100
    assert np.mean(redrawn.picture != sketch.with_pen(redrawn.pen).picture) < 0.002


def test_a_stroke_inks_just_the_pixels_within_half_a_pen_of_it():
    random = np.random.default_rng(4)
    centres = np.stack(np.meshgrid(np.arange(SHEET), np.arange(SHEET)), axis=-1) + 0.5
    for start, end in random.uniform(RIM, SHEET - RIM, (3, 2, 2)):
        sketch = Sketch(pen=25)
        sketch.add(Stroke(tuple(start / SHEET), tuple(end / SHEET)))
        distance = np.min([np.hypot(*(centres - point).T).T for point in np.linspace(start, end, 100)], axis=0)
        assert np.all(sketch.picture[distance < 12.4] == INK)
        assert np.all(sketch.picture[distance > 12.7] != INK)
