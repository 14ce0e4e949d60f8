"""The panel, the plane and the lessons need none of the large libraries, and never start the compiler."""

import subprocess
import sys

import numpy as np
import pytest
from helpers import ROOT

from mark1 import learners
from mark1.console.scenes.plane import Plane
from mark1.console.scenes.word_scene import READER_FILE
from mark1.structured import WordReader
from mark1.structured.words.handwriting import rendered_words
from scripts.makers.make_lesson_reader import train_reader

HEAVY = ["numba", "llvmlite", "sklearn", "scipy", "matplotlib", "PIL"]

PLAY_EVERYTHING = """
import sys

sys.path.append(sys.argv[1])
sys.modules.update(dict.fromkeys(sys.argv[2:]))  # importing any of these now fails

from recording_canvas import RecordingCanvas

from mark1.config.experiment import built_ins, load_settings
from mark1.console.console import Console
from mark1.console.operating import operate
from mark1.console.scenes.plane import PRESETS, RULES
from mark1.lessons.autoplay import autoplay
from mark1.lessons.script import read_lesson
from mark1.panel.panel import Panel
from mark1.files.resources import LESSONS
from mark1.training.trainer import Trainer


def new_console():
    return Console(Trainer.new(load_settings("tiny")), "tiny")


def words_drawn(console):
    canvas = RecordingCanvas((640, 360))
    Panel(console).frame(canvas, [], 0)
    return canvas.words


assert "PERCEPTRON" in words_drawn(new_console())
for name in built_ins(LESSONS):
    console = new_console()
    autoplay(console, read_lesson(LESSONS / f"{name}.yaml"), lambda session: None)
    assert words_drawn(console)
    print("lesson", name)
console = new_console()
operate(console, "plane")
plane = console.scenes.plane
for rule in RULES:
    for preset in PRESETS:
        plane.choose(rule)
        plane.lay_out(preset)
        for _ in range(5):
            plane.step()
        assert plane.steps and plane.field is not None
    print("rule", rule)
assert "PEN" in words_drawn(console)
for name, module in sys.modules.items():
    if module is not None:
        print("module", name)
"""


@pytest.mark.slow
@pytest.mark.parametrize("blocked", [HEAVY, []], ids=["blocked", "installed"])
def test_every_lesson_and_every_rule_of_the_plane(blocked):
    command = [sys.executable, "-c", PLAY_EVERYTHING, str(ROOT / "tests"), *blocked]
    output = subprocess.check_output(command, text=True)
    lines = [line.split() for line in output.splitlines()]
    kinds = [kind for kind, _ in lines]
    assert kinds.count("lesson") >= 9 and kinds.count("rule") == 14
    modules = {name for kind, name in lines if kind == "module"}
    assert "numpy" in modules and not modules & set(HEAVY)


@pytest.mark.slow
def test_the_bundled_reader_is_current():
    """If this fails, run scripts/makers/make_lesson_reader.py."""
    bundled = WordReader.load(READER_FILE)
    fresh = train_reader()
    for part in ("start", "transition", "emission"):
        assert np.array_equal(getattr(bundled.chain, part), getattr(fresh.chain, part))
    words = rendered_words()[:200]
    assert bundled.evaluate(words) == fresh.evaluate(words)


ONLINE = {
    "perceptron": learners.Perceptron(),
    "averaged": learners.AveragedPerceptron(),
    "kernel": learners.KernelPerceptron(gamma=4),
    "sigma-pi": learners.SigmaPi(),
    "voted": learners.VotedPerceptron(),
    "winnow": learners.Winnow(),
}
AFTER_SIX_STEPS = {
    "pocket": learners.PocketPerceptron(max_iter=6, random_state=0),
    "dual": learners.DualPerceptron(max_iter=6),
    "minover": learners.MinOver(max_updates=6),
    "adatron": learners.AdaTron(max_updates=6 * 5 * 24),
    "maxover": learners.Maxover(max_updates=6),
}


@pytest.mark.parametrize("rule", [*ONLINE, *AFTER_SIX_STEPS])
def test_the_plane_shows_what_the_estimator_learns(rule):
    plane = Plane()
    plane.choose(rule)
    plane.lay_out("noisy")
    for _ in range(6):
        plane.step()
    if rule in ONLINE:
        model = ONLINE[rule]
        for trial in range(plane.model.trials):
            point = [trial % len(plane.points)]
            model.partial_fit(plane.points[point], plane.labels[point], classes=[-1, 1])
        assert plane.updates == sum(model.mistakes_)
    else:
        model = AFTER_SIX_STEPS[rule].fit(plane.points, plane.labels)
        assert plane.updates == model.n_updates_
    assert plane.model.scores(plane.points) == pytest.approx(model.decision_function(plane.points))
