"""What a trained machine's retina, A-units and wipers are doing."""

from dataclasses import dataclass

import numpy as np

from ...answering import inference
from ...data.slides import Slides
from ...hardware.chance import Chance
from ...statistics.folds import some_of
from ...training.trainer import Trainer


@dataclass(frozen=True)
class Vitals:
    slides: int  # training slides that were looked at
    lit: float  # share of S-units
    firing: np.ndarray  # for each A-unit, the share of those slides on which it fires
    wipers: np.ndarray
    at_stops: float

    @property
    def dead(self) -> int:
        return int((self.firing == 0).sum())

    @property
    def always_on(self) -> int:
        return int((self.firing == 1).sum())


def vitals(trainer: Trainer) -> Vitals:
    hardware = trainer.hardware
    size = max(200, min(2000, 2**27 // hardware.association.units))  # a large machine gets a smaller sample
    light = sample_of(trainer.routine.slides, size).light
    wipers = hardware.memory.positions[hardware.memory.fitted]
    lit = float(hardware.retina.glance(light).mean())
    firing = inference.activity(hardware, light).mean(axis=0)
    return Vitals(len(light), lit, firing, wipers, float(np.mean(np.abs(wipers) == hardware.memory.travel)))


def sample_of(slides: Slides, most: int) -> Slides:
    """Some of the slides, the same each time, in their own order."""
    return some_of(slides, np.sort(Chance(0, "vitals").order(len(slides))[:most]))
