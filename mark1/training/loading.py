"""Fetches a machine's pictures: for the first time, or again for a machine that was saved.

Another release or another processor may split the same pictures differently, or make slightly different slides of
them. A saved machine goes on with those. It does not go on with other pictures.
"""

import warnings
from dataclasses import replace

import numpy as np

from ..answering.evaluation import accuracy
from ..config.experiment import changed
from ..config.settings import Settings
from ..data.collection import PARTS, Collection
from ..data.readers.opening import DataSource, described_by, is_split_by_a_table, under_known_names, without_its_split
from ..data.slides import DataSet, Slides, load_data, photographed, split_data
from ..errors import Mark1Error
from ..hardware.mark1 import Mark1
from ..speed.progress import Progress
from .provenance import Provenance
from .routine import Bookmark
from .search.suiting import suit_camera

MOST_CHANGE_IN_NUMBER = 0.25  # of the training slides, that a different split can explain
MOST_GROWTH = 3  # all the parts together, as a multiple of the slides that it was trained on
USUAL_TRAINING_SHARE = 0.8  # of all the pictures, before their own split was read


def load_pictures(
    settings: Settings, source: DataSource | Collection | None, progress: Progress | None = None, folded: bool = False
) -> DataSet:
    """A machine for these slides must have the settings that `choice.applied_to` gives."""
    if source is None and not settings.data.path and settings.data.source == "none":
        return DataSet("taught by hand", [])
    if not settings.camera.choose:
        return load_data(settings.data, settings.camera, source, progress, folded)
    found = split_data(settings.data, source, progress, folded)
    choice = suit_camera(settings, found.collection, found.classes, found.numbers_of["train"], progress)
    camera = choice.applied_to(settings).camera
    return replace(photographed(found, settings.data, camera, progress), choice=choice)


def load_again(
    settings: Settings, source: DataSource | None, hardware: Mark1, bookmark: Bookmark, then: Provenance
) -> tuple[DataSet, Provenance]:
    """A saved machine's pictures, and what it must remember of them from now on."""
    settings = changed(settings, {"camera.choose": []})  # its wipers were set for the camera that it has
    if source is None and settings.data.path:
        renamed = under_known_names(described_by(settings.data), hardware.response.classes)
        data = _split_as_it_was(settings, renamed, then)
    else:
        data = load_pictures(settings, source)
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


def _split_as_it_was(settings: Settings, collection: Collection, then: Provenance) -> DataSet:
    """An earlier release may have passed over the split that a table gives, and drawn its own."""
    if not set(collection.parts) <= set(PARTS):
        return load_pictures(settings, without_its_split(collection))
    given = load_pictures(settings, collection)
    if given.train.fingerprint() == then.fingerprint or not is_split_by_a_table(collection):
        return given
    drawn = load_pictures(settings, without_its_split(collection))

    def misfit(data: DataSet) -> tuple[int, int]:
        """How many of its slides are held out, and how far their number is from what it was."""
        return then.seen(data.test) + then.seen(data.validation), abs(len(data.train) - len(then.hashes))

    likelier, other = sorted([given, drawn], key=misfit)
    if then.seen(likelier.train) > len(then.hashes) / 2:
        return likelier
    # Its slides have changed too much to be known. Only a picture that neither split trains on is sure to be new.
    validation, test = (
        _except(part, np.isin(part.names, other.train.names)) for part in (likelier.validation, likelier.test)
    )
    return replace(likelier, validation=validation, test=test, test_was_drawn=False)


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
    return _except(slides, former.knows(slides))


def _except(slides: Slides, unwanted: np.ndarray) -> Slides:
    kept = np.flatnonzero(~unwanted)
    if len(kept) == len(slides):
        return slides
    return replace(slides.take_with_originals(kept), skipped=slides.skipped)
