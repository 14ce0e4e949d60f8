"""How sure a trainer's machine is, and why. Both depend on the slides that it was taught."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from ..answering.explanation import Explanation, Judgement, explanation_of, judgement_of
from ..answering.likeness import TaughtActivity, taught_activity
from ..data.slides import Slides
from ..errors import Mark1Error
from ..hardware.codes import NO_CLASS
from ..hardware.trial import Trial
from .trainer import Trainer


def judge(trainer: Trainer, trial: Trial) -> Judgement:
    return judgement_of(trainer.hardware, trial, _taught(trainer))


def explain(trainer: Trainer, light: np.ndarray) -> Explanation:
    trial = trainer.look(light)
    return explanation_of(trainer.hardware, trial, _taught(trainer))


def _taught(trainer: Trainer) -> TaughtActivity:
    try:
        slides = trainer.routine.slides
    except Mark1Error:  # its pictures are gone
        return TaughtActivity(trainer.hardware, Slides(), 0)
    if trainer.pictures_are_gone:
        slides = _with_stand_ins_in_no_class(slides, len(trainer.data.train))
    return taught_activity(trainer.hardware, slides, len(trainer.examples))


@lru_cache(maxsize=1)  # `taught_activity` keeps its work for as long as it is given the same slides
def _with_stand_ins_in_no_class(slides: Slides, stand_ins: int) -> Slides:
    """The machine was not taught these, so it must not say that a picture is like one of them."""
    return replace(slides, targets=np.where(np.arange(len(slides)) < stand_ins, NO_CLASS, slides.targets))
