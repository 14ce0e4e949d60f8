"""A visit follows the console, whatever replaces the machine. tests/panel/simple/ works it through the screen."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import console_for, drawing, picture_folder

from mark1 import Machine
from mark1.console import navigation
from mark1.console.actions import files, run, show
from mark1.console.console import Console
from mark1.console.operating import choose, operate
from mark1.console.simple import sentences
from mark1.console.simple.icons import ink_of_slide, typical_slide
from mark1.console.simple.visit import Visit
from mark1.console.views import ViewName
from mark1.errors import Mark1Error
from mark1.lessons.script import Lesson, Step
from mark1.lessons.session import Session

ZIGZAG = [(0.2, 0.8), (0.35, 0.2), (0.5, 0.8), (0.65, 0.2), (0.8, 0.8)]
LESSON = Lesson(name="short", title="Short", steps=[Step(setup=["task tiny"], say="Look.")])


def arrive(console):
    navigation.open_view(console, ViewName.SIMPLE)
    return Visit(console)


def draw(visit):
    visit.put_pen_down(ZIGZAG[0])
    for place in ZIGZAG[1:]:
        visit.move_pen(place)
    visit.pad.lift_pen()
    visit.look_at_pad()


def wipers(console):
    return console.trainer.hardware.memory.positions.tolist()


@pytest.fixture
def visit(monkeypatch):
    """The visitor has drawn something, and taught it as a fifth class."""
    monkeypatch.setattr("mark1.training.practice.TRIALS", 40)
    console = console_for("welcome", {"data.count": 4})
    run.run_for(console, 16)
    console.playback.pause()
    visit = arrive(console)
    draw(visit)
    visit.teach_new_class()
    return visit


def open_a_smaller_machine(visit, name="small"):
    Machine("tiny").save(f"{name}.mark1")
    files.drop(visit.console, f"{name}.mark1")
    visit.tick(0)


@pytest.mark.parametrize("name", ["small", "welcome"])
@pytest.mark.parametrize("opened", ["ask_why", "ask_for_name", "turn_class_page", None])
def test_nothing_is_left_of_a_machine_that_has_been_replaced(visit, opened, name):
    if opened:
        visit.notice_touch()
        getattr(visit, opened)()
    open_a_smaller_machine(visit, name)
    assert not visit.card_is_open and not visit.learning.under_way and not visit.class_page
    assert visit.pad.sketch is None and visit.news is None and visit.judgement is None
    assert sentences.answer(visit).headline == "It knows nothing yet"
    visit.ask_to_start_again()
    assert len(visit.console.trainer.classes) == 2


def test_while_it_practises_the_answer_is_that_of_the_slide_in_the_eye(visit):
    answers = set()
    while visit.tick(0.13) or visit.learning.practice:
        assert visit.console.trainer.classes[visit.judgement.best] == visit.seen.response
        answers.add(visit.seen.response)
    assert len(answers) > 1


def test_back_in_the_cabinets_undoes_one_drawing_at_a_time(visit):
    console = visit.console
    visit.notice_touch()
    after_the_first = wipers(console)
    visit.clear()
    draw(visit)
    visit.tap_class(0)
    visit.look_inside()
    assert len(console.trainer.examples) == 2 and not visit.learning.under_way
    operate(console, "back")
    assert len(console.trainer.examples) == 1 and wipers(console) == after_the_first


def test_lessons_lead_back_to_the_visitors_view_machine_and_drawing(visit):
    console = visit.console
    visit.notice_touch()
    before = wipers(console)
    for _ in range(2):
        Session(console, LESSON)
        assert console.view is ViewName.CABINETS and console.task == "tiny"
    assert len(list(console.folder.iterdir())) == 1  # in case the window is closed during the lesson
    operate(console, "leave")
    assert console.view is ViewName.SIMPLE and wipers(console) == before
    assert sentences.answer(visit).headline == "It says: thing 1" and visit.pad.sketch
    visit.ask_to_start_again()
    choose(console, 0)
    assert len(console.trainer.classes) == 4


def test_a_lesson_that_cannot_be_set_up_changes_nothing(visit):
    visit.notice_touch()
    before = wipers(visit.console)
    with pytest.raises(Mark1Error):
        Session(visit.console, Lesson(name="bad", title="Bad", steps=[Step(setup=["task tiny", "slide 99"], say="")]))
    assert (visit.console.lesson, visit.console.view, wipers(visit.console)) == (None, ViewName.SIMPLE, before)


@pytest.mark.parametrize(("afterwards", "task"), [("why", "welcome"), ("drawings", "drawings"), ("dial", "tiny")])
def test_the_simple_view_keeps_a_machine_that_the_visitor_made_their_own_after_a_lesson(visit, afterwards, task):
    console = visit.console
    visit.look_inside()
    Session(console, LESSON)
    for control in ("leave", "a-unit", afterwards):
        operate(console, control)
    assert console.view is ViewName.CABINETS
    operate(console, "simple")
    assert console.task == task


def test_a_kiosk_loses_no_teaching_to_a_lesson_in_the_cabinets():
    console = Console(console_for("gates").trainer, "gates", kiosk=True)
    operate(console, "dial", 1, 0)
    before = wipers(console)
    Session(console, LESSON)
    operate(console, "leave")
    assert wipers(console) == before


def test_a_machine_whose_pictures_have_moved_keeps_its_icons_and_its_old_answers():
    machine = Machine(data=picture_folder("pictures"))
    machine.train()
    machine.save("m.mark1")
    shutil.move("pictures", "elsewhere")
    trainer, _ = files.loaded_trainer(Path("m.mark1"))
    visit = arrive(Console(trainer, "m", kiosk=True))
    icons = {name: ink_of_slide(trainer, typical_slide(trainer, number)) for number, name in enumerate(trainer.classes)}
    middles = {name: icon[9:11, 9:11].mean() for name, icon in icons.items()}
    assert middles["cross"] > 0.3 and middles["ring"] == 0
    assert visit.console.chart.points[-1].train is None  # no score is claimed for stand-ins
    visit.tick(3)
    assert np.array_equal(visit.seen.light, trainer.class_picture(1))  # the kiosk shows off
    visit.notice_touch()
    draw(visit)
    visit.teach_new_class()
    visit.notice_touch()
    assert sentences.answer(visit).headline == "It says: thing 1"
    for name in ("ring", "cross"):
        assert trainer.look(trainer.light(np.asarray(drawing(name)))).response == name


def test_a_machine_that_was_put_aside_comes_back_the_same_each_time(visit):
    console = visit.console
    visit.notice_touch()
    aside = console.copy_machine()
    strokes = list(console.monitor.sketch.strokes)
    for _ in range(2):
        show.stroke(console, (0.1, 0.1), (0.9, 0.1))
        console.selection.choose_a_unit(3)
        console.playback.start()
        console.bring_back(aside)
        assert console.monitor.sketch.strokes == strokes
        assert not console.selection.inspecting and not console.playback.running


def test_a_step_that_was_waiting_is_not_set_up_on_the_visitors_machine(visit):
    console = visit.console
    Session(console, Lesson(name="two", title="Two", steps=LESSON.steps * 2))
    operate(console, "next")
    operate(console, "leave")
    visit.tick(0)
    assert console.task == "welcome"
