"""A training run from start to stop, and the figures that sum it up."""

import time
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np

from ..answering.evaluation import Evaluation, no_pictures_error, part_named, score, slides_for
from ..config.build import build
from ..data.readers.opening import DataSource
from ..data.slides import DataSet, Slides
from ..errors import Mark1Error
from ..hardware.state import ARRAYS, capture
from ..hardware.trial import Trial
from ..speed.progress import Progress
from ..statistics.turns import tested_in, turns_of
from .interrupts import deferred_interrupt
from .pace import should_compile
from .provenance import SEEN_SHARE
from .routine import BLOCK, Epoch
from .trainer import CORDS, WIPERS, Trainer


class StopTraining(Exception):
    """Raise this in `on_trial` or `on_epoch` to end training there. Another `train` goes on from that place."""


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
    with trainer.at_work(), deferred_interrupt() as interrupted:
        routine = trainer.ready_routine()
        bookmark = trainer.bookmark
        started = time.perf_counter()

        def go_on(uncounted: int = 0) -> bool:
            if progress:
                done = (len(bookmark.history) - bookmark.round_start) * len(routine.slides) + bookmark.place + uncounted
                progress("Training", max(0, done), routine.training.epochs * len(routine.slides))
            return not interrupted.is_set()

        with suppress(StopTraining):
            _make_passes(trainer, go_on, on_trial, on_epoch)
        trainer.notice_edits()
        routine.finish()
    seconds = time.perf_counter() - started
    if interrupted.is_set():
        raise Interrupted(seconds)
    return seconds


def _make_passes(
    trainer: Trainer,
    go_on: Callable[..., bool],
    on_trial: Callable[[Trial], object] | None,
    on_epoch: Callable[[Epoch], object] | None,
) -> None:
    routine = trainer.routine
    bookmark = trainer.bookmark
    batch = None
    while not routine.stop_reason and go_on():
        passes = len(bookmark.history)
        if batch is None and not on_trial and should_compile(routine):
            from .compiled.batch import Batch

            batch = Batch(routine)
        if batch:
            batch.show(go_on)
        else:
            while len(bookmark.history) == passes and go_on():
                routine.show(BLOCK, on_trial)
        if on_epoch and len(bookmark.history) > passes:
            on_epoch(bookmark.history[-1])
            batch = None if trainer.notice_edits() else batch  # the twin holds a copy of the old parts
        if trainer.routine is not routine:
            raise Mark1Error("A callback may not adjust or teach the machine. Do that between calls of train.")


def evaluate(
    trainer: Trainer, source: DataSource | None = None, part: str | None = None, progress: Progress | None = None
) -> Evaluation:
    """Scores a part of `source`, or of the machine's own pictures."""
    part, slides = slides_to_score(trainer, source, part, progress)
    return score(trainer.hardware, slides, part, budget=trainer.budget)


def slides_to_score(
    trainer: Trainer, source: DataSource | None, part: str | None, progress: Progress | None
) -> tuple[str, Slides]:
    trainer.notice_edits()
    if source is None:
        return _own_slides(trainer, part_named(part))
    trainer.check_camera()
    part, slides = slides_for(trainer.settings, trainer.classes, source, part, progress)
    seen = trainer.provenance.seen(slides)
    if seen > SEEN_SHARE * len(slides):
        warnings.warn(
            f"{seen:,} of these {len(slides):,} pictures are training data, so the score flatters the machine.",
            stacklevel=4,
        )
    return part, slides


def _own_slides(trainer: Trainer, part: str | None) -> tuple[str, Slides]:
    if trainer.pictures_are_gone:
        raise Mark1Error("This machine's own pictures were not found. Give the data to score it on.")
    parts = trainer.parts
    part = part or ("test" if len(parts["test"]) else "train")
    if part == "all":
        raise Mark1Error("The machine's own pictures are scored a part at a time. For split='all', give the data.")
    if not len(parts[part]):
        raise no_pictures_error("This machine's data", part, trainer.settings)
    return part, parts[part]


def evaluations(trainer: Trainer) -> dict[str, Evaluation]:
    """The machine's answers on each part that has pictures. Where groups take turns, `test` has those of all turns."""
    parts = {part: slides for part, slides in trainer.parts.items() if len(slides)}
    scored = {part: score(trainer.hardware, slides, part, budget=trainer.budget) for part, slides in parts.items()}
    if len(turns := turns_for(trainer)) > 1:
        scored["test"] = _over_turns([scored["test"], *(_take_turn(trainer, turn) for turn in turns[1:])], turns)
    return scored


def turns_for(trainer: Trainer) -> list[DataSet]:
    """Other machines can stand for this one only if its settings tell the whole of how it was made."""
    turns = turns_of(trainer.data, trainer.settings.data)
    in_one_go = trainer.stop_reason and not trainer.bookmark.round_start and not trainer.examples
    return turns if len(turns) > 1 and in_one_go and _is_as_built(trainer) else turns[:1]


def _is_as_built(trainer: Trainer) -> bool:
    """Whether no part has been changed by hand."""
    built, present = capture(build(trainer.settings, trainer.classes)), capture(trainer.hardware)
    moved_by_training = (WIPERS, CORDS) if trainer.settings.rewiring.passes else (WIPERS,)
    names = [name for name, array in ARRAYS.items() if array.editable and name not in moved_by_training]
    return all(np.array_equal(built[name], present[name]) for name in names)


def _over_turns(results: list[Evaluation], turns: list[DataSet]) -> Evaluation:
    slides = tested_in(turns)
    responses = np.concatenate([result.responses for result in results])
    sums = np.concatenate([result.sums for result in results])
    accuracy = float(np.mean(responses == slides.targets))
    names = list(slides.names)
    return Evaluation(
        "test", results[0].classes, names, slides.targets, responses, sums, accuracy, slides.groups, slides
    )


def _take_turn(trainer: Trainer, turn: DataSet) -> Evaluation:
    other = Trainer(trainer.settings, build(trainer.settings, trainer.classes), turn)
    other.budget = trainer.budget
    train(other)
    return score(other.hardware, turn.test, "test", budget=other.budget)


def metrics(trainer: Trainer, train_seconds: float, scored: dict[str, Evaluation] | None = None) -> dict[str, Any]:
    """`scored` saves the work of `evaluations`, for a caller that has done it."""
    scored = scored or evaluations(trainer)
    hardware = trainer.hardware
    parts = trainer.parts
    return {
        "classes": list(trainer.classes),
        **{f"n_{part}": len(slides) for part, slides in parts.items()},
        "n_skipped": sum(getattr(trainer.data, part).skipped for part in parts),
        "n_tested": len(scored["test"].targets) if "test" in scored else 0,  # more than n_test if groups took turns
        "kept_together": trainer.data.together or None,
        **{name: value for part in parts for name, value in _scores(part, scored.get(part)).items()},
        "epochs": len(trainer.bookmark.history),
        "trials": hardware.trials,
        "corrections": hardware.corrections,
        "stop_reason": trainer.stop_reason or "interrupted",
        "machine_seconds": hardware.seconds,
        "train_seconds": train_seconds,
    }


def _scores(part: str, result: Evaluation | None) -> dict[str, Any]:
    return {
        f"{part}_accuracy": result.accuracy if result else None,
        f"{part}_interval": list(result.interval) if result else None,
        f"{part}_commonest": result.commonest if result else None,
        f"n_{part}_groups": result.n_groups if result else None,
    }
