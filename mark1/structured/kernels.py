"""The linear chain's loops, compiled. Each takes time in proportion to a sequence's length."""

import numpy as np
from numba import njit

from ..simd import prefetch

AHEAD = 24  # features

compiled = njit(cache=True, nogil=True)


@compiled
def emit(emission: np.ndarray, features: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """Each place's score for each label: the sum of its features' rows."""
    labels = emission.shape[1]
    scores = np.zeros((len(starts) - 1, labels), emission.dtype)
    for place in range(len(scores)):
        for number in range(starts[place], starts[place + 1]):
            coming = features[min(number + AHEAD, len(features) - 1)] * labels  # rare features are not in the cache
            prefetch(emission, coming)
            prefetch(emission, coming + labels - 1)
            feature = np.uint32(features[number])
            for label in range(labels):
                scores[place, label] += emission[feature, label]
    return scores


@compiled
def viterbi(start: np.ndarray, transition: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """The way back is worked out again from the totals, which leaves the way forward free of branches."""
    length, labels = scores.shape
    total, path = np.empty_like(scores), np.zeros(length, np.int64)
    into = transition.T.copy()
    total[:1] = start + scores[:1]
    for place in range(1, length):
        for label in range(labels):
            best = total[place - 1, 0] + into[label, 0]
            for before in range(1, labels):
                reached = total[place - 1, before] + into[label, before]
                best = reached if reached > best else best
            total[place, label] = best + scores[place, label]
    for place in range(length - 1, -1, -1):
        best = -np.inf
        for label in range(labels):
            reached = total[place, label] + (transition[label, path[place + 1]] if place + 1 < length else 0)
            if reached > best:
                best, path[place] = reached, label
    return path


@compiled
def n_best(start: np.ndarray, transition: np.ndarray, scores: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Viterbi, keeping the `count` best ways into each label."""
    length, labels = scores.shape
    total, back = np.full(labels * count, -np.inf), np.zeros((length, labels * count), np.int64)
    total[::count] = start + scores[0]
    for place in range(1, length):
        before = total.copy()
        for label in range(labels):
            reached = before + np.repeat(transition[:, label], count)
            ways = np.argsort(-reached, kind="mergesort")[:count]
            back[place, label * count : (label + 1) * count] = ways
            total[label * count : (label + 1) * count] = reached[ways] + scores[place, label]
    ways = np.argsort(-total, kind="mergesort")[:count]
    totals, paths = total[ways], np.zeros((count, length), np.int64)
    for place in range(length - 1, -1, -1):
        paths[:, place], ways = ways // count, back[place][ways]
    return paths, totals


@compiled
def train_pass(
    weights: tuple,
    moments: tuple,
    allowed: np.ndarray,
    features: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    truth: np.ndarray,
    order: np.ndarray,
    margin: float,
    link_step: int,
    trials: int,
) -> None:
    """`weights` is (links, emission), where the last row of links holds the start weights."""
    (links, emission), (link_moment, emission_moment) = weights, moments
    first_row = len(links) - 1
    for sequence in order:
        first, last = ends[sequence], ends[sequence + 1]
        scores, gold = emit(emission, features, starts[first : last + 1]), truth[first:last]
        for place in range(len(gold)):
            scores[place, gold[place]] -= margin  # the truth must win by this much at every place
        guess = viterbi(links[first_row], links[:first_row], scores)
        for place in range(len(gold)):
            if gold[place] == guess[place] and (not place or gold[place - 1] == guess[place - 1]):
                continue
            for path, way in ((gold, 1), (guess, -1)):
                label, before = path[place], path[place - 1] if place else first_row
                links[before, label] += way * link_step
                link_moment[before, label] += way * link_step * trials
                if gold[place] != guess[place]:
                    for feature in features[starts[first + place] : starts[first + place + 1]]:
                        if not len(allowed) or allowed[feature, label]:
                            emission[feature, label] += way
                            emission_moment[feature, label] += way * trials
        trials += 1
