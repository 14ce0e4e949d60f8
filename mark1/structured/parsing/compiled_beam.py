"""Compiles the beam search as it is written. Only its two innermost sums have twins, which agree bit for bit."""

from collections.abc import Callable

import numpy as np
from numba.extending import overload, register_jitable

from ...speed import simd
from ...speed.compiler import jit
from . import beam, features, moves
from .beam import Example
from .features import LANES, MOST_FACTS, Model

AS_WRITTEN: list[Callable] = [moves.allowed, moves.arcs_of_moves, moves.after, moves.with_child]
AS_WRITTEN += [features.length_of, features.facts_of]
AS_WRITTEN += [beam.search, beam.keep_best, beam.steps_to, beam.best_actions, beam.learn]
for function in AS_WRITTEN:
    register_jitable(function)


@overload(beam.positions, strict=False)
def _positions(*_: object) -> Callable:
    def twin(model: Model, facts: np.ndarray) -> np.ndarray:
        weights, _, joined, multipliers, bits = model
        rows = np.empty((len(facts), len(joined)), np.int64)
        for row in range(len(facts)):
            for template in range(len(joined)):
                total = np.uint64(0)
                for part in range(MOST_FACTS):
                    total += (facts[row, joined[template, part]] + np.uint64(1)) * multipliers[template, part]
                rows[row, template] = total >> np.uint64(64 - bits)
                simd.prefetch(weights, rows[row, template])  # the weights are needed next
        return rows

    return twin


@overload(beam.action_scores, strict=False)
def _action_scores(*_: object) -> Callable:
    def twin(model: Model, rows: np.ndarray) -> np.ndarray:
        scores = np.empty((len(rows), len(model.moves) + LANES), np.int32)
        for row in range(len(rows)):
            for first in range(0, len(model.moves), LANES):
                total = simd.zeros(32, LANES)
                for position in rows[row]:
                    total = simd.add(total, simd.load(model.weights, position + first, LANES))
                simd.store(scores[row], first, total)
        return scores

    return twin


@jit(nogil=True)
def best_actions(model: Model, sentence: np.ndarray, width: int) -> list[int]:
    return beam.best_actions(model, sentence, width)


@jit(nogil=True)
def learn(model: Model, missed: np.ndarray, example: Example, width: int, margin: int, trial: int) -> None:
    beam.learn(model, missed, example, width, margin, trial)
