"""The table of controls, the hint line, and the inspector's words."""

from helpers import console_for

from mark1.console.actions import run, show, teach
from mark1.console.controls import CONTROLS
from mark1.console.hints import hint
from mark1.console.host_requests import Request, Switch
from mark1.console.narration import story
from mark1.console.operating import operate, press


def test_the_story_adds_up():
    console = console_for("tiny")
    run.run_for(console, 5)
    before = console.trainer.hardware.memory.positions[0, :8].copy()
    operate(console, "trial")
    terms, total = dict(story(console).lines)["SUMS"].replace("−", "-").rstrip(".").split(": ")[1].split(" = ")
    assert [int(term) for term in terms.split()] == before[console.monitor.shown.a_units].tolist()
    assert int(total) == console.monitor.shown.sums[0]


def test_every_control_has_a_tip_and_keys_of_its_own():
    keys = [key for control in CONTROLS.values() for key in control.keys.split()]
    assert len(keys) == len(set(keys)) and all(control.tip and control.keys for control in CONTROLS.values())


def test_advice_on_drawings_follows_what_has_been_taught(taught):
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
