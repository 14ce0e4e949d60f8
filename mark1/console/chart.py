"""What the chart recorder writes down: training and test accuracy as the trials go by."""

from typing import NamedTuple

import numpy as np

from ..answering import inference
from ..answering.evaluation import accuracy
from ..data.slides import Slides
from ..hardware.chance import Chance
from ..hardware.mark1 import Mark1
from ..hardware.response import mean
from ..training.trainer import Trainer

MOST_POINTS = 80
SAMPLE = 200  # slides of each kind that the pens follow
SMALLEST_SAMPLE = 20
MOST_ACTIVITIES = 4_000_000  # slides × A-units in a sample, so that a large machine still scores it within a frame


class Point(NamedTuple):
    trials: int
    train: float | None
    test: float | None


class FollowedSlides(NamedTuple):
    activity: np.ndarray  # which A-units fire, for each slide
    targets: np.ndarray


class Chart:
    def __init__(self) -> None:
        self.points: list[Point] = []
        self.sampled = False  # whether there are more slides than the pens follow
        self._samples: list[FollowedSlides] = []

    def clear(self) -> None:
        self.points = []

    def forget_activity(self) -> None:
        """Call this when the A-units might answer differently, or the slides have changed."""
        self._samples = []

    def write(self, trainer: Trainer, always: bool = False) -> None:
        hardware = trainer.hardware
        trials = hardware.trials
        too_soon = bool(self.points) and trials - self.points[-1].trials <= trials // MOST_POINTS
        if too_soon and not always:
            return
        if not self._samples:
            self._take_samples(trainer)
        train, test = (_accuracy(hardware, sample) for sample in self._samples)
        self.points = [point for point in self.points if point.trials <= trials]
        self.points.append(Point(trials, train, test))
        if len(self.points) > 2 * MOST_POINTS:
            self._drop_most_crowded_point()

    def write_final_scores(self, trainer: Trainer) -> None:
        """The pens end on the scores of all the slides, which the panel's messages and a lesson's card then quote."""
        hardware = trainer.hardware
        train, test = (accuracy(hardware, slides) for slides in _scored_parts(trainer))
        self.points[-1] = Point(hardware.trials, train, test)

    def _take_samples(self, trainer: Trainer) -> None:
        affordable = MOST_ACTIVITIES // trainer.hardware.association.units
        size = min(SAMPLE, max(SMALLEST_SAMPLE, affordable))
        parts = _scored_parts(trainer)
        self.sampled = any(len(slides) > size for slides in parts)
        self._samples = [_sample(trainer.hardware, slides, size) for slides in parts]

    def _drop_most_crowded_point(self) -> None:
        """The first point and the last two always stay."""
        trials = np.array([point.trials for point in self.points])
        gap_between_neighbours = trials[2:-1] - trials[:-3]
        del self.points[1 + int(gap_between_neighbours.argmin())]


def _scored_parts(trainer: Trainer) -> tuple[Slides, Slides]:
    """The training and the test slides. Stand-ins for pictures that are gone would give a made-up score."""
    slides = trainer.routine.slides
    if trainer.pictures_are_gone:
        slides = slides.take(np.arange(len(trainer.data.train), len(slides)))
    return slides, trainer.data.test


def _sample(hardware: Mark1, slides: Slides, size: int) -> FollowedSlides:
    chosen = Chance(0, "chart").order(len(slides))[:size]
    activity = inference.activity(hardware, slides.light[chosen])
    return FollowedSlides(activity.astype(np.float32, order="C"), slides.targets[chosen])


def _accuracy(hardware: Mark1, sample: FollowedSlides) -> float | None:
    if not len(sample.targets):
        return None
    if hardware.circuit.enabled:
        sums = inference.sums_in_circuit(hardware, sample.activity, hardware.memory.positions)
        return float(np.mean(hardware.response.decide(sums) == sample.targets))
    exact_in_float32 = hardware.memory.travel * sample.activity.shape[1] < 2**24
    wipers = hardware.memory.positions.astype(np.float32 if exact_in_float32 else float)
    # A matrix product would wake the linear algebra library's threads in the middle of a frame.
    sums = np.einsum("sa,ra->sr", sample.activity, wipers[:, :-1]) + wipers[:, -1]
    if hardware.response.means:
        fitted = hardware.memory.fitted
        active = np.einsum("sa,ra->sr", sample.activity, fitted[:, :-1]) + fitted[:, -1]
        sums = mean(sums.astype(np.int64), active.astype(np.int64))
    return float(np.mean(hardware.response.decide(sums) == sample.targets))
