"""A lesson in progress, and the menu that leads to it."""

import re
from pathlib import Path

import pytest
from helpers import console_for

from mark1.config.experiment import built_ins
from mark1.console.operating import operate, press, tick
from mark1.console.student.store import Store
from mark1.files.resources import LESSONS
from mark1.files.user_folders import home_folder
from mark1.lessons import session
from mark1.lessons.script import read_lesson


def test_a_student_is_held_helped_and_remembered():
    console, lesson = console_for("tiny"), read_lesson(LESSONS / "2-motor.yaml")
    session.Session(console, lesson)
    for key in ("Return", "Space"):
        press(console, key)
    assert console.lesson.number == 0 and not console.playback.running
    for _ in range(2):
        for key in ("F1", "F1", "Return"):
            press(console, key)
        tick(console, 0)
    press(console, "1")
    assert "Not quite" in console.messages.text and not console.lesson.passed
    press(console, "2")
    assert console.lesson.passed and console.logbook.place_to_resume(lesson) == 2
    operate(console, "leave")
    assert console.allowed is None and session.Session(console, lesson, 2).asking


def test_the_word_scene_is_set_up_by_either_of_its_names():
    for verb in ("word-scene", "lectern"):
        Path("l.yaml").write_text(f"title: T\nsteps:\n  - {{setup: [{verb}], say: '{{word}}'}}\n")
        script = read_lesson(Path("l.yaml"))
        assert session.Session(console_for("tiny"), script).words == "ha?d" and script.steps[0].starts_afresh


def test_a_student_is_told_to_choose_first_and_then_to_wait():
    console = console_for("tiny")
    session.Session(console, read_lesson(LESSONS / "2-motor.yaml"), 4)
    press(console, "Space")
    assert console.messages.text == "Choose an answer first." and console.chart.points[-1].train < 1
    for key in ("1", "Space", "Return"):
        press(console, key)
    assert console.playback.running and "wait" in console.messages.text


@pytest.mark.parametrize("name", built_ins(LESSONS))
def test_a_card_that_asks_for_a_prediction_also_says_what_to_do(name):
    steps = read_lesson(LESSONS / f"{name}.yaml").steps
    assert all(re.search("Choose.*, then ", step.say) for step in steps if step.choices and step.check)


def test_overshooting_the_stem_does_not_spoil_the_next_steps():
    console = console_for("tiny")
    lesson = session.Session(console, read_lesson(LESSONS / "9-context.yaml"))
    for key in ["]"] * 6 + ["Return"]:
        press(console, key)
        tick(console, 0)
    assert (
        lesson.number == 1
        and console.scenes.word_scene.reading.in_context != console.scenes.word_scene.reading.letter_by_letter
    )
    console.scenes.word_scene.grow(6)
    assert {"n", "h"} <= set(console.scenes.word_scene.trellis.rows)


def test_the_menu_opens_without_a_panel_on_the_first_unfinished_lesson():
    first, second, *_ = built_ins(LESSONS)
    Store(home_folder()).note_progress(first, 100)
    Store(home_folder()).note_progress(second, 1)
    console = console_for("tiny")
    for key in ("L", "Down", "Return"):  # without a nickname
        press(console, key)
    assert console.dialogs.current.cursor == 1
    press(console, "Return")
    tick(console, 0)
    assert (console.lesson.script.name, console.lesson.number) == (second, 1)
