"""Keys: their names, and what holding one does."""

import pytest
from helpers import console_for
from recording_canvas import RecordingCanvas
from rigs import Host

from mark1.console.scenes.current import Scene
from mark1.console.views import ViewName
from mark1.panel.kit.events import KeyDown, KeyUp
from mark1.panel.kit.key_names import key_name
from mark1.panel.panel import Panel


@pytest.mark.parametrize(
    ("event", "name"),
    [
        (KeyDown("A", "A", shift=True), "Shift+A"),
        (KeyDown("S", ctrl=True), "Ctrl+S"),
        (KeyDown("/", "?", shift=True), "?"),
        (KeyDown("&", "1", shift=True), "1"),  # a French keyboard
        (KeyDown("Space", " ", shift=True), "Space"),
    ],
)
def test_keys_are_named_as_the_table_of_controls_names_them(event, name):
    assert key_name(event) == name


def test_holding_the_plane_key_changes_the_scene_once():
    console = console_for("tiny")
    panel = Panel(console)
    canvas = RecordingCanvas((640, 360))
    panel.frame(canvas, [KeyDown("F5"), KeyDown("F5"), KeyUp("F5")], 0)
    panel.frame(canvas, [], 0)
    assert console.scenes.current is Scene.PLANE
    panel.frame(canvas, [KeyDown("F5"), KeyUp("F5")], 0)
    assert console.scenes.current is Scene.MACHINE


def test_a_key_that_is_held_through_a_change_of_screen_does_not_change_it_back():
    host = Host("tiny", (640, 360))
    host.send(KeyDown("Home"))
    host.send(KeyDown("Home"), KeyUp("Home"))
    assert host.console.view is ViewName.SIMPLE
    host.press("Home")
    assert host.console.view is ViewName.CABINETS
