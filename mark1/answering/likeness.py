"""How much a stimulus is like the slides that the machine was taught, as its A-units see them.

The likeness of two stimuli runs from 0 to 1. Of the A-units that fire for either, it is the share that fire for both.
"""

from weakref import WeakKeyDictionary

import numpy as np

from ..data.slides import Slides
from ..hardware.mark1 import Mark1
from ..hardware.state import DECLARED
from .inference import activity_blocks
from .wire_tables import FIRING_PARTS

MOST_COMPARED = 1 << 22  # slides × A-units. Of a larger data set, only evenly spaced slides are compared
SAMPLE = 24  # so many slides of a class show how alike its slides usually are


class TaughtActivity:
    """Which A-units fire for each training slide."""

    def __init__(self, hardware: Mark1, slides: Slides, taught_by_hand: int) -> None:
        self.parts = _parts_that_decide_activity(hardware)
        self._numbers = _slides_to_compare(slides, taught_by_hand, hardware.association.units)
        self._targets = slides.targets[self._numbers]
        fired = np.concatenate(list(activity_blocks(hardware, slides.light[self._numbers])))
        self._fired = np.ascontiguousarray(fired.T)  # a row for each A-unit
        self._totals = fired.sum(axis=1)
        self._usual: dict[int, float] = {}

    def most_alike(self, a_units: np.ndarray, class_number: int) -> tuple[int | None, float]:
        """The number of that class's most alike slide, if it has any, and the likeness."""
        of_class = np.flatnonzero(self._targets == class_number)
        if not len(of_class):
            return None, 0.0
        likeness = self._likeness(a_units)[of_class]
        return int(self._numbers[of_class[likeness.argmax()]]), float(likeness.max())

    def usual_likeness(self, class_number: int) -> float:
        """The median likeness of a slide of that class to the most alike other slide. 0 if there is no such pair."""
        if class_number not in self._usual:
            nearest = []
            for slide in np.flatnonzero(self._targets == class_number)[:SAMPLE]:
                others = np.delete(self._likeness(self._fired[:, slide]), slide)
                nearest.append(others.max(initial=0))
            self._usual[class_number] = float(np.median(nearest)) if nearest else 0.0
        return self._usual[class_number]

    def _likeness(self, a_units: np.ndarray) -> np.ndarray:
        both = self._fired[a_units].sum(axis=0, dtype=np.int32)
        either = self._totals + a_units.sum() - both
        return both / np.maximum(either, 1)


_kept: WeakKeyDictionary[Slides, TaughtActivity] = WeakKeyDictionary()


def taught_activity(hardware: Mark1, slides: Slides, taught_by_hand: int) -> TaughtActivity:
    """It is kept until the slides or the wiring change."""
    if slides not in _kept or _kept[slides].parts != _parts_that_decide_activity(hardware):
        _kept[slides] = TaughtActivity(hardware, slides, taught_by_hand)
    return _kept[slides]


def _slides_to_compare(slides: Slides, taught_by_hand: int, a_units: int) -> np.ndarray:
    """Those taught by hand come last, and are never left out."""
    given = len(slides) - taught_by_hand
    spacing = 1 + given * a_units // MOST_COMPARED
    by_class = np.argsort(slides.targets[:given], kind="stable")  # or the spacing could skip a class every time
    return np.append(by_class[::spacing], np.arange(given, len(slides)))


def _parts_that_decide_activity(hardware: Mark1) -> list[bytes]:
    deciding = [each for each in DECLARED if each.editable and each.part in FIRING_PARTS]
    return [np.asarray(each.read(hardware)).tobytes() for each in deciding]
