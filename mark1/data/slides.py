"""Slides: pictures that have been through the camera, with their classes."""

import hashlib
import warnings
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from ..camera.framing import LARGE_PICTURE, photograph
from ..camera.steps import Steps, steps_for
from ..config.settings import CameraSettings, DataSettings
from ..errors import Mark1Error
from ..hardware.retina import CELLS
from ..speed.cores import parallel_map
from ..speed.progress import Progress
from .camera_choice import CameraChoice, suited_camera
from .collection import PARTS, Collection
from .groups import in_words, with_groups
from .readers.opening import DataSource, described_by, open_collection, open_for_scoring
from .splits import choose_classes, split

BATCH_PIXELS = 500_000  # what one worker holds at a time, so memory does not follow the files' size
BATCH_FILES = 32

Failures = dict[int, Mark1Error]  # a picture's number, and why it could not be read


class UnreadablePictureError(Mark1Error):
    """One picture of a data set cannot be read, and `data.skip_unreadable` would leave it out."""

    @classmethod
    def because_of(cls, error: Mark1Error) -> "UnreadablePictureError":
        return cls(f"{error} To skip such files, set data.skip_unreadable.")


class BlankPictureWarning(UserWarning):
    """A picture lights no cell of the retina."""


@dataclass(frozen=True, eq=False)
class Slides:
    light: np.ndarray = field(default_factory=lambda: np.zeros((0, CELLS), np.uint8))
    targets: np.ndarray = field(default_factory=lambda: np.zeros(0, np.int64))  # class numbers
    names: Sequence[str] = ()
    picture: Callable[[int], np.ndarray] = np.zeros((0, 1, 1)).__getitem__  # fetches an original
    skipped: int = 0
    groups: np.ndarray | None = None  # slides of one group belong together. None if each stands alone

    def __len__(self) -> int:
        return len(self.targets)

    def take(self, numbers: np.ndarray) -> "Slides":
        """Some of the slides, with their names and groups but without their originals."""
        names = [self.names[number] for number in numbers] if len(self.names) else []
        groups = None if self.groups is None else self.groups[numbers]
        return Slides(self.light[numbers], self.targets[numbers], names, groups=groups)

    def take_with_originals(self, numbers: np.ndarray) -> "Slides":
        return replace(self.take(numbers), picture=lambda at: self.picture(numbers[at]))

    def fingerprint(self) -> str:
        digest = hashlib.sha256(np.ascontiguousarray(self.light).data)
        digest.update(self.targets.astype("<i8").tobytes())
        return digest.hexdigest()


@dataclass(frozen=True, eq=False)
class DataSet:
    title: str
    classes: list[str]
    train: Slides = Slides()
    validation: Slides = Slides()
    test: Slides = Slides()
    camera: CameraSettings | None = None  # the one that made the slides, with `background: auto` settled
    together: str = ""  # a line on what its split keeps together
    test_was_drawn: bool = False  # by lot, as neither the data nor the user gave a test part
    choice: CameraChoice = field(default_factory=CameraChoice)  # what `camera.choose` came to


class SplitData(NamedTuple):
    """A data set that has not yet been through a camera."""

    collection: Collection
    classes: list[str]
    numbers_of: dict[str, np.ndarray]  # the pictures of each part


def load_data(
    data: DataSettings,
    camera: CameraSettings,
    source: DataSource | Collection | None = None,
    progress: Progress | None = None,
    folded: bool = False,
) -> DataSet:
    """The data that the settings describe, or `source` in its place. `folded` if folds will be dealt from it."""
    found = split_data(data, source, progress, folded)
    return photographed(found, data, suited_camera(camera, found.collection, found.numbers_of["train"]), progress)


def split_data(
    data: DataSettings, source: DataSource | Collection | None, progress: Progress | None, folded: bool
) -> SplitData:
    if isinstance(source, Collection):
        collection = with_groups(source, data)
    else:
        collection = described_by(data) if source is None else open_collection(source, data)
    classes = choose_classes(collection, data)
    return SplitData(collection, classes, split(collection, classes, data, folded, progress))


def photographed(found: SplitData, data: DataSettings, camera: CameraSettings, progress: Progress | None) -> DataSet:
    collection, classes, numbers_of = found
    steps = steps_for(sum(map(len, numbers_of.values())))
    parts = {
        part: make_slides(collection, numbers, classes, camera, data.skip_unreadable, progress, steps)
        for part, numbers in numbers_of.items()
    }
    if data.test_path:
        other = open_for_scoring(data.test_path, data, classes)
        _, numbers = scored_part(other, None, classes if data.classes else None)
        parts["test"] = make_slides(other, numbers, classes, camera, data.skip_unreadable, progress)
    if lost := set(range(len(classes))) - set(parts["train"].targets.tolist()):
        raise Mark1Error(f"{collection.title}: no training picture of '{classes[min(lost)]}' could be read.")
    together = in_words(collection, numbers_of, data)
    was_drawn = not (data.test_path or "test" in collection.parts)
    train, validation, test = (parts[part] for part in PARTS)
    return DataSet(collection.title, classes, train, validation, test, camera, together, was_drawn)


def scored_part(collection: Collection, part: str | None, only: list[str] | None) -> tuple[str, np.ndarray]:
    """The named part; by default the data's own test part if it has one, and else all of it."""
    part = part or ("test" if "test" in collection.parts else "all")
    chosen = (np.array(collection.parts) == part) | (part == "all")
    if only:
        chosen &= np.isin(collection.labels, only)
    return part, np.flatnonzero(chosen)


def make_slides(
    collection: Collection,
    numbers: np.ndarray,
    classes: list[str],
    camera: CameraSettings,
    skip_unreadable: bool = False,
    progress: Progress | None = None,
    steps: Steps | None = None,
) -> Slides:
    collection = collection.in_colour(camera.colour)
    steps = steps or steps_for(len(numbers))
    number_of = {name: number for number, name in enumerate(classes)}
    if unknown := sorted({collection.labels[i] for i in numbers.tolist()} - set(classes)):
        raise Mark1Error(
            f"{collection.title}: the class '{unknown[0]}' is not among those trained on. "
            "Add it to the training data, or leave it out with data.classes."
        )
    if collection.generated and camera.polarity == "auto":
        camera = camera.model_copy(update={"polarity": "light"})
    size = BATCH_FILES if collection.stack is None else max(1, BATCH_PIXELS // collection.stack[0].size)
    batches = [numbers[start : start + size] for start in range(0, len(numbers), size)]
    light = np.zeros((len(collection.names), CELLS), np.uint8)
    failures: Failures = {}
    done = 0
    with parallel_map() as map_batches:
        outcomes = map_batches(lambda batch: _photograph_batch(collection, batch, camera, steps, light), batches)
        for batch, failed in zip(batches, outcomes):
            if failed and not skip_unreadable:
                first = next(iter(failed.values()))
                raise UnreadablePictureError.because_of(first) from first
            failures |= failed
            done += len(batch)
            if progress:
                progress("Reading pictures", done, len(numbers))

    kept = numbers[~np.isin(numbers, list(failures))]
    light = light[kept]
    names = [collection.names[i] for i in kept.tolist()]
    if failures:
        first = next(iter(failures.values()))
        warnings.warn(f"Skipped {len(failures):,} unreadable file(s). The first: {first}", stacklevel=2)
    if not collection.generated:
        warn_of_blanks(light, names)
    targets = np.array([number_of[collection.labels[i]] for i in kept.tolist()], np.int64)
    groups = collection.groups_among(kept)
    return Slides(light, targets, names, lambda i: collection.fetch(kept[i]), len(failures), groups)


def light_of(collection: Collection, camera: CameraSettings) -> np.ndarray:
    """The light of pictures that are only to be answered. The answers go by position, so none can be skipped."""
    try:
        return make_slides(collection, np.arange(len(collection.names)), list(collection.classes), camera).light
    except UnreadablePictureError as error:
        raise Mark1Error(str(error.__cause__)) from None


def warn_of_blanks(light: np.ndarray, names: Sequence[str]) -> None:
    if len(blank := np.flatnonzero(light.max(axis=1, initial=0) == 0)):
        others = f" (and {len(blank) - 1:,} more)" if len(blank) > 1 else ""
        message = f"{names[blank[0]]}{others} is blank, so the retina stays dark."
        warnings.warn(message, BlankPictureWarning, stacklevel=3)


def _photograph_batch(
    collection: Collection, batch: np.ndarray, camera: CameraSettings, steps: Steps, light: np.ndarray
) -> Failures:
    """Fills in the batch's rows of `light`, and returns what went wrong with the others."""
    if collection.stack is not None:
        light[batch] = photograph(collection.stack[batch], camera, steps)
        return {}
    failed = {}
    by_size: dict[tuple[int, ...], dict[int, np.ndarray]] = defaultdict(dict)
    for number in batch.tolist():
        try:
            picture = collection.fetch(number)
        except Mark1Error as error:
            failed[number] = Mark1Error(str(error))  # without its traceback, which holds on to the file's bytes
            continue
        if picture.size > LARGE_PICTURE:
            light[number] = photograph(picture[None], camera, steps)[0]
        else:
            by_size[picture.shape][number] = picture
    for alike in by_size.values():
        light[list(alike)] = photograph(np.stack(list(alike.values())), camera, steps)
    return failed
