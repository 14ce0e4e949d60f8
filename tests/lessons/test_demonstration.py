"""June 1960, as visitors of different habits play it."""

import random
import re

import numpy as np
import pytest
from helpers import assert_same_state, console_for
from recording_canvas import RecordingCanvas
from rigs import Host

from mark1.console import navigation
from mark1.console.actions import show, teach
from mark1.console.console import Console
from mark1.console.controls import KEYS
from mark1.console.guidance import next_control
from mark1.console.operating import operate, press, tick
from mark1.console.views import ViewName
from mark1.errors import Mark1Error
from mark1.lessons import menu
from mark1.lessons.autoplay import autoplay
from mark1.lessons.script import read_lesson
from mark1.panel.kit.events import PointerDown, PointerUp
from mark1.panel.panel import Panel
from mark1.training.trainer import Trainer

LETTERS = "CEXT"
WAYS_OUT = ("leave", "quit", "lessons", "language", "photo", "film")


def started(console=None):
    console = console or console_for("tiny")
    menu.choose_lesson(console, "june-1960")
    tick(console, 0.1)
    return console


def follow_the_green_key(console):
    operate(console, next_control(console) or "next")
    tick(console, 0.1)


def finish(console):
    """Returns how many presses it took."""
    for presses in range(200):
        if console.lesson.recapping:
            return presses
        follow_the_green_key(console)
        check_the_card(console)
    pytest.fail("The green key leads nowhere.")


def check_the_card(console):
    """Asks the hardware itself about each thing that the card claims."""
    text = " ".join(paragraph.text for paragraph in console.lesson.card.paragraphs)
    hardware, slides = console.trainer.hardware, console.slides
    answers = [hardware.look(light).response for light in slides.light]
    known = sum(answer == letter for answer, letter in zip(answers, LETTERS))
    on_board = console.monitor.shown.light
    assert "none" not in text and "{" not in text
    if claim := re.search(r"(?:This is|your|the same) ([CEXT])\b", text):
        letter = slides.light[LETTERS.index(claim[1])].reshape(20, 20)
        assert np.array_equal(np.roll(letter, console.room.offset, (1, 0)).ravel(), on_board)
    if claim := re.search(r"says ([CEXT])\b", text):
        assert hardware.look(on_board).response == claim[1]
    if claim := re.search(r"says (.) to everything", text):
        assert set(answers) == {claim[1]} and not hardware.memory.positions.any()
    if claim := re.search(r"ran (\d+) little motors", text):
        assert int(claim[1]) == np.count_nonzero(hardware.memory.positions) > 1
    if claim := re.search(r"knows (\d) of 4", text):
        assert int(claim[1]) == known
    if "knows all four" in text or "You fooled it" in text:
        assert known == 4
    if "You fooled it" in text:
        assert console.room.offset != (0, 0)


def test_the_green_key_leads_to_the_end_in_few_presses():
    assert finish(started()) <= 25


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 12))])
def test_the_cards_stay_true_and_lead_on_whatever_the_visitor_does(seed):
    chance = random.Random(seed)
    console = started()
    keys = [key for key, (control, *_) in KEYS.items() if control not in WAYS_OUT]
    habits = [
        lambda: follow_the_green_key(console),
        lambda: operate(console, "correct", chance.randrange(4)),
        lambda: operate(console, "letter", chance.randrange(4)),
        lambda: operate(console, "move", chance.choice((-1, 1))),
        lambda: operate(console, "previous"),
        lambda: press(console, chance.choice(keys)),
    ]
    for habit in chance.choices(habits, [12, 4, 3, 3, 1, 8], k=120):
        if console.lesson.recapping:
            operate(console, "previous")
        habit()
        if chance.random() < 0.7:  # otherwise the next press comes within the same frame
            tick(console, 0.1)
            check_the_card(console)
        console.dialogs.close()
    tick(console, 0.1)
    finish(console)


@pytest.mark.parametrize("view", [ViewName.ROOM, ViewName.SIMPLE, ViewName.CABINETS])
def test_it_asks_for_no_name_keeps_no_record_and_gives_the_machine_back(view):
    console = console_for("tiny")
    operate(console, "trial")
    before = console.copy_machine().trainer()
    navigation.open_view(console, view)
    started(console)
    assert console.dialogs.current is None
    finish(console)
    operate(console, "next")
    assert console.lesson is None and console.view is ViewName.ROOM and console.dialogs.current is None
    assert not console.logbook.results.lessons and console.logbook.should_ask
    navigation.open_view(console, ViewName.CABINETS)
    assert_same_state(console.trainer.hardware, before.hardware)


@pytest.mark.parametrize("size", [(360, 640), (1280, 720)])
def test_it_is_played_by_touching_the_card_and_ends_in_the_story(size):
    host = Host("tiny", size)
    console = host.console
    navigation.open_view(console, ViewName.ROOM)
    host.send()
    host.click(host.pixel(next(key for key in host.panel.screen.keys if key.control == "june").rect.center))
    for _press in range(30):
        if not console.lesson:
            break
        screen = host.panel.screen
        assert len(screen.part("card").layout.pages) == 1
        assert all(paragraph.text in screen.spoken for paragraph in console.lesson.card.paragraphs)
        (suggested,) = (key for key in screen.keys if key.suggested)
        host.click(host.pixel(suggested.rect.center))
    assert console.lesson is None and console.dialogs.story_card == 0


def test_the_frame_of_the_press_that_ends_a_step_shows_its_closing_card():
    host = Host("room", (1280, 720))
    lesson = started(host.console).lesson
    host.send()
    closed = []
    while not lesson.recapping:
        (suggested,) = (key for key in host.panel.screen.keys if key.suggested)
        place = host.pixel(suggested.rect.center)
        host.panel.frame(host.canvas, [PointerDown(place), PointerUp(place)], 0.1)
        first_frame = host.panel.screen.spoken
        if suggested.control != "next" and not lesson.unmet_checks():
            host.send()
            assert lesson.passed and host.panel.screen.spoken == first_frame
            closed.append(lesson.number)
        host.send()
    assert closed == list(range(6))


@pytest.mark.parametrize("is_finished", [True, False])
def test_free_play_goes_on_with_the_machine_that_the_visitor_taught(is_finished):
    console = started(console_for("demo"))
    while not console.trainer.hardware.corrections:
        follow_the_green_key(console)
    if is_finished:
        finish(console)
    operate(console, "leave")
    answers = "".join(console.trainer.hardware.look(light).response for light in console.slides.light)
    assert answers == (LETTERS if is_finished else "CCCC")


@pytest.mark.parametrize("way_out", [lambda console: operate(console, "quit"), lambda console: lesson_begun(console)])
def test_taught_work_is_saved_only_when_it_could_be_lost(way_out):
    console = console_for("demo")
    show.show_picture(console, 255 * np.eye(20, dtype=np.uint8))
    operate(console, "teach", "2", act=teach.teach_by_digit)
    taught = console.copy_machine().trainer()
    assert console.unsaved and taught.examples
    started(console)
    assert not list(console.folder.glob("*.mark1"))
    way_out(console)
    [saved] = console.folder.glob("*.mark1")
    assert_same_state(Trainer.load(saved).hardware, taught.hardware)


def lesson_begun(console):
    menu.choose_lesson(console, menu.full_name("1"))
    tick(console, 0.1)


def test_after_leave_the_focus_is_on_a_harmless_key():
    host = Host("room", (1280, 720))
    started(host.console)
    host.send()
    while getattr(host.panel.screen.focus, "control", None) != "leave":
        host.press("Tab")
    host.press("Return")
    assert host.panel.screen.focus.control == "letter"


def test_a_kiosk_forgets_a_visitor_who_walks_away():
    console = Console(console_for("tiny").trainer, "tiny", lesson_menu=menu.choose_lesson, kiosk=True)
    navigation.open_view(console, ViewName.ROOM)
    panel, canvas = Panel(console), RecordingCanvas((640, 360))
    started(console)
    while not console.trainer.hardware.corrections:
        follow_the_green_key(console)
    panel.frame(canvas, [], console.exhibit.idle_seconds + 1)
    assert panel.console.lesson is None and not panel.console.trainer.hardware.corrections


def lesson_from(tmp_path, text):
    (tmp_path / "mine.yaml").write_text(f"title: Mine\n{text}", "utf-8")
    return read_lesson(tmp_path / "mine.yaml")


def test_a_teachers_lesson_goes_between_the_room_and_the_cabinets(tmp_path):
    lesson = lesson_from(
        tmp_path,
        """steps:
  - {view: room, setup: [task room, letter 3], say: Go., offer: [correct], check: [turned > 0], solution: [correct]}
  - {say: "It was {earlier.letter}.", highlight: dials}
""",
    )
    console = console_for("tiny")
    seen = []
    autoplay(console, lesson, lambda session: seen.append((console.view, session.words)))
    assert seen[0] == (ViewName.ROOM, "Go.") and seen[-1] == (ViewName.CABINETS, "It was X.")


@pytest.mark.parametrize(
    ("step", "complaint"),
    [
        ("highlight: racks", "step 1.*no 'racks' in this step's view"),
        ("view: room, highlight: scope", "Choose from: board"),
        ("offer: [letter]", "'letter' does not work with 'view: machine'"),
        ("view: room, offer: [rewire]", "'rewire' does not work with 'view: room'"),
        ("view: room, setup: [plane xor]", "the room shows only the machine"),
        (
            "view: room, setup: [task room response.layout=full response.units=0 response.code=shortest]",
            "the room holds only a machine of 1960",
        ),
        ("view: room, setup: [task room, walk garden]", "'walk garden' cannot be done here"),
    ],
)
def test_a_step_that_does_not_suit_its_view_is_refused(tmp_path, step, complaint):
    with pytest.raises(Mark1Error, match=complaint):
        autoplay(console_for("tiny"), lesson_from(tmp_path, f"steps:\n  - {{say: Look., {step}}}\n"), lambda _: None)
