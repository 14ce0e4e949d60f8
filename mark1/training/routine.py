"""What the operator does: shuffle the slides, show them one by one, and decide when to stop."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from ..config.settings import Settings
from ..hardware.chance import Chance
from ..hardware.mark1 import Mark1
from ..hardware.trial import Trial
from ..stimuli.jitter import jitter
from ..stimuli.slides import Slides
from .evaluation import accuracy

BLOCK = 256

STOP_REASONS = {
    "converged": "a whole pass needed no correction",
    "epochs": "it has made all the passes of training.epochs",
    "patience": "the validation score stopped rising, and the best wipers were kept",
    "interrupted": "it was interrupted",
}


@dataclass(frozen=True)
class Epoch:
    """One finished pass over the training slides."""

    epoch: int  #: counted from 1
    trials: int  #: in all, so far
    corrections: int  #: in this pass
    running_accuracy: float  #: share of this pass's trials answered rightly, before correction
    validation_accuracy: float | None
    machine_seconds: float


@dataclass
class Bookmark:
    """The operator's place in the work. With the hardware's state, it is all that a resume needs."""

    history: list[Epoch] = field(default_factory=list)
    round_start: int = 0  # the stopping rules count passes from here
    place: int = 0  # trials made in the present pass
    right: int = 0
    corrected: int = 0
    best_wipers: np.ndarray | None = None


class Routine:
    def __init__(self, hardware: Mark1, settings: Settings, slides: Slides, validation: Slides, mark: Bookmark) -> None:
        self.hardware, self.settings, self.slides, self.validation = hardware, settings, slides, validation
        self.mark, self.training = mark, settings.training
        self._shuffles, self._jitters, self._slips = (Chance(settings.seed, s) for s in ("order", "jitter", "trainer"))
        self._order = -1, np.zeros(0, int)

    @property
    def steady(self) -> bool:
        """Whether a slide lights the same S-units every time."""
        return not (self.training.jitters or self.hardware.retina.noise or self.hardware.retina.lag)

    @property
    def stop_reason(self) -> str | None:
        passes, rule = self.mark.history[self.mark.round_start :], self.hardware.reinforcement
        nothing_will_change = self.steady and not (rule.decay or self.training.trainer_error)
        if passes and not passes[-1].corrections and nothing_will_change:
            return "converged"
        if self.training.patience and passes and len(passes) - 1 - self._best_pass() >= self.training.patience:
            return "patience"
        return "epochs" if len(passes) >= self.training.epochs else None

    def upcoming(self, count: int) -> np.ndarray:
        """The numbers of the next slides, as far as the end of this pass."""
        epoch, total = len(self.mark.history), len(self.slides)
        if self._order[0] != epoch:
            shuffled = self.training.order == "random"
            self._order = epoch, self._shuffles.order(total, epoch) if shuffled else np.arange(total)
        return self._order[1][self.mark.place : self.mark.place + count]

    def light(self, numbers: np.ndarray, first_trial: int) -> np.ndarray:
        light = self.slides.light[numbers]
        if self.training.jitters:
            return jitter(light, self.training, self._jitters, first_trial + np.arange(len(numbers)))
        return light

    def told(self, numbers: np.ndarray, first_trial: int) -> np.ndarray:
        """The classes that the trainer names, who may be wrong."""
        targets = self.slides.targets[numbers]
        if not self.training.trainer_error:
            return targets
        classes = len(self.hardware.response.classes)
        slips, other = self._slips.uniform(2, first_trial + np.arange(len(numbers))).T
        wrong = (targets + 1 + (other * (classes - 1)).astype(int)) % classes
        return np.where(slips < self.training.trainer_error, wrong, targets)

    def show(self, count: int, on_trial: Callable[[Trial], object] | None = None) -> Trial:
        """Makes the next trials, as far as the end of this pass, and returns the last."""
        numbers, first, names = self.upcoming(count), self.hardware.trials, self.hardware.response.classes
        for number, light, target in zip(numbers, self.light(numbers, first), self.told(numbers, first)):
            trial = self.hardware.trial(light, target)
            self.count(1, trial.response == names[self.slides.targets[number]], trial.pulses > 0)
            if on_trial:
                on_trial(trial)
        return trial

    def count(self, trials: int, right: int, corrected: int) -> None:
        mark, hardware = self.mark, self.hardware
        mark.place, mark.right, mark.corrected = mark.place + trials, mark.right + right, mark.corrected + corrected
        if mark.place < len(self.slides):
            return
        wipers = self.answering_wipers() if len(self.validation) else None
        scores = mark.right / mark.place, accuracy(hardware, self.validation, wipers)
        mark.history.append(Epoch(len(mark.history) + 1, hardware.trials, mark.corrected, *scores, hardware.seconds))
        mark.place = mark.right = mark.corrected = 0
        if self.training.patience and mark.round_start + self._best_pass() == len(mark.history) - 1:
            mark.best_wipers = wipers

    def answering_wipers(self) -> np.ndarray:
        """The wipers that the machine would be left with if training ended now."""
        memory = self.hardware.memory
        averaging = self.settings.reinforcement.averaging
        return self.hardware.reachable(memory.average()) if averaging else memory.positions.copy()

    def finish(self) -> None:
        if self.training.patience and self.mark.best_wipers is not None:
            self.hardware.memory.park(self.hardware.reachable(self.mark.best_wipers))
        elif self.settings.reinforcement.averaging:
            self.hardware.memory.park(self.answering_wipers())

    def _best_pass(self) -> int:
        return int(np.argmax([epoch.validation_accuracy or 0 for epoch in self.mark.history[self.mark.round_start :]]))
