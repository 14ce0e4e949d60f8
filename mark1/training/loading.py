"""Fetches a machine's pictures: for the first time, or again for a machine that was saved.

Another release or another processor may split the same pictures differently, or make slightly different slides of
them. A saved machine goes on with those. It does not go on with other pictures.
"""

from dataclasses import replace

import numpy as np

from ..answering.evaluation import accuracy
from ..config.settings import Settings
from ..data.readers.opening import DataSource
from ..data.slides import DataSet, Slides, load_data
from ..hardware.mark1 import Mark1
from ..speed.progress import Progress
from .provenance import Provenance
from .routine import Bookmark

MOST_CHANGE_IN_NUMBER = 0.25  # of the training slides, that a different split can explain


def load_pictures(settings: Settings, source: DataSource | None, progress: Progress | None = None) -> DataSet:
    if source is None and not settings.data.path and settings.data.source == "none":
        return DataSet("taught by hand", [])
    return load_data(settings.data, settings.camera, source, progress)


def are_familiar(slides: Slides, hardware: Mark1, bookmark: Bookmark, provenance: Provenance) -> bool:
    """Whether there are about as many as it was trained on, and it answers them nearly as well as it did those."""
    if bookmark.history:
        accuracy_then = bookmark.history[-1].running_accuracy
    elif bookmark.place:
        accuracy_then = bookmark.right / bookmark.place
    else:
        return False  # it has learned nothing to know them by
    number_now = len(Provenance.of(slides).hashes)
    number_then = len(provenance.hashes)
    if abs(number_now - number_then) > MOST_CHANGE_IN_NUMBER * number_then:
        return False
    by_guessing = 1 / len(hardware.response.classes)
    return (accuracy(hardware, slides) or 0) > (accuracy_then + by_guessing) / 2


def without_former_training_slides(data: DataSet, former: Provenance) -> DataSet:
    """A slide that the machine has been trained on cannot test it, wherever a new split puts it."""

    def fair(slides: Slides) -> Slides:
        kept = np.flatnonzero(~former.knows(slides))
        if len(kept) == len(slides):
            return slides
        return replace(slides.take(kept), picture=lambda number: slides.picture(kept[number]), skipped=slides.skipped)

    return replace(data, validation=fair(data.validation), test=fair(data.test))
