"""The meters of a machine with a circuit are voltmeters."""

from helpers import console_for
from recording_canvas import RecordingCanvas

from mark1.console.actions import run
from mark1.panel.cabinets.cabinet_screen import CabinetScreen


def test_the_meters_show_each_bus_to_the_millivolt():
    console = console_for("circuit", {"data.count": 3, "circuit.offset": 0.1})
    run.run_for(console, 20)
    canvas = RecordingCanvas((1920, 1080))
    CabinetScreen(console).draw(canvas)
    texts = [text for text, *_ in canvas.given("text")]
    for volts in console.monitor.shown.volts:
        assert f"{volts:+.3f} V".replace("-", "−") in texts
