"""The meter's scale is on show, and the words are true of the delta rule."""

import pytest
from helpers import assert_same_state, console_for
from rigs import Host

from mark1.console import narration
from mark1.console.actions import edit, inspect, run, teach
from mark1.errors import Mark1Error


def words_after_a_trial(console):
    console.present(console.trainer.step())
    console.monitor.stage = max(type(console.monitor.stage))
    return dict(narration.story(console).lines)


def test_a_trial_is_told_by_its_level_and_its_error():
    console = console_for("adaline")
    assert words_after_a_trial(console)["MOTORS"] == "It should be +60, so the error is +60. 7 dials turn up."
    words = words_after_a_trial(console)  # G shares five switches and the bias with T, at 8 steps each
    assert words["VERDICT"] == "The nearest level is +60: 'T'. Wrong."
    assert words["MOTORS"].startswith("It should be 0, so the error is −48.")
    inspect.why(console)
    assert dict(narration.story(console).lines)["ANSWER"] == "The nearest level is +60: 'T'."


def test_the_motors_rest_when_it_is_close_enough():
    console = console_for("adaline")
    run.run_for(console, 1000)
    assert words_after_a_trial(console)["MOTORS"] == "Close enough to the level, so they rest."


def test_the_levels_stand_beside_the_keys_and_a_new_class_spreads_them_anew():
    host = Host("adaline")
    assert host.canvas.place_of("+60") and host.canvas.place_of("−60")
    teach.add_class(host.console, "L")
    host.console.dialogs.current.options[0].act()
    assert host.console.trainer.hardware.levels[:, 0].tolist() == [60, 20, -20, -60]


def test_a_trial_can_be_undone():
    one, other = console_for("adaline"), console_for("adaline")
    run.run_for(one, 9)
    run.back(one)
    run.run_for(other, 8)
    assert_same_state(one.trainer.hardware, other.trainer.hardware)


@pytest.mark.parametrize(
    ("key", "stops"), [("response.threshold", [0, 1]), ("reinforcement.system", ["alpha", "beta"])]
)
def test_a_knob_that_plays_no_part_says_so(key, stops):
    with pytest.raises(Mark1Error, match=r"nearest level|delta rule"):
        edit.turn_setting(console_for("adaline"), key, stops, 1)
