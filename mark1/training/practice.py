"""Practice on one taught picture, so that the machine knows the next one like it and forgets nothing else.

Among thousands of slides, the routine would hardly ever show the new one. Practice therefore takes turns: the new
picture, a little changed each time; one of the experiment's slides; another taught picture; a slide again.
"""

from dataclasses import replace

import numpy as np

from ..camera.filters import moved
from ..camera.jitter import jitter
from ..hardware.chance import Chance
from ..hardware.trial import Trial
from .examples import Example
from .routine import BLOCK
from .stand_ins import HANDWRITING
from .trainer import Trainer

TRIALS = 800
MOST_REPEATS = 40  # of the picture itself, at the end
TURN = 4  # trials, of which the first shows the new picture and the third another taught one


class Practice:
    def __init__(self, trainer: Trainer, example: Example, keep: bool = True) -> None:
        """With `keep`, the example joins the training slides; without, it only turns dials. Its class must exist."""
        self.trainer = trainer
        self.example = example
        self.made = 0  # trials
        _leave_wipers_where_they_stand(trainer)
        trainer.set_examples((*trainer.examples, example))
        slides = trainer.routine.slides
        numbers = self._choose_slides()
        self._targets = slides.targets[numbers]
        self._light = slides.light[numbers]
        taught = np.flatnonzero(numbers >= len(trainer.data.train))
        chance = Chance(trainer.settings.seed, "practice jitter")
        trials = trainer.hardware.trials + taught
        self._light[taught] = moved(
            self._light[taught], trainer.camera, lambda shape: jitter(shape, HANDWRITING, chance, trials)
        )
        if not keep:
            trainer.set_examples(trainer.examples[:-1])

    @property
    def trials_left(self) -> int:
        return TRIALS - self.made

    def go_on(self, trials: int) -> Trial:
        """Makes at least one trial, and returns the last."""
        with self.trainer.at_work():
            for _ in range(max(1, min(trials, self.trials_left))):
                trial = self.trainer.hardware.trial(self._light[self.made], self._targets[self.made])
                self.made += 1
        if not self.trials_left:
            self._finish()
        return trial

    def _choose_slides(self) -> np.ndarray:
        """The number of the slide for each trial. Taught slides come after the experiment's own."""
        trainer = self.trainer
        own = len(trainer.data.train)
        taught = len(trainer.examples)
        draws = Chance(trainer.settings.seed, "practice").uniform(TRIALS, np.array([trainer.hardware.trials]))[0]
        numbers = (draws * (own or taught)).astype(np.intp)
        if taught > 1:
            numbers[2::TURN] = own + (draws[2::TURN] * (taught - 1)).astype(np.intp)
        numbers[::TURN] = own + taught - 1
        return numbers

    def _finish(self) -> None:
        """Whatever else it has learned, it must answer this very picture as it was told."""
        trainer = self.trainer
        trainer.finish()
        _leave_wipers_where_they_stand(trainer)
        target = trainer.classes.index(self.example.label)
        for _ in range(MOST_REPEATS):
            if not trainer.correct(self.example.light, target).pulses:
                break


def show_slides(trainer: Trainer, count: int) -> Trial | None:
    """Makes up to `count` trials of the routine, quicker than one by one. Returns the last, if there was one."""
    trial = None
    end = trainer.hardware.trials + count
    with trainer.at_work():
        while trainer.hardware.trials < end and not trainer.stop_reason:
            trial = trainer.ready_routine().show(min(end - trainer.hardware.trials, BLOCK))
    return trial


def with_class_renamed(trainer: Trainer, old: str, new: str) -> Trainer:
    """For a class that was taught by hand."""
    snapshot = trainer.snapshot()
    classes = [new if name == old else name for name in snapshot.classes]
    examples = tuple(replace(taught, label=new) if taught.label == old else taught for taught in snapshot.examples)
    return Trainer.of(replace(snapshot, classes=classes, examples=examples), trainer.data)


def _leave_wipers_where_they_stand(trainer: Trainer) -> None:
    """The next trial would otherwise send parked wipers back from their averages, and change every answer."""
    memory = trainer.hardware.memory
    with trainer.at_work():
        positions = memory.positions
        memory.unpark()
        memory.positions = positions
    trainer.new_round()
