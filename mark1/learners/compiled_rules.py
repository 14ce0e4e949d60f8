"""The rules of `mark1.rules`, compiled. The tests hold each to its plain form, bit for bit.

Six are the plain rule's own source, handed to the compiler. The seventh, `train_units`, is a twin written for speed:
it does the perceptron, multiclass, averaged and delta rules for many units in one sweep through the table.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numba.extending import register_jitable

from ..rules import adatron, dual, maxover, minover, pocket, winnow
from ..speed.compiler import jit
from ..speed.simd import prefetch

compiled = jit(nogil=True)
inlined = njit(inline="always")

register_jitable(maxover.choose_pattern)  # so that compiled code can call these two
register_jitable(maxover.share_of_w)

dual_pass = compiled(dual.train_pass)
pocket_pass = compiled(pocket.train_pass)
winnow_pass = compiled(winnow.train_pass)
train_minover = compiled(minover.train)
train_adatron = compiled(adatron.train)
train_maxover = compiled(maxover.train)

NUMBERS_PER_CACHE_LINE = 8


class Rule(NamedTuple):
    rate: float
    argmax: bool = False  # the multiclass rule
    delta: bool = False  # Adaline's rule
    average: bool = False
    over_updates: bool = False  # the average counts only the trials that made a correction
    bias_gain: float = 1.0  # how many times faster the bias moves. Not for use with `average`


class State(NamedTuple):
    """Adding up the weights after every trial would be slow. Their sum is trials × weights − `missed`."""

    weights: np.ndarray  # a row for each unit, with the bias last
    missed: np.ndarray  # the sum of each change × the number of trials before it
    trials: np.ndarray  # for each unit


@jit(nogil=True, fastmath={"reassoc", "contract"})
def _quick_dot(a: np.ndarray, b: np.ndarray) -> float:
    """The terms may be added in any order, which lets the processor add several at once."""
    total = 0.0
    for i in range(len(a)):
        total += a[i] * b[i]
    return total


@compiled
def _add(w: np.ndarray, step: float, x: np.ndarray, bias_gain: float) -> None:
    for i in range(len(x)):
        w[i] += step * x[i]
    w[len(x)] += step * bias_gain


@inlined
def choose_directions(y: np.ndarray, scores: np.ndarray, rule: Rule, out: np.ndarray) -> bool:
    """Gives each unit that is to be corrected its label, and the others 0. Returns whether a rival class won."""
    true_class = 0
    rival = -1  # the best of the other classes
    for unit in range(len(y)):
        out[unit] = y[unit] if y[unit] * scores[unit] <= 0 and not rule.argmax else 0
        if y[unit] > 0:
            true_class = unit
        elif rival < 0 or scores[unit] > scores[rival]:
            rival = unit
    # As with argmax, the earlier class wins a tie.
    rival_wins = rule.argmax and (scores[true_class], rival) < (scores[rival], true_class)
    if rival_wins:
        out[true_class] = y[true_class]
        out[rival] = y[rival]
    return rival_wins


@inlined
def step_of(y: float, score: float, direction: float, rule: Rule) -> float:
    """How much of the example is added to a unit's weights. The size of the label is the example's weight."""
    return rule.rate * (y - abs(y) * score if rule.delta else direction)


@compiled
def train_units(
    X: np.ndarray, rows: np.ndarray, signs: np.ndarray, rule: Rule, state: State, all_directions: np.ndarray
) -> bool:
    """Shows these rows to the units, and writes down the directions of each visit. False means overflow."""
    weights, missed, trials = state
    inputs = X.shape[1]
    units = len(trials)
    scores = np.zeros(units)
    directions = np.zeros(units, signs.dtype)
    lines_per_unit = inputs // (NUMBERS_PER_CACHE_LINE * units) + 1
    for visit in range(len(rows)):
        x = X[rows[visit]]
        y = signs[visit]
        next_x = X[rows[min(visit + 1, len(rows) - 1)]]
        for unit in range(units):
            # Fetch a part of the next example from memory while this sum is worked out.
            for line in range(unit * lines_per_unit, (unit + 1) * lines_per_unit):
                prefetch(next_x, NUMBERS_PER_CACHE_LINE * line)
            # The delta rule uses the score's value, so it must round as numpy does. The others use only its sign.
            product = x @ weights[unit, :inputs] if rule.delta else _quick_dot(x, weights[unit])
            scores[unit] = product + weights[unit, inputs]
            if not np.isfinite(scores[unit]):
                return False
        rival_wins = choose_directions(y, scores, rule, directions)
        for unit in range(units):
            step = step_of(y[unit], scores[unit], directions[unit], rule)
            if step:
                all_directions[visit, unit] = directions[unit]
                _add(weights[unit], step, x, rule.bias_gain)
                if rule.average:
                    _add(missed[unit], step * trials[unit], x, 1.0)
            if not rule.over_updates or directions[unit] != 0 or rival_wins:
                trials[unit] += 1
    return True
