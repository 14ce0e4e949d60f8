"""Rumelhart, Hinton and Williams's first task (Nature 323, 1986): does a row of six cells read alike both ways?"""

import functools
import itertools

import numpy as np

from ...errors import Mark1Error
from ...rules import backpropagation as rule
from .given_numbers import Given

CELLS = 6
UNITS = 2
RATE = 0.1
MOMENTUM = 0.9
START = 0.3  # the weights begin within ± this
MOST_PASSES = 1_000_000
DOUBLING = np.array([1, 2, 4])
LEEWAY = 0.1  # the share by which a weight may differ from its place in a pattern

PATTERNS = np.array(list(itertools.product((0.0, 1.0), repeat=CELLS)))
TARGETS = np.equal(PATTERNS, PATTERNS[:, ::-1]).all(axis=1, keepdims=True)


def measure(name: str, seed: int, given: Given) -> float:
    is_fixed = given.whole("fixed", 0, 1, default=0)
    network = trained(seed, given.whole("passes", 0, MOST_PASSES), hidden_units_learn=not is_fixed)
    if name == "train":
        return float(np.mean((rule.forward(network, PATTERNS).outputs > 0.5) == TARGETS))
    if name == "doubling":
        return float(all(is_doubling(weights) for weights in network.hidden_weights[:-1].T))
    raise Mark1Error(f"{given.owner} cannot measure '{name}'. The task 'symmetry' has 'train' and 'doubling'.")


@functools.lru_cache(maxsize=2)
def trained(seed: int, passes: int, hidden_units_learn: bool) -> rule.Network:
    """One step for each pass, to which a share of the step before is added."""
    rng = np.random.default_rng(seed)
    hidden_weights = rng.uniform(-START, START, (CELLS + 1, UNITS))
    output_weights = rng.uniform(-START, START, (UNITS + 1, 1))
    network = rule.Network(hidden_weights, output_weights, rule.LOGISTIC)
    hidden_step = np.zeros_like(hidden_weights)
    output_step = np.zeros_like(output_weights)
    for _ in range(passes):
        slopes = slopes_of_squared_error(network)
        output_step = MOMENTUM * output_step - RATE * slopes.output_gradient
        output_weights += output_step
        if hidden_units_learn:
            hidden_step = MOMENTUM * hidden_step - RATE * slopes.hidden_gradient
            hidden_weights += hidden_step
    return network


def slopes_of_squared_error(network: rule.Network) -> rule.Backward:
    """The paper's loss is ½ Σ (output − target)², where the rule's is the mean cross-entropy.

    So each pattern's error is multiplied by the slope of the output unit, and by the number of patterns.
    """
    seen = rule.forward(network, PATTERNS)
    return rule.backward(network, PATTERNS, TARGETS, seen, len(PATTERNS) * rule.LOGISTIC.slope(seen.outputs))


def is_doubling(weights: np.ndarray) -> bool:
    """Whether mirrored cells have opposite weights, whose sizes are as 1:2:4 in some order."""
    sizes = np.sort(np.abs(weights[: CELLS // 2]))
    are_opposite = np.allclose(weights, -weights[::-1], rtol=LEEWAY)
    return are_opposite and np.allclose(sizes, sizes[0] * DOUBLING, rtol=LEEWAY)
