"""The panel, through pixels and events."""

import itertools
import random
import string
from pathlib import Path

import numpy as np
import pygame
import pytest
from helpers import drawing
from rigs import Host, Rig

from mark1.console import navigation
from mark1.console.actions import files, run, show
from mark1.console.host_requests import Request, Switch
from mark1.console.views import ViewName
from mark1.files.resources import LESSONS
from mark1.hosts.desktop.pygame_canvas import PygameCanvas
from mark1.hosts.desktop.pygame_events import NAMED_KEYS
from mark1.lessons.script import Lesson, Step, read_lesson
from mark1.lessons.session import Session
from mark1.panel.kit import sprites
from mark1.panel.kit.events import PointerDown, PointerUp


@pytest.mark.parametrize(("changes", "size"), [({}, (1280, 720)), ({"response.layout": "full"}, (1920, 1080))])
def test_cells_lamps_and_dials_show_the_machines_state(changes, size):
    rig = Rig("demo", changes, size)
    run.run_for(rig.console, 60)
    rig.console.playback.pause()
    rig.settle()
    shown, memory, dials = rig.console.monitor.shown, rig.console.trainer.hardware.memory, rig.view.part("dials")
    assert [rig.colour(place).g > 160 for place in rig.view.part("sensory").grid.centres] == shown.s_units.tolist()
    assert [
        rig.colour(np.add(c, dials.grid.lamp_pixels + 1) / rig.view.scale).r > 160 for c in dials.grid.lamp_corners
    ] == list(shown.a_units)
    wipers = memory.positions[0, :512] if changes else memory.positions.sum(axis=0)[:512]
    rings = [rig.colour(centre - (0.39 * dials.grid.size, 0)) for centre in dials.grid.centres]
    clear = np.abs(wipers) / memory.travel * sprites.SWEEP > 4
    assert clear.sum() > 30 and np.array_equal(np.array([c.b > c.r for c in rings])[clear], wipers[clear] > 0)
    assert not rig.desktop.busy and not rig.desktop.frame(rig.surface, [], 0.1)  # paused, it draws nothing


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (2560, 1080)])
@pytest.mark.parametrize(
    "changes",
    [{}, {"response.layout": "full"}, {"data.figures": list(string.ascii_letters), "response.layout": "full"}],
)
def test_no_control_is_clipped_or_overlaps_another(size, changes):
    rig = Rig("alphabet", {"data.count": 2, **changes}, size)
    for part in rig.view.parts:
        assert all(pygame.FRect(part.rect).inflate(1, 1).contains(spot.rect) for spot in part.spots)
        for one, other in itertools.combinations([spot for spot in part.spots if spot.control != "a-unit"], 2):
            assert not pygame.FRect(one.rect).inflate(-1, -1).colliderect(other.rect)


@pytest.mark.parametrize("size", [(1280, 720), (1366, 768), (1600, 900), (1920, 1080), (2560, 1440)])
def test_no_lettering_of_the_demo_is_cut_short(size, monkeypatch):
    written = []
    monkeypatch.setattr(PygameCanvas, "text", lambda _, text, *rest: written.append(text))
    Rig("demo", size=size)
    assert "triangle" in written and not [text for text in written if "…" in text]


def test_the_mouse_turns_a_dial_and_moves_and_cuts_a_cord():
    rig = Rig("tiny")
    hardware, centre = rig.console.trainer.hardware, rig.view.part("dials").grid.centres[5]
    rig.drag(centre, centre - (0, 46))
    assert rig.console.selection.a_unit == 5 and hardware.memory.positions[0, 5] == 3
    jacks, wire = rig.view.part("plugboard").grid.centres, int(hardware.plugboard.wires_to(5)[-1])
    rig.drag(jacks[hardware.plugboard[wire].s_unit], jacks[21])
    assert hardware.plugboard[wire].s_unit == 21
    rig.drag(jacks[21], (640, 600))
    assert len(hardware.plugboard.wires_to(5)) == 3


def test_the_key_that_opens_an_entry_is_not_typed_into_it():
    rig = Rig("drawings")
    for key, text in ((pygame.K_n, "n"), (pygame.K_e, "é"), (pygame.K_z, "z"), (pygame.K_RETURN, "")):
        rig.send(pygame.KEYDOWN, key=key, mod=0, unicode=text)
        rig.send(pygame.TEXTINPUT, text=text)
        rig.send(pygame.KEYUP, key=key)
    assert rig.console.trainer.classes == ["éz"]


def test_a_few_hundred_random_inputs(monkeypatch):
    assert len(batter(Rig("tiny", size=(640, 360)), 4, 300, monkeypatch)) > 1


def test_random_inputs_in_the_close_up(monkeypatch):
    rig = Rig("tiny", {"response.bias": True, "circuit.enabled": True}, (640, 360))
    views = []
    for seed in range(8):
        navigation.open_view(rig.console, ViewName.UNIT)
        rig.desktop.frame(rig.surface, [], 0.1)
        views += [view for (view, *_), *_ in batter(rig, seed, 30, monkeypatch)]
    assert ViewName.UNIT in views


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_twenty_thousand_random_inputs(seed, monkeypatch):
    rig = Rig(("tiny", "demo", "drawings", "alphabet")[seed], size=(640, 360))
    assert len(batter(rig, seed, 5000, monkeypatch)) > 30


@pytest.mark.slow
@pytest.mark.parametrize("name", ["2-motor", "4-line", "12-circuit"])
def test_random_inputs_in_a_lesson(name, monkeypatch):
    rig = Rig("tiny", size=(640, 360))
    for step in range(5):
        Session(rig.console, read_lesson(LESSONS / f"{name}.yaml"), step)
        batter(rig, step, 150, monkeypatch)


def test_a_lesson_waits_for_the_end_of_a_stroke():
    rig = Rig("tiny")
    lesson = Session(
        rig.console, Lesson(name="l", title="L", steps=[Step(say="", offer=["draw"], check=["drawing = yes"])])
    )
    rig.desktop.frame(rig.surface, [], 0.1)
    for kind, x, passed in (
        (pygame.MOUSEBUTTONDOWN, 90, False),
        (pygame.MOUSEMOTION, 150, False),
        (pygame.MOUSEBUTTONUP, 150, True),
    ):
        rig.send(kind, pos=(x * rig.view.scale, 150 * rig.view.scale), button=1)
        rig.desktop.frame(rig.surface, [], 0.1)
        assert lesson.passed == passed


def batter(rig, seed, inputs, monkeypatch):
    """Returns the states that the random inputs led through."""
    luck = random.Random(seed)
    monkeypatch.setattr(pygame.camera, "init", lambda: None)
    monkeypatch.setattr(pygame.camera, "list_cameras", list)  # never a real camera
    monkeypatch.setattr(run, "WORK_SECONDS", 0)
    drawing().save("p.png")
    Path("junk.mark1").write_text("junk")
    keys = [*(key for key in NAMED_KEYS if key != pygame.K_F3), *map(ord, string.ascii_lowercase + "123=-.,;?")]
    show.stroke(rig.console, (0, 0), (1, 1))
    worked = set()

    def place():
        spots = [spot for part in rig.view.parts for spot in part.spots]
        area = luck.choice(spots).rect if luck.random() < 0.7 else pygame.FRect(-50, -50, 1400, 900)
        return [luck.uniform(a, b) * rig.view.scale for a, b in ((area.left, area.right), (area.top, area.bottom))]

    for _ in range(inputs // 10):
        events = []
        for _ in range(10):
            kind, key, event = luck.random(), luck.choice(keys), pygame.Event
            if kind < 0.12:
                events.append(event(pygame.MOUSEBUTTONDOWN, pos=place(), button=luck.choice([1, 1, 1, 2, 3])))
            elif kind < 0.2:
                events.append(event(pygame.MOUSEBUTTONUP, pos=place(), button=1))
            elif kind < 0.6:
                events.append(event(pygame.MOUSEMOTION, pos=place()))
            elif kind < 0.63:
                events.append(event(pygame.MOUSEWHEEL, y=luck.choice([-1, 1])))
            elif kind < 0.93:
                mod = luck.choice([0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL])
                typed = chr(key) if key < 127 else ""
                events += [event(pygame.KEYDOWN, key=key, mod=mod, unicode=typed), event(pygame.KEYUP, key=key)]
            elif kind < 0.99:
                events.append(
                    event(pygame.TEXTINPUT, text=luck.choice(["a", "é", "中", "😀", "/", "\0", "\u0301", " "]))
                )
            elif kind < 0.997:
                events.append(event(pygame.DROPFILE, file=luck.choice(["p.png", "junk.mark1", "runs", "gone"])))
            else:
                rig.surface = pygame.Surface((luck.randint(320, 900), luck.randint(200, 600)))
        rig.console.switches.turn_off(Switch.FILM)
        rig.console.requests.take(Request.QUIT)
        rig.desktop.frame(rig.surface, events, luck.choice([0.016, 0.1, 5]))
        memory = rig.console.trainer.hardware.memory
        assert np.abs(memory.positions).max(initial=0) <= memory.travel
        console = rig.console
        screen = (console.view, console.lesson and console.lesson.name, type(console.dialogs.current))
        worked.add((screen, console.task, console.trainer.hardware.trials, console.selection.a_unit))
    return worked


def test_a_click_in_the_frame_that_loads_a_task_lands_on_the_new_machine():
    host = Host("demo", changes={"response.layout": "full"})  # four R-units
    *_, meter = (spot for spot in host.panel.screen.part("meters").spots if spot.control == "r-unit")
    place = host.pixel(meter.rect.center)
    host.console.defer(lambda: files.open_task(host.console, "circuit"))
    host.panel.frame(host.canvas, [PointerDown(place), PointerUp(place)], 1 / 60)
    assert host.console.trainer.hardware.response.units == 2
    assert host.console.selection.r_unit in (None, 0, 1)
