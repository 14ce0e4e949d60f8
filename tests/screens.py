"""A walk through the panel's screens, for tests that look at all their words."""

import numpy as np
from helpers import console_for
from recording_canvas import RecordingCanvas
from rigs import afresh

from mark1.config.experiment import built_ins
from mark1.console import navigation
from mark1.console.actions import run
from mark1.console.host_requests import Switch
from mark1.console.operating import operate
from mark1.console.story.cards import story_cards
from mark1.console.views import ViewName
from mark1.files.resources import LESSONS
from mark1.hosts.desktop import fonts
from mark1.lessons.autoplay import autoplay
from mark1.lessons.script import read_lesson
from mark1.panel.panel import Panel

RING = [(0.5 + 0.3 * np.cos(angle), 0.5 + 0.3 * np.sin(angle)) for angle in np.linspace(0, 2 * np.pi, 30)]
ZIGZAG = [(0.2, 0.8), (0.35, 0.2), (0.5, 0.8), (0.65, 0.2), (0.8, 0.8)]
MENUS = ["task", "language", "new-class", "zoom", "lessons", "help"]


class MeasuringCanvas(RecordingCanvas):
    """Its text is as wide as the real fonts make it."""

    def measure(self, text, face, size):
        return fonts.measure(text, face, size)

    def new_layer(self, size):
        return MeasuringCanvas(size, self.calls)


def words_in_tooltips(console):
    """All that is written while the pointer rests on each control in turn."""
    panel = Panel(console)
    canvas = RecordingCanvas((1920, 1080))
    panel.draw(canvas)
    for spot in {spot.control: spot for spot in panel.screen.controls}.values():
        panel.screen.draw(canvas, resting_pointer=spot.rect.center)
    return canvas.words


class Walk:
    """Each method visits some screens, and calls `look(name, canvas)` with each one freshly drawn."""

    def __init__(self, new_canvas, look, large=False):
        self.new_canvas = new_canvas
        self.look = look
        self.large = large

    def open(self, task, simple=False):
        self.console = console_for(task)
        if simple:
            navigation.open_view(self.console, ViewName.SIMPLE)
        if self.large:
            self.console.switches.turn_on(Switch.LARGE)
        self.panel = Panel(self.console)

    def show(self, name):
        canvas = self.new_canvas()
        self.panel.choose_screen(canvas.size)
        afresh(self.panel.screen).draw(canvas)  # it has kept nothing, so it writes every word
        self.look(name, canvas)

    def work(self, control, *arguments):
        operate(self.console, control, *arguments)
        self.show(f"{self.console.task}-{control}")

    def simple_view(self):
        self.open("welcome", simple=True)
        visit = self.panel.visit
        run.start(self.console)
        self.show("learning")
        visit.notice_touch()
        self.show("ready")
        for card in range(len(story_cards(self.console))):
            self.console.dialogs.open_story(card)
            self.show(f"story-{card}")
        visit.close()
        visit.teach_new_class()
        self.show("draw-first")
        self.draw(RING)
        self.show("answer")
        visit.ask_why()
        self.show("why")
        visit.close()
        self.draw(ZIGZAG)
        self.show("strange")
        visit.ask_why()
        self.show("why-strange")
        visit.close()
        visit.teach_new_class()
        self.show("practising")
        visit.notice_touch()
        self.show("taught")
        for dialog in (visit.ask_for_name, visit.ask_to_start_again, lambda: operate(self.console, "language")):
            dialog()
            self.show("dialog")
            visit.close()

    def draw(self, places):
        visit = self.panel.visit
        visit.clear()
        visit.put_pen_down(places[0])
        for place in places[1:]:
            visit.move_pen(place)
        visit.look_at_pad()

    def cabinets(self):
        for task in ("demo", "tiny", "drawings", "digits"):
            self.open(task)
            self.show(task)
            if task != "drawings":
                run.run_for(self.console, 20)
            for control in ("trial", "why", "a-unit", "close", "force", "force", "weights"):
                self.work(control)
        self.open("demo")
        for control in MENUS:
            self.work(control)
            operate(self.console, "close")
        self.open("tiny")
        for control in ("close-up", *["step"] * 6, *["probe"] * 16):
            self.work(control)

    def plane(self):
        self.open("tiny")
        self.work("plane")
        for _ in range(8):
            for control in ("rule", "points", "step"):
                operate(self.console, control)
            self.work("step")
        self.work("line")
        for rule in ("adaline", "backpropagation"):
            self.console.scenes.plane.choose(rule)
            self.work("step")
        for _ in range(4):
            self.work("stage")

    def lessons(self, names=None):
        for name in names or built_ins(LESSONS):
            self.open("tiny")
            autoplay(self.console, read_lesson(LESSONS / f"{name}.yaml"), lambda _, name=name: self.show(name))
