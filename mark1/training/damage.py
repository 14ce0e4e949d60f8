"""Changes to a trained machine that is about to be scored, as `mark1 damage` and `mark1 evaluate --set` make them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from ..answering.evaluation import score
from ..config.experiment import changed
from ..config.idle_keys import CIRCUIT_KEYS
from ..config.settings import Settings
from ..data.slides import Slides
from ..errors import Mark1Error
from ..hardware.chance import Chance
from ..hardware.declarations import Declaration
from ..hardware.mark1 import Mark1
from ..hardware.state import FAULTS
from ..statistics import intervals
from ..statistics.run_scores import RunScore, ScoredPictures
from .reconfigure import differences, reconfigure
from .trainer import Trainer

DRAWS = 20  # enough to know their spread to within a sixth
DAMAGE = ("retina.", "circuit.", "association.threshold", "association.pulled", "memory.travel", "plugboard.file")
READING = ("camera.", "data.group", "data.together", "data.label_column", "data.class_level", "data.skip_unreadable")


def read_with(trainer: Trainer, changes: Mapping[str, Any]) -> dict[str, Any]:
    """Makes those changes that say how pictures are read, and returns the others."""
    trainer.relocate({key: value for key, value in changes.items() if key.startswith(READING)})
    return {key: value for key, value in changes.items() if not key.startswith(READING)}


def damaged(trainer: Trainer, changes: Mapping[str, Any]) -> tuple[Settings, Mark1]:
    """A copy of the machine, with the faults that its own seed draws.

    Refuses a key that would lose the training, or could not change an answer and so would seem to be harmless.
    """
    trainer.notice_edits()
    settings = changed(trainer.settings, changes)
    response = trainer.hardware.response
    allowed = (*DAMAGE, "response.threshold") if response.has_threshold else DAMAGE
    for key in sorted(differences(trainer.settings, settings)):
        if key in CIRCUIT_KEYS and not settings.circuit.enabled:
            raise Mark1Error(f"{key} has no effect on ideal sums. Set circuit.enabled to true as well.")
        if key == "retina.lag" or not key.startswith(allowed):
            raise Mark1Error(
                f"{key} matters only while a machine is built or trained, so give it to 'mark1 train'. After "
                "training, try retina.dead, retina.stuck, retina.noise, association.pulled or memory.travel."
            )
    return settings, reconfigure(trainer.hardware, trainer.settings, settings, trainer.classes, may_rewire=True)[0]


def is_left_to_luck(was: Settings, now: Settings) -> bool:
    """Whether another draw of the same damage could give another score."""
    return bool(_drawn_faults(was, now)) or _has_new_parts(was, now)


def _has_new_parts(was: Settings, now: Settings) -> bool:
    return bool(differences(was, now) & {"circuit.tolerance", "circuit.offset"})


def _drawn_faults(was: Settings, now: Settings) -> list[Declaration]:
    """The changed faults for which it is luck which parts they strike. Noise is drawn anew for each picture anyway."""
    return [FAULTS[key] for key in sorted(differences(was, now)) if key in FAULTS and FAULTS[key].saved]


def scores_of_draws(trainer: Trainer, changes: Mapping[str, Any], slides: Slides, draws: int) -> list[RunScore]:
    """The first draw is the machine's own. The wires, the wipers and the other faults are the same in all."""
    settings, hardware = damaged(trainer, changes)
    faults = _drawn_faults(trainer.settings, settings)
    pictures = ScoredPictures.of(slides)
    seeds = Chance(settings.seed, "draws of a fault").bits(draws) >> np.uint64(1)
    scores = []
    for draw, seed in enumerate(seeds.tolist()):
        if draw:
            for fault in faults:
                fault.write(hardware, _drawn_again(fault, hardware, trainer.hardware, seed))
            if _has_new_parts(trainer.settings, settings):
                hardware.circuit = replace(hardware.circuit, seed=seed)
        if not draw or is_left_to_luck(trainer.settings, settings):
            result = score(hardware, slides, "", budget=trainer.budget)
        uncertainty = intervals.of_share(result.right, slides.groups)
        scores.append(RunScore(pictures, draw, None, result.accuracy, uncertainty, result.right))
    return scores


def _drawn_again(fault: Declaration, hardware: Mark1, before: Mark1, seed: int) -> np.ndarray:
    """Parts that had failed before are the first to fail again: damage mends nothing."""
    struck = fault.read(hardware)
    if struck.dtype != bool:
        return getattr(replace(getattr(hardware, fault.part), seed=seed), fault.attribute)
    order = np.lexsort((Chance(seed, fault.key).order(len(struck)), ~fault.read(before)))
    return np.argsort(order) < struck.sum()
