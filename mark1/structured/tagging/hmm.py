"""The baseline: a hidden Markov model, from counts."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from ...errors import Mark1Error
from ...rules.viterbi import best_path
from ..chain.linear_chain import Chain
from .scoring import tagging_scores
from .sentences import Sentence, check_sentences


class HiddenMarkovModel:
    """Every count starts at `pseudo_count`. An unknown word is emitted as the words seen only once were."""

    def __init__(self, sentences: Sequence[Sentence], *, pseudo_count: float = 0.01) -> None:
        if not pseudo_count > 0:
            raise Mark1Error("pseudo_count must be above 0.")
        sentences = check_sentences(sentences)
        self.tags = sorted({tag for _, tags in sentences for tag in tags})
        seen = Counter(w for words, _ in sentences for w in words)
        number = {t: i for i, t in enumerate(self.tags)}
        self._rows = {word: row for row, word in enumerate(seen)}
        links = np.full((len(self.tags) + 1, len(self.tags)), float(pseudo_count))
        emitted = np.full((len(seen) + 1, len(self.tags)), float(pseudo_count))
        for words, tags in sentences:
            before = -1  # the last row of links counts the first tags
            for word, tag in zip(words, map(number.__getitem__, tags)):
                links[before, tag] += 1
                emitted[self._rows[word], tag] += 1
                if seen[word] == 1:
                    emitted[-1, tag] += 1  # the last row stands for every unknown word
                before = tag
        links /= links.sum(axis=1, keepdims=True)
        self.start = links[-1]
        self.transition = links[:-1]
        self.emission = emitted / emitted.sum(axis=0)

    def features(self, words: Sequence[str]) -> list[list[int]]:
        """Each word's row of `emission`, in the form that `Chain.scores` takes."""
        return [[self._rows.get(word, len(self._rows))] for word in words]

    def chain(self) -> Chain:
        return Chain(np.log(self.start), np.log(self.transition), np.log(self.emission))

    def tag(self, words: Sequence[str]) -> list[str]:
        rows = [row for [row] in self.features(words)]
        path = best_path(np.log(self.start), np.log(self.transition), np.log(self.emission[rows]))
        return [self.tags[tag] for tag in path]

    def evaluate(self, sentences: Sequence[Sentence]) -> dict[str, Any]:
        """The same scores as `Tagger.evaluate` gives."""
        sentences = check_sentences(sentences)
        return tagging_scores(sentences, [self.tag(words) for words, _ in sentences], set(self._rows))
