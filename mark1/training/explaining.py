"""How sure a trainer's machine is, and why. Both depend on the slides that it was taught."""

import numpy as np

from ..answering.explanation import Explanation, Judgement, explanation_of, judgement_of
from ..answering.likeness import TaughtActivity, taught_activity
from ..data.slides import Slides
from ..errors import Mark1Error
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
    return taught_activity(trainer.hardware, slides, len(trainer.examples))
