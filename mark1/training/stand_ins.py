"""Made-up slides that stand in for training pictures that are gone.

A machine that is drilled on one new picture alone soon gives that answer to everything. So it rehearses its old
classes too, on blots that are shaped roughly like each class's mean. Of many such blots we keep those that it answers
rightly with the least to spare, because they are the first to go wrong when it begins to forget.
"""

from dataclasses import replace

import numpy as np

from ..answering import inference
from ..camera.jitter import jitter
from ..config.settings import TrainingSettings
from ..data.slides import DataSet, Slides
from ..hardware.chance import Chance
from ..hardware.mark1 import Mark1
from ..hardware.retina import CELLS, SIDE
from .provenance import Provenance

SLIDES = 600  # in all
FEWEST_OF_A_CLASS = 10
TRIED_FOR_EACH_KEPT = 4
FEWEST_LIT = CELLS // 10
MOST_LIT = 4 * CELLS // 10
UNEVENNESS = 2.5  # of the smooth noise that makes blots differ, beside the contrast of the class's picture
# How much one hand's drawings of the same thing differ.
HANDWRITING = TrainingSettings(jitter_shift=1.0, jitter_rotation=15, jitter_size=0.15, jitter_bend=2.0)


class StandIns(DataSet):
    """They are good for rehearsal, and not for a score."""


def stand_ins(hardware: Mark1, provenance: Provenance) -> tuple[StandIns, Provenance]:
    """The provenance keeps the class pictures, since those that were read from the wipers would drift with them."""
    if not hardware.response.classes:
        return StandIns("missing", []), provenance
    count = len(provenance.class_means) or len(hardware.response.classes)
    class_pictures = np.array([class_picture(hardware, provenance.class_means, number) for number in range(count)])
    kept_of_each = max(FEWEST_OF_A_CLASS, SLIDES // count)
    kept = []
    for number, picture in enumerate(class_pictures):
        blots = _blots(picture, kept_of_each * TRIED_FOR_EACH_KEPT, Chance(number, "stand-ins"))
        kept.append(blots[_closest_calls(hardware, blots, number)[:kept_of_each]])
    light = np.concatenate(kept)
    targets = np.repeat(np.arange(len(kept), dtype=np.int64), [len(blots) for blots in kept])
    names = [f"stand-in {number}" for number in range(len(light))]
    slides = Slides(light, targets, names, light.reshape(-1, SIDE, SIDE).__getitem__)
    data = StandIns("missing", hardware.response.classes[:count], slides)
    return data, replace(provenance, class_means=class_pictures)


def class_picture(hardware: Mark1, class_means: np.ndarray, number: int) -> np.ndarray:
    """The class's mean slide. If that is not known, the cells that count for this class more than for the others."""
    if number < len(class_means) and class_means[number].any():
        return class_means[number]
    # Where each class has a bank, the mean of the banks is what all have in common.
    common = hardware.memory.positions.mean(axis=0) * hardware.response.strongest_wins
    weights = inference.class_projection(hardware, number) - inference.projection(hardware, common)
    in_favour = np.maximum(_blurred(weights.reshape(SIDE, SIDE)), 0).ravel()
    return np.rint(255 * in_favour / (in_favour.max() or 1)).astype(np.uint8)


def _blots(picture: np.ndarray, count: int, chance: Chance) -> np.ndarray:
    """In each, the brightest cells of the picture are lit, after some noise has been added to it."""
    each = np.arange(count, dtype=np.int64)
    noise = _blurred(chance.bell(CELLS, each).reshape(count, SIDE, SIDE)).reshape(count, CELLS)
    brightness = picture + UNEVENNESS * picture.std() * noise
    rank = np.argsort(np.argsort(-brightness, kind="stable"))
    lit = rank < np.linspace(FEWEST_LIT, MOST_LIT, count)[:, None]
    return jitter(lit * np.uint8(255), HANDWRITING, chance, count + each)


def _closest_calls(hardware: Mark1, light: np.ndarray, number: int) -> np.ndarray:
    """The slides that are answered as this class, by their lead. Those that lead by under half the margin come last,
    since the motors would be run for them even before anything was forgotten.
    """
    sums = inference.sums(hardware, light)
    scores = inference.scores_of(hardware, sums)
    lead = scores[:, number] - np.delete(scores, number, axis=1).max(axis=1, initial=scores.min())
    spare = lead - hardware.reinforcement.margin / 2
    order = np.lexsort((np.abs(spare), spare <= 0))
    return order[hardware.response.decide(sums)[order] == number]


def _blurred(squares: np.ndarray) -> np.ndarray:
    for axis in (-1, -2):
        squares = (np.roll(squares, 1, axis) + 2 * squares + np.roll(squares, -1, axis)) / 4
    return squares
