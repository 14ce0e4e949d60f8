"""Whatever erases work can be undone, or asks first. And what is opened is seen."""

import numpy as np
import pytest
from helpers import console_for, drawing

from mark1.console import navigation
from mark1.console.actions import files, scenes, show
from mark1.console.controls import KEYS
from mark1.console.operating import choose, operate, press, tick
from mark1.console.scenes.current import Scene
from mark1.console.views import ViewName
from mark1.lessons.script import Lesson, Step
from mark1.lessons.session import Session
from mark1.training.trainer import Trainer


def taught_console():
    console = console_for("tiny")
    show.show_picture(console, np.asarray(drawing("ring")))
    operate(console, "teach", 0)
    console.take_up(console.trainer)  # as after a reload, with nothing yet for BACK to undo
    show.show_slide(console, len(console.slides) - 1)
    console.selection.choose_a_unit(0)
    return console


def work_in(trainer):
    hardware = trainer.hardware
    labels = [example.label for example in trainer.examples]
    return hardware.memory.positions.tolist(), hardware.plugboard.table().tolist(), labels


def test_after_any_key_the_work_is_there_or_comes_back_or_is_in_a_file():
    for key in KEYS:
        console = taught_console()
        before = work_in(console.trainer)
        press(console, key)
        console.dialogs.close()
        console.playback.pause()
        tick(console, 0)
        if work_in(console.trainer) != before:
            operate(console, "leave" if console.views.in_demonstration else "back")
        saved = sorted(console.folder.glob("*.mark1"))
        assert before in [work_in(trainer) for trainer in (console.trainer, *map(Trainer.load, saved))], key
        for path in saved:
            path.unlink()


def test_many_turns_of_a_dial_are_undone_together():
    console = taught_console()
    before = work_in(console.trainer)
    for _ in range(3):
        operate(console, "dial", -1)
    operate(console, "back")
    assert work_in(console.trainer) == before


def test_a_picture_that_back_takes_out_of_the_tray_can_be_taught_again():
    console = taught_console()
    show.show_picture(console, np.asarray(drawing("cross")))
    operate(console, "teach", 1)
    before = work_in(console.trainer)
    operate(console, "back")
    operate(console, "teach", 1)
    assert work_in(console.trainer) == before


@pytest.mark.parametrize("control", ["clear", "points"])
def test_points_that_were_placed_by_hand_are_erased_only_after_a_question(control):
    console = console_for("tiny")
    navigation.open_scene(console, Scene.PLANE)
    operate(console, "clear")
    scenes.place_point(console, 0.5, 0.5)
    operate(console, control)
    press(console, "Return")
    assert console.scenes.plane.points.tolist() == [[0.5, 0.5]]
    operate(console, control)
    choose(console, 0)
    assert len(console.scenes.plane.points) != 1


def test_leaving_a_lesson_asks_only_if_drawings_would_go_with_it():
    console = console_for("tiny")
    navigation.open_view(console, ViewName.SIMPLE)
    Session(console, Lesson(name="draw", title="Draw", steps=[Step(say="Teach it.", offer=["teach"])]))
    show.show_picture(console, np.asarray(drawing("ring")))
    operate(console, "teach", 0)
    operate(console, "leave")
    press(console, "Return")
    assert console.lesson and console.trainer.examples
    operate(console, "leave")
    choose(console, 0)
    assert not console.lesson


@pytest.mark.parametrize("name", ["ring.png", "runs/panel/tiny.mark1"])
def test_a_file_that_is_opened_in_the_plane_is_seen(name):
    console = console_for("tiny")
    drawing("ring").save("ring.png")
    files.save(console)
    navigation.open_scene(console, Scene.PLANE)
    files.drop(console, name)
    tick(console, 0)
    assert console.scenes.current is Scene.MACHINE and name.split("/")[-1] in console.messages.text
