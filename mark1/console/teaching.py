"""Showing the machine things, and teaching it: drawing, classes and the slide tray."""

import unicodedata
from dataclasses import replace

import numpy as np

from ..errors import Mark1Error
from ..formatting import counted
from ..hardware.retina import SIDE
from ..training.examples import make_example
from . import running
from .console import Console
from .dialogs import Entry, Menu, Option
from .sketch import Place, Sketch

TRAY_PAGE = 12


def stroke(console: Console, start: Place, end: Place, erase: bool = False) -> None:
    console.switches.discard("webcam")
    sketch = console.sketch or Sketch()
    sketch.stroke(start, end, erase or console.tool == "erase")
    show_picture(console, sketch.picture)
    console.sketch = sketch


def show_picture(console: Console, picture: np.ndarray) -> None:
    console.sketch = None
    console.show(console.trainer.light(picture), picture)


def flip(console: Console, cell: int) -> None:
    """Works the manual stimulus switches, which come after the camera."""
    light = np.where(console.shown.light > 255 * console.trainer.hardware.retina.threshold, 255, 0).astype(np.uint8)
    light[cell] = 255 - light[cell]
    console.sketch = None
    console.switches.discard("webcam")
    console.show(light, 255 - light.reshape(SIDE, SIDE))


def clear(console: Console) -> None:
    console.running = False
    console.switches.discard("webcam")
    console.clear_monitor()


def show_slide(console: Console, slide: int) -> None:
    console.sketch, console.tray_page = None, slide // TRAY_PAGE
    console.switches.discard("webcam")
    console.show(console.slides.light[slide], slide=slide)


def next_slide(console: Console, by: int = 1) -> None:
    if len(console.slides):
        show_slide(console, 0 if console.slide is None else (console.slide + by) % len(console.slides))


def turn_tray(console: Console, by: int = 1) -> None:
    console.tray_page = (console.tray_page + by) % max(1, -(-len(console.slides) // TRAY_PAGE))


def remove_slide(console: Console, slide: int | None = None) -> None:
    trainer, slide = console.trainer, console.slide if slide is None else slide
    if slide is None:
        raise Mark1Error("Click a slide in the tray first.")
    place = slide - len(trainer.data.train)
    if place < 0:
        raise Mark1Error("That slide belongs to the experiment. Only taught slides can be removed.")
    console.running, console.unsaved = False, True
    with console.editing():
        trainer.set_examples(trainer.examples[:place] + trainer.examples[place + 1 :])
        console.clear_monitor()
    console.say("Removed. The dials still remember it: ZERO and RUN to train without it.")


def teach(console: Console, number: int | None = None) -> None:
    """One trial on what the monitor shows, as the class with this number. A new picture joins the tray."""
    trainer, light, picture = console.trainer, console.shown.light, console.picture
    if not trainer.classes:
        return ask_for_class(console)
    if number is None:
        return _ask_which_class(console)
    if number >= len(trainer.classes):
        raise Mark1Error(f"There is no class number {number + 1}. NEW CLASS adds one.")
    if (picture is None and console.slide is None) or (not light.any() and console.slide is None):
        raise Mark1Error("Draw something on the monitor first, then press its teach key.")
    label, slide = trainer.classes[number], console.slide
    console.logbook.edited = True
    console.logbook.before_trial(trainer)
    with console.editing():
        if picture is None:
            trial = trainer.correct(light, number)
        else:
            trial = trainer.teach(replace(make_example(picture, label, trainer.settings.camera), light=light))
            slide, console.unsaved = len(console.slides) - 1, True
            console.tray_page = slide // TRAY_PAGE
    console.running, console.sketch, console.picture = False, None, None
    console.present(trial, slide)
    console.follow(label)
    if picture is not None:
        taught = counted(sum(example.label == label for example in trainer.examples), "example")
        onward = "" if console.lesson else " Draw another, or press RUN to practise on them all."
        console.say(f"'{label}' has {taught} of yours.{onward}")


def ask_for_class(console: Console) -> None:
    console.dialog = Entry("New class", "Type its name, then press Enter.", lambda name: add_class(console, name))


def add_class(console: Console, name: str) -> None:
    name, trainer = unicodedata.normalize("NFC", name.strip()), console.trainer
    if not name or name.casefold() in map(str.casefold, trainer.classes):
        raise Mark1Error(f"There is already a class called '{name}'." if name else "A class needs a name.")
    response = trainer.hardware.response

    def add() -> None:
        with console.editing():
            trainer.add_class(name)
        console.unsaved, console.running = True, False
        console.say(f"Draw a '{name}' on the monitor, then press its teach key.")

    def regroup() -> None:
        add()
        if len(console.slides):
            running.start(console)

    if response.full or len(trainer.classes) < 2**response.units:
        return add()
    console.dialog = Menu(
        "Regroup the source sets?",
        f"'{name}' needs another R-unit. The A-units must then be shared out anew, which zeroes the memory.",
        [Option("Regroup and retrain", regroup), Option("Leave it as it is", lambda: None)],
    )


def _ask_which_class(console: Console) -> None:
    def choose(number: int) -> Option:
        return Option(console.trainer.classes[number], lambda: teach(console, number))

    console.dialog = Menu(
        "Teach", "What does the monitor show?", list(map(choose, range(len(console.trainer.classes))))
    )
