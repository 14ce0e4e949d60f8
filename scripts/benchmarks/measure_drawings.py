"""How well `drawings` learns five drawings of each class: python -m scripts.benchmarks.measure_drawings [shapes.zip]

Generated strokes go through the console, as a mouse's would. Real drawings come from each drawer in turn.
"""

import itertools
import sys
from collections import defaultdict

import numpy as np

from mark1 import Machine
from mark1.config.experiment import load_settings
from mark1.console.actions import run, show, teach
from mark1.console.console import Console
from mark1.console.operating import operate
from mark1.data.readers.opening import open_collection
from mark1.training.trainer import Trainer


def arc(x, y, wide, high, start, end):
    angles = np.radians(np.linspace(start, end, 14))
    return list(zip(x + wide * np.cos(angles), y + high * np.sin(angles)))


STROKES = {
    "circle": [arc(0, 0, 1, 1, -90, 275)],
    "square": [[(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]],
    "triangle": [[(0, -1), (1, 1), (-1, 1), (0, -1)]],
    "A": [[(-0.8, 1), (0, -1), (0.8, 1)], [(-0.5, 0.25), (0.5, 0.25)]],
    "B": [[(-0.6, 1), (-0.6, -1), *arc(-0.5, -0.5, 1, 0.5, -90, 90), *arc(-0.5, 0.5, 1.2, 0.5, -90, 90)]],
    "C": [arc(0, 0, 0.85, 1, -45, -315)],
}
SETS = (("circle", "square", "triangle"), ("A", "B", "C"))


def draw(console, name, random):
    """Anywhere on the monitor, 30% to 80% of its size, turned up to 12°, squashed up to 20%, with a shaky hand."""
    size, turn = random.uniform(0.15, 0.4), np.radians(random.uniform(-12, 12))
    matrix = np.diag(size * random.uniform(0.8, 1, 2)) @ [[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]]
    middle = 0.5 + random.uniform(-1, 1, 2) * (0.42 - size)
    operate(console, "clear")
    for corners in map(np.array, STROKES[name]):
        along = np.linspace(0, len(corners) - 1, 25)
        path = np.column_stack([np.interp(along, range(len(corners)), axis) for axis in corners.T])
        for waves in (1, 2, 4):
            path += random.normal(0, 0.07, 2) * np.sin(
                np.linspace(0, waves * np.pi, 25)[:, None] + random.uniform(0, 7, 2)
            )
        points = path @ matrix + middle
        for start, end in itertools.pairwise(points):
            show.stroke(console, start, end)


def generated(names, seed, tries=20, settings=None):
    random = np.random.default_rng(seed)
    console = Console(Trainer.new(load_settings("drawings", {"seed": seed, **(settings or {})})), "drawings")
    for number, name in enumerate(names):
        teach.add_class(console, name)
        for _ in range(5):
            draw(console, name, random)
            operate(console, "teach", number)
    run.run_for(console, 100_000)
    right = 0
    for name in names * tries:
        draw(console, name, random)
        right += console.monitor.shown.response == name
    return right / (len(names) * tries)


def real(path, part="test", settings=None):
    """For each drawer: taught five of each class, and asked about the rest of their drawings."""
    found, by_drawer = open_collection(path), defaultdict(lambda: defaultdict(list))
    for number, name in enumerate(found.names):
        if found.parts[number] == part:
            by_drawer[name.split(".")[-3]][found.labels[number]].append(number)
    for seed, classes in enumerate(by_drawer.values()):
        if len(classes) == 3 and min(map(len, classes.values())) >= 15:
            machine, rest = Machine("drawings", seed=seed, settings=settings), []
            for label, numbers in classes.items():
                numbers = np.random.default_rng(seed).permutation(numbers).tolist()
                for number in numbers[:5]:
                    machine.teach(found.fetch(number), label)
                rest += numbers[5:105]
            machine.train()
            yield machine.evaluate(([found.fetch(i) for i in rest], [found.labels[i] for i in rest])).accuracy


if __name__ == "__main__":
    results = {", ".join(names): [generated(names, seed) for seed in range(10)] for names in SETS}
    if len(sys.argv) > 1:
        results["real drawings"] = list(real(sys.argv[1]))
    for title, scores in results.items():
        print(f"{title}: mean {np.mean(scores):.1%}, worst {min(scores):.1%}, over {len(scores)} machines")
