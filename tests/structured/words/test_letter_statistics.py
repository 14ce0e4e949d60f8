"""The letter statistics of a language."""

import itertools
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mark1 import Mark1Error
from mark1.structured.words.letter_statistics import LetterStatistics, without, words_of

word_lists = st.lists(st.text("abc", min_size=1, max_size=7), max_size=12).map(lambda words: ["abc", *words])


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
