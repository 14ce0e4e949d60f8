"""`mark1.figures.plane`: what is drawn is read back from the figure, and compared with a rule written here."""

from pathlib import Path

import matplotlib
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.contour import ContourSet

from mark1 import Mark1Error, figures
from mark1.console.scenes.plane import PRESETS
from mark1.console.scenes.plane_rules import RULES

SQUARE = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])
AND = [0, 0, 0, 1]


def boundary(axes):
    [contour] = [drawn for drawn in axes.collections if isinstance(drawn, ContourSet) and not drawn.filled]
    return contour.get_paths()[0].vertices


def dots(axes):
    """The places of both classes, and which are hollow."""
    scatters = [drawn for drawn in axes.collections if not isinstance(drawn, ContourSet)]
    hollow = np.concatenate([(drawn.get_facecolors() == 1).all(axis=1) for drawn in scatters])
    return [np.array(drawn.get_offsets()) for drawn in scatters], hollow


def test_each_picture_has_the_line_of_its_step():
    X, y = PRESETS["narrow"]()
    w, after_update = np.zeros(3), []
    for point, label in [*zip(np.column_stack([X, np.ones(len(X))]), y)] * 10:
        if label * (w @ point) <= 0:
            w = w + label * point
            after_update.append(w)
    figure = figures.plane("perceptron", "narrow", steps=[9, 2, 4])
    for step, axes in zip([2, 4, 9], figure.axes, strict=True):
        w = after_update[step - 1]
        wrong = (y * (X @ w[:2] + w[2]) <= 0).sum()
        assert np.allclose(boundary(axes) @ w[:2] + w[2], 0)
        assert (axes.get_title("left"), axes.get_title("right")) == (f"Step {step}", f"{wrong} wrong")
        assert dots(axes)[1].sum() == wrong


@settings(max_examples=8)
@given(st.integers(-9, 9), st.integers(-9, 9), st.integers(-1000, 1000))
def test_the_line_parts_the_users_points_in_their_own_units(across, up, shift):
    scale = 10.0 ** np.array([across, up])
    X = (SQUARE + shift) * scale
    [axes] = figures.plane("perceptron", X, ["no", "no", "no", "yes"], steps=1000).axes
    (noes, yeses), hollow = dots(axes)
    assert np.allclose(np.vstack([noes, yeses]) / scale, X / scale) and not hollow.any()
    start, *_, end = boundary(axes) / scale - shift
    sides = np.sign((SQUARE - start) @ ((end - start)[::-1] * (1, -1)))
    assert sides[0] == sides[1] == sides[2] == -sides[3]


@pytest.mark.parametrize("rule", RULES)
def test_every_rule_ends_with_and_learned(rule):
    figure = figures.plane(rule, (SQUARE, AND), steps=[1, 300])
    assert figure.axes[-1].get_title("right").startswith("0 wrong")


def test_by_default_it_goes_from_the_first_step_to_the_last():
    titles = [axes.get_title("left") for axes in figures.plane().axes]
    assert len(set(titles)) == 6 and titles[0] == "Step 1" and titles[-1].endswith("settled")
    assert "settled" not in figures.plane("perceptron", "xor").axes[-1].get_title("left")


def test_hidden_lines_move_only_under_backpropagation():
    def has_moved(rule):
        first, last = figures.plane(rule, "rings", steps=[1, 40]).axes
        lines = [[line.get_xydata() for line in axes.lines if "hidden" in line.get_label()] for axes in (first, last)]
        return not np.array_equal(lines[0][0], lines[1][0])

    assert has_moved("backpropagation") and not has_moved("a-units")


def test_it_is_saved_as_vectors_and_changes_nothing_else():
    before = dict(matplotlib.rcParams), np.random.get_state()[1].tolist()
    figure = figures.plane("kernel", [[5, 1], [5, 2]], ["$\\bad$", "_猫"], steps=2)
    figure.savefig("a.svg")
    figure.savefig("a.pdf")
    assert "<image" not in Path("a.svg").read_text("utf-8") and Path("a.pdf").read_bytes().startswith(b"%PDF")
    assert (dict(matplotlib.rcParams), np.random.get_state()[1].tolist()) == before


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"rule": "adeline"}, "'adaline'"),
        ({"points": "ring"}, "'rings'"),
        ({"points": SQUARE}, "X and y"),
        ({"points": SQUARE.T, "labels": AND}, r"\(2, 4\)"),
        ({"points": [["a", "b"]], "labels": [1]}, "only numbers"),
        ({"points": SQUARE * np.nan, "labels": AND}, "NaN"),
        ({"points": SQUARE, "labels": [0, 1]}, "2 labels"),
        ({"points": SQUARE, "labels": [0, 1, 2, 2]}, "two classes"),
        ({"points": SQUARE, "labels": [0, 0, 0, np.nan]}, "NaN"),
        ({"points": SQUARE, "labels": ["a", "b", None, "a"]}, "none missing"),
        ({"points": np.zeros((9999, 2)), "labels": AND}, "a sample"),
        *[({"steps": steps}, "whole numbers") for steps in (0, 1.5, [], "3", range(1, 99), 10**9)],
    ],
)
def test_bad_input_is_explained(arguments, words):
    with pytest.raises(Mark1Error, match=words):
        figures.plane(**arguments)
