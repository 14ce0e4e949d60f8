"""The card that says what the running machine has, and the real one lacked."""

import pytest
from helpers import console_for

from mark1.console.story.extras import extras_of

FEW = {"data.count": 2}


def test_the_drawing_game_owns_up_to_its_dials_and_its_camera():
    text = extras_of(console_for("welcome", FEW).trainer)
    for words in ("2,048 dials, not 512", "full set", "enlarges", "straightens", "altered copies", "later rules"):
        assert words in text
    assert "colours" not in text and "own wires" not in text


def test_a_machine_within_the_limits_is_not_accused():
    assert extras_of(console_for("tiny").trainer).startswith("This machine keeps within the limits of 1960")


@pytest.mark.parametrize(
    ("key", "value", "words"),
    [
        ("camera.centre", True, "Its camera centres the figure."),
        ("camera.sharpen", 1, "It retouches the picture."),
        ("training.jitter_bend", 1, "It practises on altered copies."),
        ("reinforcement.averaging", True, "It uses later rules for learning."),
    ],
)
def test_one_extension_is_named_alone(key, value, words):
    text = extras_of(console_for("tiny", {key: value}).trainer)
    assert text == f"This machine has help that the real one lacked. {words}"
