"""One pass of the perceptron, averaged or delta rule over a table, shared among threads or shards."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np
from joblib import Parallel, delayed

from ..cores import cores
from .checks import finite
from .compiled_rules import Rule, State, train_units
from .tables import Table, blocks

PRODUCTS_WORTH_THREADS = 1e7


class Outcome(NamedTuple):
    weights: np.ndarray  # a row for each unit, with the bias last
    total: np.ndarray  # the sum of the weights after each trial
    terms: np.ndarray  # for each unit, the number of terms in that sum
    directions: np.ndarray  # of the correction, for each visit and unit


def one_pass(X: Table, signs: np.ndarray, order: np.ndarray, weights: np.ndarray, rule: Rule) -> Outcome:
    """Units that each face the rest do not affect each other, so large tasks share them among threads."""
    units = len(weights)
    signs = signs[order]
    state = State(weights.copy(), np.zeros_like(weights), np.zeros(units), np.zeros_like(signs))
    large = len(order) * weights.size > PRODUCTS_WORTH_THREADS
    threads = min(cores(), units) if large and not rule.argmax else 1
    edges = [units * thread // threads for thread in range(threads + 1)]
    for block, rows, part in blocks(X, order):
        train = partial(train_units, block, rows, signs, rule, state)
        if threads == 1:
            succeeded = train(0, units, part.start)
        else:
            with ThreadPoolExecutor(threads) as pool:
                succeeded = all(pool.map(train, edges[:-1], edges[1:], [part.start] * threads))
        finite(state.weights if succeeded else np.inf)
    total = state.trials[:, None] * state.weights - state.missed
    return Outcome(state.weights, total, state.trials, state.directions)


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
