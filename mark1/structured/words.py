"""Reads words. Each letter passes through the retina and the plugboard, and its A-units are the chain's features."""

import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np

from .. import storage
from ..config.build import build
from ..config.experiment import load_settings
from ..errors import Mark1Error
from ..hardware.chance import Chance
from ..resources import CONFIGS
from ..stimuli.camera import photograph
from ..stimuli.pictures import Picture, grey
from ..stimuli.slides import Progress
from ..training import inference, snapshot
from ..training.trainer import Trainer
from .chain import Chain, packed, train_chain
from .handwriting import Word, cut_into_letters

EXPERIMENT = CONFIGS / "structured" / "words.yaml"
PARTS = ("start", "transition", "emission")
LONGEST = 200  # letters in a word
BLOCK = 2048  # pictures worked on at a time
FEATURES_PER_LINK_STEP = 8


@dataclass(frozen=True, eq=False)
class Reading:
    letter_by_letter: str
    in_context: str
    alternatives: list[tuple[str, float]]  #: the best readings, with their scores
    scores: np.ndarray = field(repr=False)  #: each letter's emission score at each place
    pictures: list[np.ndarray] = field(repr=False)


class WordReader:
    """It holds two chains: one reads in context, and one was trained on single letters, for comparison."""

    def __init__(self, bench: Trainer, letters: str, in_context: Chain, alone: Chain) -> None:
        self._trainer = bench
        self.letters = letters
        self.chain = in_context
        self._alone = alone

    @classmethod
    def train(
        cls, words: Sequence[Word], *, settings: dict[str, Any] | None = None, progress: Progress | None = None
    ) -> Self:
        if not words:
            raise Mark1Error("There are no words left to train on. Hold out another fold.")
        chosen = load_settings(EXPERIMENT, settings)
        trainer = Trainer(chosen, build(chosen, []))
        text = "".join(word.text for word in words)
        letters, truth = np.unique(list(text), return_inverse=True)
        features, starts = packed(_active_units(trainer, np.concatenate([word.pictures for word in words])))
        chains = [
            train_chain(
                features,
                starts,
                lengths,
                truth.astype(np.int64),
                (chosen.a_units, len(letters)),
                progress=progress,
                passes=chosen.training.epochs,
                margin=chosen.reinforcement.margin,
                seed=chosen.seed,
                link_step=max(1, len(features) // len(text) // FEATURES_PER_LINK_STEP),
            )
            for lengths in ([len(word.text) for word in words], [1] * len(text))
        ]
        return cls(trainer, "".join(letters), *chains)

    def read(
        self, pictures: Picture | list[Picture], word_list: Iterable[str] | None = None, count: int = 3
    ) -> Reading:
        """A list is a row of letters; in one picture, the letters are found as marks on paper."""
        letters = [grey(one) for one in pictures] if isinstance(pictures, list) else cut_into_letters(grey(pictures))
        if not 0 < len(letters) <= LONGEST:
            raise Mark1Error(f"Found {len(letters):,} letters, and can read from 1 to {LONGEST}. Is the picture blank?")
        active = [units for letter in letters for units in _active_units(self._trainer, letter[None])]
        scores = self.chain.scores(active)
        ranked = self.chain.n_best(scores, count)
        if word_list is not None:
            if listed := [path for path in self._paths(word_list) if len(path) == len(letters)]:
                scored = [(path, self.chain.score(scores, path)) for path in listed]
                ranked = sorted(scored, key=lambda pair: -pair[1])[:count]
            else:
                warnings.warn(
                    f"The word list has no word of {len(letters)} known letters, so it was not used.", stacklevel=2
                )
        alternatives = [(self._spelled(path), total) for path, total in ranked]
        return Reading(self._letter_by_letter(active), alternatives[0][0], alternatives, scores, letters)

    def evaluate(self, words: Sequence[Word], word_list: Iterable[str] | None = None) -> dict[str, Any]:
        if not words:
            raise Mark1Error("There are no words to test on. Choose another fold.")
        active = iter(_active_units(self._trainer, np.concatenate([word.pictures for word in words])))
        paths = self._paths(word_list or ())
        alone = []
        together = []
        for word in words:
            units = [next(active) for _ in word.text]
            scores = self.chain.scores(units)
            alone.append(self._letter_by_letter(units))
            together.append(self._spelled(self.chain.best_of(scores, paths) or self.chain.best(scores)))
        truth = np.array(list("".join(word.text for word in words)))
        return {
            "n_words": len(words),
            "n_letters": len(truth),
            "accuracy": float(np.mean(truth == list("".join(together)))),
            "letter_by_letter_accuracy": float(np.mean(truth == list("".join(alone)))),
            "word_accuracy": float(np.mean([word.text == text for word, text in zip(words, together)])),
        }

    def save(self, path: storage.PathLike) -> None:
        facts, arrays = snapshot.pack(self._trainer.snapshot())
        chains = {"chain": self.chain, "alone": self._alone}
        arrays |= {f"{name}.{part}": getattr(chain, part) for name, chain in chains.items() for part in PARTS}
        storage.save(path, "word reader", facts | {"letters": self.letters}, arrays)

    @classmethod
    def load(cls, path: storage.PathLike) -> Self:
        with storage.opened(path, "word reader") as (facts, arrays):
            trainer = Trainer.of(snapshot.unpack(facts, arrays))
            chains = [Chain(*(arrays[f"{name}.{part}"] for part in PARTS)) for name in ("chain", "alone")]
            if any(chain.emission.shape != (trainer.settings.a_units, len(facts["letters"])) for chain in chains):
                raise ValueError("its weights do not fit its letters")
            return cls(trainer, facts["letters"], *chains)

    def _letter_by_letter(self, active: list[np.ndarray]) -> str:
        return self._spelled((self._alone.scores(active) + self._alone.start).argmax(axis=1))

    def _spelled(self, path: Iterable[int]) -> str:
        return "".join(self.letters[label] for label in path)

    def _paths(self, word_list: Iterable[str]) -> list[list[int]]:
        words = dict.fromkeys(word if set(word) <= set(self.letters) else word.lower() for word in word_list)
        return [list(map(self.letters.index, word)) for word in words if set(word) <= set(self.letters)]


def held_out(words: Sequence[Word], fold: int, whole_words: bool) -> tuple[list[Word], list[Word]]:
    """Training and test words. With `whole_words`, a fifth of the spellings are held out, whoever wrote them."""
    spellings = sorted({word.text for word in words})
    unseen = {
        text for text, place in zip(spellings, Chance(0, "spellings").order(len(spellings))) if place % 5 == fold % 5
    }
    tested = [word.text in unseen if whole_words else word.fold == fold for word in words]
    return [w for w, test in zip(words, tested) if not test], [w for w, test in zip(words, tested) if test]


def _active_units(trainer: Trainer, pictures: np.ndarray) -> list[np.ndarray]:
    """For each picture, the numbers of the A-units that fire."""
    active: list[np.ndarray] = []
    for start in range(0, len(pictures), BLOCK):
        light = photograph(pictures[start : start + BLOCK], trainer.settings.camera)
        firing = inference.activity(trainer.hardware, light, trainer.budget)
        active.extend(np.flatnonzero(row).astype(np.int32) for row in firing)
    return active
