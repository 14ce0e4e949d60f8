"""Compiled twins of `rules/chain.py` and `rules/viterbi.py`. Their results are the same, bit for bit."""

import numpy as np

from ...speed.compiler import jit
from ...speed.simd import prefetch

AHEAD = 24  # a feature's weights are fetched from memory this many features before they are needed

compiled = jit(nogil=True)


@compiled
def emission_scores(emission: np.ndarray, features: np.ndarray, starts: np.ndarray) -> np.ndarray:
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
def best_path(start: np.ndarray, transition: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """The way back is worked out again from the totals, which leaves the way forward free of branches."""
    length, labels = scores.shape
    total = np.empty_like(scores)
    path = np.zeros(length, np.int64)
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
                best = reached
                path[place] = label
    return path


@compiled
def learn(training: tuple, order: np.ndarray, trials: int) -> None:
    """Guesses and updates for each sequence in `order`. `training` is a `linear_chain.Training`."""
    weights, missed, allowed, features, starts, ends, truth, margin, link_step = training
    links, emission = weights
    start_row = len(links) - 1
    for sequence in order:
        first = ends[sequence]
        last = ends[sequence + 1]
        scores = emission_scores(emission, features, starts[first : last + 1])
        true_path = truth[first:last]
        for place in range(len(true_path)):
            scores[place, true_path[place]] -= margin  # the truth must win by this much at every place
        guess = best_path(links[start_row], links[:start_row], scores)
        for place in range(len(true_path)):
            if true_path[place] == guess[place] and (not place or true_path[place - 1] == guess[place - 1]):
                continue  # the two changes would cancel
            for path, step in ((true_path, 1), (guess, -1)):
                label = path[place]
                before = path[place - 1] if place else start_row
                links[before, label] += step * link_step
                missed.links[before, label] += step * link_step * trials
                if true_path[place] != guess[place]:
                    for feature in features[starts[first + place] : starts[first + place + 1]]:
                        if not len(allowed) or allowed[feature, label]:
                            emission[feature, label] += step
                            missed.emission[feature, label] += step * trials
        trials += 1
