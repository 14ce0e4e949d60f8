"""The lectern: a word with one letter whose stem can grow from an n's to an h's, and how the word reader takes it."""

import functools

import numpy as np
from PIL import ImageFont

from ...resources import FONTS
from ...structured.handwriting import FACES, render, rendered_words
from ...structured.trellis import trellis
from ...structured.words import WordReader

WORDS = ("ha?d", "t?at", "lo?g", "t?is")
FULL_STEM = 6  # rows of pixels by which an h is taller than an n


@functools.cache
def _reader() -> WordReader:
    return WordReader.train(rendered_words(), settings={"association.units": 1024, "training.epochs": 6})


class Lectern:
    def __init__(self) -> None:
        self.word, self.stem = WORDS[0], 0
        self.grow(0)

    def next_word(self, by: int = 1) -> None:
        self.word = WORDS[(WORDS.index(self.word) + by) % len(WORDS)]
        self.grow(0)

    def grow(self, by: int = 1) -> None:
        self.stem, font = max(0, min(FULL_STEM, self.stem + by)), ImageFont.truetype(FONTS / FACES[0], 26)
        between = render("h", font)
        top = np.flatnonzero((between < 255).any(axis=1))[0]
        between[: top + FULL_STEM - self.stem] = 255
        self.reading = _reader().read([between if letter == "?" else render(letter, font) for letter in self.word])
        self.trellis = trellis(self.reading, _reader().letters, 6, always="nh")
