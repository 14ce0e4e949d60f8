"""The word reader's letter statistics, and readers of a person's own letters."""

import itertools
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from mark1 import Mark1Error
from mark1.structured import WordReader
from mark1.structured.words.handwriting import FACES, letter_picture, read_words, rendered_words
from mark1.structured.words.letter_statistics import LetterStatistics, without, words_of
from mark1.structured.words.reader import held_out

SMALL = {"association.units": 400, "training.epochs": 3}
word_lists = st.lists(st.text("abc", min_size=1, max_size=7), max_size=12).map(lambda words: ["abc", *words])


def written(text, face=FACES[0]):
    return np.hstack([letter_picture(letter, face, 26) for letter in text])


def letter_folder(letters, count=6):
    for letter in letters:
        Path("own", letter).mkdir(parents=True)
        for number in range(count):
            Image.fromarray(letter_picture(letter, FACES[number % 2], 21 + number)).save(f"own/{letter}/{number}.png")


@given(word_lists, st.text("abc", max_size=6), st.booleans())
def test_the_chances_of_what_comes_next_add_up_to_one(words, beginning, first_may_lack):
    assert np.exp(LetterStatistics.count(words, "abc", first_may_lack).after(beginning)).sum() == pytest.approx(1)


def test_chances_worked_out_by_hand():
    # Of the three signs a, b and the end, each is seen after one other sign, so each starts at a third.
    first = np.exp(LetterStatistics.count(["ab"], "ab").after(""))
    assert first == pytest.approx([0.15 + 0.85 / 3, 0.85 / 3, 0.85 / 3])


@given(word_lists, st.integers(1, 4), st.integers(0, 99))
def test_a_beam_with_room_for_every_word_finds_what_brute_force_finds(words, length, seed):
    statistics = LetterStatistics.count(words, "abc")
    scores = np.random.default_rng(seed).normal(size=(length, 3))

    def total(word):
        return sum(row["abc".index(letter)] for row, letter in zip(scores, word)) + 0.7 * statistics.log_chance(word)

    every_word = map("".join, itertools.product("abc", repeat=length))
    assert statistics.search(scores, 0.7, 3**length)[0] == max(every_word, key=total)


def test_held_out_spellings_and_their_relatives_leave_the_language():
    language = ["commanding", "commandingly", "command", "cat", "scat", "catalogue", "dog"]
    assert without(language, ["ommanding", "Cat"]) == ["command", "catalogue", "dog"]


def test_prose_and_a_word_list_give_the_same_words():
    words = sorted([*words_of("english")[::400], "żółw"])
    Path("list.txt").write_text("\r\n".join(words), "utf-8-sig")
    Path("prose.txt").write_text(f"“{', '.join(words).title()}!” (1960)", "utf-8")
    assert words_of("list.txt") == words_of("prose.txt") == words
    with pytest.raises(Mark1Error, match="too few"):
        words_of(["two words"])


def test_context_helps_on_new_spellings_which_it_was_not_told_of_and_survives_saving():
    training, test = held_out(rendered_words()[::3], 0, whole_words=True)
    unseen = {word.text for word in test}
    reader = WordReader.train(training, settings=SMALL, unseen=unseen)
    scores = reader.evaluate(test)
    assert scores["accuracy"] > scores["letter_by_letter_accuracy"] + 0.02

    longest = max(unseen, key=len)
    told = LetterStatistics.count(words_of("english"), reader.letters)
    assert reader.context.statistics.log_chance(longest) < told.log_chance(longest)
    reader.save("reader.mark1")
    assert WordReader.load("reader.mark1").evaluate(test) == scores


def test_a_persons_own_letters_are_learned_and_their_word_is_read(cli):
    letter_folder("aehinorst")
    trained = cli("words", "train", "--data", "own", "--set", "association.units=1000", "--out", "r.mark1", "--json")
    assert trained.json["n_train"] == 45 and trained.json["test_accuracy"] > 0.9
    Image.fromarray(written("shorten")).save("word.png")
    assert cli("words", "read", "r.mark1", "word.png", "--json").json["in_context"] == "shorten"


def test_letters_and_languages_that_do_not_fit_are_named(cli):
    letter_folder("абвг", count=3)
    train = ("words", "train", "--data", "own", "--set", "association.units=200", "--out", "r.mark1", "--overwrite")
    assert "English is not used" in " ".join(cli(*train).err.split())
    assert cli(*train, "--language", ROOT / "LICENSE").refused("hardly use the reader's letters")
    assert cli(*train, "--whole-words").refused("single letters")
    Path("own/г").rename("own/star")
    assert cli(*train).refused("'star' is not a single letter")


def test_a_stored_reader_with_statistics_answers_as_it_did():
    reader = WordReader.load(ROOT / "tests" / "fixtures" / "format-2" / "reader.mark1")
    reading = reader.read([letter_picture(letter, FACES[2], 26) for letter in "shorten"])
    assert reading.alternatives[0] == ("shorten", pytest.approx(2043.2957))


def test_real_handwriting_in_new_spellings(shared):
    training, test = held_out(read_words(shared / "ocr-letters")[::5], 0, whole_words=True)
    reader = WordReader.train(training, settings={"association.units": 1000}, unseen={word.text for word in test})
    scores = reader.evaluate(test)
    assert scores["accuracy"] > scores["letter_by_letter_accuracy"] + 0.03
