"""What a card names is on its screen and works, what it counts is so, and its hint leads to success."""

import re

import numpy as np
import pytest
from helpers import console_for
from rigs import Host

from mark1.console.controls import CONTROLS
from mark1.console.offers import offered
from mark1.console.operating import press, tick, type_text
from mark1.console.scenes.word_scene import FULL_STEM, WORDS, WordScene
from mark1.lessons.actions import parse_action
from mark1.lessons.script import built_in_lessons
from mark1.lessons.session import Session

PHONE = (360, 640)
CHROMEBOOK = (1366, 650)
QUICK = ("2-motor", "4-line", "9-context")
LESSONS = [pytest.param(name, marks=[pytest.mark.slow] * (name not in QUICK)) for name in built_in_lessons()]
LABEL = re.compile(r"\b(?:A )?[A-Z][A-Z-]+(?: [A-Z][A-Z-]+)*\b\??")
NO_LABELS = {"AND", "XOR", "AI", "A-", "R-", "S-"}
NEED_THE_PEN = {("3-drawings", 1), ("3-drawings", 3), ("3-drawings", 4), ("3-drawings", 5), ("4-line", 6)}


def begin(name, step=1, size=PHONE):
    host = Host("tiny", size)
    session = Session(host.console, built_in_lessons()[name], step - 1)
    host.send()
    return host, session


def drawn(host):
    host.canvas.calls.clear()
    host.panel = type(host.panel)(host.console)  # with nothing kept, so that all is drawn
    host.panel.draw(host.canvas)
    return host.canvas.calls


def assert_labels_are_there_and_work(host, text):
    for size in (PHONE, CHROMEBOOK):
        host.canvas.size = size
        labels = {call[1] for call in drawn(host) if call[0] == "text"}
        for label in set(LABEL.findall(text)) - NO_LABELS:
            assert label in labels, (size, text)
            controls = [name for name, control in CONTROLS.items() if control.label == label]
            assert not controls or any(offered(host.console, name) for name in controls), (label, text)


@pytest.mark.parametrize("name", LESSONS)
def test_each_label_on_a_card_is_on_its_screen_and_each_key_is_accepted(name):
    host, session = begin(name)
    for number, step in enumerate(session.script.steps):
        session.enter(number)
        session.help()
        if step.check:  # the controls wait for the choice
            session.attempt.skip_question()
        assert_labels_are_there_and_work(host, f"{step.say} {step.hint}")
        session.solve()
        assert_labels_are_there_and_work(host, step.then)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_is_done_by_keyboard_alone(name):
    console = console_for("tiny")
    session = Session(console, built_in_lessons()[name])

    def key(name):
        press(console, name)
        tick(console, 0)
        while console.under_way and not session.passed:
            tick(console, 5)

    for number, step in enumerate(session.script.steps, 1):
        if step.number:
            key("Return")
            type_text(console, session.attempt.right_number)
            key("Return")
        elif session.asking:
            key("2" if step.write else str(step.choices.index(session.attempt.right_choice) + 1))
        if (name, number) in NEED_THE_PEN:  # which is the panel's, so test_pen.py does these
            key("F1")
            key("F1")
        for verb, arguments, repeat in map(parse_action, step.solution):
            goes_back = arguments == ["-1"]
            presses = int(arguments[0]) + 1 if verb == "a-unit" else 20 if repeat else 1
            for _press in range(presses):
                if not session.passed:
                    key(CONTROLS[verb].keys.split()[goes_back])
        assert session.passed and not session.unmet_checks(), number
        key("Return")
    assert session.recapping


@pytest.mark.parametrize(
    ("name", "step", "words", "units", "cords"),
    [
        ("1-light", 2, "eight A-units", 8, 4),
        ("5-xor", 5, "eight A-units", 8, 10),
        ("10-limits", 1, "only three cords", 64, 3),
        ("10-limits", 4, "eight cords", 64, 8),
        ("11-rewiring", 1, "nine A-units", 9, 8),
    ],
)
def test_counts_in_words_are_the_machines(name, step, words, units, cords):
    console = console_for("tiny")
    lesson = built_in_lessons()[name]
    Session(console, lesson.model_copy(update={"steps": lesson.steps[step - 1 :]}))
    board = console.trainer.hardware.plugboard
    assert words in console.lesson.words and (board.units, len(board.wires_to(0))) == (units, cords)


def test_lesson_10_shows_all_four_patches_and_counts_the_bias_apart():
    host, _session = begin("10-limits", size=CHROMEBOOK)
    quarters = host.console.monitor.shown.light.reshape(2, 10, 2, 10).any(axis=(1, 3))
    assert quarters.all() and "64 dials + bias" in host.canvas.words


def test_lesson_6_pictures_both_its_letters():
    _host, session = begin("6-generalising")
    assert [picture.caption for picture in session.card.pictures] == ["E", "X"]


@pytest.mark.parametrize("size", [PHONE, CHROMEBOOK])
def test_lesson_11_has_a_large_picture_of_each_unit(size):
    host = Host("tiny", size)
    lesson = built_in_lessons()["11-rewiring"]
    Session(host.console, lesson.model_copy(update={"steps": lesson.steps[1:]}))
    host.send()
    tiles = host.panel.screen.part("plugboard").tiles
    assert len(tiles) == 9 and tiles[0].width * host.panel.screen.scale >= 60


def test_the_name_of_a_tasks_file_is_not_shown_in_a_lesson():
    host, _session = begin("1-light", size=CHROMEBOOK)
    assert ("text", "tiny") not in [call[:2] for call in drawn(host)]


def test_back_still_works_once_lesson_2_has_offered_it():
    host, session = begin("2-motor", 4)
    for label in ("TRIAL", "TRIAL", "TRIAL", "BACK"):
        host.click_on(label)
    assert session.passed and host.console.trainer.hardware.trials == 2


def test_a_tap_among_the_orange_points_of_lesson_4_adds_one_and_takes_none_away():
    host, session = begin("4-line", 6)
    plane = host.console.scenes.plane
    before = plane.points.copy()
    orange = before[plane.labels < 0]
    innermost = orange[np.hypot(*(orange - orange.mean(axis=0)).T).argmin()]
    screen = host.panel.screen.part("scope").screen
    host.click(host.pixel(innermost * (1, -1) * screen.width / 2 + screen.center))
    assert np.array_equal(plane.points[:-1], before) and session.passed


def test_lesson_5_has_a_unit_that_fires_for_one_patch_and_not_for_both():
    host, _session = begin("5-xor", 5)
    _none, right, left, both = (
        host.console.trainer.hardware.look(light).a_units for light in host.console.slides.light
    )
    assert ((left | right) & ~both).any()


def test_a_bent_border_that_has_settled_is_not_said_to_go_on_for_ever():
    host, session = begin("5-xor", 4, CHROMEBOOK)
    session.solve()
    drawn(host)
    assert "Settled" in host.canvas.words and "no limit" not in host.canvas.words


def test_the_screen_does_not_give_away_what_lesson_8_asks_to_predict():
    host, _session = begin("8-no-line", size=CHROMEBOOK)
    assert "Not started" in host.canvas.words and "no limit" not in host.canvas.words


def test_letter_by_letter_is_the_largest_dot_of_each_column():
    scene = WordScene()
    for _word in WORDS:
        scene.grow(-FULL_STEM)
        for _stem in range(FULL_STEM + 1):
            trellis = scene.trellis
            assert trellis.alone == trellis.strength.argmax(axis=1).tolist()
            assert scene.reading.letter_by_letter == "".join(trellis.rows[row] for row in trellis.alone)
            scene.grow()
        scene.next_word()


def test_lesson_9_parts_its_paths_as_its_hint_says_and_keeps_them_apart_for_its_questions():
    host, session = begin("9-context")
    for _press in range(3):
        assert not session.passed
        host.press("]")
    assert session.passed
    for step in (2, 5):
        reading = begin("9-context", step)[0].console.scenes.word_scene.reading
        assert reading.in_context in ("hand", "that") and reading.letter_by_letter != reading.in_context


@pytest.mark.parametrize(("step", "cabinet"), [(3, "sensory"), (4, "meters")])
def test_a_cabinet_that_the_card_names_is_not_darkened_and_has_its_tab_marked(step, cabinet):
    wide = begin("1-light", step, CHROMEBOOK)[0].panel.screen
    assert wide.step_needs(wide.part(cabinet), frozenset()) and not wide.step_needs(wide.part("response"), frozenset())
    bays = begin("1-light", step)[0].panel.screen.bays
    assert {bay.name for bay in bays.tabs if bays.is_needed(bay)} == {"dials", cabinet}
