"""Beam search for the best actions, and the perceptron's update when it finds the wrong ones.

A path is a row of actions, and its score is the sum of theirs. There are too many paths to try, so after each step
only the best few are kept: the beam. The work is in proportion to the sentence's length and to the beam's width.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .features import Hashing, hashing_for, length_of, positions
from .moves import EMPTY, SHIFT, Action, Stack, after, allowed, arc, tree_from

LANES = 32  # the compiled twin reads this many weights at once, so the table has that much room to spare


class Model(NamedTuple):
    weights: np.ndarray  # one long table of whole numbers
    hashing: Hashing
    moves: np.ndarray  # the move that each action makes


class Example(NamedTuple):
    sentence: np.ndarray
    actions: np.ndarray  # that build its true tree
    arcs: np.ndarray  # for each word's number: its true head, and the action that attaches it


class Path(NamedTuple):
    score: int = 0
    stack: Stack = EMPTY
    action: int = 0  # the last one
    before: "Path | None" = None

    def steps(self) -> list[tuple[Stack, int]]:
        """Each action from the first, with the stack that it was taken on."""
        steps = []
        path = self
        while path.before:
            steps.append((path.before.stack, path.action))
            path = path.before
        return steps[::-1]


def empty_model(actions: Sequence[Action], templates: Sequence[str], bits: int) -> Model:
    weights = np.zeros(2**bits + len(actions) + LANES, np.int16)
    return Model(weights, hashing_for(templates, bits), np.array([move for move, _ in actions], np.int64))


def example_of(sentence: np.ndarray, play: Sequence[Action], actions: Sequence[Action]) -> Example:
    """`play` builds the sentence's true tree. `actions` are all that the model knows, in its order."""
    number_of = {action: number for number, action in enumerate(actions)}
    heads, attached_by = tree_from([(move, number_of[move, label]) for move, label in play])
    arcs = np.array([(0, 0), *zip(heads, attached_by)], np.int64)
    return Example(sentence, np.array([number_of[action] for action in play], np.int64), arcs)


def action_scores(model: Model, stack: Stack, sentence: np.ndarray) -> np.ndarray:
    rows = positions(stack, sentence, model.hashing)[:, None] + np.arange(len(model.moves))
    return model.weights[rows].sum(axis=0)


def extended(model: Model, path: Path, action: int, score: int) -> Path:
    return Path(score, after(path.stack, model.moves[action], action), action, path)


def search(
    model: Model, sentence: np.ndarray, width: int, arcs: np.ndarray | None = None, margin: int = 0
) -> list[Path]:
    """The best path after each step. In training, an arc that is not among the true `arcs` gets `margin` for free."""
    length = length_of(sentence)
    beam = [Path()]
    best = []
    for _ in range(2 * length):
        choices = []
        for path in beam:
            scores = path.score + action_scores(model, path.stack, sentence)
            if arcs is not None:
                scores += margin * _makes_wrong_arc(model, path.stack, arcs)
            possible = np.flatnonzero(np.take(allowed(path.stack, length), model.moves))
            choices += [(path, action, score) for action, score in zip(possible.tolist(), scores[possible].tolist())]
        choices.sort(key=lambda choice: -choice[2])
        beam = [extended(model, *choice) for choice in choices[:width]]
        best.append(beam[0])
    return best


def best_actions(model: Model, sentence: np.ndarray, width: int) -> np.ndarray:
    return np.array([action for _, action in search(model, sentence, width)[-1].steps()])


def violation(model: Model, example: Example, width: int, margin: int) -> tuple[Path, Path]:
    """The true path and the best in the beam, both cut off at the step where the beam's leads by most.

    The beam may lose the true path early, and then end with a lower score than the truth's. To correct that whole
    answer would mend nothing, since the weights already prefer the truth. The correction belongs where they do not.
    """
    true_path = Path()
    pairs = []
    for action, best in zip(example.actions.tolist(), search(model, example.sentence, width, example.arcs, margin)):
        score = true_path.score + action_scores(model, true_path.stack, example.sentence)[action]
        true_path = extended(model, true_path, action, score)
        pairs.append((true_path, best))
    return max(reversed(pairs), key=lambda pair: pair[1].score - pair[0].score)


def features(model: Model, sentence: np.ndarray, path: Path) -> np.ndarray:
    """φ: the position of each weight that the path's score adds up."""
    return np.concatenate([positions(stack, sentence, model.hashing) + action for stack, action in path.steps()])


def learn(model: Model, missed: np.ndarray, example: Example, width: int, margin: int, trial: int) -> None:
    """w ← w + φ(truth) − φ(guess). `missed` sums each change × the trials before it, for the mean of the weights."""
    truth, guess = violation(model, example, width, margin)
    for path, change in ((truth, 1), (guess, -1)):
        used = features(model, example.sentence, path)
        np.add.at(model.weights, used, change)
        np.add.at(missed, used, change * trial)


def _makes_wrong_arc(model: Model, stack: Stack, arcs: np.ndarray) -> np.ndarray:
    """For each action."""
    heads, children = np.array([arc(stack, move) for move in range(4)])[model.moves].T
    true_heads, true_actions = arcs[children].T
    return (model.moves != SHIFT) & ((heads != true_heads) | (np.arange(len(model.moves)) != true_actions))
