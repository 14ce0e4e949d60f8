"""Chooses among a corpus's features: the commonest, or those that tell most about a tag."""

import warnings
from itertools import compress

import numpy as np

from .word_features import Features, renumbered


def commonest(found: Features, room: int) -> Features:
    if len(found.names) <= room:
        return found
    warnings.warn(
        f"With this many tags there is room for only the commonest {room:,} of {len(found.names):,} features.",
        stacklevel=4,
    )
    kept = np.zeros(len(found.names), bool)
    kept[np.argsort(-np.bincount(found.numbers), kind="stable")[:room]] = True
    return Features(list(compress(found.names, kept)), *renumbered(found, np.where(kept, np.cumsum(kept) - 1, -1)))


def best_pairs(
    found: Features, truth: np.ndarray, tag_count: int, count: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The feature, the tag and the score of the most telling pairs: count × log(count / what chance would give)."""
    tag_beside = np.repeat(truth, np.diff(found.starts))
    pairs, counts = np.unique(found.numbers.astype(np.int64) * tag_count + tag_beside, return_counts=True)
    features, tags = np.divmod(pairs, tag_count)
    by_chance = np.bincount(found.numbers)[features] * np.bincount(truth)[tags] / len(truth)
    scores = counts * np.log(counts / by_chance)
    best = np.argsort(-scores, kind="stable")[:count]
    return features[best], tags[best], scores[best]
