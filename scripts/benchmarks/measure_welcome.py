"""Measures the built-in `welcome`: on clean shapes, on marks that are no shape, and on real drawings.

python -m scripts.benchmarks.measure_welcome [shapes.zip [train|test]]
"""

import io
import sys
import time
import zipfile
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw

from mark1 import Machine
from mark1.answering.explanation import Certainty
from mark1.console.sketch import Sketch, Stroke
from mark1.training.examples import make_example
from mark1.training.explaining import judge
from mark1.training.practice import Practice
from mark1.training.runs import train
from mark1.training.trainer import Trainer

Lines = list[np.ndarray]  # each is the points that the pen goes through without lifting

CLASS_OF = {"ellipse": "circle", "rectangle": "square", "triangle": "triangle"}


def ring(corners: int, step: int = 1) -> np.ndarray:
    angles = 2 * np.pi * step * np.arange(corners + 1) / corners
    return np.column_stack([np.sin(angles), -np.cos(angles)])


def turned(points: np.ndarray, degrees: float) -> np.ndarray:
    cos = np.cos(np.radians(degrees))
    sin = np.sin(np.radians(degrees))
    return points @ np.array([[cos, sin], [-sin, cos]])


BOX = turned(ring(4), 45)
PLUS = [np.array([(-1, 0), (1, 0)]), np.array([(0, -1), (0, 1)])]
CLEAN: dict[str, tuple[str, Lines]] = {
    "circle": ("circle", [ring(40)]),
    "wide oval": ("circle", [ring(40) * (1, 0.6)]),
    "tall oval": ("circle", [ring(40) * (0.6, 1)]),
    "square": ("square", [BOX]),
    "wide box": ("square", [BOX * (1, 0.6)]),
    "tall box": ("square", [BOX * (0.6, 1)]),
    "triangle": ("triangle", [ring(3)]),
    "tall triangle": ("triangle", [ring(3) * (0.6, 1)]),
    "inverted triangle": ("triangle", [-ring(3)]),
    "right triangle": ("triangle", [np.array([(-1, -1), (1, 1), (-1, 1), (-1, -1)])]),
    "X": ("cross", [turned(line, 45) for line in PLUS]),
    "+": ("cross", PLUS),
}
NEW: dict[str, Lines] = {
    "star": [ring(5, step=2)],
    "Z": [np.array([(-1, -1), (1, -1), (-1, 1), (1, 1)])],
    "house": [np.array([(1, 0), (-1, 0), (0, -1), (1, 0), (1, 1.3), (-1, 1.3), (-1, 0)])],
    "face": [ring(30), ring(30)[10:21] * 0.6, ring(6) * 0.05 + (-0.35, -0.3), ring(6) * 0.05 + (0.35, -0.3)],
    "heart": [np.array([(0, 1), (-1, -0.2), (-0.9, -0.8), (-0.4, -0.9), (0, -0.4)]) * (side, 1) for side in (1, -1)],
}


def placed(lines: Lines, random: np.random.Generator, smallest: float = 0.05) -> tuple[Lines, float]:
    """Anywhere on the pad, at any size, tilted by up to 5°. Returns the size too."""
    tilt = random.uniform(-5, 5)
    lines = [turned(line, tilt) for line in lines]
    points = np.vstack(lines)
    extent = np.ptp(points, axis=0)
    size = np.exp(random.uniform(np.log(smallest), np.log(0.85)))
    scale = size / extent.max()
    corner = random.uniform(0.07, 0.93 - extent * scale)
    return [corner + (line - points.min(axis=0)) * scale for line in lines], size


def on_the_pad(lines: Lines, random: np.random.Generator) -> np.ndarray:
    sketch = Sketch()
    for line in placed(lines, random)[0]:
        for start, end in pairwise(line):
            sketch.add(Stroke(tuple(start), tuple(end)))
    return sketch.for_the_retina().picture


def as_a_picture(lines: Lines, random: np.random.Generator) -> np.ndarray:
    """Drawn by Pillow on 400 pixels, with a pen from one pixel to an eighth of the figure's size."""
    lines, size = placed(lines, random)
    pen = round(np.exp(random.uniform(0, np.log(400 * size / 8))))
    picture = Image.new("L", (400, 400), 255)
    for line in lines:
        ImageDraw.Draw(picture).line((400 * line).ravel().tolist(), fill=0, width=pen, joint="curve")
    return np.asarray(picture)


def scribble(random: np.random.Generator) -> Lines:
    return [random.uniform(-1, 1, (random.integers(8, 25), 2))]


def single_line(random: np.random.Generator) -> Lines:
    return [turned(PLUS[0], random.uniform(0, 180))]


def shaky(lines: Lines, random: np.random.Generator) -> Lines:
    """Of other proportions, and with every point a little out of place."""
    proportions = random.uniform(0.8, 1.2, 2)
    return [line * proportions + random.normal(0, 0.05, line.shape) for line in lines]


def answer(trainer: Trainer, picture: np.ndarray) -> tuple[str | None, Certainty]:
    trial = trainer.look(trainer.light(picture))
    return trial.response, judge(trainer, trial).certainty


def real_drawings(path: str, part: str) -> Iterator[tuple[str, np.ndarray]]:
    with zipfile.ZipFile(path) as archive:
        for name in archive.namelist():
            folders = name.split("/")[:-1]
            if name.endswith(".png") and part in folders and folders[-1] in CLASS_OF:
                yield CLASS_OF[folders[-1]], np.asarray(Image.open(io.BytesIO(archive.read(name))).convert("L"))


def taught(trainer: Trainer, name: str, drawings: int, random: np.random.Generator) -> Machine:
    """A copy of the machine that has practised on drawings of a new class, as it does in the simple view."""
    pupil = Trainer.of(trainer.snapshot(), trainer.data)
    pupil.add_class(name)
    for _ in range(drawings):
        example = make_example(on_the_pad(shaky(NEW[name], random), random), name, pupil.settings.camera)
        practice = Practice(pupil, example)
        practice.go_on(practice.trials_left)
    return Machine.from_trainer(pupil)


def report_clean_shapes(trainer: Trainer, each: int, random: np.random.Generator) -> None:
    for draw in (on_the_pad, as_a_picture):
        wrong: Counter[str] = Counter()
        certainties: Counter[str] = Counter()
        for kind, (name, lines) in CLEAN.items():
            for _ in range(each):
                response, certainty = answer(trainer, draw(lines, random))
                certainties[certainty.name] += 1
                if response != name:
                    wrong[f"{kind} as {response}"] += 1
        print(f"Clean shapes, {draw.__name__}: {wrong.total()} wrong {dict(wrong)} of {dict(certainties)}")


def report_other_marks(trainer: Trainer, each: int, random: np.random.Generator) -> None:
    marks = {
        "scribbles": [scribble(random) for _ in range(each)],
        "single lines": [single_line(random) for _ in range(each)],
        **{name: [shaky(lines, random) for _ in range(each)] for name, lines in NEW.items()},
    }
    for kind, drawings in marks.items():
        unsure = [answer(trainer, on_the_pad(lines, random))[1] is Certainty.UNSURE for lines in drawings]
        print(f"Not sure of {np.mean(unsure):.0%} of {each} untaught marks: {kind}")


def report_new_classes(trainer: Trainer, random: np.random.Generator) -> None:
    for drawings in (1, 2):
        for name, lines in NEW.items():
            machine = taught(trainer, name, drawings, random)
            new = [answer(machine.trainer, on_the_pad(shaky(lines, random), random)) for _ in range(40)]
            right = np.mean([response == name and certainty is not Certainty.UNSURE for response, certainty in new])
            kept = np.mean([machine.classify(on_the_pad(shape, random)) == old for old, shape in CLEAN.values()])
            print(f"Taught {name} from {drawings}: names {right:.0%} of new ones, and {kept:.0%} of clean shapes")


def report_real_drawings(trainer: Trainer, path: str, part: str) -> None:
    right: dict[Certainty, list[bool]] = {certainty: [] for certainty in Certainty}
    for name, picture in real_drawings(path, part):
        response, certainty = answer(trainer, picture)
        right[certainty].append(response == name)
    everything = np.concatenate(list(right.values()))
    print(f"Real drawings, {part} part: {everything.mean():.1%} of {len(everything):,} right")
    for certainty, outcomes in right.items():
        print(f"  {certainty.name}: {len(outcomes) / len(everything):.1%} of them, {np.mean(outcomes):.1%} right")


def main(path: str | None = None, part: str = "train") -> None:
    started = time.process_time()
    machine = Machine("welcome")
    built = time.process_time()
    train(machine.trainer, on_trial=lambda trial: None)  # watched trials are never compiled
    print(f"Processor time: {built - started:.2f} s to build, {time.process_time() - built:.2f} s to train")
    random = np.random.default_rng(0)
    report_clean_shapes(machine.trainer, 100, random)
    report_other_marks(machine.trainer, 200, random)
    report_new_classes(machine.trainer, random)
    if path:
        report_real_drawings(machine.trainer, path, part)


if __name__ == "__main__":
    main(*sys.argv[1:])
