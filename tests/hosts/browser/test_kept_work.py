"""Tabs of one browser, each a Host with its own folder. `Tab.frame` and `Tab.look` stand in for store.js."""

import json
import random
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from stand_in_painter import Painter
from test_browser_host import KEPT_BY_A_RELEASE

from mark1.config.experiment import load_settings
from mark1.console.actions import files
from mark1.console.operating import choose, operate
from mark1.hosts.browser.folders import Folders
from mark1.hosts.browser.host import Host
from mark1.hosts.browser.kept_copy import items_of
from mark1.lessons.script import Lesson, Step
from mark1.lessons.session import Session

SMALL = {"data.count": 4, "association.units": 64, "training.epochs": 2}
ESSAYS = Lesson(name="essays", title="Essays", steps=[Step(say=f"Why {number}?", write=True) for number in range(4)])


@pytest.fixture(autouse=True)
def small_machines(monkeypatch):
    monkeypatch.setattr("mark1.training.practice.TRIALS", 20)
    for module in ("hosts.browser.links", "console.actions.files"):
        monkeypatch.setattr(f"mark1.{module}.load_settings", lambda name: load_settings(name, SMALL))
    monkeypatch.setattr("mark1.panel.kit.screen.Screen.draw", lambda *_: None)


class Upload(bytes):
    def to_bytes(self):
        return self


class Tab:
    def __init__(self, database, query="?task=welcome&nickname=Ada", sitting=None):
        self.database = database
        self.sitting = sitting
        root = Path(f"tab-{len(list(Path().glob('tab-*')))}").resolve()
        self.folders = Folders(*(root / name for name in Folders._fields))
        self.sent = set()
        self.look()
        self.host = Host(Painter(), query, "en", self.folders)
        self.console = self.host.panel.console
        self.frame(*([{"kind": "Sitting", "results": sitting}] if sitting else []))

    def frame(self, *events, seconds=0.05):
        request = {"size": [960, 540], "density": 1, "events": events, "seconds": seconds}
        reply = json.loads(self.host.frame(json.dumps(request)))
        self.would_ask_before_closing = reply["unkept"]
        self.sitting = reply["sitting"] or self.sitting
        if reply["home"] is not None:
            wanted = {Path(path).relative_to(self.folders.home) for path in reply["home"]}
            self.database |= {name: (self.folders.home / name).read_bytes() for name in wanted - self.sent}
            for name in self.sent - wanted:
                self.database.pop(name, None)
            self.sent = wanted

    def look(self):
        for name in self.sent - self.database.keys():
            (self.folders.home / name).unlink()
        for name in self.database.keys() - self.sent:
            (self.folders.home / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folders.home / name).write_bytes(self.database[name])
        self.sent = set(self.database)

    def exchange(self):
        self.look()
        self.frame({"kind": "Arrived"})

    @property
    def visit(self):
        return self.host.panel.visit

    @property
    def taught(self):
        return {key.rsplit(" ", 1)[0] for key in items_of(self.console.trainer) if not key.startswith("class")}

    def teach(self, seed, name=None, finish=True):
        """A scribble, as a new class with this name, or else as the first class."""
        before = self.taught
        visit = self.visit
        visit.notice_touch()
        visit.clear()
        first, *places = map(tuple, np.random.default_rng(seed).uniform(0.1, 0.9, (6, 2)))
        visit.put_pen_down(first)
        for place in places:
            visit.move_pen(place)
        visit.pad.lift_pen()
        visit.look_at_pad()
        if name:
            visit.teaching.teach_new_class()
            visit.learning.finish()
            visit.teaching.rename(len(self.console.trainer.classes) - 1, name)
        else:
            visit.teaching.teach(0)
        self.frame()
        if finish:
            visit.learning.finish()
            self.frame()
        return self.taught - before

    def start_again(self):
        self.visit.notice_touch()
        self.visit.ask_to_start_again()
        choose(self.console, 0)
        self.frame()

    def write(self, step, text):
        lesson = Session(self.console, ESSAYS, step)
        lesson.answer(0)
        self.console.dialogs.current.act(text)
        self.console.dialogs.close()
        self.frame()
        operate(self.console, "leave")
        self.frame()

    @property
    def written(self):
        return {step.number - 1: step.written for step in self.console.logbook.record_of(ESSAYS).steps if step.written}

    def open(self, name, content):
        self.host.receive(name, Upload(content), 0)
        self.frame()
        self.frame()

    def answers_as_taught(self):
        trainer = self.console.trainer
        return trainer.look(trainer.examples[-1].light).response == trainer.examples[-1].label


@pytest.mark.parametrize(("seed", "turns"), [(0, 25), pytest.param(1, 150, marks=pytest.mark.slow)])
def test_whatever_two_tabs_do_a_third_finds_all_that_was_finished_and_nothing_that_was_erased(seed, turns):
    chance = random.Random(seed)
    database = {}
    tabs = [Tab(database), Tab(database)]
    taught, written = set(), {}
    for turn in range(turns):
        which = chance.randrange(2)
        tab = tabs[which]
        deed = chance.choices(["teach", "new", "write", "exchange", "reload", "forget"], [4, 2, 3, 3, 2, 1])[0]
        if deed == "teach" or (deed == "new" and len(tab.visit.own_classes) < 6):
            taught |= tab.teach(turn, f"name {turn}" if deed == "new" else None, finish=chance.random() < 0.5)
        elif deed == "write":
            step = chance.randrange(len(ESSAYS.steps))
            written[step] = f"answer {turn}"
            tab.write(step, written[step])
        elif deed == "exchange":
            tab.exchange()
        elif deed == "reload":
            tabs[which] = Tab(database)
        elif deed == "forget":
            tab.visit.notice_touch()
            tab.frame()
            tab.frame()
            taught -= tab.taught
            tab.start_again()
        witness = Tab(dict(database))
        assert (witness.taught, witness.written) == (taught, written), f"turn {turn}: {deed}"
    assert max(Counter(name.parent for name in database).values()) <= 4  # copies do not pile up


def test_a_drawing_is_kept_before_its_practice_ends_and_is_learned_after_a_reload():
    database = {}
    tab = Tab(database)
    taught = tab.teach(1, finish=False)
    assert tab.visit.learning.practice.made < 5
    trials = tab.console.trainer.hardware.trials
    reloaded = Tab(database)
    assert reloaded.taught == taught and reloaded.answers_as_taught()
    assert reloaded.console.trainer.hardware.trials >= trials + 20


def test_a_tab_learns_what_another_taught_and_neither_back_nor_a_change_of_mind_erases_that():
    database = {}
    first, second = Tab(database), Tab(database)
    both = first.teach(1) | second.teach(2, "boat")
    first.exchange()
    assert first.taught == both and first.answers_as_taught() and first.visit.pad.sketch
    first.visit.tap_class(1)
    assert first.taught > both
    first.visit.look_inside()
    for _ in range(2):
        operate(first.console, "back")
    first.frame()
    assert Tab(database).taught == both


def test_start_again_reaches_the_other_tab_and_leaves_it_a_trained_machine():
    database = {}
    first, second = Tab(database), Tab(database)
    second.visit.notice_touch()
    untaught = second.console.trainer.hardware.memory.positions.copy()
    first.teach(1, "boat")
    second.exchange()
    first.start_again()
    second.exchange()
    assert np.array_equal(second.console.trainer.hardware.memory.positions, untaught)
    assert not Tab(database).console.has_own_work


def test_choosing_a_task_or_opening_a_file_of_the_same_name_erases_nothing():
    database = {}
    tab = Tab(database)
    tab.teach(1)
    earlier = files.save(tab.console).read_bytes()
    tab.teach(2)
    both = tab.taught
    for task in ("drawings", "welcome", "welcome"):
        files.open_task(tab.console, task)
        tab.frame()
        tab.frame()
    assert tab.taught == both
    tab.open("welcome.mark1", earlier)
    assert len(tab.taught) == 1 and Tab(database, "?task=welcome-2").taught == tab.taught
    assert Tab(database).taught == both


@pytest.mark.parametrize("view", [None, "simple", "machine"])
def test_an_opened_machine_starts_again(view):
    teacher = Tab({})
    teacher.teach(1, "boat")
    database = {}
    tab = Tab(database)
    tab.open("welcome (1).mark1", files.save(teacher.console).read_bytes())
    if view:
        tab = Tab(database, f"?task=welcome (1)&view={view}")
        operate(tab.console, "simple")
        tab.frame()
    assert tab.taught == teacher.taught
    tab.start_again()
    assert tab.visit.learning.opening
    for each in (tab, Tab(database, "?task=welcome (1)")):
        assert not each.taught and len(each.console.trainer.classes) == 4 and each.console.trainer.hardware.trials


def test_answers_with_no_nickname_last_through_a_reload_but_not_into_another_tab():
    database = {}
    tab = Tab(database, "?nickname=")
    tab.write(1, "mine")
    assert Tab(database, "?nickname=", tab.sitting).written == {1: "mine"}
    assert Tab(database, "?nickname=").written == {}


def test_the_page_asks_before_closing_on_points_that_are_not_kept():
    tab = Tab({}, "?view=plane")
    assert not tab.would_ask_before_closing
    tab.console.scenes.plane.place(0.99, 0.99, 1)
    tab.frame()
    assert tab.would_ask_before_closing


def test_save_in_a_lesson_saves_the_results():
    tab = Tab({})
    tab.write(0, "because")
    Session(tab.console, ESSAYS)
    tab.frame({"kind": "Save"})
    assert "because" in (tab.folders.downloads / "results-Ada.json").read_text()


def test_a_damaged_file_is_called_by_its_name_and_damaged_work_is_left_alone():
    database = {Path("work/welcome.mark1~0123456789abcdef"): b"PK"}
    tab = Tab(database)
    assert "cannot be opened" in tab.console.messages.text
    tab.teach(1)
    assert b"PK" in database.values()
    tab.open("cut.mark1", b"PK")
    assert tab.console.messages.text.startswith("cut.mark1: the file is damaged")


def test_what_a_release_kept_stays_erased_when_a_tab_of_that_release_stores_it_again():
    name = Path("work/welcome.mark1")
    old = {name: (KEPT_BY_A_RELEASE / name).read_bytes()}
    database = dict(old)
    tab = Tab(database)
    assert len(tab.taught) == 2
    tab.start_again()
    assert not Tab(database | old).taught


def test_a_visit_to_the_room_changes_nothing_that_is_kept():
    database = {}
    tab = Tab(database)
    taught = tab.teach(1)
    kept = dict(database)
    for control in ("room", "letter", "correct"):
        operate(tab.console, control)
        tab.frame(seconds=5)
    assert tab.console.task == "room"
    assert database == kept
    operate(tab.console, "simple")
    tab.frame()
    taught |= tab.teach(2)
    assert Tab(database).taught == taught


def test_a_link_to_the_room_puts_the_kept_work_aside():
    database = {}
    taught = Tab(database).teach(1)
    tab = Tab(database, "?view=room")
    assert tab.console.task == "room" and not tab.taught
    operate(tab.console, "simple")
    tab.frame()
    tab.frame()
    assert tab.taught == Tab(database).taught == taught


def test_the_rooms_address_names_the_machine_that_waits_outside():
    tab = Tab({}, "?task=tiny")
    operate(tab.console, "room")
    assert tab.host._links.link_to(tab.console) == "?task=tiny&view=room"


def test_a_machine_is_saved_from_the_room_and_opened_outside_it():
    database = {}
    tab = Tab(database)
    taught = tab.teach(1)
    operate(tab.console, "room")
    tab.frame({"kind": "Save"})
    content = (tab.folders.downloads / "welcome.mark1").read_bytes()
    tab = Tab({}, "?view=room")
    tab.open("mine.mark1", content)
    operate(tab.console, "simple")
    assert (tab.console.task, tab.taught) == ("mine", taught)
