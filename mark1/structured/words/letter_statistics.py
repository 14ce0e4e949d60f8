"""The letter statistics of a language: how likely each letter is, after the few letters before it."""

import math
import os
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import groupby
from pathlib import Path

import numpy as np

from ...errors import Mark1Error
from ...files.resources import ASSETS
from ...files.storage import PathLike
from ..tagging.corpus import read_lines

ENGLISH = "english"
ENGLISH_FILE = ASSETS / "language" / "english.txt.gz"  # made by scripts/makers/make_english_words.py
ORDER = 5  # a letter is counted together with the four before it
DISCOUNT = 0.85  # taken off each count, and shared among the letters as a shorter run suggests
EDGE = " "  # stands before a word's first letter, and after its last
FEWEST_WORDS = 20
LONG_SPELLING = 5  # a word that holds so many letters of a held-out spelling is its relative


def words_of(language: PathLike | Iterable[str]) -> list[str]:
    """The different words, in small letters, of `english`, of a text file or word list, or of a list of texts."""
    if isinstance(language, str | os.PathLike):
        name = str(language)
        if name.lower() == ENGLISH and not Path(name).is_file():
            return read_lines(ENGLISH_FILE)
        texts: Iterable[str] = read_lines(name)
    else:
        name = "The language"
        texts = language
    chunks = {chunk for text in texts for chunk in text.split()}
    runs = (groupby(small(chunk), _is_letter) for chunk in chunks)
    words = sorted({"".join(run) for chunk in runs for is_letter, run in chunk if is_letter})
    if len(words) < FEWEST_WORDS:
        raise Mark1Error(
            f"{name}: holds {len(words)} different word(s), too few for letter statistics. Give {FEWEST_WORDS} at "
            "least, and thousands if you can."
        )
    return words


def small(text: str) -> str:
    return unicodedata.normalize("NFC", text).lower()


def _is_letter(character: str) -> bool:
    return unicodedata.category(character)[0] in "LM"  # the vowel signs of Indian scripts are marks


def without(words: Iterable[str], spellings: Iterable[str]) -> list[str]:
    """Leaves out the spellings, and words that would give them away.

    Those are a spelling with one letter before it, as data sets may drop a capital, and any word that holds a long one.
    """
    spellings = {small(spelling) for spelling in spellings}
    lengths = {len(spelling) for spelling in spellings if len(spelling) >= LONG_SPELLING}

    def gives_one_away(word: str) -> bool:
        parts = (word[first : first + length] for length in lengths for first in range(len(word) - length + 1))
        return not spellings.isdisjoint([word, word[1:], *parts])

    return [word for word in words if not gives_one_away(word)]


class LetterStatistics:
    """Counts of runs of letters. They are smoothed by Kneser and Ney's method, so that no word is impossible."""

    def __init__(self, runs: Mapping[str, int], letters: str) -> None:
        self.runs = dict(runs)
        self.letters = letters
        self._followers: dict[str, Counter[str]] = {}
        for run, count in self.runs.items():
            # A shorter run counts once for each different letter that is seen before it.
            for first in range(len(run)):
                followers = self._followers.setdefault(run[first:-1], Counter())
                is_new = run[-1] not in followers
                followers[run[-1]] += 1 if first else count
                if not is_new:
                    break
        self._signs = [*map(small, letters), EDGE]
        self._foreign = np.array([sign not in self._followers.get("", ()) for sign in self._signs])
        self._logs: dict[str, np.ndarray] = {}

    @classmethod
    def count(cls, words: Iterable[str], letters: str, first_may_lack: bool = False) -> "LetterStatistics":
        """With `first_may_lack`, each word also counts without its first letter, for data that drops capitals."""
        if first_may_lack:
            words = [part for word in words for part in (word, word[1:]) if part]
        padded = (EDGE + word + EDGE for word in words)
        runs = Counter(word[max(0, stop - ORDER) : stop] for word in padded for stop in range(2, len(word) + 1))
        return cls(runs, letters)

    def after(self, beginning: str) -> np.ndarray:
        """The log of the chance of each of `letters` after this beginning of a word, and last that of its ending."""
        before = small(EDGE + beginning)[1 - ORDER :]
        if before not in self._logs:
            chances = np.full(len(self._signs), 1 / max(1, len(self._followers.get("", ()))))
            for first in reversed(range(len(before) + 1)):
                if followers := self._followers.get(before[first:]):
                    kept = np.maximum(np.array([followers.get(sign, 0) for sign in self._signs]) - DISCOUNT, 0)
                    chances = (kept + DISCOUNT * len(followers) * chances) / followers.total()
            # The language says nothing for or against a sign that it lacks, such as a digit.
            self._logs[before] = np.where(self._foreign, -math.log(len(self._signs)), np.log(chances))
        return self._logs[before]

    def log_chance(self, word: str) -> float:
        steps = (self.after(word[:place])[self.letters.index(letter)] for place, letter in enumerate(word))
        return float(sum(steps) + self.after(word)[-1])

    def search(self, scores: np.ndarray, weight: float, beam: int) -> list[str]:
        """The words with the best sum of their letters' scores + weight × log chance, the best first.

        Going from left to right, only the `beam` best beginnings are kept.
        """
        beginnings = [""]
        totals = np.zeros(1)
        for place in scores:
            grown = totals[:, None] + place + weight * np.array([self.after(text) for text in beginnings])[:, :-1]
            kept = np.argsort(-grown, axis=None, kind="stable")[:beam]
            totals = grown.ravel()[kept]
            beginnings = [beginnings[n // len(place)] + self.letters[n % len(place)] for n in kept.tolist()]
        totals += weight * np.array([self.after(text)[-1] for text in beginnings])
        return [beginnings[number] for number in np.argsort(-totals, kind="stable")]
