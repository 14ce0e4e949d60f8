"""RUN, STEP, and the passing of time."""

import numpy as np
import pytest
from helpers import assert_same_state, console_for

from mark1 import Machine
from mark1.console import dial_readings
from mark1.console.actions import run, show
from mark1.console.monitor import Stage
from mark1.console.narration import story
from mark1.console.operating import operate, press, tick
from mark1.console.playback import PACES


@pytest.mark.parametrize("pace", [PACES[2], PACES[-1]])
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
    assert_same_state(console.trainer.hardware, Machine.load("run/machine.mark1").trainer.hardware)


def test_dials_wait_for_the_last_stage_then_only_driven_ones_turn():
    console = console_for("demo")
    for stage in Stage:
        operate(console, "step")
        assert (
            console.monitor.stage == stage
            and len(story(console).lines) == stage + 1
            and not dial_readings.wipers(console, 0).any()
        )
    for _ in range(5):
        tick(console, 0.1)
    active = console.trainer.hardware.response.inputs(console.monitor.shown.a_units)[0]
    assert np.abs(dial_readings.wipers(console, 0)) == pytest.approx(0.5 * active)  # 0.4 s into a step of 0.8 s
    assert console.trainer.hardware.trials == 1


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


def test_the_panel_says_when_dials_go_to_their_averages_and_back():
    console = console_for("demo", {"reinforcement.averaging": True})
    run.run_for(console, 100_000)
    assert "averages" in console.messages.text
    press(console, "Right")
    assert "go back" in console.messages.text


@pytest.mark.parametrize("pace", [PACES[0], PACES[-1]])
def test_all_that_is_on_show_is_of_one_trial(pace):
    console = console_for("demo")
    console.playback.set_pace(pace)
    show.stroke(console, (0.2, 0.2), (0.8, 0.8))
    operate(console, "run")
    for _ in range(30):
        tick(console, 0.1, budget=0)
        monitor = console.monitor
        shown = monitor.shown
        assert monitor.picture is None and np.array_equal(shown.light, console.slides.light[monitor.slide])
        assert shown.target == console.trainer.classes[console.slides.targets[monitor.slide]]
        dials = dial_readings.wipers_seen(console, 0)[console.trainer.hardware.response.inputs(shown.a_units)[0]]
        assert dials.sum() == shown.sums[0]
