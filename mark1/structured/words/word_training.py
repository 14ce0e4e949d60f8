"""Turns pictures of letters into features, and trains the word reader's chains on them."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

import numpy as np

from ...answering import inference
from ...camera.framing import photograph
from ...camera.jitter import jitter
from ...hardware.chance import Chance
from ...speed.progress import Progress
from ...training.trainer import Trainer
from ..chain.linear_chain import Chain, packed, train_chain
from ..stopping import ShouldStop
from .handwriting import Word
from .held_out_words import MOST_WORDS, PARTS, are_single_letters, deal_each_letter, parts_of_spellings, spell

BLOCK = 2048  # pictures worked on at a time
FEATURES_PER_LINK_STEP = 8
ENOUGH_TO_CHOOSE = 1000  # held-out letters, for choosing the weight of the letter statistics
ENOUGH_OF_A_LETTER = 60  # a letter with fewer pictures than this is also shown in jittered copies
JITTER = {"jitter_shift": 0.8, "jitter_rotation": 10, "jitter_size": 0.1, "jitter_bend": 1.2}


class ChainTraining:
    """The training words as the A-units see them, and the chains that can be trained on them."""

    def __init__(
        self, trainer: Trainer, words: Sequence[Word], letters: str, progress: Progress | None, should_stop: ShouldStop
    ) -> None:
        self.settings = trainer.settings
        self.words = words
        self.letters = letters
        self.progress = progress
        self.should_stop = should_stop
        self.text = "".join(word.text for word in words)
        self.source = np.arange(len(self.text))  # the place in `text` of each picture, copies included
        light = light_of(trainer, pictures_of(words))
        if are_single_letters(words):
            counts = Counter(self.text)
            copied = np.repeat(self.source, [max(0, ENOUGH_OF_A_LETTER // counts[letter] - 1) for letter in self.text])
            if len(copied):
                training = self.settings.training.model_copy(update=JITTER)
                copies = jitter(light[copied], training, Chance(self.settings.seed, "copies"), np.arange(len(copied)))
                light = np.concatenate([light, copies])
                self.source = np.concatenate([self.source, copied])
        self.active = active_units(trainer, light)

    def whole_words(self) -> Chain:
        copies = len(self.source) - len(self.text)
        return self._trained(range(len(self.source)), [len(word.text) for word in self.words] + [1] * copies)

    def single_letters(self, held: np.ndarray | None = None) -> Chain:
        """`held` marks the places in `text` that are left out."""
        pictures = [picture for picture, place in enumerate(self.source) if held is None or not held[place]]
        return self._trained(pictures, [1] * len(pictures))

    def trial_words(self, vocabulary: list[str]) -> list[tuple[str, np.ndarray]]:
        """Words, with their letters' scores from a chain that was trained without them.

        One part is held out at a time, until there are enough: of the spellings, or else of each letter's pictures.
        """
        singles = are_single_letters(self.words)
        parts = deal_each_letter(self.text, PARTS) if singles else parts_of_spellings(self.words)
        part_at = np.repeat(parts, [len(word.text) for word in self.words])
        scores: dict[int, np.ndarray] = {}
        for part in range(PARTS):
            held = part_at == part
            if len(scores) < ENOUGH_TO_CHOOSE and held.any() and not held.all():
                chain = self.single_letters(held)
                places = np.flatnonzero(held).tolist()
                scores |= zip(places, letter_scores(chain, [self.active[place] for place in places]))
        if singles:
            places = list(scores)
            made = spell(vocabulary, [self.text[place] for place in places], "trial words")
            rows = [[places[number] for number in word] for word in made]
        else:
            ends = np.cumsum([len(word.text) for word in self.words]).tolist()
            rows = [list(range(end - len(word.text), end)) for word, end in zip(self.words, ends) if end - 1 in scores]
            rows = [rows[number] for number in Chance(0, "trial words").order(len(rows))[:MOST_WORDS]] if rows else []
        return [("".join(self.text[at] for at in row), np.array([scores[at] for at in row])) for row in rows]

    def _trained(self, pictures: Sequence[int], lengths: list[int]) -> Chain:
        features, starts = packed(self.active[picture] for picture in pictures)
        return train_chain(
            features,
            starts,
            lengths,
            np.array([self.letters.index(self.text[self.source[picture]]) for picture in pictures], np.int64),
            (self.settings.a_units, len(self.letters)),
            progress=self.progress,
            should_stop=self.should_stop,
            passes=self.settings.training.epochs,
            margin=self.settings.reinforcement.margin,
            seed=self.settings.seed,
            link_step=max(1, len(features) // len(pictures) // FEATURES_PER_LINK_STEP),
        )


def letter_scores(alone: Chain, active: list[np.ndarray]) -> np.ndarray:
    return alone.scores(active) + alone.start


def pictures_of(words: Sequence[Word]) -> list[np.ndarray]:
    return [picture for word in words for picture in word.pictures]


def light_of(trainer: Trainer, pictures: Sequence[np.ndarray]) -> np.ndarray:
    """What the retina sees of each picture. Neighbours of one size are photographed together."""
    light = []
    for _, group in groupby(pictures, np.shape):
        stack = np.stack(list(group))
        light += [photograph(stack[at : at + BLOCK], trainer.camera) for at in range(0, len(stack), BLOCK)]
    return np.concatenate(light)


def active_units(trainer: Trainer, light: np.ndarray) -> list[np.ndarray]:
    """For each slide, the numbers of the A-units that fire."""
    active: list[np.ndarray] = []
    for start in range(0, len(light), BLOCK):
        firing = inference.activity(trainer.hardware, light[start : start + BLOCK], trainer.budget)
        active.extend(np.flatnonzero(row).astype(np.int32) for row in firing)
    return active
