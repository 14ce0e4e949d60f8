"""One unit, close up, as a visitor works it."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from ngspice import needs_ngspice, printed_by_ngspice
from rigs import Host, Rig, afresh

from mark1.console import navigation
from mark1.console.actions import close_up, run, show
from mark1.console.operating import operate
from mark1.console.probe_points import Node, ProbePoint, probe_points
from mark1.console.views import ViewName
from mark1.exports.spice import netlist
from mark1.hosts.desktop.pygame_canvas import PygameCanvas
from mark1.lessons.script import built_in_lessons
from mark1.lessons.session import Session
from mark1.panel.close_up.weight_chassis import POTENTIOMETER, RESISTOR
from mark1.panel.kit.events import KeyDown, KeyUp, PointerDown, PointerMove, PointerUp
from mark1.panel.kit.focus import place_to_press

SMALL = (640, 360)
UPRIGHT = (360, 640)
WIDE = (1280, 720)
FIRING = 0  # of `tiny`, on its second slide
SILENT = 1


def at_the_cabinets(size=WIDE, changes=None):
    host = Host("tiny", size, changes)
    show.show_slide(host.console, 1)
    if size == UPRIGHT:
        host.send()
        host.click_on("MEMORY")
    host.send()
    return host


def opened(size=SMALL, changes=None, column=FIRING):
    host = Host("tiny", size, changes)
    show.show_slide(host.console, 1)
    close_up.open_dial(host.console, column)
    host.send()
    return host


def dial(host, column):
    return host.pixel(host.panel.screen.part("dials").grid.centres[column])


def on_the_apparatus(host, place):
    return host.pixel(host.panel.screen.part("weight").easel.in_layout(place))


def said_at(host, node):
    close_up.place_probe(host.console, ProbePoint(node))
    return host.panel.screen.spoken


def wipers(host):
    return host.console.trainer.hardware.memory.positions[0]


@pytest.mark.parametrize("size", [WIDE, UPRIGHT])
def test_a_trembling_tap_opens_a_dial_without_turning_it_and_the_way_back_leaves_its_unit_open(size):
    host = at_the_cabinets(size, {"memory.travel": 128})
    x, y = dial(host, 5)
    host.send(PointerDown((x, y)), PointerMove((x, y - 3)), PointerUp((x, y - 3)))
    assert host.console.view is ViewName.UNIT and host.panel.screen.spoken.startswith("A5.")
    assert not wipers(host).any()
    host.click(host.pixel(host.panel.screen.keys[0].rect.center))
    assert host.console.view is ViewName.CABINETS and host.console.selection.a_unit == 5


def test_a_drag_or_a_right_click_stays_at_the_cabinets():
    host = at_the_cabinets()
    x, y = dial(host, 2)
    host.send(PointerDown((x, y)), PointerMove((x, y - 46)), PointerUp((x, y - 46)))
    host.click(dial(host, 3), right_button=True)
    assert (host.console.view, host.console.selection.a_unit, wipers(host)[2]) == (ViewName.CABINETS, 3, 3)


def test_a_tap_on_the_bias_opens_it():
    host = at_the_cabinets(changes={"response.bias": True})
    host.click(dial(host, 8))
    host.press("=", typed="=")
    assert "always closed" in said_at(host, Node.COIL) and wipers(host)[8] == 1


def test_it_goes_back_to_the_view_that_it_was_opened_from():
    host = Host("tiny", SMALL)
    for view in (ViewName.SIMPLE, ViewName.CABINETS):
        navigation.open_view(host.console, view)
        navigation.open_view(host.console, ViewName.UNIT)
        host.press("A")
        host.press("Escape")
        assert host.console.view is view


def test_the_keyboard_alone_opens_it_probes_and_turns():
    host = Host("tiny", SMALL)
    for key, modifiers in (("A", {}), ("A", {}), ("C", {"shift": True}), ("=", {}), ("]", {"shift": True})):
        host.press(key, **modifiers)
    assert host.panel.screen.spoken.startswith("A1. Resistor:") and wipers(host)[1] == 1
    while not (host.panel.screen.focus and host.panel.screen.focus.label == "Probe: Plus supply"):
        host.panel.frame(host.canvas, [KeyDown("Tab"), KeyUp("Tab")], 0.1)
        assert host.panel.screen.focus.label != "Probe: Level to beat"  # the last, so it has been missed
    host.press("Return")
    assert "Plus supply: +11.00 V" in host.panel.screen.spoken


@pytest.mark.parametrize("size", [SMALL, UPRIGHT, WIDE])
def test_every_point_has_a_key_that_puts_the_probe_there(size):
    host = opened(size, {"plugboard.excitatory": 7})
    reached = set()
    for key in host.panel.screen.keys:
        if key.label.startswith("Probe: "):
            place = place_to_press(key)
            host.panel.screen.spot_at(place).press(place, False)
            reached.add(host.console.selection.probe)
    assert reached == set(probe_points(8))


def test_a_touch_probes_the_nearest_part_and_a_drag_turns_the_wiper():
    host = opened(UPRIGHT)
    x, y = on_the_apparatus(host, POTENTIOMETER)
    host.send(PointerDown((x, y)), PointerMove((x, y - 46)), PointerUp((x, y - 46)))
    host.click(on_the_apparatus(host, RESISTOR))
    assert "+5.50 V ÷ 100 k\u2126 = +55.0 µA" in host.panel.screen.spoken  # 3 of 6 steps, of 11 V
    assert "+5.500 V" in host.canvas.words


def test_an_open_contact_carries_nothing():
    host = opened(column=SILENT)
    operate(host.console, "dial", 3)
    assert "Wiper: +5.500 V" in said_at(host, Node.WIPER)
    assert "Resistor: 0 V. The contact is open" in said_at(host, Node.RESISTOR)


def test_step_reveals_one_stage_at_a_time_and_the_volts_stay_those_of_the_trial():
    host = opened()
    column = int(np.flatnonzero(_first_trial().moved[0])[0])
    close_up.open_dial(host.console, column)
    said = []
    for _ in range(6):
        host.press("Right")
        said.append(said_at(host, Node.OUTPUT))
    assert [words.startswith(f"A{column}. R-unit's input: —") for words in said] == [True] * 3 + [False] * 3
    assert "the contact closes" in said[2] and "the R-unit is off" in said[4] and "turns the wiper from 0 to" in said[5]
    assert wipers(host)[column] and "Wiper: 0 V" in said_at(host, Node.WIPER)


def _first_trial():
    return Host("tiny", SMALL).console.trainer.step()


def test_the_gears_turn_only_with_the_wiper_and_a_paused_machine_is_not_drawn_again():
    rig = Rig("tiny", size=SMALL)
    close_up.open_dial(rig.console, int(np.flatnonzero(_first_trial().moved[0])[0]))
    pictures = []
    for _ in range(6):
        operate(rig.console, "step")
        rig.settle()
        easel = rig.view.part("weight").easel
        corner = np.multiply(easel.in_layout((170, 10)), rig.view.scale).tolist()
        gears = rig.surface.subsurface((*corner, 270 * easel.scale, 120 * easel.scale))
        pictures.append(rig.pygame.image.tobytes(gears, "RGB"))
    assert len(set(pictures[:5])) == 1 and pictures[5] != pictures[4]
    assert not rig.desktop.frame(rig.surface, [], 0.1)


def test_each_frame_of_a_run_is_as_if_drawn_afresh():
    rig = Rig("tiny", size=SMALL)
    close_up.open_dial(rig.console, int(np.flatnonzero(_first_trial().moved[0])[0]))
    run.start(rig.console)
    twin = PygameCanvas.off_screen(SMALL)
    for _ in range(15):
        if rig.desktop.frame(rig.surface, [], 0.1):
            afresh(rig.view).draw(twin)
            assert np.array_equal(PygameCanvas(rig.surface).to_array(), twin.to_array())
    assert rig.console.trainer.hardware.corrections


@needs_ngspice
def test_ngspice_gives_the_volts_on_the_meter():
    host = opened(changes={"circuit.enabled": True, "circuit.tolerance": 0.2, "circuit.feedback": 100_000})
    operate(host.console, "dial", 4)
    Path("unit.cir").write_text(netlist(host.console.trainer.hardware, host.console.monitor.shown.light), "utf-8")
    assert f"input: {printed_by_ngspice(Path('unit.cir'))['v(r0)']:+.3f} V" in said_at(host, Node.OUTPUT)


@pytest.mark.parametrize(
    ("changes", "node", "words"),
    [
        ({"response.layout": "full"}, Node.REFERENCE, "strongest rival"),
        ({"response.layout": "rival-sets", "circuit.enabled": True, "circuit.offset": 0.1}, Node.REFERENCE, "offset"),
        ({"response.layout": "halves", "response.bias": True}, Node.REFERENCE, "strongest rival"),
        ({"circuit.enabled": True, "circuit.bus": "mean"}, Node.BUS, "The mean"),
        ({"association.pulled": 1}, Node.COIL, "pulled from its socket"),
        ({"memory.jammed": 1}, Node.WIPER, "jammed"),
        ({"plugboard.excitatory": 30}, Node.CELL, "lux"),
    ],
)
def test_it_shows_every_kind_of_machine(changes, node, words):
    host = opened(SMALL, changes)
    run.run_for(host.console, 3)
    host.console.playback.pause()
    assert words in said_at(host, node)
    for _ in range(9):
        host.panel.frame(host.canvas, [KeyDown("A"), KeyUp("A"), KeyDown("Right"), KeyUp("Right")], 0.1)


def test_a_unit_in_no_source_set_has_no_dial_to_probe():
    host = opened()
    with host.console.editing():
        host.console.trainer.hardware.memory.fitted[:, FIRING] = False
    host.send()
    assert "Wiper: —. It is in no source set" in said_at(host, Node.WIPER) and "source set" in host.canvas.words


def test_the_probe_brings_up_the_cords_that_do_not_fit():
    host = opened(changes={"plugboard.excitatory": 19})
    operate(host.console, "probe", ProbePoint(Node.CORD, 19), act=close_up.place_probe)
    host.send()
    assert "17-20/20" in host.canvas.words


def test_it_closes_when_there_are_no_dials_to_show():
    host = opened()
    host.press("D")
    assert host.console.view is ViewName.CABINETS
    host.press("Escape")  # it asks for the first class
    host.press("C", shift=True)
    assert host.console.view is ViewName.CABINETS and "no dials" in host.console.messages.text


def test_a_lesson_keeps_its_own_view():
    host = Host("tiny", WIDE)
    Session(host.console, built_in_lessons()["2-motor"])
    host.send()
    host.click(dial(host, 0))
    assert host.console.view is ViewName.CABINETS
    Session(host.console, built_in_lessons()["12-circuit"])
    host.press("Escape")
    assert host.console.view is ViewName.UNIT
    operate(host.console, "leave")
    assert host.console.view is ViewName.CABINETS


def test_the_command_line_opens_it(cli):
    cli("panel", "tiny", "--view", "unit", "--size", "640x360", "--screenshot", "unit.png")
    cli("panel", "tiny", "--size", "640x360", "--screenshot", "cabinets.png")
    assert Path("unit.png").read_bytes() != Path("cabinets.png").read_bytes()


def test_it_is_not_imported_before_it_is_opened():
    program = "import sys, mark1.hosts.browser.host; sys.exit('mark1.panel.close_up' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
