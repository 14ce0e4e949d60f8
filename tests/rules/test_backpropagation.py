"""The backward pass against finite differences."""

import numpy as np
import pytest

from mark1.rules import backpropagation as rule

NUDGE = 1e-6


def slopes_by_nudging(layer, measure):
    slopes = np.zeros_like(layer)
    for place in np.ndindex(layer.shape):
        before = layer[place]
        layer[place] = before + NUDGE
        above = measure()
        layer[place] = before - NUDGE
        slopes[place] = (above - measure()) / (2 * NUDGE)
        layer[place] = before
    return slopes


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("outputs", [1, 2, 4])
@pytest.mark.parametrize("activation", [rule.TANH, rule.RELU, rule.LOGISTIC], ids=["tanh", "relu", "logistic"])
def test_the_gradients_are_the_slopes_of_the_loss(activation, outputs, seed):
    rng = np.random.default_rng(seed)
    examples, inputs, units = rng.integers(1, 7, size=3)
    network = rule.random_network(inputs, units, outputs, rng, activation)
    X = rng.normal(size=(examples, inputs))
    targets = (
        rng.integers(2, size=(examples, 1)) if outputs == 1 else np.eye(outputs)[rng.integers(outputs, size=examples)]
    )
    weights = rng.uniform(0, 2, (examples, 1)) if seed else 1.0

    def measure():
        return rule.loss(rule.forward(network, X).outputs, targets, weights)

    slopes = rule.backward(network, X, targets, rule.forward(network, X), weights)
    assert slopes.hidden_gradient == pytest.approx(slopes_by_nudging(network.hidden_weights, measure), abs=1e-7)
    assert slopes.output_gradient == pytest.approx(slopes_by_nudging(network.output_weights, measure), abs=1e-7)


def test_plain_steps_learn_xor():
    X, targets = np.array([[-1, -1], [-1, 1], [1, -1], [1, 1]]), np.array([[0], [1], [1], [0]])
    network = rule.random_network(2, 4, 1, np.random.default_rng(0))
    for _ in range(500):
        rule.update(network, X, targets, rate=0.5)
    assert rule.forward(network, X).outputs == pytest.approx(targets, abs=0.05)


@pytest.mark.parametrize("outputs", [1, 3])
def test_huge_sums_do_not_overflow(outputs):
    with np.errstate(over="raise", divide="raise", invalid="raise"):
        chances = rule.probabilities(np.array([[-1e6, 0, 1e6][:outputs]]))
        assert 100 < rule.loss(chances, np.eye(outputs)[:1]) < np.inf
