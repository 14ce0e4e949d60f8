"""The kiosk. scripts/simulations/soak_kiosk.py makes the long random run, and the last tests here a short one."""

from itertools import groupby

import numpy as np
import pytest
from recording_canvas import RecordingCanvas

from mark1.console import navigation
from mark1.console.actions import files
from mark1.console.console import Console
from mark1.console.exhibit import Exhibit
from mark1.console.host_requests import Request
from mark1.console.kiosk import Kiosk
from mark1.console.operating import operate, tick
from mark1.console.room import Place
from mark1.console.simple.visit import News
from mark1.console.views import ViewName
from mark1.i18n import language
from mark1.panel import invitation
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
    pad = visitor.box_of("Drawing pad")[:2] + 50
    visitor.draw("heart")
    visitor.tap("TEACH IT SOMETHING NEW")
    visitor.tap("Language")
    visitor.tap("Polski")
    visitor.wait(59)
    assert len(visitor.console.trainer.classes) == 5 and language.current() == "pl"
    visitor.wait(2)
    assert visitor.panel.is_showing_off and "Touch to begin" in visitor.canvas.words
    visitor.stroke(np.array([pad]))
    assert len(visitor.console.trainer.classes) == 4 and language.current() == "en"
    assert visitor.visit.learning.opening and visitor.visit.pad.sketch is None


def test_it_shows_off_until_it_is_touched(visitor):
    visitor.wait(12)
    assert visitor.visit.news is News.SHOWING_OFF and visitor.console.monitor.shown.light.any()
    visitor.tap("CLEAR")
    visitor.wait(12)
    assert not visitor.console.monitor.shown.light.any()


def test_the_show_goes_down_to_one_unit_and_back_while_the_machine_learns():
    console = opening_console("tiny", kiosk=True)
    kiosk = Kiosk(console)
    console = kiosk.console_for_nobody(console)
    stops, trials_close_up = [], set()
    while not kiosk.wait(0.1):
        tick(console, 0.1)
        stops.append(console.view if console.is_close_up else (console.room.place, console.room.doors_open))
        if console.is_close_up:
            trials_close_up.add(console.trainer.hardware.trials)
    way_in = [(Place.ROOM, False), (Place.ROOM, True), (Place.DOORS, True), (Place.RACKS, True), (Place.UNIT, True)]
    way_out = [(Place.RACKS, True), (Place.ROOM, True), (Place.ROOM, False)]
    assert [stop for stop, _ in groupby(stops)] == [*way_in, ViewName.UNIT, *way_out]
    assert len(trials_close_up) > 1


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (1920, 1080)])
@pytest.mark.parametrize("view", [ViewName.ROOM, ViewName.UNIT])
def test_the_invitation_hides_the_keys_and_cuts_nothing(size, view):
    console = opening_console("room")
    navigation.open_view(console, view)
    screen = Visitor(console, RecordingCanvas(size)).panel.screen
    top, bottom = invitation.plates(screen, size)
    for part in screen.parts:
        is_hidden = part.rect.bottom <= top.bottom + 0.01 or part.rect.top >= bottom.top - 0.01
        is_whole = top.bottom - 0.01 <= part.rect.top and part.rect.bottom <= bottom.top + 0.01
        if part.name in ("sign", "keys", "hand-keys"):
            assert is_hidden, part.name
        elif part.rect.width * part.rect.height < 0.9 * top.width * bottom.bottom and part.name != "sheet":
            assert is_hidden or is_whole, part.name


def test_a_long_title_beside_a_logo_is_whole_on_a_phone():
    exhibit = Exhibit(
        {"en": "Machines That Learn: from the Perceptron to Our Own Day"}, logo=np.zeros((40, 40, 3), np.uint8)
    )
    console = Console(opening_console("tiny").trainer, "tiny", exhibit=exhibit)
    navigation.open_view(console, ViewName.SIMPLE)
    assert exhibit.title["en"] in Visitor(console, RecordingCanvas((360, 640))).canvas.words


def test_with_the_room_hidden_it_waits_in_the_opening_view():
    exhibit = Exhibit(idle_seconds=10, hidden=frozenset({"room"}))
    console = Console(opening_console("tiny").trainer, "tiny", kiosk=True, absent=frozenset({"sound"}), exhibit=exhibit)
    visitor = Visitor(console, RecordingCanvas((1280, 720)), frame_seconds=6)
    visitor.frame()
    assert visitor.console is not console and not visitor.panel.is_showing_off
    assert (visitor.console.view, visitor.console.absent) == (ViewName.CABINETS, {"sound"})


def test_a_kiosk_that_opens_in_the_room_keeps_the_curators_machine_for_the_other_views():
    console = opening_console(kiosk=True, changes=QUICK)
    navigation.open_view(console, ViewName.ROOM)
    fresh = Kiosk(console).fresh_console(console)
    assert (fresh.task, fresh.view) == ("room", ViewName.ROOM)
    navigation.open_view(fresh, ViewName.SIMPLE)
    assert fresh.task == "welcome" and fresh.playback.running


def test_the_curators_chord_quits_the_show_too(visitor):
    visitor.panel.frame(visitor.canvas, [], 60)
    assert visitor.panel.is_showing_off
    visitor.frame(chord("F2", "F12"))
    assert Request.QUIT in visitor.console.requests


@pytest.mark.slow
def test_a_short_random_run():
    visitor, _ = soak(2000, 1, QUICK, events_of_a_visitor=1000, frames_of_show=20)
    assert visitor.seen["simple"] and visitor.seen["cabinets"]


@pytest.mark.parametrize(
    ("control", "place"),
    [
        ("close-up", "close-up"),
        ("room", "room"),
        ("june", "demonstration"),
        ("story", "story"),
        ("webcam", "webcam on"),
    ],
)
def test_random_gestures_leave_nothing_behind(control, place):
    visitor = RandomVisitor(2, QUICK, frames_of_show=3)
    for _ in range(4):
        visitor.panel.forget_visitor()
        operate(visitor.console, control)
        visitor.wait(2 * visitor.frame_seconds)
        for _ in range(15):
            visitor.do_something()
    assert visitor.seen[place] >= 4
    visitor.leave_it_alone()


def test_the_random_run_notices_a_file(monkeypatch, tmp_path):
    def write(visitor):
        visitor.count += 1
        files.snapshot.write(tmp_path / "left.mark1", visitor.console.trainer.snapshot())

    monkeypatch.setattr(RandomVisitor, "do_something", write)
    with pytest.raises(AssertionError, match="it wrote"):
        soak(1, 0, QUICK, events_of_a_visitor=5, frames_of_show=1)
