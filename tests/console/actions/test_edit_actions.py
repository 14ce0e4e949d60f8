"""Dials, cords and knobs."""

import numpy as np
import pytest
from helpers import console_for

from mark1.console.actions import edit, inspect, run
from mark1.console.operating import operate, press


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


def test_a_refused_cord_gives_a_message_and_changes_nothing():
    console = console_for("tiny")
    before = console.trainer.hardware.plugboard[0]
    operate(console, "cord", 0, 400, act=edit.move_cord)
    assert console.messages.alarm and not console.unsaved
    assert console.trainer.hardware.plugboard[0] == before
