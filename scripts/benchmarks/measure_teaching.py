"""How well the simple view learns from one drawing: python -m scripts.benchmarks.measure_teaching [SEED]

A scripted visitor teaches each figure once, and draws it again.
"""

import sys
from itertools import pairwise

import numpy as np

from mark1.answering.explanation import Certainty
from mark1.console.sketch import Sketch, Stroke
from mark1.hosts.desktop.pygame_canvas import PygameCanvas
from mark1.training.explaining import judge
from scripts.simulations.scripted_visitor import FIGURES, Visitor, by_hand, opening_console

KNOWN = ("circle", "square", "triangle", "cross")
NEW = [figure for figure in FIGURES if figure not in KNOWN]
DRAWINGS = 30  # of each figure, to score it
ROUNDS = 2


def light_of(trainer, strokes):
    sketch = Sketch()
    for path in strokes:
        for start, end in pairwise(path):
            sketch.add(Stroke(tuple(start), tuple(end)))
    return trainer.light(sketch.for_the_retina().picture)


def share_right(trainer, lights, number):
    """The answer "not sure" counts as wrong."""
    judgements = [judge(trainer, trainer.look(light)) for light in lights]
    return np.mean([judged.best == number and judged.certainty is not Certainty.UNSURE for judged in judgements])


def main(seed):
    visitor = Visitor(opening_console(), PygameCanvas.off_screen((640, 360)), seed=seed)
    visitor.tap("CLEAR")
    trainer = visitor.console.trainer
    lights = {name: [light_of(trainer, by_hand(name, visitor.chance)) for _ in range(DRAWINGS)] for name in FIGURES}

    def known():
        trainer = visitor.console.trainer
        return np.mean([share_right(trainer, lights[name], trainer.classes.index(name)) for name in KNOWN])

    print(f"before teaching: the four shapes {known():.1%}")
    for count in (1, 2, 6):
        scores = {name: [] for name in NEW}
        shapes = []
        for first in list(range(0, len(NEW), min(count, 3))) * ROUNDS:
            taught = (NEW + NEW)[first : first + count]
            for name in taught:
                visitor.draw(name)
                visitor.tap("TEACH IT SOMETHING NEW")
                visitor.tap("CLEAR")
            for number, name in enumerate(taught, len(KNOWN)):
                scores[name].append(share_right(visitor.console.trainer, lights[name], number))
            shapes.append(known())
            visitor.tap("START AGAIN")
            visitor.tap("Forget it all")
            visitor.tap("CLEAR")
        means = {name: np.mean(shares) for name, shares in scores.items()}
        worst = min(means, key=means.get)
        print(
            f"{count} taught: the new things {np.mean(list(means.values())):.1%} (worst: {worst}, {means[worst]:.0%}), "
            f"the four shapes {np.mean(shapes):.1%}"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 0)
