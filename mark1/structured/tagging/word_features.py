"""Finds the features of many sentences at once, numbers them, and chooses among them.

A corpus has millions of features, but far fewer different ones. So `Near` and `Joined` templates are worked out on
arrays of numbers, and only each different value is written out as text. Any other template is called at every word.
"""

import functools
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np

from ...speed.progress import Progress
from .sentences import columns_of
from .templates import EDGE, Joined, Near, Template


class Features(NamedTuple):
    names: list[str]  # in the order in which they first occur
    numbers: np.ndarray  # those of the first word, then those of the second, and so on
    starts: np.ndarray  # where each word's numbers begin


class Values(NamedTuple):
    """A value for every word of a corpus: `texts[codes[word]]`."""

    texts: list[str | None]
    codes: np.ndarray


def find_features(
    templates: Mapping[str, Template], sentences: Sequence[Sequence[str]], progress: Progress | None = None
) -> Features:
    corpus = _Corpus(sentences)
    names: list[str] = []
    table = np.zeros((len(templates), len(corpus.place)), np.int32)
    found = np.zeros(table.shape, bool)
    for row, (name, template) in enumerate(templates.items()):
        texts, codes = corpus.values(template)
        table[row] = len(names) + codes
        found[row] = np.array([text is not None for text in texts], bool)[codes]
        names += [f"{name}={text}" for text in texts]
        if progress:
            progress("Finding features", row + 1, len(templates))
    numbers = table.T[found.T]

    first_seen = np.full(len(names), len(numbers))
    np.minimum.at(first_seen, numbers, np.arange(len(numbers)))
    order = np.argsort(first_seen)[: np.count_nonzero(first_seen < len(numbers))]
    new_number = np.zeros(len(names), np.int32)
    new_number[order] = np.arange(len(order))
    starts = np.concatenate([[0], np.cumsum(found.sum(axis=0))])
    return Features(np.array(names, object)[order].tolist(), new_number[numbers], starts)


def renumbered(features: Features, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The numbers and starts when feature f becomes rows[f]. A row of −1 leaves it out."""
    numbers = rows.astype(np.int32)[features.numbers]
    kept_before = np.concatenate([[0], np.cumsum(numbers >= 0)])
    return numbers[numbers >= 0], kept_before[features.starts]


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


def _numbered(values: Iterable[str | None]) -> Values:
    code_of: dict[str | None, int] = {}
    codes = np.array([code_of.setdefault(value, len(code_of)) for value in values], np.int64)
    return Values(list(code_of), codes)


class _Corpus:
    def __init__(self, sentences: Sequence[Sequence[str]]) -> None:
        self.sentences = sentences
        lengths = np.array([len(words) for words in sentences], int)
        self.length = np.repeat(lengths, lengths)  # of each word's sentence
        self.place = np.arange(lengths.sum()) - np.repeat(np.cumsum(lengths) - lengths, lengths)
        self.entries = functools.cache(self._entries)
        self.viewed = functools.cache(self._viewed)

    def values(self, template: Template) -> Values:
        if isinstance(template, Near):
            return self._near(template)
        if isinstance(template, Joined):
            return functools.reduce(self._joined, map(self._near, template.parts))
        answers = (template(words, i) for words in self.sentences for i in range(len(words)))
        return _numbered(None if answer is None else f"{answer}" for answer in answers)

    def _entries(self, column: str | None) -> Values:
        lists = self.sentences if column is None else [columns_of(words)[column] for words in self.sentences]
        return _numbered(entry for entries in lists for entry in entries)

    def _viewed(self, column: str | None, view: Callable) -> Values:
        """EDGE is text number 0."""
        entries = self.entries(column)
        texts, codes = _numbered([EDGE, *map(view, entries.texts)])
        return Values(texts, codes[1:][entries.codes])

    def _near(self, near: Near) -> Values:
        texts, codes = self.viewed(near.column, near.view)
        inside = (self.place + near.offset >= 0) & (self.place + near.offset < self.length)
        return Values(texts, np.where(inside, np.roll(codes, -near.offset), 0))

    @staticmethod
    def _joined(left: Values, right: Values) -> Values:
        pairs, pair_at = np.unique(left.codes * len(right.texts) + right.codes, return_inverse=True)
        lefts, rights = np.divmod(pairs, len(right.texts))
        texts, codes = _numbered([f"{left.texts[a]} {right.texts[b]}" for a, b in zip(lefts.tolist(), rights.tolist())])
        return Values(texts, codes[pair_at])
