"""How much a stimulus is like each slide that the machine was taught, as its A-units see them."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from ..errors import Mark1Error
from ..hardware.mark1 import Mark1
from ..stimuli.slides import Slides
from .inference import activity_blocks
from .trainer import Trainer

MOST_COMPARED = 1 << 22  # slides × A-units. Of a larger data set, only evenly spaced slides are compared


class Likeness(NamedTuple):
    slides: np.ndarray  #: the numbers of the training slides that were compared
    targets: np.ndarray  #: their classes
    shares: np.ndarray  #: of the A-units that fire for that slide or for the stimulus, the share that fire for both


class _Activity(NamedTuple):
    parts: list[bytes]  # the state of the machine that it is true of
    numbers: np.ndarray
    fired: np.ndarray  # a row for each A-unit, and a column for each slide
    totals: np.ndarray


_kept: WeakKeyDictionary[Slides, _Activity] = WeakKeyDictionary()


def likeness(trainer: Trainer, a_units: np.ndarray) -> Likeness:
    """It is empty for a machine that has no slides, or whose pictures are gone."""
    try:
        slides = trainer.routine.slides
    except Mark1Error:
        slides = Slides()
    parts = _parts_that_decide_activity(trainer.hardware)
    if slides not in _kept or _kept[slides].parts != parts:
        numbers = _slides_to_compare(len(slides), len(trainer.examples), len(a_units))
        fired = np.concatenate(list(activity_blocks(trainer.hardware, slides.light[numbers])))
        _kept[slides] = _Activity(parts, numbers, np.ascontiguousarray(fired.T), fired.sum(axis=1))
    known = _kept[slides]
    both = known.fired[a_units].sum(axis=0)
    either = known.totals + a_units.sum() - both
    return Likeness(known.numbers, slides.targets[known.numbers], both / np.maximum(either, 1))


def _slides_to_compare(count: int, taught_by_hand: int, a_units: int) -> np.ndarray:
    """Those taught by hand come last, and are never left out."""
    given = max(0, count - taught_by_hand)
    spacing = 1 + given * a_units // MOST_COMPARED
    return np.append(np.arange(0, given, spacing), np.arange(given, count))


def _parts_that_decide_activity(hardware: Mark1) -> list[bytes]:
    retina = hardware.retina
    board = hardware.plugboard
    units = hardware.association
    knobs = np.array([retina.threshold, retina.noise, units.threshold])
    arrays = knobs, retina.sensitivity, retina.dead, retina.stuck, board.s_unit, board.a_unit, board.sign, units.pulled
    return [array.tobytes() for array in arrays]
