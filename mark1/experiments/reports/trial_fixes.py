"""Settings that may be holding a machine back, and the test of each: train a copy with only that one changed."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from ...config.experiment import changed, flatten
from ...config.settings import Settings
from ...data.slides import Slides
from ...errors import Mark1Error
from ...hardware.response import HISTORIC_A_UNITS
from ...i18n.formatting import percent
from ...speed.budget import Budget
from ...statistics.paired_test import paired_test
from ...training.trainer import Trainer
from ..scratch_machines import train_and_score
from .part_activity import PartActivity, some_of

COPY_SLIDES = 500
COPY_TRIALS = 2500
MOST_A_UNITS = 20_000  # a larger machine's copies would take too long
CLEAR_GAIN = 0.05
MANY_AT_STOPS = 0.1  # of the wipers
HARDLY_EVER = 0.02  # of the slides, on which an A-unit fires
NEARLY_ALWAYS = 0.95
NEARLY_AS_GOOD = 0.7  # of the best gain. An earlier cause that gains this much is named instead

# What each of these keys does when it is not at its default.
FAULTS = {
    "retina.dead": "Dead cells hide too much of each slide.",
    "retina.stuck": "Stuck cells hide too much of each slide.",
    "retina.noise": "The cells' noise drowns the slides.",
    "retina.lag": "Each slide is blurred by the one before.",
    "retina.spread": "The cells' sensitivities differ too much.",
    "association.pulled": "Too many A-units are pulled out.",
    "memory.jammed": "Too many motors are jammed.",
    "memory.stall": "The motors miss too many pulses.",
    "memory.backlash": "The gears lose too many steps.",
    "memory.speed_spread": "The motors' speeds differ too much.",
    "memory.start_spread": "The wipers start too far from zero.",
    "response.threshold": "The R-units' threshold is out of reach.",
    "reinforcement.decay": "The wipers forget faster than they learn.",
    "reinforcement.mode": "The motors run whether or not the answer was wrong.",
    "training.trainer_error": "The trainer names the wrong class too often.",
}
JITTERS = [f"training.jitter_{name}" for name in ("shift", "rotation", "size", "bend")]

PossibleCause = tuple[str, dict[str, Any]]  # a finding, and the changes that would cure it


@dataclass(frozen=True)
class Losses:
    """Which stages of the machine lose what a linear fit could still tell from their input."""

    retina: bool
    a_units: bool
    learning: bool


def possible_causes(trainer: Trainer, activity: PartActivity, losses: Losses) -> Iterator[PossibleCause]:
    """Faults come first, and remedies that would hide a fault, such as more passes, last."""
    settings = trainer.settings
    values = flatten(settings.model_dump())
    defaults = flatten(Settings().model_dump())
    for key, finding in FAULTS.items():
        if values[key] != defaults[key]:
            yield finding, {key: defaults[key]}
    if losses.retina:
        light = some_of(trainer.routine.slides, COPY_SLIDES).light
        halfway = round(float(light.mean() + light.max(axis=1).mean()) / 2 / 255, 2)
        yield "The retina's threshold loses what is on the slides.", {"retina.threshold": halfway}
    if not settings.direct:
        firing = np.median(activity.firing[~trainer.hardware.association.pulled])
        threshold = settings.association.threshold
        if firing < HARDLY_EVER:
            finding = "Most A-units hardly ever fire. Lower association.threshold."
            yield finding, {"association.threshold": min(1, threshold - 1)}
        if firing > NEARLY_ALWAYS:
            finding = "Most A-units fire for nearly every slide, and so tell nothing. Raise association.threshold."
            yield finding, {"association.threshold": max(1, threshold + 1, settings.plugboard.excitatory // 4)}
    if activity.at_stops > MANY_AT_STOPS:
        finding = f"{percent(activity.at_stops, 0)} of the wipers are held at an end stop. Raise memory.travel."
        yield finding, {"memory.travel": 16 * max(settings.memory.travel, settings.reinforcement.pulse)}
    if settings.training.jitters and losses.learning:
        yield "The jitter is too strong.", {key: 0 for key in JITTERS if values[key]}
    if losses.a_units and not settings.direct and not settings.plugboard.file:
        more = max(4 * settings.a_units, 256)
        more = more if trainer.hardware.response.full else min(more, HISTORIC_A_UNITS)
        if more > settings.a_units:
            yield "There are too few A-units.", {"association.units": more}
    shares_out_units = not (trainer.hardware.response.full or trainer.settings.response.has_meter)
    if losses.learning and shares_out_units and len(trainer.classes) > 2:
        yield "Each R-unit has only some of the A-units, and several classes.", {"response.layout": "full"}
    whole_run_is_copied = len(trainer.routine.slides) <= COPY_SLIDES and trainer.hardware.trials <= COPY_TRIALS
    if losses.learning and trainer.stop_reason == "epochs" and whole_run_is_copied:
        yield "Training stopped too soon.", {"training.epochs": 4 * settings.training.epochs}


def proven_cause(trainer: Trainer, candidates: list[PossibleCause], scored: Slides | None) -> str | None:
    """The cause whose cure helps clearly, if there is one. Copies are scored on `scored`, or on training slides."""
    if not candidates or trainer.hardware.association.units > MOST_A_UNITS:
        return None
    slides = some_of(trainer.routine.slides, COPY_SLIDES)
    passes = min(trainer.settings.training.epochs, max(1, COPY_TRIALS // len(slides)))
    base = changed(trainer.settings, {"training.epochs": passes, "training.patience": 0})
    exam = some_of(trainer.routine.slides if scored is None else scored, 3 * COPY_SLIDES)

    def right_with(changes: dict[str, Any]) -> np.ndarray:
        try:
            return train_and_score(changed(base, changes), trainer.classes, slides, exam, Budget()).right
        except Mark1Error:  # the cure does not fit the other settings, so it is no cure
            return np.zeros(len(exam), bool)

    before = right_with({})
    tried = [(finding, changes, right_with(changes)) for finding, changes in candidates]
    cures = [(finding, changes, now.mean()) for finding, changes, now in tried if clearly_better(now, before, exam)]
    if not cures and len(candidates) > 1:  # each fault may be enough to spoil the machine alone
        together = {key: value for _, changes in candidates for key, value in changes.items()}
        if clearly_better(now := right_with(together), before, exam):
            cures = [("No single setting is to blame.", together, now.mean())]
    if not cures:
        return None
    enough = before.mean() + NEARLY_AS_GOOD * (max(accuracy for *_, accuracy in cures) - before.mean())
    finding, changes, accuracy = next(cure for cure in cures if cure[-1] >= enough)
    cure = " and ".join(f"{key}={value}" for key, value in changes.items())
    return (
        f"{finding} In a short test, {cure} took a copy of this machine from {percent(before.mean(), 0)} "
        f"to {percent(accuracy, 0)} on {len(exam):,} {'training' if scored is None else 'held-out'} slides."
    )


def clearly_better(right: np.ndarray, other: np.ndarray, slides: Slides) -> bool:
    """On the same slides, by a gain that is both large and more than chance."""
    return paired_test(right, other, slides.groups).is_clear_gain(CLEAR_GAIN)
