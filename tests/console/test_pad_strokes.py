"""The pad that a visitor draws on."""

from itertools import pairwise

import numpy as np
import pytest

from mark1.console.sketch import INK, RIM, SHEET, Sketch, Stroke
from scripts.benchmarks import measure_welcome as measure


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
