"""The drawings that students send in `mark1 class`, and the machine that learns them. Server and projector share it."""

from collections.abc import Iterable, Mapping
from itertools import pairwise

import numpy as np

from ..config.experiment import load_settings
from ..training.trainer import Trainer
from .sketch import Place, Sketch, Stroke

TASK = "drawings"
Lines = list[list[Place]]  # the paths of the pen


def picture_of(lines: Lines) -> np.ndarray:
    """As if it had been drawn on the panel's own pad."""
    sketch = Sketch()
    for line in lines:
        for start, end in pairwise([line[0], *line]):
            sketch.add(Stroke(start, end))
    return sketch.for_the_retina().picture


def untaught_machine(classes: Iterable[str], changes: Mapping[str, object] | None = None) -> Trainer:
    trainer = Trainer.new(load_settings(TASK, changes))
    for name in classes:
        trainer.add_class(name)
    return trainer
