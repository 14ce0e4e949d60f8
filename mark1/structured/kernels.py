"""The linear chain's loops, compiled. Each takes time in proportion to a sequence's length."""

import numpy as np
from numba import njit

compiled = njit(cache=True, nogil=True)


@compiled
def emit(emission: np.ndarray, features: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """Each place's score for each label: the sum of its features' rows."""
    scores = np.zeros((len(starts) - 1, emission.shape[1]), emission.dtype)
    for place in range(len(scores)):
        for feature in features[starts[place] : starts[place + 1]]:
            for label in range(emission.shape[1]):
                scores[place, label] += emission[np.uint32(feature), label]
    return scores


@compiled
def viterbi(start: np.ndarray, transition: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """The way back is worked out again from the totals, which leaves the way forward free of branches."""
    length, labels = scores.shape
    total, path = np.empty_like(scores), np.zeros(length, np.int64)
    for place in range(length):
        for label in range(labels):
            total[place, label] = start[label] if place == 0 else -np.inf
        for before in range(labels if place else 0):
            so_far = total[place - 1, before]
            for label in range(labels):
                reached, best = so_far + transition[before, label], total[place, label]
                total[place, label] = reached if reached > best else best
        for label in range(labels):
            total[place, label] += scores[place, label]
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
    weights: tuple, moments: tuple, allowed: np.ndarray, features: np.ndarray, starts: np.ndarray, ends: np.ndarray,
    truth: np.ndarray, order: np.ndarray, margin: float, link_step: int, trials: int,
) -> None:  # fmt: skip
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
