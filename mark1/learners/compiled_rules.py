"""The rules of `mark1.rules`, compiled. The tests hold each to its plain form, bit for bit.

Six are the plain rule's own source, handed to the compiler. The seventh, `train_units`, is a twin written for speed:
it does the perceptron, multiclass, averaged and delta rules for many units in one sweep through the table.
For a sparse table, two of its steps come from `sparse_rules`.
"""

from typing import Any, NamedTuple

import numpy as np
from numba import njit, types
from numba.extending import overload, register_jitable

from ..rules import adatron, dual, maxover, minover, pocket, winnow
from ..speed.borrowing import borrowed
from ..speed.compiler import jit
from ..speed.simd import prefetch
from .sparse_rules import NUMBERS_PER_CACHE_LINE, add_example, score_example

compiled = jit(nogil=True)

register_jitable(maxover.choose_pattern)  # so that compiled code can call these two
register_jitable(maxover.share_of_w)

dual_pass = compiled(dual.train_pass)
pocket_pass = compiled(pocket.train_pass)
winnow_pass = compiled(winnow.train_pass)
train_minover = compiled(minover.train)
train_adatron = compiled(adatron.train)
train_maxover = compiled(maxover.train)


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


def _add_example(X: np.ndarray, row: int, step: float, bias_step: float, weights: np.ndarray, unit: int) -> None:
    for i in range(X.shape[1]):
        weights[unit, i] += step * X[row, i]
    weights[unit, -1] += bias_step


def _score_example(
    X: np.ndarray, rows: np.ndarray, visit: int, weights: np.ndarray, exact: bool, scores: np.ndarray
) -> None:
    """The delta rule uses a score's value, so it must be `exact`, and round as numpy does. The others use its sign."""
    x = X[rows[visit]]
    next_x = X[rows[min(visit + 1, len(rows) - 1)]]
    lines_per_unit = len(x) // (NUMBERS_PER_CACHE_LINE * len(scores)) + 1
    for unit in range(len(scores)):
        # Fetch a part of the next example from memory while this sum is worked out.
        for line in range(unit * lines_per_unit, (unit + 1) * lines_per_unit):
            prefetch(next_x, NUMBERS_PER_CACHE_LINE * line)
        product = x @ weights[unit, :-1] if exact else _quick_dot(x, weights[unit])
        scores[unit] = product + weights[unit, -1]


def _twin_for_sparse(step: Any, twin: Any) -> None:
    """Lets compiled code call `step`. If its first argument is a sparse table, the compiler puts `twin` there."""
    overload(step, strict=False)(lambda X, *_: step if isinstance(X, types.Array) else twin)


_twin_for_sparse(_add_example, add_example)
_twin_for_sparse(_score_example, score_example)


@njit(inline="always")
def _choose_directions(y: np.ndarray, scores: np.ndarray, rule: Rule, out: np.ndarray) -> bool:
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


@compiled
def train_units(
    X: Any, rows: np.ndarray, signs: np.ndarray, rule: Rule, state: State, all_directions: np.ndarray
) -> bool:
    """Shows these rows to the units, and writes down the directions of each visit. False means overflow."""
    X, rows, signs, state = borrowed((X, rows, signs, state))
    weights, missed, trials = state
    units = len(trials)
    scores = np.zeros(units)
    directions = np.zeros(units, signs.dtype)
    for visit, row in enumerate(rows):
        y = signs[visit]
        _score_example(X, rows, visit, weights, rule.delta, scores)
        for unit in range(units):
            if not np.isfinite(scores[unit]):
                return False
        rival_wins = _choose_directions(y, scores, rule, directions)
        for unit in range(units):
            # The size of the label is the example's weight.
            step = rule.rate * (y[unit] - abs(y[unit]) * scores[unit] if rule.delta else directions[unit])
            if step:
                all_directions[visit, unit] = directions[unit]
                _add_example(X, row, step, step * rule.bias_gain, weights, unit)
                if rule.average:
                    _add_example(X, row, step * trials[unit], step * trials[unit], missed, unit)
            if not rule.over_updates or directions[unit] != 0 or rival_wins:
                trials[unit] += 1
    return True
