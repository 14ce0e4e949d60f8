"""What the chart recorder writes down: training and test accuracy as the trials go by."""

from typing import NamedTuple

import numpy as np

from ..hardware.chance import Chance
from ..stimuli.slides import Slides
from ..training import looking
from ..training.bench import Bench

MOST_POINTS = 240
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

    def write(self, bench: Bench, always: bool = False) -> None:
        hardware = bench.hardware
        trials = hardware.trials
        if not always and self.points and trials - self.points[-1].trials <= trials // MOST_POINTS:
            return
        if not self._samples:
            self.sampled = False
            self._samples = [self._sample(bench, slides) for slides in (bench.routine.slides, bench.data.test)]
        wipers = hardware.memory.positions.T.astype(float)
        train, test = (
            float(np.mean(hardware.response.decide(active @ wipers[:-1] + wipers[-1]) == targets))
            if len(targets)
            else None
            for active, targets in self._samples
        )
        self.points = [point for point in self.points if point.trials <= trials] + [Point(trials, train, test)]
        if len(self.points) > 2 * MOST_POINTS:
            self.points[:MOST_POINTS] = self.points[:MOST_POINTS:2]

    def _sample(self, bench: Bench, slides: Slides) -> tuple[np.ndarray, np.ndarray]:
        most = min(SAMPLE, max(20, 4_000_000 // bench.hardware.association.units))
        chosen = Chance(0, "chart").order(len(slides))[:most]
        self.sampled |= len(slides) > most
        return looking.activity(bench.hardware, slides.light[chosen]).astype(float), slides.targets[chosen]
