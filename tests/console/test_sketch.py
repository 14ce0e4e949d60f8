"""The sheet that a visitor draws on."""

from itertools import pairwise

import numpy as np
import pytest
from helpers import console_for

from mark1.console.actions import show
from mark1.console.sketch import INK, RIM, SHEET, Sketch, Stroke


def with_pen(sketch, pen):
    redrawn = Sketch(pen)
    for stroke in sketch.strokes:
        redrawn.add(stroke)
    return redrawn


def box(left, top, side):
    corners = [(left, top), (left + side, top), (left + side, top + side), (left, top + side)]
    sketch = Sketch()
    for number, corner in enumerate(corners):
        sketch.add(Stroke(corners[number - 1], corner))
    return sketch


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
    angles = np.linspace(0, 2 * np.pi, 600)
    for start, end in pairwise(0.5 + 0.3 * np.column_stack([np.cos(angles), np.sin(angles)])):
        sketch.add(Stroke(tuple(start), tuple(end)))
    redrawn = sketch.for_the_retina()
    assert len(redrawn.strokes) < 100
    assert np.mean(redrawn.picture != with_pen(sketch, redrawn.pen).picture) < 0.002


def test_a_stroke_inks_just_the_pixels_within_half_a_pen_of_it():
    random = np.random.default_rng(4)
    centres = np.stack(np.meshgrid(np.arange(SHEET), np.arange(SHEET)), axis=-1) + 0.5
    for start, end in random.uniform(RIM, SHEET - RIM, (3, 2, 2)):
        sketch = Sketch(pen=25)
        sketch.add(Stroke(tuple(start / SHEET), tuple(end / SHEET)))
        distance = np.min([np.hypot(*(centres - point).T).T for point in np.linspace(start, end, 100)], axis=0)
        assert np.all(sketch.picture[distance < 12.4] == INK)
        assert np.all(sketch.picture[distance > 12.7] != INK)


def test_a_fast_stroke_leaves_no_gap_and_cells_can_be_flipped():
    console = console_for("tiny")
    show.stroke(console, (0.1, 0.5), (0.9, 0.5))
    assert console.monitor.shown.s_units.reshape(20, 20)[10, 2:18].all()
    show.stroke(console, (0.5, 0.4), (0.5, 0.6), erase=True)
    before = console.monitor.shown.s_units
    assert not before[210]
    show.flip(console, 0)
    assert np.flatnonzero(console.monitor.shown.s_units != before).tolist() == [0]


@pytest.mark.parametrize("pen", [4, 10, 24])
def test_a_stroke_inks_the_area_of_a_bar_with_round_ends(pen):
    sketch = Sketch()
    sketch.add(Stroke((0.2, 0.3), (0.5, 0.7)))  # 100 pixels long
    inked = (with_pen(sketch, pen).picture == 0).sum()
    assert inked == pytest.approx(100 * pen + np.pi * pen**2 / 4, rel=0.03)


def test_a_sketch_is_redrawn_from_its_strokes():
    console = console_for("tiny")
    for number, (start, end) in enumerate(np.random.default_rng(0).uniform(-0.2, 1.2, (12, 2, 2))):
        show.stroke(console, start, end, erase=number % 4 == 3)
    sketch = console.monitor.sketch
    assert len(sketch.strokes) == 12
    assert np.array_equal(with_pen(sketch, sketch.pen).picture, console.monitor.picture)
    assert sketch.picture[[0, -1]].all() and sketch.picture[:, [0, -1]].all()  # the rim stays paper
