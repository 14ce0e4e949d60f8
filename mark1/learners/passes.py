"""One pass of the perceptron, averaged or delta rule over a table, shared among threads or shards."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from joblib import Parallel, delayed
from scipy import sparse

from ..errors import Mark1Error
from ..speed.cores import cores
from . import sparse_rules
from .compiled_rules import Rule, State, train_units
from .input_checks import OVERFLOWED, finite
from .tables import Table, sparse_rows

PRODUCTS_WORTH_THREADS = 1e7


class Outcome(NamedTuple):
    weights: np.ndarray  # a row for each unit, with the bias last
    total: np.ndarray  # the sum of the weights after each trial, if the rule averages
    terms: np.ndarray  # for each unit, the number of terms in that sum
    directions: np.ndarray  # of the correction, for each visit and unit


def one_pass(X: Table, signs: np.ndarray, order: np.ndarray, weights: np.ndarray, rule: Rule) -> Outcome:
    passes = Passes(X, weights, rule)
    return passes.outcome(passes.make(signs, order))


class Passes:
    """Passes over one table, from a copy of the weights. A wide table has too many to copy after every pass."""

    def __init__(self, X: Table, weights: np.ndarray, rule: Rule) -> None:
        self._X = X
        self._rule = rule
        self._shares = _shares(X, len(weights), rule)
        # Each thread has arrays of its own. Threads that wrote side by side would slow each other down.
        self._states = []
        for share in self._shares:
            own = weights[share].copy(order="F" if sparse.issparse(X) else "C")
            self._states.append(State(own, np.zeros_like(own if rule.average else own[:, :2]), np.zeros(len(own))))

    def make(self, signs: np.ndarray, order: np.ndarray) -> np.ndarray:
        """Returns the direction of the correction, for each visit and unit."""
        signs = signs.take(order, axis=0)
        train = partial(self._train, signs, order)
        if len(self._shares) == 1:
            return train(self._shares[0], self._states[0])
        with ThreadPoolExecutor(len(self._shares)) as pool:
            return np.hstack(list(pool.map(train, self._shares, self._states)))

    def outcome(self, directions: np.ndarray) -> Outcome:
        weights, missed, trials = map(np.concatenate, zip(*self._states)) if self._states[1:] else self._states[0]
        finite(weights)
        total = trials[:, None] * weights - missed if self._rule.average else np.zeros(0)
        return Outcome(weights, total, trials, directions)

    def _train(self, signs: np.ndarray, order: np.ndarray, share: slice, state: State) -> np.ndarray:
        signs = np.ascontiguousarray(signs[:, share])
        directions = np.zeros_like(signs)
        X = self._X
        if sparse.issparse(X):
            X = sparse_rows(X)
            state = State(state.weights.T, state.missed.T, state.trials)
        if not train_units(X, order, signs, self._rule, state, directions):
            raise Mark1Error(OVERFLOWED)
        return directions


def _shares(X: Table, units: int, rule: Rule) -> list[slice]:
    """Units that each face the rest do not affect each other, so a large task shares them among threads."""
    # The sparse twin is quickest on four units at a time, so its shares are whole fours.
    together = sparse_rules.TOGETHER if sparse.issparse(X) else 1
    groups = -(-units // together)
    is_large = X.size * units > PRODUCTS_WORTH_THREADS  # a sparse table's size is the count of its stored numbers
    threads = min(cores(), groups) if is_large and not rule.argmax else 1
    edges = [together * (groups * thread // threads) for thread in range(threads + 1)]
    return [slice(first, last) for first, last in pairwise(edges)]


def mixed_pass(
    X: Table, signs: np.ndarray, order: np.ndarray, weights: np.ndarray, rule: Rule, shards: int, jobs: int | None
) -> Outcome:
    """Iterative parameter mixing: each shard makes a pass from the same weights, and the results are averaged."""
    if shards == 1:
        return one_pass(X, signs, order, weights, rule)
    parts = [order[order % shards == shard] for shard in range(min(shards, len(order)))]
    outcomes = Parallel(jobs)(
        delayed(one_pass)(X[rows], signs[rows], np.arange(len(rows)), weights, rule) for rows in parts
    )
    return Outcome(
        weights=np.mean([outcome.weights for outcome in outcomes], axis=0),
        total=np.sum([outcome.total for outcome in outcomes], axis=0),
        terms=np.sum([outcome.terms for outcome in outcomes], axis=0),
        directions=np.vstack([outcome.directions for outcome in outcomes]),
    )
