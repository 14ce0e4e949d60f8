"""The structured perceptron on a chain of labels: find the best path, then move the true path up and that one down."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .viterbi import best_path

START = -1  # the row of `links` for the first label of a path


class Weights(NamedTuple):
    links: np.ndarray  # label before × label after, and one more row: START
    emission: np.ndarray  # feature × label


def emission_scores(emission: np.ndarray, places: Sequence[np.ndarray]) -> np.ndarray:
    """Each place's score for each label: the sum of the rows of the features that are active there."""
    scores = np.zeros((len(places), emission.shape[1]), emission.dtype)
    for place, features in enumerate(places):
        scores[place] = emission[features].sum(axis=0)
    return scores


def guess(weights: Weights, places: Sequence[np.ndarray], truth: np.ndarray, margin: float) -> np.ndarray:
    """The best path when the true label is held back by `margin` at every place, so that it must win by that much."""
    scores = emission_scores(weights.emission, places)
    scores[np.arange(len(truth)), truth] -= np.float64(margin)
    return best_path(weights.links[START], weights.links[:START], scores)


def update(
    weights: Weights,
    places: Sequence[np.ndarray],
    truth: np.ndarray,
    guessed: np.ndarray,
    step: int = 1,
    link_step: int = 1,
    allowed: np.ndarray | None = None,
) -> None:
    """w ← w + step·(φ(truth) − φ(guessed)), where φ counts what a path uses. Only `allowed` emissions move."""
    for path, change in ((truth, step), (guessed, -step)):
        before = START
        for features, label in zip(places, path):
            moving = features if allowed is None else features[allowed[features, label]]
            np.add.at(weights.emission[:, label], moving, change)
            weights.links[before, label] += change * link_step
            before = label
