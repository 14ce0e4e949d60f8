"""Viterbi's method: the best path of labels, found without trying every path.

A path scores `start` for its first label, `transition` for each step from one label to the next, and `scores` for
its label at each place. Going from left to right, only the best way into each label needs to be kept.
"""

import numpy as np


def best_path(start: np.ndarray, transition: np.ndarray, scores: np.ndarray) -> np.ndarray:
    totals = np.empty_like(scores)  # the score of the best path that ends at each place, in each label
    arriving = start
    for place in range(len(scores)):
        totals[place] = arriving + scores[place]
        arriving = (totals[place][:, None] + transition).max(axis=0)

    path = np.zeros(len(scores), np.int64)
    leaving = np.zeros(len(start))
    for place in reversed(range(len(scores))):
        path[place] = np.argmax(totals[place] + leaving)
        leaving = transition[:, path[place]].astype(float)
    return path


def best_paths(
    start: np.ndarray, transition: np.ndarray, scores: np.ndarray, count: int
) -> tuple[np.ndarray, np.ndarray]:
    """The `count` best paths and their scores. If there are fewer paths than that, the rest score −∞.

    It keeps `count` ways into each label. Way number k ends in the label k // count.
    """
    totals = np.full(len(start) * count, -np.inf)
    totals[::count] = start + scores[0]
    steps = np.repeat(transition.T, count, axis=1)  # into each label, from each way
    came_from = np.zeros((len(scores), len(totals)), np.int64)
    for place in range(1, len(scores)):
        arriving = totals + steps
        kept = np.argsort(-arriving, axis=1, kind="stable")[:, :count]
        came_from[place] = kept.ravel()
        totals = (np.take_along_axis(arriving, kept, axis=1) + scores[place][:, None]).ravel()

    winners = np.argsort(-totals, kind="stable")[:count]
    paths = np.zeros((count, len(scores)), np.int64)
    ways = winners
    for place in reversed(range(len(scores))):
        paths[:, place] = ways // count
        ways = came_from[place, ways]
    return paths, totals[winners]
