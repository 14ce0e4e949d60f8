"""Checking a lesson by playing it through."""

import re
from pathlib import Path

import pytest
from helpers import console_for

from mark1.config.experiment import built_ins
from mark1.files.resources import LESSONS
from mark1.hosts.desktop.pygame_canvas import PygameCanvas
from mark1.i18n import catalogues
from mark1.i18n.language import _
from mark1.lessons.autoplay import autoplay
from mark1.lessons.script import read_lesson
from mark1.panel.panel import Panel

LONG = ("6-generalising", "7-damage", "11-rewiring")  # each trains for thousands of trials
EVERY_LESSON = [pytest.param(name, marks=[pytest.mark.slow] * (name in LONG)) for name in built_ins(LESSONS)]


@pytest.mark.parametrize("name", EVERY_LESSON)
def test_every_lesson_can_be_passed_and_drawn(name):
    console = console_for("tiny")
    view, surface, seen = Panel(console), PygameCanvas.off_screen((640, 360)), []

    def look(lesson):
        view.draw(surface)
        seen.append(lesson.passed)
        assert not console.under_way  # a step waits for the student
        assert "{" not in lesson.words and " none" not in lesson.words

    autoplay(console, read_lesson(LESSONS / f"{name}.yaml"), look)
    assert len(seen) >= 10 and not any(seen[::2]) and all(seen[1::2])  # no step passes by itself


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("{say: a, chek: [trials > 1]}", "step 2: unknown key 'chek'. Did you mean 'check'"),
        ("{say: '{__class__.__mro__}'}", "step 2: say: there is no fact"),
        ("{say: a, check: [trails > 1]}", "step 2: check: there is no fact 'trails'"),
        ("{say: a, setup: [import os]}", "step 2: setup: there is no action 'import'"),
        ("{say: a, setup: [slide 99]}", "step 2: setup: 'slide 99' cannot be done"),
        ("{say: a, solution: [run]}", "step 2: solution: a student cannot 'run'"),
        ("{say: a, offer: [trial], check: [trials > 5], solution: [trial]}", "step 2: check: after its solution"),
        ("{say: a, choices: [x, y], answer: z}", "step 2: answer"),
        ("{say: a, setup: [slide 0]}", "step 2: setup: 'slide 0' cannot be done"),
        ("{say: 'It gets {test_accuracy}'}", "step 2: say: {test_accuracy} has no value"),
        ("{say: a, check: [finished = True]}", "'finished = True' (it is no)"),
        (
            "say: Look: a dial",
            "line 4: not valid YAML: check the indent, and put a text in quotes",
        ),
        ("{hint: a}", "step 2: the key 'say' is missing"),
    ],
)
def test_a_mistake_is_named_by_step_and_key(cli, step, message):
    Path("l.yaml").write_text(f"title: T\nsteps:\n  - say: fine\n  - {step}\n")
    assert cli("lesson", "l.yaml", "--autoplay").refused("l.yaml", message)


def test_autoplay_prints_the_cards_as_a_student_sees_them(cli):
    Path("l.yaml").write_text("title: T\nsteps:\n  - {say: '{a_units} units', check: [finished = false]}\n")
    assert cli("lesson", "l.yaml", "--autoplay").out.startswith("1. 8 units\n\nAll")


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("{say: a, picture: cat.png}", "step 1: picture: cat.png"),
        ("{say: a, picture: ../cat.png}", "own folder"),
        ("{say: a, picture: slide 9}", "has no slide 9"),
        ("{say: a, choices: [x, y], outcome: z}", "outcome: 'z' is not among"),
        ("{say: a, if_wrong: b}", "need an answer or an outcome"),
        ("{say: a, keep: [run]}", "not on offer"),
        ("{say: a, choices: [" + "word " * 400 + ", b]}", "cut off"),
        ("{say: " + "word " * 2000 + "}", "too long"),
        ("{say: مرحبا بكم}", "step 1: say: it is written from right to left"),
        ("{say: a, hint: \U0010fffd}", "step 1: hint: no font on this computer has"),
    ],
    ids=range(10),
)
def test_autoplay_reports_what_cannot_be_shown(cli, step, message):
    Path("l.yaml").write_text(f"title: T\nsteps:\n  - {step}\n", "utf-8")
    assert cli("lesson", "l.yaml", "--autoplay").refused(message)


def test_long_choices_wrap(cli):
    choices = ", ".join(f"{word} of the dials that belong to the units that fire turns up" for word in "ABCD")
    Path("l.yaml").write_text(f"title: T\nsteps:\n  - {{say: Which, choices: [{choices}]}}\n")
    assert cli("lesson", "l.yaml", "--autoplay").status == 0


def test_autoplay_prints_cards_in_the_chosen_language_and_the_rest_in_english(cli):
    out = cli("lesson", 1, "--autoplay", "--lang", "ru").out
    catalogues.choose("ru")
    assert _(read_lesson(LESSONS / "1-light.yaml").steps[1].say) in out and re.search("[а-я]", out)
    assert out.endswith("All 5 steps of 'From light to an answer' can be passed.\n")
