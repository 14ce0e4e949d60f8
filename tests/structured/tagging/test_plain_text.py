"""Cutting plain text into sentences and tokens."""

import textwrap

import pytest

from mark1.structured.tagging.plain_text import tokenise

STORY = (
    "The students of Cornell watched Frank Rosenblatt turn the dials. “It learns!” said Dr. Wightman. Nobody in "
    "Buffalo had seen the Mark I Perceptron. They didn’t turn the dusty dial."
)


@pytest.mark.parametrize("width", range(20, 100, 3))
def test_wrapped_text_is_cut_as_the_same_text_on_one_line(width):
    assert len(tokenise(STORY)) == 4
    assert tokenise(textwrap.fill(STORY, width)) == tokenise(STORY)


@pytest.mark.parametrize(
    "text",
    [
        "the lamp glows\nthe dial turns\nit stops",
        "The lamp glows\nThe dial turns\nIt stops.",
        "A heading\nThe lamp glows.\nThe dial turns.",
        "Thanks\ni will come.\nok then.\nSee you",
        "दीया जलता है\nघुंडी घूमती है।",
    ],
)
def test_a_sentence_on_each_line(text):
    assert tokenise(text) == tokenise(text, keep_lines=True)


def test_punctuation_of_any_script():
    assert tokenise("दीया जलता है। घुंडी घूमती है।") == [["दीया", "जलता", "है", "।"], ["घुंडी", "घूमती", "है", "।"]]
    assert tokenise("¿Qué? „Gut.“ col·legi") == [["¿", "Qué", "?"], ["„", "Gut", ".", "“", "col·legi"]]
    assert tokenise("نعم، لا؟ 灯，亮。好") == [["نعم", "،", "لا", "؟"], ["灯", "，", "亮", "。"], ["好"]]


def test_abbreviations_numbers_and_short_forms():
    assert tokenise("Dr. Who didn't pay 3.50. It's हिन्दी!") == [
        ["Dr.", "Who", "did", "n't", "pay", "3.50", "."],
        ["It", "'s", "हिन्दी", "!"],
    ]
