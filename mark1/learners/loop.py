"""The one loop behind the plain, averaged, voted, sigma-pi and delta rules, and its parallel forms."""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from ..cores import cores
from ..simd import prefetch
from .base import Table, blocks, compiled, dot, finite


class Rule(NamedTuple):
    rate: float
    argmax: bool = False  # true multiclass
    delta: bool = False  # move on every example, by the error
    average: bool = False
    over_updates: bool = False


class Outcome(NamedTuple):
    weights: np.ndarray  # a row for each unit, with the bias last
    total: np.ndarray  # the sum of the weights after each trial
    terms: np.ndarray  # for each unit, the terms in that sum
    wrong: np.ndarray


@compiled
def _visit(
    X: np.ndarray, rows: np.ndarray, signs: np.ndarray, rule: Rule, state: Outcome, first: int, last: int, at: int
) -> bool:
    """Trains the units from `first` to `last`. Returns False on overflow."""
    weights, moment, clock, wrong = state
    scores, ways, size = np.zeros(len(weights)), np.zeros(len(weights), np.int8), X.shape[1]
    ticks = clock.copy()  # a thread's own, so that two do not fight over one cache line
    share = size // (8 * (last - first)) + 1  # of the next example's cache lines, fetched beside each unit's sum
    for place in range(len(rows)):
        x, y, true, rival = X[rows[place]], signs[at + place], 0, -1
        coming = X[rows[min(place + 1, len(rows) - 1)]]
        for unit in range(first, last):
            for line in range((unit - first) * share, (unit - first + 1) * share):
                prefetch(coming, 8 * line)
            scores[unit] = dot(x, weights[unit]) + weights[unit, size]
            if not np.isfinite(scores[unit]):
                return False
            ways[unit] = y[unit] if y[unit] * scores[unit] <= 0 and not rule.argmax else 0
            if y[unit] > 0:
                true = unit
            elif rival < 0 or scores[unit] > scores[rival]:
                rival = unit
        if rule.argmax and (scores[true], rival) < (scores[rival], true):  # the first class wins a tie
            ways[true], ways[rival] = 1, -1
        for unit in range(first, last):
            step = rule.rate * (y[unit] - scores[unit] if rule.delta else ways[unit])
            if step:
                wrong[at + place, unit], w, m, late = ways[unit], weights[unit], moment[unit], step * ticks[unit]
                for i in range(size):
                    w[i] += step * x[i]
                w[size] += step
                if rule.average:
                    for i in range(size):
                        m[i] += late * x[i]
                    m[size] += late
            ticks[unit] += not rule.over_updates or ways[unit] != 0 or (rule.argmax and ways[true] != 0)
    clock[first:last] = ticks[first:last]
    return True


def one_pass(X: Table, signs: np.ndarray, order: np.ndarray, weights: np.ndarray, rule: Rule) -> Outcome:
    """Units that face the rest alone do not affect each other, so large tasks share them among threads."""
    units, signs = len(weights), signs[order]
    state = Outcome(weights.copy(), np.zeros_like(weights), np.zeros(units), np.zeros_like(signs))
    threads = min(cores(), units) if not rule.argmax and len(order) * weights.size > 1e7 else 1
    edges = [units * thread // threads for thread in range(threads + 1)]
    for block, rows, part in blocks(X, order):
        jobs = [(block, rows, signs, rule, state, first, last, part.start) for first, last in zip(edges, edges[1:])]  # noqa: RUF007
        if threads == 1:
            whole = _visit(*jobs[0])
        else:
            with ThreadPoolExecutor(threads) as pool:
                whole = all(pool.map(lambda job: _visit(*job), jobs))
        finite(state.weights if whole else np.array(np.inf))
    # Lazy averaging: Σ weights = trials × the last weights − Σ step × the trials before it.
    return state._replace(total=state.terms[:, None] * state.weights - state.total)


def mixed_pass(
    X: Table, signs: np.ndarray, order: np.ndarray, weights: np.ndarray, rule: Rule, shards: int, jobs: int | None
) -> Outcome:
    """Iterative parameter mixing: each shard makes a pass from the same weights, and the results are averaged."""
    if shards == 1:
        return one_pass(X, signs, order, weights, rule)
    from joblib import Parallel, delayed

    parts = [order[order % shards == shard] for shard in range(min(shards, len(order)))]
    done = Parallel(jobs)(
        delayed(one_pass)(X[rows], signs[rows], np.arange(len(rows)), weights, rule) for rows in parts
    )
    each, totals, counts, wrong = zip(*done)
    return Outcome(np.mean(each, axis=0), np.sum(totals, axis=0), np.sum(counts, axis=0), np.vstack(wrong))
