"""One pass of the perceptron, averaged or delta rule over a table, shared among threads or shards."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np
from joblib import Parallel, delayed
from scipy import sparse

from ..cores import cores
from . import sparse_rules
from .checks import finite
from .compiled_rules import Rule, State, train_units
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
        self._weights = weights.copy(order="F" if sparse.issparse(X) else "C")
        self._missed = np.zeros_like(self._weights if rule.average else self._weights[:, :2])
        self._trials = np.zeros(len(weights))

    def make(self, signs: np.ndarray, order: np.ndarray) -> np.ndarray:
        """Returns the direction of the correction, for each visit and unit."""
        signs = signs.take(order, axis=0)
        directions = np.zeros_like(signs)
        if sparse.issparse(self._X):
            state = State(self._weights.T, self._missed.T, self._trials, directions)
            succeeded = sparse_rules.train_units(sparse_rows(self._X), order, signs, self._rule, state)
        else:
            succeeded = self._on_threads(signs, order, State(self._weights, self._missed, self._trials, directions))
        finite(0 if succeeded else np.inf)
        return directions

    def outcome(self, directions: np.ndarray) -> Outcome:
        weights = finite(self._weights)
        total = self._trials[:, None] * weights - self._missed if self._rule.average else np.zeros(0)
        return Outcome(weights, total, self._trials, directions)

    def _on_threads(self, signs: np.ndarray, order: np.ndarray, state: State) -> bool:
        """Units that each face the rest do not affect each other, so large tasks share them among threads."""
        units = len(state.weights)
        train = partial(train_units, self._X, order, signs, self._rule, state)
        large = len(order) * state.weights.size > PRODUCTS_WORTH_THREADS
        threads = min(cores(), units) if large and not self._rule.argmax else 1
        if threads == 1:
            return train(0, units)
        edges = [units * thread // threads for thread in range(threads + 1)]
        with ThreadPoolExecutor(threads) as pool:
            return all(pool.map(train, edges[:-1], edges[1:]))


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
