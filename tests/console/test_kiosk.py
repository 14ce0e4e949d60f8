"""The kiosk. scripts/simulations/soak_kiosk.py makes the long random run, and the last tests here a short one."""

import pytest
from recording_canvas import RecordingCanvas

from mark1.console import navigation
from mark1.console.actions import files
from mark1.console.host_requests import Request
from mark1.console.simple.visit import News
from mark1.console.views import ViewName
from mark1.i18n import language
from mark1.panel.kit import events
from scripts.simulations.scripted_visitor import Visitor, opening_console
from scripts.simulations.soak_kiosk import RandomVisitor, soak

QUICK = {"data.count": 8}


@pytest.fixture
def visitor():
    return Visitor(opening_console(kiosk=True, changes=QUICK), RecordingCanvas((1280, 720)), frame_seconds=0.25)


def chord(*keys, ctrl=True, shift=True):
    return [events.KeyDown(key, ctrl=ctrl, shift=shift) for key in keys]


@pytest.mark.parametrize("inside", [False, True])
def test_only_the_curators_chord_quits(visitor, inside, tmp_path):
    visitor.draw("heart")
    visitor.tap("TEACH IT SOMETHING NEW")
    if inside:
        visitor.tap("LOOK INSIDE")
    visitor.frame([events.Quit(), events.KeyDown("Q", ctrl=True), events.KeyDown("S", ctrl=True)])
    visitor.frame(chord("F2", "F12", shift=False))
    visitor.frame([*chord("F2"), events.KeyUp("F2"), *chord("F12"), events.KeyUp("F12")])
    assert Request.QUIT not in visitor.console.requests
    visitor.frame(chord("F2", "F12"))
    assert Request.QUIT in visitor.console.requests
    assert not list(tmp_path.rglob("*.mark1"))


def test_it_forgets_the_visitor_after_a_minute_and_not_before(visitor):
    visitor.draw("heart")
    visitor.tap("TEACH IT SOMETHING NEW")
    visitor.tap("Language")
    visitor.tap("Polski")
    visitor.wait(59)
    assert len(visitor.console.trainer.classes) == 5 and language.current() == "pl"
    visitor.wait(2)
    assert len(visitor.console.trainer.classes) == 4 and language.current() == "en"
    assert visitor.visit.learning.opening and visitor.visit.pad.sketch is None


def test_it_shows_off_until_it_is_touched(visitor):
    visitor.wait(12)
    assert visitor.visit.news is News.SHOWING_OFF and visitor.console.monitor.shown.light.any()
    visitor.tap("CLEAR")
    visitor.wait(12)
    assert not visitor.console.monitor.shown.light.any()


@pytest.mark.slow
def test_a_short_random_run():
    visitor, _ = soak(2000, 1, QUICK, events_of_a_visitor=1000)
    assert visitor.seen["simple"] and visitor.seen["cabinets"]


def test_random_gestures_in_the_close_up_leave_nothing_behind():
    visitor = RandomVisitor(2, QUICK)
    for _ in range(150):
        navigation.open_view(visitor.console, ViewName.UNIT)
        visitor.frame()
        visitor.do_something()
    assert visitor.seen["close-up"] > 50
    visitor.leave_it_alone()


def test_the_random_run_notices_a_file(monkeypatch, tmp_path):
    def write(visitor):
        visitor.count += 1
        files.snapshot.write(tmp_path / "left.mark1", visitor.console.trainer.snapshot())

    monkeypatch.setattr(RandomVisitor, "do_something", write)
    with pytest.raises(AssertionError, match="it wrote"):
        soak(1, 0, QUICK, events_of_a_visitor=5)
