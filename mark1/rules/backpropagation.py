"""Rumelhart, Hinton and Williams's backpropagation, for a network with one layer of hidden units.

    X ──hidden weights──▶ hidden units ──output weights──▶ outputs        forward
           gradient    ◀── hidden errors ◀──────────────── output errors  backward

A layer's weights have a column for each of its units, and the biases as their last row. X and the targets have a row
for each example. Two classes need one output, whose target is 0 or 1. More need one each, with a 1 for the true class.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np


class Activation(NamedTuple):
    """What a hidden unit makes of its sum. The Mark I's threshold has no slope, so no error can pass back."""

    value: Callable[[np.ndarray], np.ndarray]  # from the unit's sum
    slope: Callable[[np.ndarray], np.ndarray]  # from the unit's value


TANH = Activation(value=np.tanh, slope=lambda value: 1 - value**2)
LOGISTIC = Activation(value=lambda sums: (1 + np.tanh(sums / 2)) / 2, slope=lambda value: value * (1 - value))
RELU = Activation(value=lambda sums: np.maximum(sums, 0), slope=lambda value: value > 0)


class Network(NamedTuple):
    hidden_weights: np.ndarray  # (inputs + 1) × hidden units
    output_weights: np.ndarray  # (hidden units + 1) × outputs
    activation: Activation = TANH


class Forward(NamedTuple):
    hidden_sums: np.ndarray
    hidden: np.ndarray
    output_sums: np.ndarray
    outputs: np.ndarray  # probabilities


class Backward(NamedTuple):
    output_errors: np.ndarray  # the slope of an example's loss against each output's sum
    hidden_errors: np.ndarray  # and against each hidden unit's sum: that unit's share of the error
    output_gradient: np.ndarray  # the slope of the mean loss against each weight
    hidden_gradient: np.ndarray


def random_network(
    inputs: int, units: int, outputs: int, rng: np.random.Generator, activation: Activation = TANH
) -> Network:
    """Hidden units that began alike would stay alike. The more wires a layer has, the smaller its weights begin."""

    def layer(before: int, after: int) -> np.ndarray:
        return rng.uniform(-1, 1, (before + 1, after)) * np.sqrt(6 / (before + after))

    return Network(layer(inputs, units), layer(units, outputs), activation)


def forward(network: Network, X: np.ndarray) -> Forward:
    hidden_sums = X @ network.hidden_weights[:-1] + network.hidden_weights[-1]
    hidden = network.activation.value(hidden_sums)
    output_sums = hidden @ network.output_weights[:-1] + network.output_weights[-1]
    return Forward(hidden_sums, hidden, output_sums, probabilities(output_sums))


def backward(
    network: Network, X: np.ndarray, targets: np.ndarray, seen: Forward, weights: np.ndarray | float = 1.0
) -> Backward:
    """The chain rule, from the outputs back. `weights` may be a column that says how much each example counts."""
    output_errors = weights * (seen.outputs - targets)
    hidden_errors = (output_errors @ network.output_weights[:-1].T) * network.activation.slope(seen.hidden)
    return Backward(output_errors, hidden_errors, gradient(seen.hidden, output_errors), gradient(X, hidden_errors))


def update(network: Network, X: np.ndarray, targets: np.ndarray, rate: float) -> tuple[Forward, Backward]:
    """One step downhill. Returns the numbers that it was worked out from."""
    seen = forward(network, X)
    slopes = backward(network, X, targets, seen)
    network.output_weights[:] -= rate * slopes.output_gradient
    network.hidden_weights[:] -= rate * slopes.hidden_gradient
    return seen, slopes


def gradient(inputs: np.ndarray, errors: np.ndarray) -> np.ndarray:
    """As in the delta rule, a weight's slope is its input times its unit's error. A bias's input is 1."""
    shares = errors / len(errors)
    return np.vstack([inputs.T @ shares, shares.sum(axis=0)])


def probabilities(sums: np.ndarray) -> np.ndarray:
    """The logistic function 1 / (1 + e⁻ˢ) for one output, and the softmax for several. Neither overflows here."""
    if sums.shape[1] == 1:
        return LOGISTIC.value(sums)
    powers = np.exp(sums - sums.max(axis=1, keepdims=True))
    return powers / powers.sum(axis=1, keepdims=True)


def loss(outputs: np.ndarray, targets: np.ndarray, weights: np.ndarray | float = 1.0) -> float:
    """The cross-entropy: the mean of −log(the probability that was given to the true class)."""
    if outputs.shape[1] == 1:
        of_the_truth = np.where(targets == 1, outputs, 1 - outputs)
    else:
        of_the_truth = (outputs * targets).sum(axis=1, keepdims=True)
    smallest = np.finfo(outputs.dtype).tiny  # log 0 is infinite
    return float(np.mean(weights * -np.log(np.maximum(of_the_truth, smallest))))
