"""What a student meets in a lesson: replies, going back, pictures, a nickname, and the results that are kept."""

from pathlib import Path

import numpy as np
import pytest
from helpers import console_for
from PIL import Image

from mark1.console.actions import show
from mark1.console.console import Console
from mark1.console.lesson import Tone
from mark1.console.operating import choose, operate, press, tick, type_text
from mark1.console.student.records import Choice, read_results
from mark1.console.student.store import Store
from mark1.files.resources import LESSONS
from mark1.files.user_folders import home_folder
from mark1.hosts.desktop.pygame_canvas import PygameCanvas
from mark1.i18n import catalogues
from mark1.lessons import menu
from mark1.lessons.script import read_lesson
from mark1.lessons.session import Session
from mark1.panel.panel import Panel

QUIZ = """\
title: Quiz
steps:
  - {setup: [task tiny], say: Will it move, choices: [yes, no], outcome: yes, if_right: Well seen., if_wrong: It did.,
     offer: [trial], check: [trials >= 1], then: It moved., solution: [trial]}
  - {say: Which, choices: [a, b, c], answer: b, hint: Not a., then: It is b.}
  - {say: Why, write: yes, then: Because.}
recap: [Dials turn.]
"""


def lesson_file(text=QUIZ):
    Path("quiz.yaml").write_text(text, "utf-8")
    return read_lesson(Path("quiz.yaml"))


def keys(console, *names):
    for name in names:
        press(console, name)
        tick(console, 0)


def take_quiz(console):
    lesson = Session(console, lesson_file())
    keys(console, "2", "Shift+Right", "Return", "F1", "1", "1", "2", "Return", "1")
    type_text(console, "=1+1 <b>bo tak, żółw</b>")
    keys(console, "Return", "Return")
    return lesson


@pytest.mark.parametrize(("key", "words", "tone"), [("1", "Well seen.", Tone.RIGHT), ("2", "It did.", Tone.WRONG)])
def test_a_prediction_is_judged_only_once_it_is_seen_and_stays_beside_its_question(key, words, tone):
    console = console_for("tiny")
    lesson = Session(console, lesson_file())
    keys(console, key)
    assert words not in str(lesson.card.paragraphs)
    keys(console, "Shift+Right")
    question, reply, explanation = lesson.card.paragraphs
    assert (question.text, reply.tone, explanation.text) == ("Will it move", tone, "It moved.") and words in reply.text


def test_results_are_kept_saved_and_read():
    console = console_for("tiny")
    console.logbook.use_nickname("  Zoë/..  K ")
    lesson = take_quiz(console)
    assert [paragraph.text for paragraph in lesson.card.paragraphs] == [
        "• Dials turn.",
        "Predictions that came true: 0 of 1. Your score, from first tries: 0 of 1.",
    ]
    operate(console, "results")
    [file] = console.folder.iterdir()
    results = read_results(file)
    assert results == console.logbook.results and results.nickname == "Zoë/.. K"
    first, second, third = results.lessons["quiz"].steps
    assert first.prediction == Choice(number=2, text="no", right=False) and first.passed and not first.shown
    assert ([choice.text for choice in second.answers], second.tries, second.hints) == (["a", "b"], 2, 1)
    assert third.written == "=1+1 <b>bo tak, żółw</b>"
    later = console_for("tiny").logbook
    later.use_nickname("ZOE\N{COMBINING DIAERESIS}/.. k")
    assert later.results == results


def test_show_me_is_not_counted_as_the_students_answer_nor_is_a_second_go():
    console = console_for("tiny")
    Session(console, lesson_file())
    keys(console, "F1", "Return", "Ctrl+B", "1", "Shift+Right")
    [step] = console.logbook.results.lessons["quiz"].steps
    assert console.lesson.passed and (step.shown, step.prediction, step.tries) == (True, None, 0)


def test_a_record_made_in_russian_is_in_english(monkeypatch):
    monkeypatch.setattr("mark1.console.student.records.time", lambda: 1.0)
    english, russian = console_for("tiny"), console_for("tiny")
    take_quiz(english)
    catalogues.choose("ru")
    take_quiz(russian)
    assert russian.logbook.results == english.logbook.results


def test_a_kiosk_asks_for_no_nickname_and_writes_nothing():
    console = Console(console_for("tiny").trainer, "tiny", lesson_menu=menu.choose_lesson, kiosk=True)
    keys(console, "L")
    assert len(console.dialogs.current.options) == len(list(LESSONS.glob("*.yaml")))
    assert take_quiz(console).recapping
    operate(console, "results")
    Session(console, read_lesson(LESSONS / "3-drawings.yaml"), 1)
    keys(console, "Ctrl+B")
    assert [path.name for path in Path().rglob("*")] == ["quiz.yaml"]


def test_a_named_student_does_not_inherit_progress_and_is_asked_once():
    Store(home_folder()).note_progress("2-motor", 3)
    console = console_for("tiny")
    menu.begin(console, read_lesson(LESSONS / "2-motor.yaml"))
    tick(console, 0)
    assert console.lesson.number == 3
    choose(console, 0)
    type_text(console, "Ada")
    keys(console, "Return")
    assert console.lesson.number == 0 and console.dialogs.current is None
    keys(console, "F1", "F1", "Return", "L")
    labels = [option.label for option in console.dialogs.current.options]
    assert labels[1].endswith("(at step 2)") and Store(home_folder()).shared_progress() == {"2-motor": 3}
    choose(console, labels.index("Change the nickname: Ada"))
    choose(console, 1)
    assert console.lesson is None and console.dialogs.current.options[1].label.endswith("(at step 4)")


def test_the_nickname_on_the_command_line(cli, monkeypatch):
    opened = []
    monkeypatch.setattr("mark1.hosts.desktop.window.open_window", lambda console, *_, **__: opened.append(console))
    Store(home_folder()).note_progress("1-light", 2)
    cli("lesson", 1, "--name", "Ada")
    tick(opened[0], 0)
    assert (opened[0].logbook.nickname, opened[0].lesson.number, opened[0].dialogs.current) == ("Ada", 0, None)
    assert cli("lesson", "--name", "x" * 25).refused("at most 24")


def test_a_home_that_cannot_be_written_holds_nobody_back():
    Path("home").write_text("a file, not a folder")
    console = console_for("tiny")
    console.logbook.use_nickname("Ada")
    assert take_quiz(console).recapping and len(console.logbook.results.lessons["quiz"].steps) == 3


def test_going_back_keeps_the_students_own_drawings():
    console = console_for("tiny")
    lesson = Session(console, read_lesson(LESSONS / "3-drawings.yaml"))
    for number in range(7):
        operate(console, "draw", (0.2, 0.1 * number), (0.8, 0.5), act=show.stroke)
        keys(console, "12"[number % 2])
    before = console.trainer.hardware.memory.positions.copy()
    keys(console, "Return", "F1", "F1", "Return", "Ctrl+B")
    assert (lesson.number, lesson.passed, len(console.slides)) == (1, False, 7)
    assert np.array_equal(console.trainer.hardware.memory.positions, before)
    keys(console, "Ctrl+B", "Return", "Return")
    assert (lesson.number, len(console.slides)) == (2, 7)


@pytest.mark.parametrize(
    "name", ["1-light", "4-line", pytest.param("7-damage", marks=pytest.mark.slow), "8-no-line", "9-context"]
)
def test_going_back_finds_each_card_and_machine_as_they_were(name):
    console = console_for("tiny")
    lesson = Session(console, read_lesson(LESSONS / f"{name}.yaml"))
    met = []
    while not lesson.recapping:
        met.append((lesson.card.paragraphs, console.trainer.hardware.trials, console.monitor.stage))
        keys(console, "F1", "F1", "Return")
    keys(console, "Ctrl+B")
    for earlier in reversed(met[:-1]):
        keys(console, "Ctrl+B")
        assert (lesson.card.paragraphs, console.trainer.hardware.trials, console.monitor.stage) == earlier


def test_a_picture_beside_the_lesson():
    Path("class").mkdir()
    Image.new("RGB", (1200, 600), "red").save("class/cat.png")
    Path("class/l.yaml").write_text("title: T\nsteps:\n  - {say: Look, picture: cat.png, caption: A cat}\n")
    [picture] = Session(console_for("tiny"), read_lesson(Path("class/l.yaml"))).card.pictures
    assert picture.caption == "A cat" and picture.pixels.shape == (300, 600, 4)
    assert picture.pixels[0, 0].tolist() == [255, 0, 0, 255]


@pytest.mark.parametrize("code", [pytest.param("en", marks=pytest.mark.slow), "ru"])
def test_no_word_of_a_card_is_under_16_pixels_in_large_text(code, monkeypatch):
    catalogues.choose(code)
    console, canvas, sizes = console_for("tiny"), PygameCanvas.off_screen((1024, 768)), set()
    monkeypatch.setattr(PygameCanvas, "text", lambda self, text, corner, face, size, colour: sizes.add(size))
    keys(console, "F4")
    lesson, view = Session(console, read_lesson(LESSONS / "2-motor.yaml")), Panel(console)
    while not lesson.recapping:
        for key in ("F1", "F1", "Return"):
            keys(console, key)
            view.draw(canvas)
    assert min(sizes) >= 16
