"""The rules again, compiled for sparse tables: the work follows the numbers that are stored, not the table's size.

Each function names the rule that it is a twin of, and the tests hold it to that rule.
"""

import numpy as np

from ..rules.maxover import ALL_STABLE, choose_pattern, share_of_w
from ..rules.pocket import NOT_COUNTED, Record
from ..rules.stopping import Stop
from ..speed.compiler import jit
from ..speed.simd import prefetch
from .tables import SparseRows

compiled = jit(nogil=True)
NUMBERS_PER_CACHE_LINE = 8
AHEAD = 3  # visits before it is needed, a row is asked for from memory
TOGETHER = 4  # units whose scores are added up in one sweep along a row
index = np.uint64  # cannot be negative, so numba need not check whether it counts from the end


@compiled
def _dot(X: SparseRows, row: int, w: np.ndarray) -> float:
    total = 0.0
    for place in range(index(X.starts[row]), index(X.starts[row + 1])):
        total += X.values[place] * w[index(X.columns[place])]
    return total


@compiled
def _add(X: SparseRows, row: int, step: float, w: np.ndarray) -> None:
    for place in range(index(X.starts[row]), index(X.starts[row + 1])):
        w[index(X.columns[place])] += step * X.values[place]


def add_example(X: SparseRows, row: int, step: float, bias_step: float, weights: np.ndarray, unit: int) -> None:
    """`compiled_rules._add_example`"""
    _add(X, row, step, weights[:, unit])
    weights[-1, unit] += bias_step


def score_example(
    X: SparseRows, rows: np.ndarray, visit: int, weights: np.ndarray, _: bool, scores: np.ndarray
) -> None:
    """`compiled_rules._score_example`. `weights` has a row for each input, so one fetch serves four units."""
    coming = rows[min(visit + AHEAD, len(rows) - 1)]
    for place in range(X.starts[coming], X.starts[coming + 1], NUMBERS_PER_CACHE_LINE):
        prefetch(X.values, place)
        prefetch(X.columns, place)
    row = rows[visit]
    units = len(scores)
    for first in range(0, units - TOGETHER + 1, TOGETHER):
        a = b = c = d = 0.0
        for place in range(index(X.starts[row]), index(X.starts[row + 1])):
            column = index(X.columns[place])
            value = X.values[place]
            a += value * weights[column, index(first)]
            b += value * weights[column, index(first + 1)]
            c += value * weights[column, index(first + 2)]
            d += value * weights[column, index(first + 3)]
        scores[first] = a
        scores[first + 1] = b
        scores[first + 2] = c
        scores[first + 3] = d
    for unit in range(units - units % TOGETHER, units):
        scores[unit] = _dot(X, row, weights[:, unit])
    for unit in range(units):
        scores[unit] += weights[-1, unit]


@compiled
def winnow_pass(
    X: SparseRows,
    y: np.ndarray,
    order: np.ndarray,
    w: np.ndarray,
    powers: np.ndarray,
    alpha: float,
    scale: float,
    balanced: bool,
) -> np.ndarray:
    """`winnow.train_pass`"""
    mistakes = np.zeros(len(order), np.bool_)
    for visit, i in enumerate(order):
        if y[i] * (_dot(X, i, w) / scale + w[-1]) <= 0:
            mistakes[visit] = True
            for place in range(X.starts[i], X.starts[i + 1]):
                column = X.columns[place]
                powers[column] += y[i] * X.values[place] / scale
                w[column] = alpha ** powers[column] - (alpha ** -powers[column] if balanced else 0)
            powers[-1] += y[i]
            if balanced:
                w[-1] = alpha ** powers[-1] - alpha ** -powers[-1]
    return mistakes


@compiled
def pocket_pass(
    sigma: SparseRows,
    draws: np.ndarray,
    w: np.ndarray,
    pocket: np.ndarray,
    record: Record,
    ratchet: bool,
    costs: np.ndarray | None,
) -> tuple[Record, np.ndarray]:
    """`pocket.train_pass`"""
    run, pocket_run, pocket_errors = record
    errors: float = NOT_COUNTED
    mistakes = np.zeros(len(draws), np.bool_)
    pocket_is_w = False
    for visit, i in enumerate(draws):
        if _dot(sigma, i, w) <= 0:
            _add(sigma, i, 1.0, w)
            mistakes[visit] = True
            run = 0
            errors = NOT_COUNTED
            pocket_is_w = False
            continue
        run += 1
        if run > pocket_run:
            if errors == NOT_COUNTED:
                errors = 0
                for j in range(len(draws)):
                    if _dot(sigma, j, w) <= 0:
                        errors += 1 if costs is None else costs[j]
            if errors < pocket_errors or not ratchet:
                if not pocket_is_w:
                    for column in range(len(w)):
                        pocket[column] = w[column]
                pocket_is_w = True
                pocket_run = run
                pocket_errors = errors
    return Record(run, pocket_run, pocket_errors), mistakes


@compiled
def train_adatron(
    sigma: SparseRows, w: np.ndarray, alpha: np.ndarray, rate: float, tol: float, max_updates: int
) -> tuple[int, Stop, list[int]]:
    """`adatron.train`"""
    errors = []
    for update in range(max_updates):
        i = update % len(alpha)
        if i == 0:
            fields = np.array([_dot(sigma, j, w) for j in range(len(alpha))])
            errors.append((fields <= 0).sum())
            if fields.min() > 0 and fields.min() * alpha.sum() >= (1 - tol) * (alpha @ fields):  # that is |w|²
                return update, Stop.CONVERGED, errors
        values = sigma.values[sigma.starts[i] : sigma.starts[i + 1]]
        change = max(-alpha[i], rate * (1 - _dot(sigma, i, w)) / (values @ values))
        if change:
            alpha[i] += change
            _add(sigma, i, change, w)
    return max_updates, Stop.MAX_UPDATES, errors


@compiled
def train_maxover(
    gram: np.ndarray, shares: np.ndarray, N: int, choice: int, kappa: float, max_norm: float, draws: np.ndarray
) -> tuple[int, Stop, list[int]]:
    """`maxover.train`, with the weights kept as w = Σ shareᵢ·σᵢ. It needs only the patterns' products."""
    fields = gram @ shares
    errors = []
    for update in range(len(draws)):
        if update % len(gram) == 0:
            errors.append((fields <= 0).sum())
        squared_length = shares @ fields
        if squared_length > (max_norm * N) ** 2:
            return update, Stop.MAX_NORM, errors
        i = choose_pattern(fields, choice, kappa * np.sqrt(squared_length), draws[update])
        if i == ALL_STABLE:
            return update, Stop.CONVERGED, errors
        along_w = share_of_w(fields[i], squared_length, N)
        shares *= 1 + along_w / N
        shares[i] += 1 / N
        fields += (gram[i] + along_w * fields) / N
    return len(draws), Stop.MAX_UPDATES, errors
