"""Beam search for the best actions, and the perceptron's update when it finds the wrong ones.

A path is a row of actions, and its score is the sum of theirs. There are too many paths to try, so after each step
only the best few are kept: the beam. The work is in proportion to the sentence's length and to the beam's width.
For long work, compiled_beam.py has numba compile these same functions.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .features import Model, facts_of, length_of
from .moves import EMPTY, SHIFT, Action, Stack, after, allowed, arcs_of_moves, tree_from


class Example(NamedTuple):
    sentence: np.ndarray
    actions: np.ndarray  # that build its true tree
    arcs: np.ndarray  # for each word's number: its true head, and the action that attaches it


class Path(NamedTuple):
    """Paths are kept in a list, each with the same number as the stack that it leads to. Number 0 is the empty one."""

    score: int
    action: int  # the last one
    before: int  # the number of the path without that action


def example_of(sentence: np.ndarray, play: Sequence[Action], actions: Sequence[Action]) -> Example:
    """`play` builds the sentence's true tree. `actions` are all that the model knows, in its order."""
    number_of = {action: number for number, action in enumerate(actions)}
    heads, attached_by = tree_from([(move, number_of[move, label]) for move, label in play])
    arcs = np.array([(0, 0), *zip(heads, attached_by)], np.int64)
    return Example(sentence, np.array([number_of[action] for action in play], np.int64), arcs)


def positions(model: Model, facts: np.ndarray) -> np.ndarray:
    """For each row of facts, where each template's weights begin: the top bits of a sum that wraps round at 64."""
    hashes = ((facts[:, model.joined] + np.uint64(1)) * model.multipliers).sum(axis=2)
    return (hashes >> np.uint64(64 - model.bits)).astype(np.int64)


def action_scores(model: Model, rows: np.ndarray) -> np.ndarray:
    """For each row of positions, the score of each action."""
    return model.weights[rows[:, :, None] + np.arange(len(model.moves))].sum(axis=1)


def search(
    model: Model, sentence: np.ndarray, width: int, arcs: np.ndarray, margin: int
) -> tuple[list[Path], list[Stack], list[int]]:
    """The paths that were kept, their stacks, and the number of the best path after each step.

    In training, an arc that is not among the true `arcs` gets `margin` for free.
    """
    length = length_of(sentence)
    paths = [Path(0, 0, 0)]
    stacks = [EMPTY]
    beam = range(1)
    best = []
    for _ in range(2 * length):
        scores = action_scores(model, positions(model, facts_of(stacks, beam, sentence)))
        chosen = paths[:0]  # the best so far, in order
        to_beat = -np.inf
        for row, number in enumerate(beam):
            so_far = paths[number].score
            possible = allowed(stacks[number], length)
            joined = arcs_of_moves(stacks, number)
            for action, move in enumerate(model.moves):
                score = so_far + scores[row, action] + margin
                if score <= to_beat or not possible[move]:
                    continue
                head, child = joined[move]
                if margin and (move == SHIFT or (arcs[child, 0] == head and arcs[child, 1] == action)):
                    score -= margin
                to_beat = keep_best(chosen, Path(score, action, number), width)
        beam = range(len(paths), len(paths) + len(chosen))
        best.append(len(paths))
        for path in chosen:
            paths.append(path)
            stacks.append(after(stacks, path.before, model.moves[path.action], path.action))
    return paths, stacks, best


def keep_best(chosen: list[Path], path: Path, width: int) -> float:
    """Puts a path in its rank, behind its equals. Returns the score that the next one must beat."""
    rank = len(chosen)
    while rank and path.score > chosen[rank - 1].score:
        rank -= 1
    chosen.insert(rank, path)
    if len(chosen) > width:
        chosen.pop()
    return chosen[-1].score if len(chosen) == width else -np.inf


def steps_to(paths: list[Path], number: int) -> list[Path]:
    steps = []
    while number:
        steps.append(paths[number])
        number = paths[number].before
    return steps[::-1]


def best_actions(model: Model, sentence: np.ndarray, width: int) -> list[int]:
    paths, _, best = search(model, sentence, width, np.zeros((0, 2), np.int64), 0)
    return [step.action for step in steps_to(paths, best[-1])]


def learn(model: Model, missed: np.ndarray, example: Example, width: int, margin: int, trial: int) -> None:
    """w ← w + φ(truth) − φ(guess), with both cut off at the step where the best path in the beam leads by most.

    The beam may lose the true path early, and then end with a lower score than the truth's. To correct that whole
    answer would mend nothing, since the weights already prefer the truth. The correction belongs where they do not.

    `missed` sums each change × the trials before it, for the mean of the weights.
    """
    sentence, truth, arcs = example
    paths, stacks, best = search(model, sentence, width, arcs, margin)
    true_stacks = [EMPTY]
    for step, action in enumerate(truth):
        true_stacks.append(after(true_stacks, step, model.moves[action], action))
    true_rows = positions(model, facts_of(true_stacks, range(len(truth)), sentence))

    true_score = greatest_lead = leader = 0
    for step, number in enumerate(best):
        true_score += model.weights[true_rows[step] + truth[step]].sum()
        if paths[number].score - true_score >= greatest_lead:
            greatest_lead = paths[number].score - true_score
            leader = number

    parted = False
    for step, guess in enumerate(steps_to(paths, leader)):
        parted |= guess.action != truth[step]
        if parted:  # until then, the two changes would cancel
            guessed_row = positions(model, facts_of(stacks, range(guess.before, guess.before + 1), sentence))[0]
            for used, change in ((true_rows[step] + truth[step], 1), (guessed_row + guess.action, -1)):
                for position in used:
                    model.weights[position] += change
                    missed[position] += change * trial
