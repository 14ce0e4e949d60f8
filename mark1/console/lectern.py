"""The lectern: a word with one letter that can be blended from a to o, and how the word reader takes it."""

import functools

import numpy as np
from PIL import ImageFont

from ..resources import FONTS
from ..structured.handwriting import FACES, render, rendered_words
from ..structured.trellis import trellis
from ..structured.words import WordReader

WORDS = ("h?nd", "f?ur", "w?rk", "th?t")
STOPS = 40


@functools.cache
def _reader() -> WordReader:
    return WordReader.train(rendered_words(), settings={"association.units": 1024, "training.epochs": 6})


class Lectern:
    def __init__(self) -> None:
        self.word, self.blend = WORDS[0], 0
        self.turn(0)

    def next_word(self, by: int = 1) -> None:
        self.word = WORDS[(WORDS.index(self.word) + by) % len(WORDS)]
        self.turn(0)

    def turn(self, by: int = 1) -> None:
        self.blend, font = max(0, min(STOPS, self.blend + by)), ImageFont.truetype(FONTS / FACES[0], 26)
        share = self.blend / STOPS
        between = ((1 - share) * render("a", font) + share * render("o", font)).astype(np.uint8)
        self.reading = _reader().read([between if letter == "?" else render(letter, font) for letter in self.word])
        self.trellis = trellis(self.reading, _reader().letters, 6)
