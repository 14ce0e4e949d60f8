"""What the kit promises for every screen: one trial to a frame, nothing kept of an old machine, and room for more."""

import ast
from pathlib import Path

import numpy as np
import pytest
from helpers import console_for
from rigs import Host, afresh

from mark1.console import navigation
from mark1.console.actions import run
from mark1.console.operating import operate
from mark1.console.playback import PACES
from mark1.console.views import ViewName
from mark1.hosts.browser.description import describe
from mark1.hosts.desktop.pygame_canvas import PygameCanvas
from mark1.lessons.script import Lesson, Step
from mark1.lessons.session import Session
from mark1.panel import kit, panel
from mark1.panel.cabinets import cabinet_screen
from mark1.panel.cabinets.meter_cabinet import MeterCabinet
from mark1.panel.kit.colours import IVORY
from mark1.panel.kit.events import KeyUp, PointerDown, PointerMove, PointerUp
from mark1.panel.kit.geometry import Rect
from mark1.panel.kit.overlays import Overlays
from mark1.panel.kit.part import Part
from mark1.panel.kit.screen import Layout, Screen
from mark1.panel.panel import Panel
from scripts.simulations.scripted_visitor import Visitor, opening_console

WIDE = (640, 360)
UPRIGHT = (360, 640)
ENDLESS = {"data.count": 12, "reinforcement.mode": "forced", "training.epochs": 10**6}
FAST_CLOCK = 1 / 60
SLOW_CLOCK = 0.3


@pytest.fixture(autouse=True)
def meters_with_no_past(monkeypatch):
    """Their range follows recent sums, and is written under them. A new screen has seen no recent sums."""
    monkeypatch.setattr(MeterCabinet, "_choose_range", lambda self, sums: 2000)


def assert_shows_the_present(canvas, screen):
    """`screen` is another than the one that drew on the canvas. It is given the time to come to rest."""
    whole = PygameCanvas.off_screen(canvas.size)
    screen.draw(whole, seconds=1000)
    rows, columns = np.nonzero((canvas.to_array() != whole.to_array()).any(axis=2))
    places = [screen.in_units(pixel) for pixel in zip(columns[::50], rows[::50])]
    assert not len(rows), {part.name for part in screen.parts for place in places if part.rect.contains(place)}


def watch_it_run(console, size, paces=PACES):
    shown = Panel(console)
    canvas = PygameCanvas.off_screen(size)
    run.start(console)
    shown.frame(canvas, [], 0)
    witness = afresh(shown.screen)
    for pace in paces:
        console.playback.set_pace(pace)
        shown.draw(canvas)
        seconds_unseen = 0
        for seconds in (FAST_CLOCK, FAST_CLOCK, FAST_CLOCK, SLOW_CLOCK, SLOW_CLOCK):
            before = canvas.to_array()
            if shown.frame(canvas, [], seconds):
                seconds_unseen = 0
                assert_shows_the_present(canvas, witness)
            else:  # the last frame stays whole, and only for a moment
                seconds_unseen += seconds
                assert np.array_equal(canvas.to_array(), before) and seconds_unseen <= FAST_CLOCK
    assert_shows_the_present(canvas, afresh(shown.screen))
    assert console.playback.running and console.trainer.hardware.trials > 3


def test_each_frame_of_the_cabinets_shows_one_trial_at_every_speed():
    watch_it_run(console_for("demo", ENDLESS), WIDE)


@pytest.mark.parametrize("zoomed", [None, "sensory", "plugboard", "dials", "meters", "desk"])
def test_so_does_each_bay_of_a_phone(zoomed):
    console = console_for("demo", ENDLESS)
    console.selection.zoom_to(zoomed)
    watch_it_run(console, UPRIGHT, PACES if zoomed is None else [4, 60])


@pytest.mark.parametrize("control", ["weights", "a-unit", "r-unit", "large", "rewire"])
def test_and_whatever_else_is_open(control):
    console = console_for("demo", {**ENDLESS, "association.units": 24, "response.layout": "full"})
    operate(console, control)
    watch_it_run(console, WIDE, [4, 60])


def test_and_a_lessons_card():
    console = console_for("tiny", ENDLESS)
    step = Step(say="{trials} trials", highlight="dials", offer=["run"], check=["trials >= 100000000"])
    Session(console, Lesson(name="l", title="L", steps=[step]))
    watch_it_run(console, WIDE, [4, 60])


@pytest.mark.parametrize("seconds", [FAST_CLOCK, SLOW_CLOCK])
@pytest.mark.parametrize("size", [WIDE, UPRIGHT])
def test_each_frame_of_the_simple_view_shows_one_trial(size, seconds):
    canvas = PygameCanvas.off_screen(size)
    visitor = Visitor(opening_console(changes={"data.count": 12}), canvas, seconds)

    def watch_it_learn():
        for _ in range(3):
            visitor.frame()
            assert visitor.visit.learning.under_way
            assert_shows_the_present(canvas, afresh(visitor.panel.screen))

    watch_it_learn()
    visitor.draw("heart")
    visitor.tap("TEACH IT SOMETHING NEW")
    watch_it_learn()


def test_the_lamps_of_one_trial_do_not_linger_into_the_next():
    console = console_for("demo", ENDLESS)
    shown = Panel(console)
    canvas = PygameCanvas.off_screen(WIDE)
    for _ in range(3):
        operate(console, "trial")
        shown.frame(canvas, [], FAST_CLOCK)
        assert_shows_the_present(canvas, afresh(shown.screen))


def test_within_a_trial_lamps_warm_up():
    host = Host("demo")
    operate(host.console, "step")
    host.send()
    operate(host.console, "trial")
    host.panel.frame(host.canvas, [], FAST_CLOCK)
    assert host.panel.screen.part("dials").moving


def test_a_quick_machine_is_shown_thirty_times_a_second_but_a_key_is_answered_at_once():
    host = Host("tiny", (640, 360), ENDLESS)
    host.console.playback.set_pace(250)
    run.start(host.console)
    assert sum(host.panel.frame(host.canvas, [], FAST_CLOCK) for _ in range(10)) == 5
    assert all(host.panel.frame(host.canvas, [KeyUp("A")], FAST_CLOCK) for _ in range(3))


def test_quick_frames_take_turns_to_make_trials_and_to_draw_and_the_machine_loses_no_time(monkeypatch):
    monkeypatch.setattr(cabinet_screen, "WORK_SECONDS", 1000)
    host = Host("tiny", WIDE, ENDLESS)
    unwatched = console_for("tiny", ENDLESS)
    for console in (host.console, unwatched):
        console.playback.set_pace(250)
        run.start(console)
    hardware = host.console.trainer.hardware
    for _ in range(11):
        before = hardware.trials
        assert host.panel.frame(host.canvas, [], FAST_CLOCK) == (hardware.trials == before)
        run.advance(unwatched, FAST_CLOCK, budget=1000)
    assert hardware.trials == unwatched.trainer.hardware.trials


def test_a_frame_in_which_only_the_motors_turn_leaves_the_other_parts_alone():
    host = Host("demo")
    host.console.playback.set_pace(1)
    run.start(host.console)
    host.send()
    trials = host.console.trainer.hardware.trials
    host.canvas.calls.clear()
    assert host.panel.frame(host.canvas, [], FAST_CLOCK) and host.console.trainer.hardware.trials == trials
    assert not {"RUN", "PAUSE", "cords"} & set(host.canvas.words.split())


@pytest.mark.parametrize("view", ViewName)
@pytest.mark.parametrize("size", [WIDE, UPRIGHT])
def test_nothing_is_kept_of_a_machine_that_was_replaced(view, size):
    console = console_for("alphabet", {"response.layout": "full", "association.units": 700, "data.count": 2})
    run.run_for(console, 30)
    console.playback.pause()
    canvas = PygameCanvas.off_screen(size)
    visitor = Visitor(console, canvas)
    console.selection.choose_a_unit(600)
    navigation.open_view(console, view)
    visitor.frame()
    if view is ViewName.SIMPLE:
        visitor.draw("heart")
        visitor.tap("WHY?")
    held = next((spot for spot in visitor.panel.screen.controls if spot.drag), visitor.panel.screen.controls[0])
    place = tuple(np.multiply(held.rect.center, visitor.panel.screen.scale))
    if view is not ViewName.SIMPLE:
        visitor.frame([PointerDown(place)])
    console.install(console_for("tiny").trainer, "tiny")
    visitor.frame([PointerMove((place[0], place[1] - 20)), PointerUp(place)])
    assert not console.monitor.shown.light.any() and not console.trainer.hardware.memory.positions.any()
    assert_shows_the_present(canvas, afresh(visitor.panel.screen))


def test_nothing_is_left_of_the_screen_before():
    canvas = PygameCanvas.off_screen(WIDE)
    visitor = Visitor(console_for("tiny"), canvas)
    for key in ("SIMPLE VIEW", "LOOK INSIDE", "SIMPLE VIEW"):
        visitor.tap(key)
        assert_shows_the_present(canvas, afresh(visitor.panel.screen))


class Counter(Part):
    def state(self):
        return self.console.trainer.hardware.trials

    def draw(self, painter):
        painter.text(f"{self.state()} so far", self.rect.center, 20, IVORY)
        self.key(painter, Rect(10, 10, 90, 40), "trial")
        self.key(painter, Rect(110, 10, 90, 40), "task")


class CounterScreen(Screen):
    @staticmethod
    def is_wanted(console, window):
        return window.size == (400, 400)

    def lay_out(self, size):
        outline = Rect(0, 0, 400, 400)
        return Layout(1, outline, [(Counter, outline), (Overlays, outline)])

    @property
    def spoken(self):
        return super().spoken or "A counter"


def test_a_new_screen_needs_one_line_elsewhere(monkeypatch):
    monkeypatch.setattr(panel, "SCREENS", [CounterScreen, *panel.SCREENS])
    host = Host("tiny", (400, 400))
    host.click_on("TRIAL")
    assert "1 so far" in host.canvas.words
    description = describe(host.panel)
    assert description["spoken"] == "A counter"
    assert description["keys"][0] == {
        "label": "TRIAL",
        "box": [10, 10, 90, 40],
        "place": [64, 30],
        "suggested": False,
        "takesPen": False,
    }
    host.send(PointerMove((20, 20)))
    host.panel.frame(host.canvas, [], 1)
    assert "[" in host.canvas.words  # its tooltip, which names its key
    host.click_on("TASK")
    labels = [key["label"] for key in describe(host.panel)["keys"]]
    assert "TRIAL" not in labels and labels.count("CLOSE") == 1
    host.press("Escape")
    assert not host.console.dialogs.current


def test_the_kit_imports_no_screen():
    for path in Path(kit.__file__).parent.glob("*.py"):
        imports = [node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.ImportFrom)]
        assert not [node.module for node in imports if node.level == 2], path.name
