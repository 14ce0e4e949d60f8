"""Tries all that the panel offers, from inside the standalone program. check.py has the program run it, by --parts.

A library that was wrongly left out shows here as an ImportError.
"""

import importlib
import importlib.util
import pkgutil
import shutil
import sys
import tempfile
from pathlib import Path

import pygame
from PIL import Image, ImageDraw

import mark1
from mark1.config.experiment import load_settings
from mark1.console import navigation, operating
from mark1.console.console import Console
from mark1.console.controls import KEYS
from mark1.console.host_requests import Switch
from mark1.console.views import ViewName
from mark1.files.resources import LOCALE
from mark1.hosts.desktop.pygame_canvas import PygameCanvas
from mark1.hosts.desktop.window import Desktop
from mark1.i18n import catalogues
from mark1.lessons.autoplay import autoplay
from mark1.lessons.menu import choose_lesson
from mark1.lessons.script import built_in_lessons
from mark1.training.trainer import Trainer

LEFT_OUT = ("numba", "scipy", "sklearn", "matplotlib")
PANELS_PACKAGES = ("mark1.console", "mark1.lessons", "mark1.panel", "mark1.hosts.desktop")
PICTURE_ENDINGS = (".png", ".jpg", ".gif", ".bmp", ".tiff", ".webp", ".avif")
UNPRESSED = ("quit", "webcam", "camera")  # a check does not look through anybody's camera


class Operator:
    def __init__(self, task: str = "demo") -> None:
        self.console = Console(Trainer.new(load_settings(task)), task, lesson_menu=choose_lesson)
        self.desktop = Desktop(self.console)
        self.surface = pygame.Surface((960, 540))

    def frames(self, *events: pygame.Event) -> None:
        """Slow work waits for the frame after its message."""
        self.desktop.frame(self.surface, list(events), 0.05)
        while self.console.slow_work:
            self.desktop.frame(self.surface, [], 0.05)

    def draw(self) -> None:
        self.desktop.panel.draw(PygameCanvas(self.surface))

    def succeed(self, *events: pygame.Event) -> None:
        self.frames(*events)
        assert not self.console.messages.alarm, self.console.messages.text

    def work(self, control: str) -> None:
        operating.operate(self.console, control)
        self.succeed()

    def drop(self, path: Path) -> None:
        self.console.messages.clear()
        self.succeed(pygame.Event(pygame.DROPFILE, file=str(path)))


def modules(_folder: Path) -> None:
    assert Path(mark1.__file__).is_relative_to(Path(sys.executable).parents[1]), "this is not the program's own mark1"
    assert not [library for library in LEFT_OUT if importlib.util.find_spec(library)]
    for package in map(importlib.import_module, PANELS_PACKAGES):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if module.name != "mark1.lessons.worksheet":  # only its own command uses it
                importlib.import_module(module.name)


def views_and_languages(folder: Path) -> None:
    teachers_own = shutil.copyfile(LOCALE / "ru.po", folder / "uk.po")
    for language in [str(teachers_own), *reversed(catalogues.files())]:
        catalogues.choose(language)
        operator = Operator()
        for view in ViewName:
            navigation.open_view(operator.console, view)
            operator.succeed()
    catalogues.reset()


def tasks(_folder: Path) -> None:
    operator = Operator()
    operator.work("task")
    for option in range(len(operator.console.dialogs.current.options)):
        operator.work("task")
        operating.choose(operator.console, option)
        operator.succeed()
        if len(operator.console.slides):
            operator.work("trial")


def keys(_folder: Path) -> None:
    """In the cabinets, and in the plane. A key may refuse, but only with a message."""
    for first_key in ("Escape", "F5"):
        operator = Operator()
        operating.press(operator.console, first_key)
        for key in (key for key, (control, *_way) in KEYS.items() if control not in (*UNPRESSED, "plane")):
            operating.press(operator.console, key)
            operator.frames()
            operator.console.dialogs.close()
            operator.console.switches.turn_off(Switch.FILM)
            operator.console.switches.turn_off(Switch.HELP)
            if operator.console.view is not ViewName.CABINETS:
                navigation.open_view(operator.console, ViewName.CABINETS)
        operator.desktop.devices.close()


def lessons(_folder: Path) -> None:
    for lesson in built_in_lessons().values():
        operator = Operator("tiny")
        autoplay(operator.console, lesson, lambda _session, operator=operator: operator.draw())


def drops_and_saving(folder: Path) -> None:
    operator = Operator()
    for ending in PICTURE_ENDINGS:
        rings(1).save(folder / f"ring{ending}")
        operator.drop(folder / f"ring{ending}")
        assert operator.console.monitor.shown.light.any(), ending
    rings(4).save(folder / "page.png")
    operator.drop(folder / "page.png")
    assert operator.console.page

    for name, count in (("one", 1), ("two", 2)):
        (folder / "rings" / name).mkdir(parents=True)
        for width in range(4, 10):
            rings(count, width).save(folder / "rings" / name / f"{width}.png")
    for collection in (Path(shutil.make_archive(str(folder / "rings"), "zip", folder / "rings")), folder / "rings"):
        operator.drop(collection)
        assert len(operator.console.slides) == 12
    for control in ("trial", "export", "photo", "save"):
        operator.work(control)
    saved = max(operator.console.folder.glob("rings*.mark1"))
    another = Operator()
    another.drop(saved)
    assert list(another.console.trainer.classes) == ["one", "two"]


def rings(count: int, width: int = 6) -> Image.Image:
    paper = Image.new("RGB", (120 * count + 60, 180), "white")
    for left in range(60, 120 * count, 120):
        ImageDraw.Draw(paper).ellipse((left, 45, left + 60, 135), outline="black", width=width)
    return paper


for stop in (modules, views_and_languages, tasks, keys, lessons, drops_and_saving):
    with tempfile.TemporaryDirectory() as scratch:
        stop(Path(scratch))
    print(f"Tried: {stop.__name__.replace('_', ' ')}", flush=True)
sys.exit(0)
