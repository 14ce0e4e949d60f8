"""`mark1 panel --exhibit`, from the curator's file to what a visitor sees and can press."""

import re
import shutil
from pathlib import Path

import pytest
from helpers import ROOT, picture_folder
from PIL import Image
from recording_canvas import RecordingCanvas

from mark1 import Machine
from mark1.console.controls import CONTROLS
from mark1.console.views import ViewName
from mark1.hosts.desktop import window
from mark1.i18n import language
from mark1.lessons.exhibit_file import SIMPLE_VIEWS_KEYS, WAYS_BACK, WAYS_OUT
from mark1.panel.kit.events import KeyDown, KeyUp
from scripts.simulations.scripted_visitor import Visitor

RED = (200, 0, 0)


@pytest.fixture
def visit(cli, monkeypatch):
    """Opens an exhibit, and then takes its folder away."""
    consoles = []
    monkeypatch.setattr(window, "open_window", lambda console, size: consoles.append(console))
    Path("hall").mkdir()

    def open_exhibit(text, *options):
        Path("hall/exhibit.yaml").write_text(text, "utf-8")
        result = cli("panel", "--exhibit", "hall/exhibit.yaml", *options)
        assert result.status == 0, result.err
        shutil.rmtree("hall")
        return Visitor(consoles[-1], RecordingCanvas((1280, 720)))

    return open_exhibit


def strike(visitor, key, **held):
    visitor.frame([KeyDown(key, **held), KeyUp(key)])


def test_the_manuals_example(visit):
    [example] = re.findall(r"^```yaml\n(.*?)^```", (ROOT / "docs/exhibit.md").read_text("utf-8"), re.S | re.M)
    Path("hall/pictures").mkdir()
    for name in ("logo.png", "pictures/gallery.jpg"):
        Image.new("RGB", (60, 40), RED).save(Path("hall", name))
    visitor = visit(example, "--kiosk", "--set", "data.count=4")
    assert "Machines That Learn" in visitor.canvas.words and "LESSONS" not in visitor.labels()
    assert visitor.panel.screen.spoken.startswith("Machines That Learn\n")
    visitor.tap("Language")
    assert "Русский" not in " ".join(visitor.labels())
    visitor.tap("Polski")
    assert "Maszyny, które się uczą" in visitor.canvas.words
    visitor.tap(language._("What is this?"))
    while language._("NEXT") in visitor.labels():
        visitor.tap(language._("NEXT"))
    assert "W sali 4" in visitor.panel.screen.spoken
    visitor.panel.frame(visitor.canvas, [], 89)
    assert language.current() == "pl"
    visitor.panel.frame(visitor.canvas, [], 2)
    assert language.current() == "en" and visitor.panel.is_showing_off


@pytest.mark.parametrize("machine", ["mine.yaml", "mine.mark1"])
def test_a_machines_pictures_are_read_at_the_start(visit, machine):
    pictures = picture_folder("hall/pictures")
    Path("hall/mine.yaml").write_text("data: {path: pictures}")
    saved = Machine(data=pictures)
    saved.save("hall/mine.mark1")
    visitor = visit(f"machine: {machine}\nview: machine\nlanguages: [pl, en]")
    console = visitor.console
    assert (console.trainer.classes, console.view, language.current()) == (saved.classes, ViewName.CABINETS, "pl")
    assert console.slides.picture(0).shape == (100, 100) and not console.messages.alarm


def test_the_command_line_wins(visit):
    visitor = visit("machine: letters\nview: unit\nlanguages: pl", "tiny", "--view", "simple", "--lang", "ru")
    assert (visitor.console.task, visitor.console.view, language.current()) == ("tiny", ViewName.SIMPLE, "ru")


def test_a_damaged_machine_is_put_down_to_its_line(cli):
    Path("m.mark1").write_text("damaged")
    Path("e.yaml").write_text("title: Hall\nmachine: m.mark1")
    assert cli("panel", "--exhibit", "e.yaml").refused("e.yaml, line 2: machine:", "m.mark1")


def test_a_hidden_key_is_not_there_and_its_shortcut_is_dead(visit):
    visitor = visit("machine: tiny\nview: machine\nhide: [zero, noise, simple]", "--trials", "20")
    before = visitor.console.trainer.snapshot()
    for key in ("Z", "O", "Home"):
        strike(visitor, key)
    assert not {"zero", "noise", "simple"} & {spot.control for spot in visitor.panel.screen.controls}
    after = visitor.console.trainer.snapshot()
    assert after.settings == before.settings and visitor.console.view is ViewName.CABINETS
    assert all((after.state[name] == array).all() for name, array in before.state.items())


@pytest.mark.parametrize("view", list(map(ViewName, WAYS_BACK)))
@pytest.mark.parametrize("size", [(360, 640), (1280, 720)])
def test_with_all_that_can_be_hidden_no_shortcut_leaves_the_opening_view(visit, view, size):
    names = (CONTROLS.keys() | SIMPLE_VIEWS_KEYS) - WAYS_OUT - set(WAYS_BACK[view])
    visitor = visit(f"machine: tiny\nview: {view}\nhide: {', '.join(names)}")
    visitor.canvas = RecordingCanvas(size)
    for name in sorted(names & CONTROLS.keys() - {"bank"}):  # with that hidden, Tab moves the focus
        *held, key = CONTROLS[name].keys.split()[0].split("+")
        strike(visitor, key, shift="Shift" in held, ctrl="Ctrl" in held)
        assert visitor.console.view is view and not visitor.panel.screen.covered, name
    assert not names & {key.control for key in visitor.panel.screen.keys}
