"""Reads words. Each letter passes through the retina and the plugboard, and its A-units are the chain's features."""

import warnings
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np

from ...config.build import build
from ...config.experiment import load_settings
from ...data.images.pictures import Picture, grey
from ...errors import Mark1Error
from ...files import storage
from ...files.resources import CONFIGS
from ...speed.progress import Progress
from ...training import snapshot
from ...training.trainer import Trainer
from ..chain.linear_chain import Chain
from ..saved_models import from_array, to_array
from ..stopping import NothingLearned, ShouldStop, never
from .context import Context, choose_context
from .handwriting import Word, cut_into_letters
from .letter_statistics import ENGLISH, LetterStatistics, small, without, words_of
from .word_training import ChainTraining, active_units, letter_scores, light_of, pictures_of

EXPERIMENT = CONFIGS / "structured" / "words.yaml"
TABLES = ("start", "transition", "emission")
LONGEST = 200  # letters in a word
LEAST_IN_USE = 1 / 3  # the share of a reader's letters that its language must use


@dataclass(frozen=True, eq=False)
class Reading:
    letter_by_letter: str
    in_context: str
    alternatives: list[tuple[str, float]]  #: the best readings, with their scores
    scores: np.ndarray = field(repr=False)  #: each letter's emission score at each place
    pictures: list[np.ndarray] = field(repr=False)


@dataclass(eq=False, repr=False)
class WordReader:
    """One chain is trained on single letters. Context comes from a language's letter statistics, or if the reader
    has none, from a second chain that is trained on whole words.
    """

    _trainer: Trainer
    letters: str
    chain: Chain
    _alone: Chain
    context: Context | None = None

    @classmethod
    def train(
        cls,
        words: Sequence[Word],
        *,
        settings: dict[str, Any] | None = None,
        progress: Progress | None = None,
        language: storage.PathLike | Iterable[str] | None = ENGLISH,
        unseen: Iterable[str] = (),
        should_stop: ShouldStop = never,
    ) -> Self:
        """`language` is "english", a text file, a list of words, or None. `unseen` words stay out of its statistics."""
        if not words:
            raise Mark1Error("There are no words left to train on. Hold out another fold.")
        letters = "".join(sorted({letter for word in words for letter in word.text}))
        vocabulary = without(_words_in_these_letters(language, letters), unseen)
        chosen = load_settings(EXPERIMENT, settings)
        trainer = Trainer(chosen, build(chosen, []))
        training = ChainTraining(trainer, words, letters, progress, should_stop)
        alone = training.single_letters()
        # Until it has a context, a letter is as likely after any other as it is at the start.
        no_context = Chain(alone.start, np.tile(alone.start, (len(letters), 1)), alone.emission)
        reader = cls(trainer, letters, no_context, alone)
        with suppress(NothingLearned):
            if vocabulary and (trial_words := training.trial_words(vocabulary)):
                familiar = sorted({word.text for word in words if len(word.text) > 1})
                reader.context = choose_context(vocabulary, letters, familiar, trial_words)
                return reader
            if vocabulary:
                warnings.warn(
                    "There is too little to choose a weight for letter statistics, so none are used.", stacklevel=2
                )
            reader.chain = training.whole_words()
        return reader

    def read(
        self, pictures: Picture | list[Picture], word_list: Iterable[str] | None = None, count: int = 3
    ) -> Reading:
        """A list is a row of letters; in one picture, the letters are found as marks on paper."""
        letters = [grey(one) for one in pictures] if isinstance(pictures, list) else cut_into_letters(grey(pictures))
        if not 0 < len(letters) <= LONGEST:
            raise Mark1Error(f"Found {len(letters):,} letters, and can read from 1 to {LONGEST}. Is the picture blank?")
        light = np.concatenate([light_of(self._trainer, [letter]) for letter in letters])
        active = active_units(self._trainer, light)
        listed = [] if word_list is None else self._listed(word_list).get(len(letters), [])
        if word_list is not None and not listed:
            warnings.warn(
                f"The word list has no word of {len(letters)} known letters, so it was not used.", stacklevel=2
            )
        return self._reading(letters, active, listed, count)

    def evaluate(self, words: Sequence[Word], word_list: Iterable[str] | None = None) -> dict[str, Any]:
        if not words:
            raise Mark1Error("There are no words to test on. Choose another fold.")
        active = iter(active_units(self._trainer, light_of(self._trainer, pictures_of(words))))
        listed = self._listed(word_list or ())
        readings = [
            self._reading([], [next(active) for _ in word.text], listed.get(len(word.text), []), 1) for word in words
        ]
        truth = np.array(list("".join(word.text for word in words)))
        alone = list("".join(one.letter_by_letter for one in readings))
        return {
            "n_words": len(words),
            "n_letters": len(truth),
            "accuracy": float(np.mean(truth == list("".join(one.in_context for one in readings)))),
            "letter_by_letter_accuracy": float(np.mean(truth == alone)),
            "word_accuracy": float(np.mean([word.text == one.in_context for word, one in zip(words, readings)])),
        }

    def save(self, path: storage.PathLike) -> None:
        facts, arrays = snapshot.pack(self._trainer.snapshot())
        chains = {"chain": self.chain, "alone": self._alone}
        arrays |= {f"{name}.{table}": getattr(chain, table) for name, chain in chains.items() for table in TABLES}
        if self.context:
            arrays["context"] = to_array({"runs": self.context.statistics.runs, "familiar": self.context.familiar})
            facts["context_weight"] = self.context.weight
        storage.save(path, "word reader", facts | {"letters": self.letters}, arrays)

    @classmethod
    def load(cls, path: storage.PathLike) -> Self:
        with storage.opened(path, "word reader") as (facts, arrays):
            trainer = Trainer.of(snapshot.unpack(facts, arrays))
            chain, alone = (Chain(*(arrays[f"{name}.{table}"] for table in TABLES)) for name in ("chain", "alone"))
            if not chain.emission.shape == alone.emission.shape == (trainer.settings.a_units, len(facts["letters"])):
                raise ValueError("its weights do not fit its letters")
            reader = cls(trainer, facts["letters"], chain, alone)
            if "context_weight" in facts:
                texts = from_array(arrays["context"])
                statistics = LetterStatistics(texts["runs"], reader.letters)
                reader.context = Context(statistics, float(facts["context_weight"]), texts["familiar"])
            return reader

    def _reading(self, pictures: list[np.ndarray], active: list[np.ndarray], listed: list[str], count: int) -> Reading:
        alone = letter_scores(self._alone, active)
        scores = alone if self.context else self.chain.scores(active)
        alternatives = self._ranked(scores, listed, count)
        return Reading(self._spelled(alone.argmax(axis=1)), alternatives[0][0], alternatives, scores, pictures)

    def _ranked(self, scores: np.ndarray, listed: list[str], count: int) -> list[tuple[str, float]]:
        """The best readings: of the listed words if there are any, and otherwise of all."""
        if self.context:
            return self.context.ranked(scores, listed)[:count] if listed else self.context.best(scores, count)
        if not listed:
            return [(self._spelled(path), total) for path, total in self.chain.n_best(scores, count)]
        scored = [(text, self.chain.score(scores, list(map(self.letters.index, text)))) for text in listed]
        return sorted(scored, key=lambda pair: -pair[1])[:count]

    def _spelled(self, path: Iterable[int]) -> str:
        return "".join(self.letters[label] for label in path)

    def _listed(self, word_list: Iterable[str]) -> dict[int, list[str]]:
        """The words that the reader can spell, by their lengths."""
        known = set(self.letters)
        by_length: dict[int, list[str]] = {}
        for word in dict.fromkeys(word if known.issuperset(word) else word.lower() for word in word_list):
            if known.issuperset(word):
                by_length.setdefault(len(word), []).append(word)
        return by_length


def _words_in_these_letters(language: storage.PathLike | Iterable[str] | None, letters: str) -> list[str]:
    """The language's words, or none if it is written in other letters than the reader's."""
    if language is None:
        return []
    words = words_of(language)
    own = {small(letter) for letter in letters}
    if len(own & set("".join(words))) >= LEAST_IN_USE * len(own):
        return words
    problem = f"The language's words hardly use the reader's letters, such as {', '.join(letters[-3:])}."
    if not (isinstance(language, str) and language == ENGLISH):
        raise Mark1Error(f"{problem} Give a text in the language that is to be read.")
    warnings.warn(f"{problem} English is not used. Give a text of your own as the language.", stacklevel=3)
    return []
