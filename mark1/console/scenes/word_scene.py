"""A word with one letter whose stem can grow from an n's to an h's, and how the word reader takes it."""

import functools
from dataclasses import replace

import numpy as np

from ...files.resources import ASSETS, fetched
from ...i18n.language import _
from ...structured.words.handwriting import FACES, letter_picture
from ...structured.words.reader import WordReader
from ...structured.words.trellis import trellis

READER_FILE = ASSETS / "language" / "lesson-reader.mark1"  # made by scripts/makers/make_lesson_reader.py
LETTER_SIZE = 26  # as in the words that it was trained on
WORDS = ("ha?d", "t?at", "lo?g", "t?is")
TRELLIS_ROWS = 6
FULL_STEM = 6  # rows of pixels by which an h is taller than an n


@functools.cache
def _reader() -> WordReader:
    return WordReader.load(fetched(READER_FILE))


def _picture(letter: str) -> np.ndarray:
    return letter_picture(letter, FACES[0], LETTER_SIZE)


def _n_or_h(stem: int) -> np.ndarray:
    """An h with the top rubbed out, so that only `stem` rows of it rise above an n."""
    picture = _picture("h").copy()
    top = np.flatnonzero((picture < 255).any(axis=1))[0]
    picture[: top + FULL_STEM - stem] = 255
    return picture


class WordScene:
    def __init__(self) -> None:
        self.word = WORDS[0]
        self.stem = 0
        self.grow(0)

    def next_word(self, by: int = 1) -> None:
        self.word = WORDS[(WORDS.index(self.word) + by) % len(WORDS)]
        self.grow(0)

    def grow(self, by: int = 1) -> None:
        self.stem = max(0, min(FULL_STEM, self.stem + by))
        pictures = [_n_or_h(self.stem) if letter == "?" else _picture(letter) for letter in self.word]
        reading = _reader().read(list(pictures))
        self.trellis = trellis(reading, _reader().letters, TRELLIS_ROWS, always="nh")
        # The reader's own letter-by-letter reading uses other weights. Here the two differ only in context.
        self.reading = replace(reading, letter_by_letter=self.trellis.largest_dots)

    def both_readings(self) -> list[tuple[str, str]]:
        """Each with its title."""
        return [
            (_("Letter by letter (thick)"), self.reading.letter_by_letter),
            (_("In context (thin)"), self.reading.in_context),
        ]
