"""Whatever a student presses, each card of the lessons stays true, and each step stays possible."""

import random
import re

import pytest
from helpers import ROOT, console_for

from mark1.config.experiment import built_ins
from mark1.console import dial_readings
from mark1.console.actions import scenes, show
from mark1.console.controls import CONTROLS
from mark1.console.host_requests import Switch
from mark1.console.operating import answer, operate, press, tick, type_text
from mark1.console.scenes.current import Scene
from mark1.files.resources import LESSONS
from mark1.lessons.facts import read_facts
from mark1.lessons.script import QUOTE, read_lesson
from mark1.lessons.session import Session

LEAVING = {"next", "previous", "hint", "leave", "results", "lessons", "language", "quit", "help"}
# These cards tell what has happened or what always holds, so the student may go on after the check stops holding.
TOLD_AS_HISTORY = {
    ("1-light", 3),
    ("2-motor", 4),
    ("3-drawings", 4),
    ("3-drawings", 5),
    ("4-line", 1),
    ("5-xor", 3),
    ("12-circuit", 5),
    ("12-circuit", 7),
}
# Here the way on depends on what the student has turned or drawn, so the lesson's fixed solution need not fit.
OPEN_ENDED = {("2-motor", 2), ("3-drawings", 5), ("4-line", 6)}


def begin(name, start=0):
    console = console_for("tiny")
    return console, Session(console, read_lesson(LESSONS / f"{name}.yaml"), start)


def press_something(console, lesson, chance):
    """Mostly what the step offers. Often no time passes, as when several presses fall within one frame."""
    if lesson.asking and lesson.step.number:
        lesson.ask_for_number()
        type_text(console, chance.choice(["7", lesson.attempt.right_number]))
        press(console, "Return")
    elif lesson.asking:
        answer(console, 1 if lesson.step.write else chance.randrange(4))
    names = lesson.step.offer if lesson.step.offer and chance.random() < 0.8 else sorted(set(CONTROLS) - LEAVING)
    name = chance.choice(names)
    if name == "draw":
        start, end = ((chance.random(), chance.random()) for _ in range(2))
        operate(console, name, start, end, act=show.stroke)
    elif name == "pen" and console.scenes.current is Scene.PLANE:
        place = chance.uniform(-1, 1), chance.uniform(-1, 1)
        operate(console, name, *place, chance.random() < 0.5, act=scenes.place_point)
    elif name == "teach":
        operate(console, name, chance.randrange(2))
    elif len(CONTROLS[name].keys.split()) == 2:
        operate(console, name, chance.choice([1, 1, -1]))
    else:
        operate(console, name)
    if chance.random() < 0.5:
        tick(console, 0.1, budget=0)


def assert_true(console, lesson):
    lesson.watch()
    attempt, step = lesson.attempt, lesson.step
    place = lesson.script.name, lesson.number + 1
    quoted = [(step.say + step.hint, attempt.at_start)]
    if lesson.passed:
        quoted.append((step.then + step.if_right + step.if_wrong, attempt.at_end))
        assert place in TOLD_AS_HISTORY or not lesson.unmet_checks(), place
    now = read_facts(console)
    for text, facts in quoted:
        for earlier, name in QUOTE.findall(text):
            assert earlier or (facts[name] is not None and facts[name] == now[name]), (place, name)


@pytest.mark.parametrize(
    ("name", "seed"),
    [
        ("2-motor", 2),
        ("4-line", 2),
        *(pytest.param(name, 0, marks=pytest.mark.slow) for name in built_ins(LESSONS)),
    ],
)
def test_random_presses(name, seed):
    console, lesson = begin(name)
    chance = random.Random(f"{name} {seed}")
    for number in range(len(lesson.script.steps)):
        assert lesson.number == number
        for _ in range(chance.choice([3, 12, 40])):
            press_something(console, lesson, chance)
            assert_true(console, lesson)
        if (name, number + 1) not in OPEN_ENDED:
            if console.under_way:
                operate(console, "run")  # or the solution's RUN would pause it
            lesson.solve()  # from where the presses left the machine
            assert lesson.passed, (name, number + 1)
        while not lesson.passed:
            operate(console, "hint")
        for _ in range(25):
            assert_true(console, lesson)
            press_something(console, lesson, chance)
        operate(console, "next")
        tick(console, 0)
    assert lesson.recapping


def test_four_presses_of_step_do_not_spoil_the_next_question():
    console, lesson = begin("1-light", 3)
    for key in ["3", *["Right"] * 4, "Return"]:
        press(console, key)
    tick(console, 0)
    for key in ("2", "Right"):
        press(console, key)
    tick(console, 0)
    assert lesson.number == 4 and lesson.passed
    assert "It says 'vertical', and the slide is 'horizontal'" in lesson.words


def test_a_released_lesson_is_held_where_its_card_quotes_the_machine_and_free_elsewhere():
    console = console_for("tiny")
    script = read_lesson(ROOT / "tests" / "fixtures" / "e803deb" / "lessons" / "line.yaml")
    for number, step in enumerate(script.steps):
        lesson = Session(console, script, number)
        lesson.solve()
        assert lesson.allowed == (set() if "{" in step.then else set(step.offer))


def test_lesson_1_opens_with_no_sum_of_dials_that_have_since_turned():
    console, _ = begin("1-light")
    assert not dial_readings.dials_have_turned(console) and not console.monitor.shown.light.any()


@pytest.mark.slow
def test_lesson_3_stays_in_full_screen():
    console, lesson = begin("3-drawings", 2)
    press(console, "F11")
    for _ in range(2):
        for key in ("F1", "F1", "Return"):
            press(console, key)
        tick(console, 0)
    press(console, "L")
    press(console, "F4")
    assert lesson.number == 4 and Switch.FULLSCREEN in console.switches and Switch.LARGE in console.switches


def test_lesson_4_has_a_line_from_its_first_step_and_one_kind_of_margin():
    console, lesson = begin("4-line")
    press(console, "Right")
    assert console.scenes.plane.line is not None
    assert not any("gamma" in step.say + step.then for step in lesson.script.steps)


def test_lesson_5_has_a_dial_for_each_input_and_learns_and_sooner_than_xor():
    console, lesson = begin("5-xor")
    hardware = console.trainer.hardware
    firing = [hardware.look(light).a_units.astype(int).tolist() for light in console.slides.light]
    assert firing == [[0, 0], [0, 1], [1, 0], [1, 1]]
    lesson.solve()
    left, right, bias = console.trainer.hardware.memory.positions[0]
    assert max(left, right) < -bias < left + right
    for xor_step in (1, 4):
        other, xor = begin("5-xor", xor_step)
        xor.solve()
        assert hardware.trials < other.trainer.hardware.trials and other.trainer.settings.a_units <= 8


@pytest.mark.slow
@pytest.mark.parametrize(("step", "least", "most"), [(1, -0.1, 0.1), (2, 0.3, 1)])
def test_lesson_6_comes_out_as_its_predictions_say(step, least, most):
    _, lesson = begin("6-generalising", step)
    lesson.solve()
    assert least <= lesson.attempt.at_end["test_accuracy"] - lesson.attempt.earlier["test_accuracy"] <= most


def test_lesson_13_asks_for_the_error_that_the_dials_then_mend():
    console, lesson = begin("13-adaline", 1)
    hardware, light = console.trainer.hardware, console.monitor.shown.light
    before = hardware.look(light).sums[0]
    assert lesson.target().value == -60 - before
    lesson.solve()
    assert abs(hardware.look(light).sums[0] + 60) <= 2  # the wipers stand on whole steps


def test_lesson_13_turns_the_dials_after_a_right_answer():
    console, lesson = begin("13-adaline", 2)
    lesson.solve()
    shown = console.monitor.shown
    assert shown.response == shown.target == "G" and lesson.attempt.at_end["turned"]


@pytest.mark.parametrize(("step", "work_out"), [(2, lambda a, b: a - b), (3, lambda _unit, a, b, c: a * b * c)])
def test_lesson_14_accepts_what_its_cards_figures_give(step, work_out):
    _, lesson = begin("14-backpropagation", step)
    result = work_out(*map(float, re.findall(r"-?\d[\d.]*\d|\d", lesson.words.replace("−", "-"))))
    target = lesson.target()
    assert (
        target.judge(f"{result:.2f}")[1] and target.judge(f"{result:.6f}")[1] and not target.judge(f"{-result:.2f}")[1]
    )
