"""The steps that ask for a drawing or a point are passed by keys alone."""

import numpy as np
import pytest
from rigs import Host

from mark1.files.resources import LESSONS
from mark1.lessons.script import read_lesson
from mark1.lessons.session import Session
from mark1.panel.kit.events import PadFocus

KEYS = {"<": "Left", ">": "Right", "^": "Up", "v": "Down", ".": "Space"}
CIRCLE = ".>>v>vvv<v<<<^<^^^>^>."
TRIANGLE = ".v>vv>vv>v<<<<<<^>^^>^^>^."


@pytest.fixture(params=[(1366, 650), (360, 640)], ids=["laptop", "phone"])
def host(request):
    host = Host("tiny", request.param)
    host.console.logbook.stop_asking()
    return host


def begin(host, file, step):
    session = Session(host.console, read_lesson(LESSONS / file))
    session.enter(step - 1)
    host.send()
    return session


def tab_to(host, label):
    screen = host.panel.screen
    for _ in screen.keys:
        if screen.focus and screen.focus.label == label:
            break
        host.press("Tab")
    assert screen.focus.label == label


def strike(host, signs):
    for sign in signs:
        host.press(KEYS[sign])


def test_the_drawings_of_lesson_3_are_taught(host):
    session = begin(host, "3-drawings.yaml", 1)
    for name, shape in [("circle", CIRCLE), ("triangle", TRIANGLE)] * 3:
        assert not session.passed
        tab_to(host, "The monitor: draw here")
        strike(host, shape)
        tab_to(host, name)
        host.press("Return")
    assert session.passed
    circle, triangle = host.console.slides.light[:2]
    assert not np.array_equal(circle, triangle)


def test_a_drawing_is_judged_once_the_pen_is_lifted(host):
    session = begin(host, "3-drawings.yaml", 4)
    host.press("1")
    tab_to(host, "The monitor: draw here")
    strike(host, ".>>>>vvvv<<<<^^^^")
    assert not session.passed
    strike(host, ".")
    assert session.passed and host.panel.screen.focus.label == "NEXT"


def test_the_point_of_lesson_4_is_placed(host):
    session = begin(host, "4-line.yaml", 6)
    plane = host.console.scenes.plane
    count = len(plane.points)
    tab_to(host, "The plane: place a point here")
    strike(host, "<<<<vvv..")
    assert len(plane.points) == count + 1 and plane.steps == 0
    assert plane.points[-1] == pytest.approx(np.array([-0.35, -0.35]) * plane.reach)
    assert session.passed


def test_the_pen_stays_on_the_pad_and_is_lifted_when_the_focus_leaves(host):
    begin(host, "3-drawings.yaml", 1)
    host.send(PadFocus(True))
    strike(host, "<" * 12)
    assert not host.console.monitor.shown.light.any()
    strike(host, ".vvv")
    assert host.console.dragging and host.console.monitor.shown.light.any()
    host.send(PadFocus(False))
    assert not host.console.dragging and not host.panel.screen.pen.is_down
