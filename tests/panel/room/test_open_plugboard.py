"""What is behind the room's doors."""

import numpy as np
from helpers import console_for
from recording_canvas import RecordingCanvas

from mark1.panel.kit.geometry import Rect
from mark1.panel.kit.painter import Painter
from mark1.panel.kit.style import Style
from mark1.panel.room.open_plugboard import OpenPlugboard


def opened(console):
    plugboard, canvas = OpenPlugboard(console, Rect(0, 0, 210, 350), Style()), RecordingCanvas((210, 350))
    plugboard.draw_background(Painter(canvas, 1))
    plugboard.draw(Painter(canvas, 1))
    return plugboard, canvas


def test_every_cord_hangs_and_each_unit_has_a_jack_of_its_own():
    console = console_for("demo")
    board, tangle = console.trainer.hardware.plugboard, opened(console)[0].tangle
    assert sorted(tangle.wires) == list(range(len(board)))
    for units, end in ((board.s_unit, 0), (board.a_unit, -1)):
        jacks = [tuple(jack) for jack in tangle.paths[:, end].round(3)]
        assert len(set(zip(units[tangle.wires], jacks))) == len(set(jacks)) == len(np.unique(units))


def test_a_touch_follows_the_cord_there():
    console = console_for("demo")
    plugboard, _ = opened(console)
    plugboard.spots[-1].press(tuple(plugboard.tangle.paths[-1, 10] + 0.5), False)
    assert console.selection.cord == plugboard.tangle.wires[-1] and "This cord runs" in console.messages.text


def test_a_machine_with_a_hundred_thousand_cords_says_how_many_hang():
    changes = {"association.units": 12_500, "plugboard.fan_out": 0, "response.layout": "full"}
    _, canvas = opened(console_for("demo", changes))
    assert canvas.place_of("16,000 of 100,000 cords")
