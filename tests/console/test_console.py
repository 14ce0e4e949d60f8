"""The panel's controls, worked without pixels."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import assert_same_state, console_for, drawing, picture_folder

from mark1 import Machine
from mark1.console.actions import edit, files, inspect, run, show, teach
from mark1.console.controls import CONTROLS
from mark1.console.hints import hint
from mark1.console.host_requests import Request, Switch
from mark1.console.messages import Kind
from mark1.console.monitor import Stage
from mark1.console.narration import story
from mark1.console.operating import choose, operate, press, tick
from mark1.console.playback import PACES
from mark1.console.sketch import Sketch, Stroke
from mark1.hardware.state import capture
from scripts.benchmarks import measure_drawings


def taught(*names):
    console = console_for("drawings")
    for number, name in enumerate(names):
        teach.add_class(console, name)
        show.show_picture(console, np.asarray(drawing(("ring", "cross", "ell")[number])))
        operate(console, "teach", number)
    return console


def drop(console, path):
    operate(console, "load", str(path), act=files.drop)
    tick(console, 0)


@pytest.mark.parametrize("pace", PACES[2:])
def test_a_panel_run_ends_with_the_wipers_of_train(cli, pace):
    changes = {"reinforcement.averaging": True, "retina.noise": 0.1, "training.jitter_shift": 1, "training.epochs": 3}
    cli(
        "train",
        "demo",
        "--seed",
        4,
        "--out",
        "run",
        "--no-report",
        *(f"--set={key}={value}" for key, value in changes.items()),
    )
    console = console_for("demo", changes | {"seed": 4})
    console.playback.set_pace(pace)
    for key in ["Right"] * 9 + ["Y", "A", "Left", "Shift+Right", "."]:
        press(console, key)
    show.stroke(console, (0.2, 0.2), (0.8, 0.8))
    press(console, "Space")
    while console.playback.running:
        tick(console, 0.1)
    assert_same_state(console.trainer.hardware, Machine.load("run/machine.mark1")._trainer.hardware)


def test_a_thousand_trials_are_undone_exactly_across_edits():
    console = console_for(
        "tiny", {"training.epochs": 9999, "retina.noise": 0.2, "retina.lag": 0.2, "memory.stall": 0.1}
    )
    states = []
    for trial in range(1250):
        if trial % 12 == 7:
            operate(console, "values", 1)
        states.append(capture(console.trainer.hardware))
        operate(console, "trial")
    for expected in states[:-1001:-1]:
        operate(console, "back")
        assert all(np.array_equal(value, expected[key]) for key, value in capture(console.trainer.hardware).items())
    run.run_for(console, 3000)
    assert len(console.history.checkpoints) <= 12 and len(console.chart.points) <= 160


def test_dials_wait_for_the_last_stage_then_only_driven_ones_turn():
    console = console_for("demo")
    for stage in Stage:
        operate(console, "step")
        assert console.monitor.stage == stage and len(story(console).lines) == stage + 1 and not console.wipers(0).any()
    for _ in range(5):
        tick(console, 0.1)
    active = console.trainer.hardware.response.inputs(console.monitor.shown.a_units)[0]
    assert np.abs(console.wipers(0)) == pytest.approx(0.5 * active)  # 0.4 s into a step of 0.8 s
    assert console.trainer.hardware.trials == 1


def test_the_story_adds_up():
    console = console_for("tiny")
    run.run_for(console, 5)
    before = console.trainer.hardware.memory.positions[0, :8].copy()
    operate(console, "trial")
    terms, total = dict(story(console).lines)["SUMS"].replace("−", "-").rstrip(".").split(": ")[1].split(" = ")
    assert [int(term) for term in terms.split()] == before[console.monitor.shown.a_units].tolist()
    assert int(total) == console.monitor.shown.sums[0]


def test_a_stall_does_not_make_the_machine_jump():
    console = console_for("demo")
    run.start(console)
    tick(console, 60)
    assert console.trainer.hardware.trials <= 2


def test_the_demo_learns_in_half_a_minute_and_tours_until_touched():
    console, seconds = console_for("demo"), 0
    run.start(console)
    console.playback.start_tour()
    while not console.playback.finished:
        tick(console, 0.05, budget=9)
        seconds += 0.05
    assert seconds < 30 and console.chart.points[-1].train == 1 and 135 / console.trainer.settings.memory.travel >= 5
    for _ in range(150):
        tick(console, 0.1)
    assert console.task == "letters" and console.playback.running
    press(console, "F4")
    assert not console.playback.touring


@pytest.mark.parametrize("names", measure_drawings.SETS)
def test_five_drawings_of_each_class_are_enough(names):
    assert np.mean([measure_drawings.generated(names, seed, tries=15) for seed in range(2)]) >= 0.9


def test_a_fast_stroke_leaves_no_gap_and_cells_can_be_flipped():
    console = console_for("tiny")
    show.stroke(console, (0.1, 0.5), (0.9, 0.5))
    assert console.monitor.shown.s_units.reshape(20, 20)[10, 2:18].all()
    show.stroke(console, (0.5, 0.4), (0.5, 0.6), erase=True)
    before = console.monitor.shown.s_units
    assert not before[210]
    show.flip(console, 0)
    assert np.flatnonzero(console.monitor.shown.s_units != before).tolist() == [0]


def test_a_new_class_adds_a_zeroed_bank_or_asks_to_regroup():
    console = taught("a", "b")
    before = console.trainer.hardware.memory.positions.copy()
    teach.add_class(console, "c")
    assert before.any() and np.array_equal(console.trainer.hardware.memory.positions, [*before, 0 * before[0]])

    console = console_for("letters")
    teach.add_class(console, "Q")
    assert console.dialogs.current and console.trainer.classes == ["E", "X"]
    choose(console, 0)
    assert console.trainer.hardware.response.units == 2 and console.playback.running


def test_the_tray_is_edited_exported_and_dropped_back():
    console = taught("../é", "no", "010")
    operate(console, "export")
    operate(console, "remove", 0)
    assert [example.label for example in console.trainer.examples] == ["no", "010"]
    drop(console, "runs/panel/drawings")
    assert sorted(console.trainer.classes) == ["../é", "010", "no"] and len(console.trainer.examples) == 3
    assert "earlier work is saved" in console.messages.text and console.playback.running


def test_quitting_saves_taught_work_or_asks():
    console = taught("a", "b")
    Path("runs").write_text("a file in the way")
    operate(console, "quit")
    assert Request.QUIT not in console.requests and "could not be saved" in console.dialogs.current.title
    Path("runs").unlink()
    press(console, "Ctrl+Q")
    assert Request.QUIT in console.requests and console.messages.kind is Kind.SAVED
    assert Machine.load("runs/panel/drawings.mark1").train()["n_train"] == 2


def test_bad_drops_give_a_message_and_change_nothing():
    console = console_for("tiny")
    run.run_for(console, 4)
    trainer = console.trainer
    Path("empty").mkdir()
    for name in ("a.png", "a.mark1", "a.txt", "a.zip", "a.yaml"):
        Path(name).write_text("PK nonsense")
    for name in ("a.png", "a.mark1", "a.txt", "a.zip", "a.yaml", "empty"):
        drop(console, name)
        assert console.messages.alarm and name in hint(console) and console.trainer is trainer


def test_a_machine_whose_pictures_are_gone_still_answers():
    machine = Machine(data=picture_folder("pics"))
    machine.train()
    machine.save("m.mark1")
    shutil.rmtree("pics")
    drawing("cross").save("x.png")
    console = console_for("tiny")
    drop(console, "m.mark1")
    assert "not found" in console.messages.text
    drop(console, "x.png")
    assert console.monitor.shown.response == "cross"


def test_tinkering_reaches_the_real_parts():
    console = console_for("tiny")
    operate(console, "slide")
    lit = int(np.flatnonzero(console.monitor.shown.s_units)[0])
    unit = int(np.flatnonzero(~console.monitor.shown.a_units)[0])
    inspect.choose_a_unit(console, unit)
    operate(console, "dial", 99)
    for _ in range(4):
        operate(console, "cord")
    edit.plug_cord(console, lit)
    assert console.monitor.shown.a_units[unit] and console.monitor.shown.sums[0] == 6
    operate(console, "sign")
    assert console.monitor.shown.sums[0] == 0
    for name in ("kill", "jam", "pull"):
        for _ in range(4):
            operate(console, name, 1)
    hardware = console.trainer.hardware
    assert (hardware.retina.dead.sum(), hardware.association.pulled.sum()) == (200, 4) and hardware.motors.jammed.any()
    assert hardware.plugboard[-1] == (lit, unit, -1)


def test_every_control_has_a_tip_and_keys_of_its_own():
    keys = [key for control in CONTROLS.values() for key in control.keys.split()]
    assert len(keys) == len(set(keys)) and all(control.tip and control.keys for control in CONTROLS.values())


@pytest.mark.parametrize("key", ["P", "K", "U"])
def test_after_damage_every_slide_is_shown_again_before_it_is_done(key):
    whole, console = console_for("demo"), console_for("demo")
    run.run_for(whole, 100_000)
    run.run_for(console, whole.trainer.hardware.trials - 1)
    press(console, key)
    run.run_for(console, 100_000)
    assert console.playback.finished and console.trainer.hardware.trials >= whole.trainer.hardware.trials - 1 + len(
        console.slides
    )


def test_the_panel_says_when_dials_go_to_their_averages_and_back():
    console = console_for("demo", {"reinforcement.averaging": True})
    run.run_for(console, 100_000)
    assert "averages" in console.messages.text
    press(console, "Right")
    assert "go back" in console.messages.text


def test_advice_on_drawings_follows_what_has_been_taught():
    console = console_for("drawings")
    teach.add_class(console, "ring")
    operate(console, "draw", (0.2, 0.2), (0.8, 0.8), act=show.stroke)
    assert "learned nothing" in hint(console)
    console = taught("ring", "cross")
    press(console, "C")
    assert "Teach about five" in hint(console)
    run.run_for(console, 100_000)
    press(console, "K")
    assert "Teach about five" not in hint(console)


def test_a_switch_lasts_and_a_request_is_taken_once():
    console = console_for("tiny")
    for key in ("F4", "F2", "S", "S"):
        press(console, key)
    assert console.switches.on == {Switch.LARGE} and CONTROLS["large"].lit(console)
    assert console.requests.take(Request.PHOTO)
    assert not console.requests.take(Request.PHOTO)


@pytest.mark.parametrize("pen", [4, 10, 24])
def test_a_stroke_inks_the_area_of_a_bar_with_round_ends(pen):
    sketch = Sketch()
    sketch.add(Stroke((0.2, 0.3), (0.5, 0.7)))  # 100 pixels long
    inked = (sketch.with_pen(pen).picture == 0).sum()
    assert inked == pytest.approx(100 * pen + np.pi * pen**2 / 4, rel=0.03)


def test_a_sketch_is_redrawn_from_its_strokes():
    console = console_for("tiny")
    for number, (start, end) in enumerate(np.random.default_rng(0).uniform(-0.2, 1.2, (12, 2, 2))):
        show.stroke(console, start, end, erase=number % 4 == 3)
    sketch = console.monitor.sketch
    assert len(sketch.strokes) == 12
    assert np.array_equal(sketch.with_pen(sketch.pen).picture, console.monitor.picture)
    assert sketch.picture[[0, -1]].all() and sketch.picture[:, [0, -1]].all()  # the rim stays paper


def test_the_tray_turns_back_when_its_last_page_is_emptied():
    console = taught("a")
    for _ in range(12):
        show.stroke(console, (0.2, 0.2), (0.8, 0.8))
        operate(console, "teach", 0)
    assert console.selection.tray_page == 1
    operate(console, "remove")
    assert console.selection.tray_page == 0


def test_a_refused_cord_gives_a_message_and_changes_nothing():
    console = console_for("tiny")
    before = console.trainer.hardware.plugboard[0]
    operate(console, "cord", 0, 400, act=edit.move_cord)
    assert console.messages.alarm and not console.unsaved
    assert console.trainer.hardware.plugboard[0] == before
