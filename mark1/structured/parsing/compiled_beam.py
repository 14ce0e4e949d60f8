"""The compiled twin of moves.py, features.py and beam.py. Its results are the same, bit for bit.

A path and its stack are one row of a table, and they refer to other paths by row number. Row 0 is the empty path.
"""

import numpy as np

from ...speed import simd
from ...speed.compiler import jit
from .beam import LANES, Example, Model
from .features import COLUMNS, FACTS, MOST_FACTS, PADDING, ROUGHLY
from .moves import LABEL_BITS, LEFT, RIGHT, ROOT, SHIFT

SCORE, ACTION, BEFORE, WORD, FIRST, LAST, REST = range(7)
OUTER, OUTER_LABEL, INNER, INNER_LABEL, CHILDREN, LABELS = range(6)  # counted from where a side begins
LEFT_SIDE = 7
RIGHT_SIDE = 13
FIELDS = 19
FACT_COUNT = len(FACTS)
COLUMN_COUNT = len(COLUMNS)

compiled = jit(nogil=True)


@compiled
def _extend(paths: np.ndarray, new: int, old: int, move: int, action: int, score: int) -> None:
    second = paths[old, REST]
    for field in range(FIELDS):
        paths[new, field] = 0 if move == SHIFT else paths[second if move == RIGHT else old, field]
    paths[new, SCORE] = score
    paths[new, ACTION] = action
    paths[new, BEFORE] = old
    if move == SHIFT:
        paths[new, WORD : LAST + 1] = paths[old, LAST] + 1
        paths[new, REST] = old
    elif move != ROOT:
        paths[new, FIRST] = paths[second, FIRST]
        paths[new, LAST] = paths[old, LAST]
        paths[new, REST] = paths[second, REST]
        side = LEFT_SIDE if move == LEFT else RIGHT_SIDE
        paths[new, side + INNER] = paths[new, side + OUTER]
        paths[new, side + INNER_LABEL] = paths[new, side + OUTER_LABEL]
        paths[new, side + OUTER] = paths[second if move == LEFT else old, WORD]
        paths[new, side + OUTER_LABEL] = action
        paths[new, side + CHILDREN] += 1
        paths[new, side + LABELS] |= 1 << action % LABEL_BITS


@compiled
def _positions(
    model: Model, paths: np.ndarray, s0: int, sentence: np.ndarray, facts: np.ndarray, positions: np.ndarray
) -> None:
    """Fills `positions`, and asks for those rows to be fetched from memory. `facts` is room to work in."""
    s1 = paths[s0, REST]
    s2 = paths[s1, REST]
    top, second, last = paths[s0, WORD], paths[s1, WORD], paths[s0, LAST]
    sides = (s0, LEFT_SIDE), (s0, RIGHT_SIDE), (s1, LEFT_SIDE), (s1, RIGHT_SIDE)
    places = (top, second, paths[s2, WORD], paths[paths[s2, REST], WORD], last + 1, last + 2, last + 3, last + 4)
    edges = (paths[s0, FIRST], last, paths[s1, FIRST], paths[s1, LAST], top - 1, top + 1, second - 1, second + 1)
    done = 0
    for place in places + edges:
        for column in range(COLUMN_COUNT):
            facts[done] = sentence[place, column]
            done += 1
    for row, side in sides:
        for child in (OUTER, INNER):
            for column in range(COLUMN_COUNT):
                facts[done] = sentence[paths[row, side + child], column]
                done += 1
    for row, side in sides:
        for field in (OUTER_LABEL, INNER_LABEL, CHILDREN, LABELS):
            facts[done] = paths[row, side + field]
            done += 1
    for length in (top - second, last - paths[s0, FIRST], paths[s1, LAST] - paths[s1, FIRST]):
        facts[done] = ROUGHLY[min(length, len(ROUGHLY) - 1)]
        done += 1
    joined, multipliers, bits = model.hashing
    for template in range(len(positions)):
        total = np.uint64(0)
        for part in range(MOST_FACTS):
            total += (facts[joined[template, part]] + np.uint64(1)) * multipliers[template, part]
        positions[template] = total >> np.uint64(64 - bits)
        simd.prefetch(model.weights, positions[template])


@compiled
def _action_scores(weights: np.ndarray, positions: np.ndarray, scores: np.ndarray) -> None:
    for first in range(0, len(scores), LANES):
        total = simd.zeros(32, LANES)
        for position in positions:
            total = simd.add(total, simd.load(weights, position + first, LANES))
        simd.store(scores, first, total)


@compiled
def _makes_wrong_arc(arcs: np.ndarray, top: int, second: int, move: int, action: int) -> bool:
    head, child = ((0, 0), (top, second), (second, top), (0, top))[move]
    return move != SHIFT and (arcs[child, 0] != head or arcs[child, 1] != action)


@compiled
def _search(model: Model, sentence: np.ndarray, width: int, arcs: np.ndarray, margin: int) -> np.ndarray:
    """The beam after step t, counted from 0, begins at row 1 + t × width. Rows for the true path follow the last."""
    length = len(sentence) - 1 - PADDING
    moves = model.moves
    paths = np.zeros((1 + 2 * length * (width + 1), FIELDS), np.int64)
    facts = np.zeros(FACT_COUNT, np.uint64)
    positions = np.zeros((width, len(model.hashing.facts)), np.int64)
    scores = np.zeros(-(-len(moves) // LANES) * LANES, np.int32)
    choices = np.zeros((width + 1, 3), np.int64)  # the best so far, in order: SCORE, ACTION and BEFORE
    first = 0
    count = 1
    for step in range(2 * length):
        for number in range(count):
            _positions(model, paths, first + number, sentence, facts, positions[number])
        kept = 0
        for path in range(first, first + count):
            _action_scores(model.weights, positions[path - first], scores)
            top, second = paths[path, WORD], paths[paths[path, REST], WORD]
            words_remain = paths[path, LAST] < length
            allowed = (words_remain, second > 0, second > 0, not words_remain and second == 0)
            so_far = paths[path, SCORE]
            for action in range(len(moves)):
                score = so_far + scores[action] + margin
                if (kept == width and score <= choices[width - 1, SCORE]) or not allowed[moves[action]]:
                    continue
                if margin and not _makes_wrong_arc(arcs, top, second, moves[action], action):
                    score -= margin
                rank = kept
                while rank and score > choices[rank - 1, SCORE]:
                    for field in range(3):
                        choices[rank, field] = choices[rank - 1, field]
                    rank -= 1
                choices[rank, SCORE] = score
                choices[rank, ACTION] = action
                choices[rank, BEFORE] = path
                kept = min(kept + 1, width)
        first = 1 + step * width
        count = kept
        for rank in range(kept):
            action = choices[rank, ACTION]
            _extend(paths, first + rank, choices[rank, BEFORE], moves[action], action, choices[rank, SCORE])
    return paths


@compiled
def _steps(paths: np.ndarray, path: int, count: int) -> np.ndarray:
    """The rows that lead to this one, from the first step on."""
    rows = np.zeros(count, np.int64)
    for step in range(count - 1, -1, -1):
        rows[step] = path
        path = paths[path, BEFORE]
    return rows


@compiled
def best_actions(model: Model, sentence: np.ndarray, width: int) -> np.ndarray:
    paths = _search(model, sentence, width, np.zeros((0, 2), np.int64), np.int64(0))
    count = 2 * (len(sentence) - 1 - PADDING)
    return paths[:, ACTION][_steps(paths, 1 + (count - 1) * width, count)]


@compiled
def learn(model: Model, missed: np.ndarray, example: Example, width: int, margin: int, trial: int) -> None:
    sentence, true_actions, arcs = example
    paths = _search(model, sentence, width, arcs, margin)
    facts = np.zeros(FACT_COUNT, np.uint64)
    positions = np.zeros((len(true_actions), len(model.hashing.facts)), np.int64)
    true_path = 0
    greatest_lead = 0
    count = 0  # of steps, up to that lead
    for step, action in enumerate(true_actions):
        _positions(model, paths, true_path, sentence, facts, positions[step])
        score = paths[true_path, SCORE]
        for position in positions[step]:
            score += model.weights[position + action]
        row = 1 + len(true_actions) * width + step
        _extend(paths, row, true_path, model.moves[action], action, score)
        true_path = row
        lead = paths[1 + step * width, SCORE] - score
        if lead >= greatest_lead:
            greatest_lead = lead
            count = step + 1
    parted = False
    for step, row in enumerate(_steps(paths, 1 + (count - 1) * width, count)):
        parted |= paths[row, ACTION] != true_actions[step]
        if parted:  # until then, the two changes would cancel
            _change(model.weights, missed, positions[step], true_actions[step], 1, trial)
            _positions(model, paths, paths[row, BEFORE], sentence, facts, positions[step])
            _change(model.weights, missed, positions[step], paths[row, ACTION], -1, trial)


@compiled
def _change(weights: np.ndarray, missed: np.ndarray, positions: np.ndarray, action: int, by: int, trial: int) -> None:
    for position in positions:
        weights[position + action] += by
        missed[position + action] += by * trial
