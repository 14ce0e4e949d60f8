"""The plane, and the word with a doubtful letter."""

import pytest
from helpers import console_for

from mark1.console import navigation
from mark1.console.operating import operate, tick
from mark1.console.scenes import plane_words
from mark1.console.scenes.current import Scene
from mark1.console.scenes.plane import Plane
from mark1.console.scenes.plane_rules import RULES
from mark1.hosts.desktop.pygame_canvas import PygameCanvas
from mark1.i18n import language
from mark1.panel.panel import Panel


def test_neighbours_pull_one_letter_both_ways():
    console = console_for("tiny")
    navigation.open_scene(console, Scene.WORD)
    differing = set()
    for _ in range(2):
        for by in (-9, 1, 1, 1, 1):
            console.scenes.word_scene.grow(by)
            differing.add(
                (console.scenes.word_scene.reading.letter_by_letter, console.scenes.word_scene.reading.in_context)
            )
        console.scenes.word_scene.next_word()
    assert {("hahd", "hand"), ("tnat", "that")} <= differing


@pytest.mark.parametrize("rule", RULES)
def test_every_rule_steps_in_the_plane(rule):
    console = console_for("tiny")
    navigation.open_scene(console, Scene.PLANE)
    console.scenes.plane.choose(rule)
    operate(console, "run")
    while console.under_way:
        tick(console, 0.1)
    Panel(console).draw(PygameCanvas.off_screen((640, 360)))
    assert not console.messages.alarm and console.scenes.plane.wrong.sum() <= 1
    assert rule != "perceptron" or 0 < console.scenes.plane.updates <= console.scenes.plane.bound


def test_an_updates_sum_has_the_languages_decimal_sign(monkeypatch):
    monkeypatch.setattr(language, "pgettext", lambda context, sign: {".": ",", ",": "."}[sign])
    plane = Plane()
    plane.clear()
    plane.place(0.5, -0.25, 1)
    plane.place(-0.5, 0.25, -1)
    plane.step()
    assert [row.value for row in plane_words.readings(plane)[-3:]] == ["+0,00 +0,00 +0", *2 * ["+0,50 −0,25 +1"]]


def test_a_screen_reader_hears_both_readings_of_the_word():
    console = console_for("tiny")
    navigation.open_scene(console, Scene.WORD)
    console.scenes.word_scene.grow(3)
    assert "Letter by letter (thick): hahd. In context (thin): hand." in Panel(console).screen.spoken
