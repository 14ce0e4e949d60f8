"""The room, worked as a visitor works it: by touching what is drawn."""

import re

import numpy as np
import pytest
from rigs import Host

from mark1.console import navigation
from mark1.console.actions import teach
from mark1.console.operating import operate
from mark1.console.room import Place
from mark1.console.room_words import THINGS
from mark1.console.views import ViewName
from mark1.hosts.desktop.pygame_canvas import PygameCanvas
from mark1.panel.kit.events import PointerDown, PointerMove, PointerUp
from mark1.panel.kit.geometry import Rect, table
from mark1.panel.room import measures, workings
from mark1.training.trainer import Trainer

SIZES = [(360, 640), (1280, 720)]


class Visitor(Host):
    def __init__(self, name="room", size=(1280, 720)):
        super().__init__(name, size)
        self.press("B", shift=True)
        self.stage = self.panel.screen.part("room")

    def point(self, rect):
        return self.pixel(self.panel.screen.part("room").in_layout(rect).center)

    def walk_to(self, thing):
        self.click(self.point(self.stage.things[thing]))
        self.wait(1)

    def wait(self, seconds):
        for _tick in range(round(10 * seconds)):
            self.panel.screen.tick(0.1)
        self.send()

    def key(self, label):
        self.click(self.pixel(next(key for key in self.panel.screen.keys if key.label == label).rect.center))

    def score(self, *then):
        right = 0
        for letter in self.console.trainer.classes:
            self.key("LETTER")
            for label in then:
                self.key(label)
            right += self.console.monitor.shown.response == letter
        return right


def test_a_dozen_corrections_teach_the_letters_but_not_moved_ones():
    visitor = Visitor()
    assert visitor.score() <= 1
    for _round in range(3):
        visitor.score("FORCE")
    assert visitor.score() == 4
    assert visitor.score("MOVE ▶") <= 2


@pytest.mark.parametrize("size", SIZES)
def test_everything_says_what_it_is_and_how_well_that_is_known(size):
    visitor = Visitor(size=size)
    for name, thing in THINGS.items():
        visitor.key(thing.name)
        assert visitor.panel.screen.spoken == f"{thing.what} {thing.standing}", name
        visitor.press("Escape")
        assert visitor.console.room.place is Place.ROOM


def test_a_finger_drags_the_letter_and_draws_beside_it():
    visitor = Visitor(size=SIZES[0])
    visitor.key("LETTER")
    visitor.walk_to("board")
    card = visitor.stage.arrangement.camera.in_room(measures.CARD)
    cells = [visitor.point(cell) for cell in table(card, 20, 20, 0)]
    before = visitor.console.monitor.shown.s_units
    visitor.send(PointerDown(cells[126]), PointerMove(cells[148]), PointerUp(cells[148]))
    assert np.array_equal(visitor.console.monitor.shown.s_units, np.roll(before, 22))
    visitor.click(cells[21])
    assert visitor.console.monitor.shown.s_units[21]
    assert visitor.console.room.letter is None


def test_a_phone_reaches_single_switches_and_r_units():
    visitor = Visitor(size=SIZES[0])
    visitor.walk_to("switches")
    visitor.click(visitor.point(table(measures.SWITCHES, 20, 20, 0)[47]))
    assert np.flatnonzero(visitor.console.monitor.shown.s_units).tolist() == [47]
    visitor.key("LETTER")
    visitor.key("THE ROOM")
    visitor.walk_to("response")
    visitor.click(visitor.point(workings.response_keys(5)[1]))
    visitor.wait(2)
    assert np.flatnonzero(visitor.console.monitor.shown.lamps).tolist() == [5]


@pytest.mark.parametrize(("keys", "is_done"), [(["FORCE"], False), (["HURRY", "FORCE"], True)])
def test_the_wipers_turn_at_the_motors_speed_unless_hurried(keys, is_done):
    visitor = Visitor()
    for label in ("LETTER", "FORCE", "LETTER", *keys):
        visitor.key(label)
    visitor.wait(0.5)
    turns, ways = workings.wipers(visitor.console)
    steps = visitor.console.trainer.hardware.memory.positions.sum(axis=0)[:-1]
    assert np.array_equal(8 * turns, steps) == is_done
    assert ways.any() != is_done


@pytest.mark.parametrize("size", SIZES)
def test_touches_lead_to_one_unit_and_escape_leads_back(size):
    visitor = Visitor(size=size)
    pot = Rect.at(measures.POTS[300], 1, 1)
    for _distance in range(2):
        visitor.click(visitor.point(pot))
        visitor.wait(1)
    console = visitor.console
    assert (console.view, console.selection.dial, console.selection.bank) == (ViewName.UNIT, 300, 300 // 64)
    visitor.press("Escape")
    visitor.wait(1)
    assert (console.view, console.room.place) == (ViewName.ROOM, Place.RACKS)


def test_the_monitor_and_the_board_show_the_lit_cells():
    visitor = Visitor()
    visitor.key("LETTER")
    canvas = PygameCanvas.off_screen((1920, 1080))
    visitor.panel.draw(canvas)
    pixels = canvas.to_array()
    for grid in (measures.LAMPS, measures.WIDE.camera.in_room(measures.CARD)):
        x, y = np.array([visitor.point(cell) for cell in table(grid, 20, 20, 0)], int).T
        assert np.array_equal(pixels[y, x, 0] > 150, visitor.console.monitor.shown.s_units)


@pytest.mark.parametrize(("task", "in_the_room"), [("letters", "letters"), ("demo", "room"), ("drawings", "room")])
def test_only_a_machine_of_1960_stands_in_the_room(task, in_the_room):
    assert Visitor(task).console.task == in_the_room


def taught_and_in_the_room():
    host = Host("demo")
    operate(host.console, "slide")
    teach.force(host.console)
    positions = host.console.trainer.hardware.memory.positions.copy()
    assert positions.any()
    for control in ("room", "letter", "correct"):
        operate(host.console, control)
    return host.console, positions


@pytest.mark.parametrize("view", [ViewName.SIMPLE, ViewName.CABINETS])
def test_both_machines_come_back_whole(view):
    console, positions = taught_and_in_the_room()
    navigation.open_view(console, view)
    assert (console.task, console.unsaved) == ("demo", True)
    assert np.array_equal(console.trainer.hardware.memory.positions, positions)
    operate(console, "room")
    assert (console.task, console.trainer.hardware.trials) == ("room", 1)


def test_quitting_in_the_room_saves_the_machine_that_was_put_aside():
    console, positions = taught_and_in_the_room()
    operate(console, "quit")
    [saved] = console.folder.glob("*.mark1")
    assert np.array_equal(Trainer.load(saved).hardware.memory.positions, positions)


def test_saving_takes_the_taught_work_first_and_stays_in_the_room():
    console, positions = taught_and_in_the_room()
    operate(console, "save")
    assert np.array_equal(Trainer.load(console.folder / "demo.mark1").hardware.memory.positions, positions)
    for control in ("save", "quit"):
        operate(console, control)
    assert console.view is ViewName.ROOM
    assert {path.name for path in console.folder.glob("*.mark1")} == {"demo.mark1", "room.mark1"}


def test_a_screen_reader_hears_each_letter_and_its_answer():
    visitor = Visitor("demo")
    for letter in "EXT":
        visitor.key("LETTER")
        assert f"This is {letter}, but it says C." in visitor.panel.screen.spoken


def test_zero_names_no_key_that_the_room_lacks():
    visitor = Visitor()
    visitor.key("ZERO")
    named = set(re.findall("[A-Z]{3,}", visitor.panel.screen.spoken))
    assert named and named <= {key.label for key in visitor.panel.screen.keys}


def test_the_table_of_keys_shows_only_those_that_work_in_the_room():
    visitor = Visitor()
    visitor.press("?")
    assert "Hurry the motors" in visitor.canvas.words and "Choose what it learns" not in visitor.canvas.words
