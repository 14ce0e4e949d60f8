"""A notebook's panel, driven by the messages that its page sends."""

import json
import warnings
import zlib
from types import SimpleNamespace

import numpy as np
import pytest
from helpers import assert_same_state, drawing

from mark1 import Machine, Mark1Error, parts
from mark1.console import navigation
from mark1.console.offers import offered
from mark1.console.views import ViewName
from mark1.hosts.widget import host, kernel

pytest.importorskip("anywidget")


class Page:
    """Stands in for view.js. It fails on a frame that uses a picture which it was never sent."""

    def __init__(self, machine, view="machine", **more):
        self.widget = machine.panel(view, **more)
        self.host = self.widget._host
        self.host._send = self._receive
        self.console = self.host.shared.console
        self.frames = []
        self.reload()

    def reload(self):
        self.name = str(len(self.frames))
        self.pictures = None
        self.ask(size=[1280, 720], density=1)

    def ask(self, *events, **more):
        self.widget._receive(self.widget, {"viewer": self.name, "events": list(events), **more}, [])

    def press(self, *keys):
        for key in keys:
            self.ask({"kind": "KeyDown", "key": key}, {"kind": "KeyUp", "key": key})

    def click(self, *labels):
        for label in labels:
            place = next(key["place"] for key in self.description["keys"] if label in key["label"])
            self.ask({"kind": "PointerDown", "place": place}, {"kind": "PointerUp", "place": place})

    def draw(self):
        left, top, width, height = self.description["pad"]
        places = [[left + width * share, top + height * share] for share in (0.2, 0.5, 0.8)]
        kinds = ["PointerDown", "PointerMove", "PointerMove", "PointerUp"]
        self.ask(*({"kind": kind, "place": place} for kind, place in zip(kinds, [*places, places[-1]])))

    def _receive(self, frame, buffers):
        self.frames.append(json.loads(json.dumps(frame)))
        self.description = frame["description"] or self.description
        if frame["fresh"]:
            self.pictures = {0}
        pixel_bytes = sum(4 * width * height for _, width, height in frame["pictures"])
        self.pictures |= {number for number, _, _ in frame["pictures"]}
        for name, number, *rest in json.loads(zlib.decompress(buffers[0])[pixel_bytes:]):
            if name == "resize":
                self.pictures.add(number)
            sources = rest[0] if name == "sprites" else rest[:1] if name in ("copy", "stretch", "picture") else []
            assert {number, *sources} <= self.pictures


@pytest.fixture(autouse=True)
def cells(monkeypatch, tmp_path):
    """A kernel of each test's own, whose clock goes on a little whenever it is read."""
    monkeypatch.chdir(tmp_path)
    clock = SimpleNamespace(monotonic=iter(np.arange(0, 1e4, 0.05).tolist()).__next__)
    monkeypatch.setattr(kernel, "time", clock)
    monkeypatch.setattr(host, "time", clock)
    kernel.cells.__init__()
    yield kernel.cells
    kernel.cells.__init__()


def run_cell(work, name=None):
    kernel.cells.begin(SimpleNamespace(cell_id=name))
    work()
    kernel.cells.end(None)


def rings_and_crosses():
    return Machine(data=([drawing(shape, nudge=n) for shape in ("ring", "cross") for n in range(4)], [*"ooooxxxx"]))


def wipers(machine):
    return machine.memory.positions.tolist()


@pytest.mark.parametrize("view", list(map(str, ViewName)))
def test_each_view_is_drawn_survives_a_reload_changes_nothing_and_comes_to_rest(view):
    machine = Machine("letters")
    page = Page(machine, view)
    page.reload()
    assert page.frames[-1]["fresh"] and page.description["keys"] and not page.console.messages.alarm
    for _ in range(300):
        if page.frames[-1]["busy"] or page.frames[-1]["lingers"]:
            page.ask()
    assert not page.frames[-1]["busy"] and not page.frames[-1]["lingers"]
    assert_same_state(machine.trainer.hardware, Machine("letters").trainer.hardware)
    sent = len(page.frames)
    run_cell(machine.evaluate)
    assert len(page.frames) == sent


def test_the_panels_trials_and_their_undoing_reach_the_program():
    machine, alone = Machine("letters"), Machine("letters")
    page = Page(machine)
    page.click("TRIAL", "TRIAL", "TRIAL", "BACK")
    for _ in range(2):
        alone.step()
    assert_same_state(machine.trainer.hardware, alone.trainer.hardware)


def test_pictures_given_in_memory_outlast_an_undo():
    machine = rings_and_crosses()
    Page(machine).click("TRIAL", "BACK")
    machine.adjust({"data.test": 0})
    assert len(machine.slides("train")[1]) == 8


def test_a_drawing_taught_just_before_a_cell_is_learned_in_it():
    machine = rings_and_crosses()
    page = Page(machine, "simple")
    page.draw()
    page.click("NEW")
    picture = page.console.monitor.picture
    answers = []
    run_cell(lambda: answers.append(machine.classify(picture)))
    assert answers == ["thing 1"]


@pytest.mark.parametrize("view", ["machine", "simple", "unit", "room"])
@pytest.mark.parametrize("settings", [{}, {"rewiring.passes": 2}], ids=["plain", "rewiring"])
def test_training_in_a_cell_is_shown_as_it_goes_and_is_not_changed_by_that(view, settings):
    machine, alone = Machine("letters", settings=settings), Machine("letters", settings=settings)
    page = Page(machine, view)
    sent = len(page.frames)
    run_cell(machine.train)
    alone.train()
    assert len(page.frames) > sent + 1
    assert page.console.trainer is machine.trainer and not page.description["note"]
    assert_same_state(machine.trainer.hardware, alone.trainer.hardware)
    assert machine.history == alone.history


@pytest.mark.slow
def test_compiled_training_is_not_changed_by_being_shown(monkeypatch):
    monkeypatch.setattr("mark1.training.runs.should_compile", lambda routine: True)
    machine, alone = (Machine("digits", settings={"data.limit": 40, "training.epochs": 8}) for _ in range(2))
    pages = [Page(machine), Page(machine, "simple")]
    run_cell(machine.train)
    alone.train()
    assert all(len(page.frames) > 2 for page in pages)
    assert_same_state(machine.trainer.hardware, alone.trainer.hardware)


def test_a_machine_whose_pictures_are_gone_is_shown_but_gets_no_made_up_score():
    rings_and_crosses().save("old.mark1")
    machine = Machine.load("old.mark1")
    assert Page(machine).description["keys"]
    with pytest.raises(Mark1Error, match="not found"):
        machine.train()


def test_a_training_too_quick_for_any_frame_still_has_its_curve(monkeypatch):
    monkeypatch.setattr(kernel, "SECONDS_BETWEEN_GLIMPSES", 1e9)
    machine, alone = Machine("letters"), Machine("letters")
    page = Page(machine)
    run_cell(machine.train)
    assert len(page.frames) == 2 and len(page.console.chart.points) > 4
    trials, _, test_score = page.console.chart.points[2]
    for _ in range(trials):
        alone.step()
    assert test_score == alone.evaluate().accuracy


def test_neither_back_nor_start_again_erases_a_cells_work():
    machine = Machine("letters")
    cabinets, simple = Page(machine), Page(machine, "simple")
    cabinets.click("TRIAL")
    run_cell(machine.train)
    trained = wipers(machine)
    cabinets.click("BACK")
    simple.click("START AGAIN")
    assert wipers(machine) == trained


def test_input_waits_until_the_cell_has_ended(cells):
    machine = Machine("letters")
    page = Page(machine)

    def cell():
        page.click("TRIAL")
        cells.glimpse(machine)
        assert machine.trainer.hardware.trials == 0

    run_cell(cell)
    assert machine.trainer.hardware.trials == 1


def test_the_room_lends_a_machine_says_so_and_gives_the_users_back():
    machine = rings_and_crosses()
    machine.train()
    trained = wipers(machine)
    page = Page(machine, "room")
    page.press("Z")
    assert "its own" in page.description["note"] and wipers(machine) == trained
    navigation.open_view(page.console, ViewName.CABINETS)
    page.ask()
    assert page.console.trainer is machine.trainer and wipers(machine) == trained and not page.description["note"]
    page.click("THE ROOM")
    run_cell(lambda: machine.teach(drawing(), "third"))
    assert page.console.trainer is machine.trainer and "third" in machine.classes and not page.description["note"]


def test_no_key_puts_another_machine_in_its_place():
    page = Page(Machine("letters"))
    assert not [name for name in ("task", "load", "drawings", "lessons") if offered(page.console, name)]


@pytest.mark.parametrize("seed", range(4))
def test_two_panels_and_a_program_never_part(seed):
    random = np.random.default_rng(seed)
    machine = Machine("tiny")
    pages = [Page(machine), Page(machine, "simple")]
    programs = [
        machine.step,
        machine.train,
        lambda: machine.teach(drawing(), "ring"),
        lambda: machine.adjust({"retina.dead": random.random() / 2}),
        lambda: machine.adjust({"association.units": int(random.integers(8, 40))}),
    ]
    for _ in range(40):
        page = pages[random.integers(2)]
        if random.random() < 0.25:
            run_cell(programs[random.integers(len(programs))])
        elif random.random() < 0.1:
            page.reload()
        else:
            page.click(
                random.choice([key["label"] for key in page.description["keys"] if "LANG" not in key["label"].upper()])
            )
        kernel.cells.serve()
        assert all(one.host.shared.is_aside or one.console.trainer is machine.trainer for one in pages)


def test_a_students_rule_runs_and_its_mistake_is_shown():
    calls = []

    @parts.rule
    def twice_only(wanted):
        calls.append(wanted)
        return np.where(wanted, 1, -1) // (len(calls) < 3 or None)

    machine = Machine("letters", settings={"reinforcement.own_rule": twice_only, "reinforcement.mode": "forced"})
    page = Page(machine)
    page.press("Space")
    for _ in range(200):
        if page.frames[-1]["busy"]:
            page.ask()
    assert machine.memory.positions.any() and not page.console.playback.running
    assert page.console.messages.alarm and "twice_only" in page.console.messages.text


def test_an_edit_is_shown_and_a_bad_one_is_not_hushed_up():
    machine = Machine("letters")
    page = Page(machine)
    with warnings.catch_warnings(action="error"):
        run_cell(lambda: machine.association.pulled.fill(True))
    assert not page.console.monitor.shown.a_units.any()
    with pytest.warns(UserWarning, match="threshold"):
        run_cell(lambda: setattr(machine.association, "threshold", "high"))


def test_a_panel_that_nobody_sees_is_sent_nothing():
    machine = Machine("letters")
    page = Page(machine)
    page.ask(leaving=True)
    run_cell(machine.train)
    assert len(page.frames) == 1


@pytest.mark.parametrize(
    "arguments", [{"view": "cabinet"}, {"view": None}, {"rule": "adaline"}, {"view": "plane", "rule": "x"}]
)
def test_a_wrong_argument_is_refused(arguments):
    with pytest.raises(Mark1Error):
        Machine("tiny").panel(**arguments)


def test_the_extra_is_named_if_it_is_missing(monkeypatch):
    monkeypatch.setattr("mark1.machine.find_spec", lambda name: None)
    with pytest.raises(Mark1Error, match=r"\[notebook\]"):
        Machine("tiny").panel()


def test_pictures_from_arrays_can_be_read_again_after_back():
    machine = rings_and_crosses()
    page = Page(machine)
    page.click("TRIAL")
    page.click("BACK")
    before, _ = machine.slides()
    machine.adjust({"camera.frame": not machine.settings.camera.frame})
    after, _ = machine.slides()
    assert after.shape == before.shape and (after != before).any()
