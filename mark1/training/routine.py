"""What the operator does: shuffle the slides, show them one by one, and decide when to stop."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from ..answering import inference
from ..answering.evaluation import accuracy
from ..camera import jitter
from ..camera.filters import moved
from ..config.settings import Settings, TrainingSettings
from ..data.slides import Slides
from ..hardware.chance import Chance
from ..hardware.mark1 import Mark1
from ..hardware.trial import Trial
from ..speed.budget import Budget
from .rewiring import Rewiring, close_calls

BLOCK = 256  # slides that are prepared at a time

Distort = Callable[[np.ndarray, jitter.Distortions], np.ndarray]  # the compiled path has its own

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
    """The operator's place in the work. With the hardware's state, it is all that a resume needs.

    A round is the training since the machine was last changed. The stopping rules look only at its passes.
    """

    history: list[Epoch] = field(default_factory=list)
    round_start: int = 0  # how many passes were begun before this round
    place: int = 0  # trials made in the present pass
    right: int = 0  # of those, how many were answered rightly
    corrected: int = 0  # and how many sent a pulse
    best_wipers: np.ndarray | None = None

    @property
    def this_round(self) -> list[Epoch]:
        return self.history[self.round_start :]

    def passes_since_best(self, rewirings: int) -> int:
        """Only passes with the present wiring count, since wipers are of no use with other wiring."""
        passes = self.this_round[rewirings:] or self.this_round[-1:]
        scores = [epoch.validation_accuracy or 0 for epoch in passes]
        return len(scores) - 1 - int(np.argmax(scores))

    def restart_pass(self) -> None:
        self.place = self.right = self.corrected = 0

    def copy(self) -> "Bookmark":
        return replace(self, history=list(self.history))


def is_steady(training: TrainingSettings, hardware: Mark1) -> bool:
    """Whether a slide lights the same S-units every time."""
    return not (training.jitters or hardware.retina.noise or hardware.retina.lag)


def stop_reason(bookmark: Bookmark, settings: Settings, hardware: Mark1) -> str | None:
    """One of STOP_REASONS, or None while training should go on."""
    training = settings.training
    passes = bookmark.this_round
    if passes and not passes[-1].corrections:
        next_pass_may_differ = hardware.reinforcement.decay or training.trainer_error
        if is_steady(training, hardware) and not next_pass_may_differ:
            return "converged"
    if passes and training.patience and bookmark.passes_since_best(settings.rewiring.passes) >= training.patience:
        return "patience"
    return "epochs" if len(passes) >= training.epochs else None


@dataclass(eq=False)
class Routine:
    hardware: Mark1
    settings: Settings
    slides: Slides
    validation: Slides
    bookmark: Bookmark
    budget: Budget

    def __post_init__(self) -> None:
        settings = self.settings
        self.training = settings.training
        self._shuffles = Chance(settings.seed, "order")
        self._jitters = Chance(settings.seed, "jitter")
        self._slips = Chance(settings.seed, "trainer")
        self._cords = Chance(settings.seed, "rewiring")
        self._order = np.zeros(0, np.int64)
        self._order_is_for_pass = -1

    @property
    def steady(self) -> bool:
        return is_steady(self.training, self.hardware)

    @property
    def stop_reason(self) -> str | None:
        return stop_reason(self.bookmark, self.settings, self.hardware)

    def upcoming(self, count: int) -> np.ndarray:
        """The numbers of the next slides, as far as the end of this pass."""
        this_pass = len(self.bookmark.history)
        if self._order_is_for_pass != this_pass:
            self._order_is_for_pass = this_pass
            if self.training.order == "random":
                self._order = self._shuffles.order(len(self.slides), this_pass)
            else:
                self._order = np.arange(len(self.slides))
        return self._order[self.bookmark.place : self.bookmark.place + count]

    def light(self, numbers: np.ndarray, first_trial: int, distort: Distort = jitter.distort) -> np.ndarray:
        light = self.slides.light[numbers]
        if self.training.jitters:
            trials = first_trial + np.arange(len(numbers))
            by = jitter.distortions(self.training, self._jitters, trials)
            return moved(light, self.settings.camera, lambda shape: distort(shape, by))
        return light

    def told(self, numbers: np.ndarray, first_trial: int) -> np.ndarray:
        """The classes that the trainer names, who may be wrong."""
        targets = self.slides.targets[numbers]
        if not self.training.trainer_error:
            return targets
        classes = len(self.hardware.response.classes)
        slips, choice = self._slips.uniform(2, first_trial + np.arange(len(numbers))).T
        places_further = 1 + (choice * (classes - 1)).astype(np.int64)  # never 0, so never the right class
        wrong = (targets + places_further) % classes
        return np.where(slips < self.training.trainer_error, wrong, targets)

    def show(self, count: int, on_trial: Callable[[Trial], object] | None = None) -> Trial:
        """Makes the next trials, as far as the end of this pass, and returns the last."""
        self.rewire_if_due()
        numbers = self.upcoming(count)
        first = self.hardware.trials
        for number, light, target in zip(numbers, self.light(numbers, first), self.told(numbers, first)):
            trial = self.hardware.trial(light, target)
            true_class = self.hardware.response.classes[self.slides.targets[number]]
            self.count(1, trial.response == true_class, trial.pulses > 0)
            if on_trial:
                on_trial(trial)
        return trial

    def rewire_if_due(self, distort: Distort = jitter.distort) -> bool:
        """Moves cords, if a pass is about to begin and the settings ask for it. A trial must follow at once.

        It waits for the next pass to begin, so that training never ends on wiring that the wipers have not met.
        """
        settings = self.settings.rewiring
        if self.bookmark.place or not 0 < len(self.bookmark.this_round) <= settings.passes:
            return False
        hardware = self.hardware
        board = hardware.plugboard
        numbers = self.upcoming(settings.slides)
        starts = range(0, len(numbers), BLOCK)
        light = np.concatenate([self.light(numbers[at : at + BLOCK], hardware.trials + at, distort) for at in starts])
        wipers = hardware.memory.average()  # steadier than where the last few slides happened to leave them
        sums = inference.sums(hardware, light, wipers, self.budget)
        draws = self._cords.uniform(board.units + len(board), len(self.bookmark.history))
        rewiring = Rewiring(hardware, wipers, settings, draws)
        for calls in close_calls(hardware, hardware.retina.glance(light), sums, self.told(numbers, hardware.trials)):
            rewiring.mend(calls)
        board.s_unit = rewiring.s_unit
        hardware.memory.restart_average()
        self.bookmark.best_wipers = None
        return True

    def count(self, trials: int, right: int, corrected: int) -> None:
        """Moves the bookmark past trials that have been made."""
        self.bookmark.place += trials
        self.bookmark.right += right
        self.bookmark.corrected += corrected
        if self.bookmark.place >= len(self.slides):
            self._end_pass()

    def answering_wipers(self) -> np.ndarray:
        """The wipers that the machine would be left with if training ended now."""
        memory = self.hardware.memory
        if self.settings.reinforcement.averaging:
            return self.hardware.reachable(memory.average())
        return memory.positions.copy()

    def finish(self) -> None:
        """Sets the wipers for answering: to the best on validation, or to their averages, if either was asked for."""
        memory = self.hardware.memory
        if self.training.patience and self.bookmark.best_wipers is not None:
            memory.park(self.hardware.reachable(self.bookmark.best_wipers))
        elif self.settings.reinforcement.averaging and (memory.age or not memory.parked):
            memory.park(self.answering_wipers())  # with no new trial, the old averages stand

    def _end_pass(self) -> None:
        bookmark = self.bookmark
        wipers = self.answering_wipers() if len(self.validation) else None
        epoch = Epoch(
            epoch=len(bookmark.history) + 1,
            trials=self.hardware.trials,
            corrections=bookmark.corrected,
            running_accuracy=bookmark.right / bookmark.place,
            validation_accuracy=accuracy(self.hardware, self.validation, wipers, self.budget),
            machine_seconds=self.hardware.seconds,
        )
        bookmark.history.append(epoch)
        bookmark.restart_pass()
        keeps_the_best = self.training.patience and bookmark.this_round
        if keeps_the_best and bookmark.passes_since_best(self.settings.rewiring.passes) == 0:
            bookmark.best_wipers = wipers
