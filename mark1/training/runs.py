"""A training run from start to stop, and the figures that sum it up."""

import time
from collections.abc import Callable
from typing import Any

from ..hardware.trial import Trial
from .bench import Bench
from .interrupts import deferred_interrupt
from .routine import BLOCK, Epoch
from .scoring import accuracy


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, raised between two trials."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


def train(
    bench: Bench,
    on_trial: Callable[[Trial], object] | None = None,
    on_epoch: Callable[[Epoch], object] | None = None,
    on_block: Callable[[], object] | None = None,
) -> float:
    """Trains until a stopping rule says so. Returns the wall time that it took."""
    routine, history = bench.ready_routine(), bench.mark.history
    started = time.perf_counter()
    with deferred_interrupt() as interrupted:
        while not routine.stop_reason and not interrupted.is_set():
            passes = len(history)
            routine.show(BLOCK, on_trial)
            if on_block:
                on_block()
            if on_epoch and len(history) > passes:
                on_epoch(history[-1])
        routine.finish()
    seconds = time.perf_counter() - started
    if interrupted.is_set():
        raise Interrupted(seconds)
    return seconds


def metrics(bench: Bench, train_seconds: float) -> dict[str, Any]:
    hardware, data, routine = bench.hardware, bench.data, bench.routine
    return {
        "classes": list(bench.classes),
        "n_train": len(routine.slides),
        "n_validation": len(data.validation),
        "n_test": len(data.test),
        "n_skipped": data.train.skipped + data.validation.skipped + data.test.skipped,
        "train_accuracy": accuracy(hardware, routine.slides),
        "validation_accuracy": accuracy(hardware, data.validation),
        "test_accuracy": accuracy(hardware, data.test),
        "epochs": len(bench.mark.history),
        "trials": hardware.trials,
        "corrections": hardware.corrections,
        "stop_reason": routine.stop_reason or "interrupted",
        "machine_seconds": hardware.seconds,
        "train_seconds": train_seconds,
    }
