"""Lessons, the plane and the worksheet."""

import re
from pathlib import Path

import pytest
from helpers import console_for

from mark1.config.experiment import built_ins
from mark1.console.operating import operate, press, tick
from mark1.console.scenes import plane
from mark1.console.scenes.current import Scene
from mark1.console.student.store import Store
from mark1.files.resources import LESSONS
from mark1.files.user_folders import home_folder
from mark1.hosts.desktop.pygame_canvas import PygameCanvas
from mark1.lessons import session
from mark1.lessons.autoplay import autoplay
from mark1.lessons.script import read_lesson
from mark1.panel.panel import Panel


@pytest.mark.parametrize("name", built_ins(LESSONS))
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


def test_neighbours_pull_one_letter_both_ways():
    console = console_for("tiny")
    console.open_scene(Scene.WORD)
    differing = set()
    for _ in range(2):
        for by in (-9, 1, 1, 1, 1):
            console.scenes.word_scene.grow(by)
            differing.add(
                (console.scenes.word_scene.reading.letter_by_letter, console.scenes.word_scene.reading.in_context)
            )
        console.scenes.word_scene.next_word()
    assert {("hahd", "hand"), ("tnat", "that")} <= differing


@pytest.mark.parametrize("rule", plane.RULES)
def test_every_rule_steps_in_the_plane(rule):
    console = console_for("tiny")
    console.open_scene(Scene.PLANE)
    console.scenes.plane.choose(rule)
    operate(console, "run")
    while console.under_way:
        tick(console, 0.1)
    Panel(console).draw(PygameCanvas.off_screen((640, 360)))
    assert not console.messages.alarm and console.scenes.plane.wrong.sum() <= 1
    assert rule != "perceptron" or 0 < console.scenes.plane.mistakes <= console.scenes.plane.bound


def test_the_answer_sheet_follows_the_rule_on_the_worksheet(cli):
    for seed in (1, 2):
        cli("worksheet", "--seed", seed, "--out", seed)
    blank, answers, other = (
        Path(name).read_text("utf-8") for name in ("1/worksheet.html", "1/answers.html", "2/answers.html")
    )
    assert answers.partition("<table>")[2] != other.partition("<table>")[2] and not re.search('"fill">[^<]', blank)
    rows = [re.findall(r"<td[^>]*>(?:<svg.*?</svg>)?(.*?)</td>", row) for row in answers.split("<tr>")]
    slides = [row for row in rows if len(row) == 9 and ":" in row[0]]
    dials = [int(cell) for row in rows if row[:1] == ["At the start"] for cell in row[1:]]
    trials = [row for row in rows if len(row) == 13]
    for _, slide, total, _, _, *after in trials:
        name, *boxes = slides[int(slide) - 1]
        fires, way = [int(box[0]) - int(box[4]) >= 1 for box in boxes], 1 if "vertical" in name else -1
        assert int(total) == sum(dial for dial, on in zip(dials, fires) if on)
        dials = [dial + way * on * (way * int(total) <= 0) for dial, on in zip(dials, fires)]
        assert dials == list(map(int, after))
    assert len(trials) == 8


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
