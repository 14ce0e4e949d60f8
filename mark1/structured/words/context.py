"""Reads a word in the context of its language: the pictures' scores + weight × the log of the word's chance."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from .letter_statistics import LetterStatistics, without

BEAM = 16
FAMILIAR = 0.5  # the chance that a word is one of those that the reader was trained on
# The weights that are tried, as shares of the spread of the pictures' scores. A tie goes to the earlier.
WEIGHTS = (0.3, 0.2, 0.45, 0.12, 0.06, 0)


@dataclass(eq=False)
class Context:
    statistics: LetterStatistics
    weight: float
    familiar: list[str]  # the spellings that the reader was trained on
    _paths: dict[int, dict[str, list[int]]] = field(default_factory=dict, init=False, repr=False)

    def __post_init__(self) -> None:
        for text in self.familiar:
            self._paths.setdefault(len(text), {})[text] = self._path(text)

    def best(self, scores: np.ndarray, count: int = 1) -> list[tuple[str, float]]:
        """Words with their scores, the best first."""
        found = self.statistics.search(scores, self.weight, max(BEAM, count))
        if paths := self._paths.get(len(scores)):
            fits = scores[np.arange(len(scores)), list(paths.values())].sum(axis=1)
            texts = list(paths)
            found += [texts[number] for number in np.argsort(-fits, kind="stable")[:count]]
        return self.ranked(scores, found)[:count]

    def ranked(self, scores: np.ndarray, texts: Iterable[str]) -> list[tuple[str, float]]:
        places = np.arange(len(scores))
        totals = {text: scores[places, self._path(text)].sum() + self.weight * self._log_chance(text) for text in texts}
        return sorted(((text, float(total)) for text, total in totals.items()), key=lambda pair: -pair[1])

    def _log_chance(self, text: str) -> float:
        as_new = math.log(1 - FAMILIAR) + self.statistics.log_chance(text)
        if text not in self._paths.get(len(text), ()):
            return as_new
        return float(np.logaddexp(as_new, math.log(FAMILIAR / len(self.familiar))))

    def _path(self, text: str) -> list[int]:
        return [self.statistics.letters.index(letter) for letter in text]


def choose_context(
    language: list[str], letters: str, familiar: list[str], trials: Sequence[tuple[str, np.ndarray]]
) -> Context:
    """The context that reads the trials best. Each is a word, and its scores from weights that never trained on it.

    The trials' spellings are left out of the statistics while choosing, so that they stand for new words.
    """
    others = without(language, (text for text, _ in trials))
    spread = float(np.concatenate([scores for _, scores in trials]).std())
    errors = {}
    for first_may_lack in (False, True):
        statistics = LetterStatistics.count(others, letters, first_may_lack)
        for share in WEIGHTS:
            guesses = (statistics.search(scores, share * spread, BEAM)[0] for _, scores in trials)
            wrong = (a != b for (text, _), guess in zip(trials, guesses) for a, b in zip(text, guess))
            errors[first_may_lack, share] = sum(wrong)
    (first_may_lack, _), fewest = min(errors.items(), key=lambda pair: pair[1])
    as_good = fewest + math.sqrt(fewest)  # a count of errors varies by about its root, so less than that is a tie
    share = next(share for share in WEIGHTS if errors[first_may_lack, share] <= as_good)
    return Context(LetterStatistics.count(language, letters, first_may_lack), share * spread, familiar)
