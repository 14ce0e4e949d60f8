"""Fetches a machine's pictures: for the first time, or again for a machine that was saved.

Another release or another processor may split the same pictures differently, or make slightly different slides of
them. A saved machine goes on with those. It does not go on with other pictures.
"""

import warnings
from dataclasses import replace

import numpy as np

from ..answering.evaluation import accuracy
from ..config.settings import Settings
from ..data.collection import Collection
from ..data.readers.opening import DataSource, described_by, under_known_names
from ..data.slides import DataSet, Slides, load_data
from ..errors import Mark1Error
from ..hardware.mark1 import Mark1
from ..speed.progress import Progress
from .provenance import Provenance
from .routine import Bookmark

MOST_CHANGE_IN_NUMBER = 0.25  # of the training slides, that a different split can explain
MOST_GROWTH = 3  # all the parts together, as a multiple of the slides that it was trained on
USUAL_TRAINING_SHARE = 0.8  # of all the pictures, before their own split was read


def load_pictures(
    settings: Settings, source: DataSource | Collection | None, progress: Progress | None = None
) -> DataSet:
    if source is None and not settings.data.path and settings.data.source == "none":
        return DataSet("taught by hand", [])
    return load_data(settings.data, settings.camera, source, progress)


def load_again(
    settings: Settings, source: DataSource | None, hardware: Mark1, bookmark: Bookmark, then: Provenance
) -> tuple[DataSet, Provenance]:
    """A saved machine's pictures, and what it must remember of them from now on."""
    path = settings.data.path if source is None else None
    renamed = under_known_names(described_by(settings.data), hardware.response.classes) if path else source
    data = load_pictures(settings, renamed)
    now = Provenance.of(data.train)
    the_very_same = now.fingerprint == then.fingerprint
    built_in = bool(data.classes) and source is None and not settings.data.path
    same_classes = data.classes == hardware.response.classes[: len(data.classes)]
    recognised = same_classes and (the_very_same or built_in or _are_familiar(data, hardware, bookmark, then))
    if not recognised:
        raise Mark1Error(
            f"The training pictures ({data.title}) are not those that this machine was trained on. "
            "Give the same data to resume, or train a new machine."
        )
    if not the_very_same:
        warnings.warn(
            f"The training slides ({data.title}) are not exactly as they were when this machine was saved, "
            "so it starts a new round of training, from the wipers that it has.",
            stacklevel=3,
        )
    former = Provenance(hashes=np.setdiff1d(then.hashes, now.hashes))
    data = replace(data, validation=_without(former, data.validation), test=_without(former, data.test))
    return data, replace(now, hashes=np.union1d(then.hashes, now.hashes))


def _are_familiar(data: DataSet, hardware: Mark1, bookmark: Bookmark, provenance: Provenance) -> bool:
    """Whether there are about as many as it was trained on, and it answers them nearly as well as it did those.

    Their number may be another, if those that it was trained on are still there in other parts.
    """
    if bookmark.history:
        accuracy_then = bookmark.history[-1].running_accuracy
    elif bookmark.place:
        accuracy_then = bookmark.right / bookmark.place
    else:
        return False  # it has learned nothing to know them by
    number_now = len(Provenance.of(data.train).hashes)
    number_then = len(provenance.hashes)
    present = np.concatenate([Provenance.of(part).hashes for part in (data.train, data.validation, data.test)])
    lost = len(np.setdiff1d(provenance.hashes, present))
    moved = lost <= MOST_CHANGE_IN_NUMBER * number_then and len(present) <= MOST_GROWTH * number_then
    in_all = len(present) * USUAL_TRAINING_SHARE
    nearest = min(abs(number_now - number_then), abs(in_all - number_then))
    if not moved and nearest > MOST_CHANGE_IN_NUMBER * number_then:
        return False
    by_guessing = 1 / len(hardware.response.classes)
    return (accuracy(hardware, data.train) or 0) > (accuracy_then + by_guessing) / 2


def _without(former: Provenance, slides: Slides) -> Slides:
    """A slide that the machine has been trained on cannot test it, wherever a new split puts it."""
    kept = np.flatnonzero(~former.knows(slides))
    if len(kept) == len(slides):
        return slides
    return replace(slides.take(kept), picture=lambda number: slides.picture(kept[number]), skipped=slides.skipped)
