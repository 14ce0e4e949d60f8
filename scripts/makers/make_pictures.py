"""Draws the docs' pictures of the panel, a trellis and the figures: python -m scripts.makers.make_pictures"""

from pathlib import Path

import numpy as np
from PIL import Image

from mark1 import Machine, figures
from mark1.config.experiment import load_settings
from mark1.console import navigation
from mark1.console.actions import close_up, files, room, run, teach
from mark1.console.console import Console
from mark1.console.operating import operate, tick
from mark1.console.probe_points import Node, ProbePoint
from mark1.console.scenes.word_scene import READER_FILE
from mark1.console.selection import Pointed
from mark1.console.views import ViewName
from mark1.experiments.plots.trellis_plot import draw_trellis
from mark1.files.resources import LESSONS
from mark1.hosts.desktop.pygame_canvas import PygameCanvas
from mark1.lessons.script import read_lesson
from mark1.lessons.session import Session
from mark1.panel.panel import Panel
from mark1.structured.words.handwriting import rendered_words
from mark1.structured.words.reader import WordReader
from mark1.structured.words.trellis import trellis
from mark1.training.trainer import Trainer
from scripts.benchmarks import measure_drawings

IMAGES = Path(__file__).resolve().parents[2] / "docs" / "img"


def console_for(name, trials=0, changes=None):
    console = Console(Trainer.new(load_settings(name, changes)), name)
    if trials:
        run.run_for(console, trials)
    console.playback.pause()
    return console


def shoot(console, name, size=(1280, 720)):
    for _ in range(100):
        tick(console, 0.1)
    canvas = PygameCanvas.off_screen(size)
    Panel(console).draw(canvas)
    Image.fromarray(canvas.to_array()).save(IMAGES / f"{name}.jpg", quality=88)


def draw_a_word_that_context_mends():
    reader = WordReader.load(READER_FILE)
    for word in rendered_words():
        reading = reader.read(list(word.pictures))
        is_mended = trellis(reading, reader.letters).largest_dots != reading.in_context == word.text
        if is_mended and len(word.text) == 8:  # which fills the page's width
            return draw_trellis(reading, reader.letters, IMAGES / "trellis.png")


def draw_the_close_up():
    """Of a trial that turns a motor up while the R-unit is on, the unit with the most lit cords."""
    console = console_for("circuit", 40)
    hardware = console.trainer.hardware
    while not (np.any(console.monitor.shown.moved.get(0, 0) > 0) and console.monitor.shown.lamps[0]):
        operate(console, "trial")
    shown, board = console.monitor.shown, hardware.plugboard
    lit_cords = np.bincount(board.a_unit, shown.s_units[board.s_unit], board.units)
    is_telling = (shown.moved[0] > 0) & (hardware.memory.positions[0] > 3)
    close_up.open_dial(console, int((lit_cords * is_telling[:-1]).argmax()), bank=0)
    close_up.place_probe(console, ProbePoint(Node.RESISTOR))
    shoot(console, "close-up", (1920, 1080))


def draw_the_room():
    """Once it has learned its letters, with a C on the board and the doors open."""
    console = console_for("room")
    navigation.open_view(console, ViewName.ROOM)
    run.run_for(console, 80)
    console.playback.pause()
    room.put_up(console, 0)
    console.room.set_doors(True)
    shoot(console, "room", (1920, 1080))


def draw_the_figures():
    machine = Machine("tiny")
    machine.train()
    figures.diagram(machine, machine.step()).savefig(IMAGES / "figure-diagram.png", dpi=90)
    figures.plane("backpropagation", "rings", steps=[1, 40, 55, 150]).savefig(IMAGES / "figure-plane.png", dpi=90)


if __name__ == "__main__":
    draw_the_figures()
    draw_the_room()
    draw_a_word_that_context_mends()
    draw_the_close_up()

    console = console_for("tiny", 6)
    for _ in range(6):
        operate(console, "step")
    shoot(console, "panel-step")

    console, random = console_for("drawings"), np.random.default_rng(1)
    for number, name in enumerate("ABC"):
        teach.add_class(console, name)
        for _ in range(4):
            measure_drawings.draw(console, name, random)
            operate(console, "teach", number)
    run.run_for(console, 9999)
    measure_drawings.draw(console, "B", random)
    shoot(console, "panel-drawings")

    console = console_for("demo", 60)
    console.selection.point_at(Pointed("S", 150))
    shoot(console, "panel-path")

    console = console_for("digits", 3000)
    operate(console, "why")
    shoot(console, "panel-why")

    run.run_for(console, 10**6)
    files.drop(console, str(IMAGES / "page.jpg"))
    operate(console, "mark", 5)
    shoot(console, "panel-page")

    console = console_for("digits-rewired", changes={"data.limit": 100, "training.epochs": 20})
    run.run_for(console, 20_000)
    shoot(console, "panel-rewired")

    console = console_for("tiny")
    Session(console, read_lesson(LESSONS / "4-line.yaml"))
    for _ in range(3):
        operate(console, "step")
    shoot(console, "panel-plane")
