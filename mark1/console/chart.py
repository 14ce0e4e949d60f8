"""What the chart recorder writes down: training and test accuracy as the trials go by."""

from typing import NamedTuple

import numpy as np

from ..hardware.chance import Chance
from ..hardware.mark1 import Mark1
from ..stimuli.slides import Slides
from ..training import inference
from ..training.trainer import Trainer

MOST_POINTS = 80
SAMPLE = 200  # slides of each kind that the pens follow


class Point(NamedTuple):
    trials: int
    train: float | None
    test: float | None


class Chart:
    def __init__(self) -> None:
        self.points: list[Point] = []
        self.sampled = False  # whether there are more slides than the pens follow
        self._samples: list[tuple[np.ndarray, np.ndarray]] = []

    def forget_activity(self) -> None:
        """Call this when the A-units might answer differently, or the slides have changed."""
        self._samples = []

    def write(self, trainer: Trainer, always: bool = False) -> None:
        hardware = trainer.hardware
        trials = hardware.trials
        if not always and self.points and trials - self.points[-1].trials <= trials // MOST_POINTS:
            return
        if not self._samples:
            self.sampled = False
            self._samples = [self._sample(trainer, slides) for slides in (trainer.routine.slides, trainer.data.test)]
        train, test = (_accuracy(hardware, *sample) for sample in self._samples)
        self.points = [point for point in self.points if point.trials <= trials] + [Point(trials, train, test)]
        if len(self.points) > 2 * MOST_POINTS:
            # Drops the point that is most crowded by its neighbours.
            at = np.array([point.trials for point in self.points])
            del self.points[1 + int((at[2:-1] - at[:-3]).argmin())]

    def _sample(self, trainer: Trainer, slides: Slides) -> tuple[np.ndarray, np.ndarray]:
        most = min(SAMPLE, max(20, 4_000_000 // trainer.hardware.association.units))
        chosen = Chance(0, "chart").order(len(slides))[:most]
        self.sampled |= len(slides) > most
        return inference.activity(trainer.hardware, slides.light[chosen]).astype(np.float32, order="C"), slides.targets[
            chosen
        ]


def _accuracy(hardware: Mark1, active: np.ndarray, targets: np.ndarray) -> float | None:
    exact_in_single = hardware.memory.travel * active.shape[1] < 2**24
    wipers = hardware.memory.positions.astype(np.float32 if exact_in_single else float)
    sums = np.einsum("sa,ra->sr", active, wipers[:, :-1]) + wipers[:, -1]  # BLAS would wake its threads in mid-frame
    return float(np.mean(hardware.response.decide(sums) == targets)) if len(targets) else None
