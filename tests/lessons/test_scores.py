"""Questions that ask for a number, and the score that a student's first tries make."""

import json
import random
from functools import reduce
from pathlib import Path

import pytest
from helpers import ROOT, console_for
from rigs import Host

from mark1.console.lesson import Tone
from mark1.console.operating import press, tick, type_text
from mark1.console.student.records import MOST_WRONG_ANSWERS, Results, parse_results, read_results
from mark1.lessons.script import read_lesson
from mark1.lessons.session import Session

TEST = """\
title: Test
steps:
  - {setup: [task tiny], say: Half, number: 0.5, within: 0.01, points: 2, hint: Halve one., if_wrong: Too far.}
  - {say: Units, number: "{a_units}", points: 4}
  - {say: Which, choices: [a, b], answer: b}
  - {say: Guess, choices: [a, b], outcome: b}
  - {say: Try it, offer: [trial], check: [trials >= 1], solution: [trial], points: 8}
"""
RELEASED = ROOT / "tests" / "fixtures" / "152f8ff" / "lessons"


def begin(console=None, text=TEST):
    Path("test.yaml").write_text(text, "utf-8")
    console = console or console_for("tiny")
    Session(console, read_lesson(Path("test.yaml")))
    return console


def keys(console, *names):
    for name in names:
        press(console, name)
        tick(console, 0)


def give(console, typed):
    console.lesson.ask_for_number()
    type_text(console, typed)
    keys(console, "Return")


def take(console, half="0,5"):
    give(console, half)
    if console.lesson.asking:
        give(console, "0.5")
    keys(console, "Return")
    give(console, "8")
    keys(console, "Return", "2", "Return", "2", "Return", "Shift+Right", "Return")
    assert console.lesson.recapping
    return console.logbook.results


def be_shown(console):
    while not console.lesson.recapping:
        keys(console, "F1", "F1", "Return")
    return console.logbook.results


def score(results):
    return results.lessons["test"].score, results.lessons["test"].out_of


def test_first_tries_make_the_score():
    console = begin()
    assert "scores 2" in console.lesson.prompt
    assert score(take(console)) == (15, 15) and "15 of 15" in console.lesson.card.paragraphs[-1].text
    results = take(begin(), half="2")
    assert score(results) == (13, 15) and parse_results(results.to_json(), "file") == results
    assert [(each.text, each.right) for each in results.lessons["test"].step(1).answers] == [
        ("2", False),
        ("0.5", True),
    ]


def test_a_wrong_number_gets_the_hint_and_what_is_no_number_costs_nothing():
    console = begin()
    give(console, "half")
    assert "just one number" in console.dialogs.current.complaint and not console.logbook.results.lessons
    keys(console, "Escape")
    give(console, "0,52")
    _question, reply, hint = console.lesson.card.paragraphs
    assert (reply.text, reply.tone, hint.text) == ("✗ You typed 0,52. Too far.", Tone.WRONG, "Hint: Halve one.")
    assert "scores" not in console.lesson.prompt
    keys(console, "F1")
    assert console.lesson.card.paragraphs[1].text == "The answer: 0.5."


def test_digits_typed_too_early_give_no_answer():
    console = begin()
    keys(console, "1", "2", "Return")
    assert console.dialogs.current.typed == "" and not console.logbook.results.lessons


@pytest.mark.parametrize("size", [(360, 640), (1366, 650)])
def test_a_number_is_given_by_pointer_alone(size):
    host = Host("tiny", size)
    begin(host.console)
    host.send()
    for label in ("Type a number", ",", "5", "ENTER"):
        host.click_on(label)
    assert score(host.console.logbook.results) == (2, 15)


def test_show_me_earns_nothing_nor_does_a_retake():
    console = begin()
    assert score(be_shown(console)) == (0, 15)
    assert score(take(begin(console))) == (0, 15)


def test_show_me_takes_nothing_from_an_answer_already_given():
    step = "{say: a, number: 3, offer: [trial], check: [trials >= 1], solution: [trial]}"
    console = begin(text=f"title: T\nsteps:\n  - {step}\n")
    give(console, "3")
    keys(console, "F1")
    assert console.lesson.card.paragraphs[1].tone is Tone.RIGHT and score(console.logbook.results) == (1, 1)


def test_a_second_window_cannot_raise_the_score():
    first, second = console_for("tiny"), console_for("tiny")
    for console in (first, second):
        console.logbook.use_nickname("Ada")
    give(begin(first), "9")
    assert score(take(begin(second))) == (13, 15)


def test_copies_give_the_lowest_mark_in_whatever_order_they_are_merged():
    copies = [take(begin()), take(begin(), half="2"), take(begin())]
    chance = random.Random(0)
    for expected in (13, 0):
        for _ in range(10):
            chance.shuffle(copies)
            assert score(reduce(Results.merged, copies)) == (expected, 15)
        copies.append(be_shown(begin()))


def test_new_points_hold_for_the_answers_already_given():
    console = begin()
    take(console)
    keys(begin(console, TEST.replace("points: 8", "points: 0")), "F1")
    assert score(console.logbook.results) == (7, 7)


def test_endless_guesses_do_not_swell_the_record():
    console = begin()
    for guess in [*range(30), 0.5]:
        give(console, str(guess))
    step = console.logbook.results.lessons["test"].step(1)
    assert (len(step.answers), step.tries, step.answers[-1].right) == (MOST_WRONG_ANSWERS + 1, 31, True)


@pytest.mark.parametrize(("tries", "expected"), [(slice(2), 0), (slice(1, 2), 1), (slice(0), 0)])
def test_released_results_keep_all_they_held_and_score_their_first_answers(tries, expected):
    stored = json.loads((RELEASED / "results.json").read_text("utf-8"))
    steps = stored["lessons"]["quiz"]["steps"]
    steps[1]["answers"] = steps[1]["answers"][tries]
    steps[1]["shown"] = not steps[1]["answers"]
    Path("old.json").write_text(json.dumps(stored))
    results = read_results("old.json")
    record = results.lessons["quiz"]
    assert all(now.model_dump().items() >= then.items() for now, then in zip(record.steps, steps, strict=True))
    assert (record.score, record.out_of) == (expected, None)

    console = console_for("tiny")
    Session(console, read_lesson(RELEASED / "quiz.yaml"), 1)
    keys(console, "2")
    for merged in (results.merged(console.logbook.results), console.logbook.results.merged(results)):
        assert (merged.lessons["quiz"].score, merged.lessons["quiz"].out_of) == (expected, 1)


@pytest.mark.parametrize(
    ("keys_of_step", "message"),
    [
        ("number: half", "number: 'half' should be a number"),
        ("number: '{trails}'", "there is no fact 'trails'"),
        ("number: '{finished}'", "step 1: number: 'no' should be a number"),
        ("number: 1, within: -1", "within: '-1' should not be below zero"),
        ("number: 50%, within: 2", "should be too, as in 2%"),
        ("number: 1, choices: [a]", "neither choices nor write"),
        ("within: 1", "there is no number"),
        ("write: yes, points: 2", "nothing here can be marked"),
        ("number: 1, points: -1", "points is"),
    ],
)
def test_a_mistake_in_the_lesson_is_named(cli, keys_of_step, message):
    Path("l.yaml").write_text(f"title: T\nsteps:\n  - {{say: a, {keys_of_step}}}\n")
    assert cli("lesson", "l.yaml", "--autoplay").refused(message)
