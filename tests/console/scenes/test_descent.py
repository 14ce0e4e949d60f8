"""Adaline's bowl, and the network that can be followed, in the plane."""

import numpy as np
import pytest
from helpers import console_for
from sklearn.linear_model import LinearRegression

from mark1.console.operating import operate, press, tick
from mark1.console.scenes import plane_words
from mark1.console.scenes.descent import ONE_POINT_RATE, PASS_RATE
from mark1.console.scenes.plane import MOST_STEPS, PRESETS, Plane
from mark1.learners import Adaline


def plane_with(rule, points):
    """`points` is a preset's name, or the seed of a visitor's own points."""
    plane = Plane()
    plane.choose(rule)
    if isinstance(points, str):
        plane.lay_out(points)
        return plane
    plane.clear()
    random = np.random.default_rng(points)
    for number, (x, y) in enumerate(random.uniform(-1, 1, (random.integers(4, 40), 2))):
        plane.place(x, y, (-1) ** number)
    return plane


def run(plane):
    for _ in range(MOST_STEPS):
        plane.step()


def console_with(rule, points):
    console = console_for("tiny")
    operate(console, "plane")
    console.scenes.plane.choose(rule)
    console.scenes.plane.lay_out(points)
    return console


@pytest.mark.parametrize("points", [*PRESETS, *range(4)])
def test_the_bowl_is_the_error_with_the_best_bias(points):
    plane = plane_with("adaline", points)
    X, y = plane.points, plane.labels
    biases = np.linspace(-4, 4, 8001)[:, None]
    for w in np.random.default_rng(0).uniform(-2, 2, (5, 2)):
        assert plane.model.bowl(w) == pytest.approx(((y - X @ w - biases) ** 2).mean(axis=1).min(), abs=1e-6)
    peer = LinearRegression().fit(X, y)
    assert plane.model.bottom == pytest.approx([*peer.coef_, peer.intercept_])
    assert plane.least_loss == pytest.approx(np.mean((y - peer.predict(X)) ** 2))


@pytest.mark.parametrize("points", PRESETS)
def test_the_ball_reaches_the_bottom_in_one_run_by_the_delta_rule(points):
    plane = plane_with("adaline", points)
    run(plane)
    assert plane.settled and plane.loss == pytest.approx(plane.least_loss, abs=0.001)
    peer = Adaline(learning_rate=PASS_RATE / len(plane.points))
    for point, label in zip(plane.points, plane.labels):
        peer.partial_fit([point], [label], classes=[-1, 1])
    assert plane.model.path[1] == pytest.approx([*peer.coef_[0], *peer.intercept_])


@pytest.mark.parametrize("points, fixed_lines_do", [("xor", True), ("rings", False)])
def test_moving_lines_learn_in_one_run_beside_the_same_lines_fixed(points, fixed_lines_do):
    plane = plane_with("backpropagation", points)
    first = plane.model.hidden_lines.copy()
    run(plane)
    assert plane.settled and not plane.wrong.any()
    assert (np.diff(plane.model.losses) < 0).all()
    assert (plane.model.hidden_lines != first).all() and (plane.model.fixed.hidden_lines == first).all()
    assert (plane.fixed_wrong == 0) == fixed_lines_do


@pytest.mark.parametrize("points", ["xor", "rings", *range(4)])
def test_a_followed_point_moves_each_weight_down_the_slope_of_its_loss(points):
    plane = plane_with("backpropagation", points)
    plane.step()

    def weights():
        return np.append(plane.model.network.hidden_weights, plane.model.network.output_weights)

    def loss(w):
        hidden = np.tanh(np.append(plane.points[plane.cause], 1) @ w[:18].reshape(3, 6))
        return np.log1p(np.exp(-plane.labels[plane.cause] * np.append(hidden, 1) @ w[18:]))

    before = weights()
    for stage in (1, 2, 3):
        plane.follow()
        assert plane.stage == stage and (weights() == before).all()
    slopes = np.array([(loss(before + nudge) - loss(before - nudge)) / 2e-6 for nudge in 1e-6 * np.eye(25)])
    assert plane.followed.shares == pytest.approx(slopes[12:18], abs=1e-6)  # a bias's slope is its unit's share
    assert plane.followed.error == pytest.approx(slopes[-1], abs=1e-6)
    plane.follow()
    assert weights() - before == pytest.approx(-ONE_POINT_RATE * slopes, abs=1e-6)
    assert plane.steps == 2
    plane.follow()
    assert not plane.followed and plane.cause is None and plane.steps == 2


@pytest.mark.parametrize("control", ["step", "run", "zero", "rule", "points", "clear"])
def test_other_keys_end_the_following(control):
    console = console_with("backpropagation", "xor")
    press(console, "Shift+E")
    assert console.scenes.plane.stage == 1
    operate(console, control)
    assert console.scenes.plane.stage == 0 and console.scenes.plane.cause is None


def test_following_pauses_a_run():
    console = console_with("backpropagation", "xor")
    operate(console, "run")
    operate(console, "stage")
    tick(console, 1)
    assert console.scenes.plane.stage == 1 and not console.under_way


def test_following_needs_a_network_and_both_colours():
    console = console_with("adaline", "xor")
    operate(console, "stage")
    assert "backpropagation first" in console.messages.text
    operate(console, "rule")
    operate(console, "clear")
    operate(console, "stage")
    assert "both colours" in console.messages.text


def test_each_number_of_the_diagram_is_read_aloud():
    console = console_with("backpropagation", "xor")
    heard = ""
    for _ in range(4):
        operate(console, "stage")
        heard += " ".join(plane_words.aloud(console))
    columns = plane_words.unit_columns(console.scenes.plane.followed)
    assert len(columns) == 4
    for name, values in columns.items():
        assert f"{name}: " + "; ".join(f"{value:+.2f}".replace("-", "−") for value in values.round(2) + 0.0) in heard


def test_the_networks_readout_counts_presses_of_step():
    console = console_with("backpropagation", "rings")
    for _ in range(60):
        operate(console, "step")
    assert console.scenes.plane.model.updates > 60
    assert "Steps so far: 60." in plane_words.aloud(console)
