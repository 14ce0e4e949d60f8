"""Paths, zoom, large text, forcing, and dialogs, on the recording canvas."""

import numpy as np
import pytest
from helpers import console_for
from recording_canvas import RecordingCanvas
from rigs import Host

from mark1.console.actions import inspect, run, show, teach
from mark1.console.dialogs import Menu, Option
from mark1.console.host_requests import Switch
from mark1.console.operating import operate, press
from mark1.console.plates import CABINETS
from mark1.console.signal_path import signal_path
from mark1.files.resources import LESSONS
from mark1.lessons.script import Lesson, Step, read_lesson
from mark1.lessons.session import Session
from mark1.panel.cabinets.cabinet_screen import CabinetScreen
from mark1.panel.kit.events import PointerLeave, PointerMove, Redraw, TextTyped
from mark1.panel.panel import Panel
from mark1.training import runs
from mark1.training.explaining import explain

TEN_DIGITS = {"data.figures": list("0123456789"), "data.count": 2, "response.layout": "full", "association.units": 600}


def drawn(console, size=(1024, 768)):
    canvas = RecordingCanvas(size)
    view = CabinetScreen(console)
    view.draw(canvas)
    return canvas, view


def smallest_text(console):
    canvas, view = drawn(console)
    assert all(spot.label for part in view.parts for spot in part.spots if part.name != "card")
    return min(size for text, _, _, size in canvas.given("text") if text)


@pytest.mark.parametrize(("task", "changes"), [("tiny", {}), ("alphabet", {"data.count": 2}), ("demo", TEN_DIGITS)])
def test_large_text_is_never_under_sixteen_pixels(task, changes):
    console = console_for(task, changes)
    run.run_for(console, 5)
    assert smallest_text(console) < 16
    operate(console, "large")
    for cabinet in [*CABINETS, None]:
        console.selection.zoom_to(cabinet)
        assert smallest_text(console) >= 16
    for control in ("why", "a-unit", "weights", "forcing", "help", "task", "new-class", "plane"):
        operate(console, control)
        assert smallest_text(console) >= 16
        operate(console, "close")


@pytest.mark.parametrize("path", sorted(LESSONS.glob("*.yaml")), ids=lambda path: path.stem)
def test_lessons_in_large_text_too(path):
    console = console_for("tiny")
    operate(console, "large")
    Session(console, read_lesson(path))
    assert smallest_text(console) >= 16


def test_pointing_at_a_cell_lights_what_is_wired_to_it_and_covers_nothing():
    host = Host("demo")
    board = host.console.trainer.hardware.plugboard
    host.send(PointerMove(host.pixel(host.panel.screen.part("sensory").grid.centres[150])))
    wired = {int(a_unit) for s_unit, a_unit in zip(board.s_unit, board.a_unit) if s_unit == 150}
    assert set(np.flatnonzero(signal_path(host.console).a_units)) == wired
    assert len(wired) in {len(sprites) for sprites, _ in host.canvas.given("sprites")}
    for _ in range(10):
        host.send()
    assert host.canvas.given("darken") and "[B]" not in host.canvas.words and not host.panel.busy
    host.send(PointerLeave())
    assert signal_path(host.console) is None


def test_a_lamps_path_adds_up_to_its_sum():
    host = Host("demo")
    run.run_for(host.console, 30)
    show.show_slide(host.console, 3)
    host.send()
    lamp = [spot for spot in host.panel.screen.part("response").spots if spot.control == "r-unit"][1]
    host.send(PointerMove(host.pixel(lamp.rect.center)))
    wipers = host.console.trainer.hardware.memory.positions[1]
    assert wipers[:-1][signal_path(host.console).a_units].sum() + wipers[-1] == host.console.monitor.shown.sums[1] != 0


def test_a_plate_zooms_its_cabinet_and_a_key_does_too():
    host = Host("tiny")
    host.click_on("MEMORY")
    assert host.panel.screen.part("dials").rect.width * host.panel.screen.scale == pytest.approx(1920)
    host.click_on("ALL CABINETS")
    assert host.console.selection.zoomed is None
    host.press("F10")
    assert host.console.selection.zoomed == "sensory"


def test_every_classs_picture_changes_as_it_learns():
    console = console_for("demo")
    operate(console, "weights")

    def pictures():
        run.run_for(console, 20)
        return [image for image, box in drawn(console)[0].given("picture") if image.shape[0] == 20 and box.left > 400]

    first, later = pictures(), pictures()
    assert len(first) == 4 and not any(np.array_equal(one, other) for one, other in zip(first, later))


@pytest.mark.parametrize("way", [1, -1])
def test_forcing_turns_only_that_units_active_dials_and_is_undone(way):
    console = console_for("demo")
    show.show_slide(console, 0)
    hardware = console.trainer.hardware
    operate(console, "force", way, 1)
    active = hardware.response.inputs(console.monitor.shown.a_units)[1]
    assert np.array_equal(np.sign(hardware.memory.positions[1]), way * active)
    assert hardware.trials == 1 and not hardware.memory.positions[0].any()
    operate(console, "back")
    assert console.trainer.hardware.trials == 0 and not console.trainer.hardware.memory.positions.any()


def test_dials_that_have_turned_since_the_sum_show_both_values():
    console = console_for("tiny")
    operate(console, "trial")
    console.animation.skip_to_end()
    words = drawn(console)[0].words
    assert "0→" in words and "before the motors ran" in words


def test_a_lesson_dims_all_but_its_target_and_what_it_needs():
    console = console_for("tiny")
    Session(
        console,
        Lesson(
            name="l", title="L", steps=[Step(say="Draw.", highlight="dials", offer=["draw"], check=["drawing = yes"])]
        ),
    )
    canvas, view = drawn(console, (1280, 720))
    corners = {(box.left, box.top) for box, _ in canvas.given("darken")}
    dimmed = {part.name for part in view.parts if (round(part.rect.left), round(part.rect.top)) in corners}
    assert dimmed == {"plugboard", "response", "meters", "inspector"}


def test_window_keys_work_in_a_menu_and_only_escape_leaves_the_full_screen():
    console = console_for("tiny")
    for key in ("T", "F11", "F4"):
        press(console, key)
    assert console.dialogs.current and {Switch.FULLSCREEN, Switch.LARGE} <= console.switches.on
    operate(console, "close")
    operate(console, "close")  # as a lesson's setup may
    assert Switch.FULLSCREEN in console.switches
    press(console, "Escape")
    assert Switch.FULLSCREEN not in console.switches


def test_a_refused_name_keeps_its_entry_open_and_a_pointer_can_type():
    host = Host("drawings")
    host.click_on("NEW CLASS")
    host.press("Return")
    assert "needs a name" in host.canvas.words
    host.send(TextTyped("z"))
    for cap in ("o", "x", "←", "o", "ENTER"):
        host.click_on(cap)
    assert host.console.trainer.classes == ["zoo"] and not host.console.dialogs.current


def test_a_long_menu_wraps_and_is_paged_by_pointer():
    host = Host("tiny")
    chosen = []
    options = [Option("long " * 15 + f"end{n}", lambda n=n: chosen.append(n)) for n in range(15)]
    host.console.dialogs.open(Menu("Many", "", options))
    host.send(Redraw())
    host.click_on("MORE")
    host.click_on(next(text for text, *_ in host.canvas.given("text") if text.endswith("end14")))
    assert chosen == [14]


def test_a_digit_teaches_the_class_of_that_name():
    console = console_for("demo", TEN_DIGITS)
    show.show_slide(console, 0)
    for digit in "70":
        press(console, digit)
        assert console.monitor.shown.target == digit
    assert teach.digit_keys(["cat", "7", "dog"]) == {"1": 0, "7": 1, "3": 2}


@pytest.mark.parametrize("size", [(1280, 720), (1366, 650)])
def test_a_step_that_speaks_of_the_tray_shows_it(size):
    console = console_for("tiny")
    Session(console, read_lesson(LESSONS / "2-motor.yaml"), 1)
    view = CabinetScreen(console)
    view.draw(RecordingCanvas(size))
    assert "Pick a slide" in console.lesson.words and view.part("sensory").has_tray


@pytest.mark.parametrize(
    ("settings", "a_unit", "told"),
    [
        (
            {"response.code": "error-correcting", "response.reading": "nearest", "memory.start_spread": 8},
            0,
            "The nearest word is",
        ),
        ({"response.layout": "halves", "response.compare": "means"}, 0, "Their dials average, as 0 half | 1 half"),
        ({"response.sources": ["0-9", "20-120"]}, 15, "in no source set"),
        ({"response.layout": "rival-sets", "response.compare": "means"}, 0, "The largest mean wins"),
        ({"response.layout": "rival-sets", "association.units": 3000, "plugboard.fan_out": 0}, 2999, "A2560-2999"),
        (
            {"response.layout": "rival-sets", "data.figures": list("ABCDEFGHIJKLMNOPQR"), "data.count": 2},
            0,
            "512 dials",
        ),
    ],
)
def test_the_panel_tells_how_each_kind_of_machine_answers(settings, a_unit, told):
    console = console_for("demo", {"data.count": 5} | settings)
    written = []

    def look():
        canvas = RecordingCanvas((1280, 720))
        Panel(console).draw(canvas)
        written.append(canvas.words)

    run.run_for(console, 3)
    look()
    operate(console, "why")
    look()
    inspect.choose_a_unit(console, a_unit)
    look()
    assert told in " ".join(" ".join(written).split())
    console.chart.write(console.trainer, always=True)
    assert console.chart.points[-1].train == runs.evaluate(console.trainer, part="train").accuracy
    light = console.slides.light[0]
    assert console.trainer.classes[explain(console.trainer, light).best] == console.trainer.look(light).response
