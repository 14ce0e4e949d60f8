"""What a trained machine's retina, A-units and wipers are doing."""

from dataclasses import dataclass

import numpy as np

from ...answering import inference
from ...data.slides import Slides
from ...hardware.chance import Chance
from ...training.trainer import Trainer

FEWEST_SLIDES = 200
MOST_SLIDES = 2000
MOST_FIRINGS = 2**27  # slides × A-units, so a large machine is shown fewer slides


@dataclass(frozen=True)
class PartActivity:
    slides: int  # training slides that were looked at
    lit: float  # share of S-units
    firing: np.ndarray  # for each A-unit, the share of those slides on which it fires
    wipers: np.ndarray
    at_stops: float  # share of the wipers
    dead: int  # A-units that never fire
    always_on: int


def activity_of(trainer: Trainer) -> PartActivity:
    hardware = trainer.hardware
    size = max(FEWEST_SLIDES, min(MOST_SLIDES, MOST_FIRINGS // hardware.association.units))
    light = some_of(trainer.routine.slides, size).light
    wipers = hardware.memory.positions[hardware.memory.fitted]
    lit = float(hardware.retina.glance(light).mean())
    firing = inference.activity(hardware, light).mean(axis=0)
    at_stops = float(np.mean(np.abs(wipers) == hardware.memory.travel))
    return PartActivity(len(light), lit, firing, wipers, at_stops, int(np.sum(firing == 0)), int(np.sum(firing == 1)))


def some_of(slides: Slides, most: int) -> Slides:
    """Some of the slides, the same each time, in their own order."""
    return slides.take(np.sort(Chance(0, "diagnosis").order(len(slides))[:most]))
