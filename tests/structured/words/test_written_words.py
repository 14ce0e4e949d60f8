"""The words in pen strokes that the default reader learns from."""

import numpy as np
import pytest

from mark1.structured import WordReader
from mark1.structured.words.handwriting import read_words
from mark1.structured.words.held_out_words import open_words


@pytest.fixture(scope="module")
def split():
    return open_words(None, 0, False, None)


@pytest.mark.slow
def test_pen_strokes_help_with_real_hands(split, rendered, shared):
    real = read_words(shared / "ocr-letters")[::30]

    def accuracy(words):
        reader = WordReader.train(words[::4], settings={"association.units": 2048}, language=None)
        return reader.evaluate(real)["letter_by_letter_accuracy"]

    assert accuracy(split[0]) > accuracy(rendered) + 0.15


@pytest.mark.slow
def test_no_held_out_pen_stroke_is_trained_on(split, rendered):
    training, test = ({one.tobytes() for word in words for one in word.pictures} for words in split)
    in_pen = test - {one.tobytes() for one in np.concatenate([word.pictures for word in rendered])}
    assert len(in_pen) > len(test) / 3
    assert in_pen.isdisjoint(training)
