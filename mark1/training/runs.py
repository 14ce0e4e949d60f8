"""A training run from start to stop, and the figures that sum it up."""

import time
from collections.abc import Callable
from typing import Any

from ..errors import Mark1Error
from ..hardware.trial import Trial
from ..stimuli.slides import Progress
from . import compiled
from .evaluation import accuracy
from .interrupts import deferred_interrupt
from .routine import BLOCK, Epoch, Routine
from .trainer import Trainer


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, raised between two trials."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


def train(
    trainer: Trainer,
    on_trial: Callable[[Trial], object] | None = None,
    on_epoch: Callable[[Epoch], object] | None = None,
    progress: Progress | None = None,
) -> float:
    """Trains until a stopping rule says so. Returns the wall time that it took."""
    routine, mark, batch = trainer.ready_routine(), trainer.mark, None
    started = time.perf_counter()

    def go_on(uncounted: int) -> bool:
        if progress:
            done = (len(mark.history) - mark.round_start) * len(routine.slides) + mark.place + uncounted
            progress("Training", done, routine.training.epochs * len(routine.slides))
        return not interrupted.is_set()

    with deferred_interrupt() as interrupted:
        while not routine.stop_reason and go_on(0):
            passes = len(mark.history)
            if batch is None and not on_trial and _should_compile(routine):
                from .compiled.batch import Batch

                batch = Batch(routine)
            if batch:
                batch.show(go_on)
            while not batch and len(mark.history) == passes and go_on(0):
                routine.show(BLOCK, on_trial)
            if on_epoch and len(mark.history) > passes:
                on_epoch(mark.history[-1])
                if trainer.routine is not routine:
                    raise Mark1Error("A callback may not adjust or teach the machine. Do that between calls of train.")
        routine.finish()
    seconds = time.perf_counter() - started
    if interrupted.is_set():
        raise Interrupted(seconds)
    return seconds


def _should_compile(routine: Routine) -> bool:
    """A short pass is judged alone, because small tasks converge long before their last epoch."""
    one_pass = len(routine.slides) * compiled.trial_seconds(routine.hardware)
    left = routine.training.epochs - len(routine.mark.history) + routine.mark.round_start
    long_run = one_pass > 0.3 and one_pass * left > compiled.WORTH_SECONDS
    return compiled.can_learn(routine.hardware) and (long_run or compiled.worth_it(one_pass))


def metrics(trainer: Trainer, train_seconds: float) -> dict[str, Any]:
    hardware, data, routine = trainer.hardware, trainer.data, trainer.routine
    return {
        "classes": list(trainer.classes),
        "n_train": len(routine.slides),
        "n_validation": len(data.validation),
        "n_test": len(data.test),
        "n_skipped": data.train.skipped + data.validation.skipped + data.test.skipped,
        "train_accuracy": accuracy(hardware, routine.slides),
        "validation_accuracy": accuracy(hardware, data.validation),
        "test_accuracy": accuracy(hardware, data.test),
        "epochs": len(trainer.mark.history),
        "trials": hardware.trials,
        "corrections": hardware.corrections,
        "stop_reason": routine.stop_reason or "interrupted",
        "machine_seconds": hardware.seconds,
        "train_seconds": train_seconds,
    }
