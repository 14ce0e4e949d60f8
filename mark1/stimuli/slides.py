"""Slides: pictures that have been through the camera, with their classes."""

import hashlib
import warnings
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import numpy as np

from ..config.settings import CameraSettings, DataSettings
from ..cores import cores
from ..errors import Mark1Error
from ..hardware.retina import CELLS
from .camera import photograph
from .collection import Collection
from .readers import DataSource, described_by, open_collection
from .splits import choose_classes, split

BATCH_PIXELS = 500_000  # what one worker holds at a time, so memory does not follow the files' size

Progress = Callable[[str, int, int], None]  # what is being done, how much of it, and of how much


@dataclass(frozen=True, eq=False)
class Slides:
    light: np.ndarray = field(default_factory=lambda: np.zeros((0, CELLS), np.uint8))
    targets: np.ndarray = field(default_factory=lambda: np.zeros(0, np.int64))  # class numbers
    names: Sequence[str] = ()
    picture: Callable[[int], np.ndarray] = np.zeros((0, 1, 1)).__getitem__  # fetches an original
    skipped: int = 0

    def __len__(self) -> int:
        return len(self.targets)

    def fingerprint(self) -> str:
        return hashlib.sha256(self.light.tobytes() + self.targets.astype("<i8").tobytes()).hexdigest()


@dataclass(frozen=True, eq=False)
class DataSet:
    title: str
    classes: list[str]
    train: Slides = Slides()
    validation: Slides = Slides()
    test: Slides = Slides()


def load_data(
    data: DataSettings, camera: CameraSettings, source: DataSource | None = None, progress: Progress | None = None
) -> DataSet:
    """The data that the settings describe, or `source` in its place."""
    collection = described_by(data) if source is None else open_collection(source)
    classes = choose_classes(collection, data)
    parts = {
        part: make_slides(collection, numbers, classes, camera, data.skip_unreadable, progress)
        for part, numbers in split(collection, classes, data).items()
    }
    if data.test_path:
        other = open_collection(data.test_path)
        _, numbers = scored_part(other, None, classes if data.classes else None)
        parts["test"] = make_slides(other, numbers, classes, camera, data.skip_unreadable, progress)
    if lost := set(range(len(classes))) - set(parts["train"].targets.tolist()):
        raise Mark1Error(f"{collection.title}: no training picture of '{classes[min(lost)]}' could be read.")
    return DataSet(collection.title, classes, **parts)


def scored_part(collection: Collection, part: str | None, only: list[str] | None) -> tuple[str, np.ndarray]:
    """The named part; by default the data's own test part if it has one, and else all of it."""
    part = part or ("test" if "test" in collection.parts else "all")
    chosen = (np.array(collection.parts) == part) | (part == "all")
    return part, np.flatnonzero(chosen & np.isin(collection.labels, only) if only else chosen)


def make_slides(
    collection: Collection,
    numbers: np.ndarray,
    classes: list[str],
    camera: CameraSettings,
    skip_unreadable: bool = False,
    progress: Progress | None = None,
) -> Slides:
    number_of = {name: number for number, name in enumerate(classes)}
    if unknown := sorted({collection.labels[i] for i in numbers} - set(classes)):
        raise Mark1Error(
            f"{collection.title}: the class '{unknown[0]}' is not among those trained on. "
            "Add it to the training data, or leave it out with data.classes."
        )
    if collection.generated and camera.polarity == "auto":
        camera = camera.model_copy(update={"polarity": "light"})
    size = 32 if collection.stack is None else max(1, BATCH_PIXELS // collection.stack[0].size)
    batches = [numbers[start : start + size] for start in range(0, len(numbers), size)]
    light = np.zeros((len(collection.names), CELLS), np.uint8)
    failures: dict[int, str] = {}
    pool = ThreadPoolExecutor(min(cores(), 4))
    try:
        for done, failed in enumerate(pool.map(lambda batch: _expose(collection, batch, camera, light), batches)):
            if failed and not skip_unreadable:
                raise Mark1Error(f"{next(iter(failed.values()))} To skip such files, set data.skip_unreadable.")
            failures |= failed
            if progress:
                progress("Reading pictures", done * size + len(batches[done]), len(numbers))
    finally:
        pool.shutdown(cancel_futures=True)

    kept = numbers[~np.isin(numbers, list(failures))]
    light, names = light[kept], [collection.names[i] for i in kept]
    if failures:
        first = next(iter(failures.values()))
        warnings.warn(f"Skipped {len(failures):,} unreadable file(s). The first: {first}", stacklevel=2)
    if not collection.generated:
        warn_of_blanks(light, names)
    targets = np.array([number_of[collection.labels[i]] for i in kept], np.int64)
    return Slides(light, targets, names, lambda i: collection.fetch(kept[i]), len(failures))


def warn_of_blanks(light: np.ndarray, names: Sequence[str]) -> None:
    if len(blank := np.flatnonzero(~light.any(axis=1))):
        others = f" (and {len(blank) - 1:,} more)" if len(blank) > 1 else ""
        warnings.warn(f"{names[blank[0]]}{others} is blank, so the retina stays dark.", stacklevel=3)


def _expose(collection: Collection, batch: np.ndarray, camera: CameraSettings, light: np.ndarray) -> dict[int, str]:
    """Fills in the batch's rows of `light`, and returns what went wrong with the others."""
    if collection.stack is not None:
        light[batch] = photograph(collection.stack[batch], camera)
        return {}
    failed = {}
    by_size: dict[tuple[int, ...], dict[int, np.ndarray]] = defaultdict(dict)
    for number in batch.tolist():
        try:
            picture = collection.fetch(number)
        except Mark1Error as error:
            failed[number] = str(error)
            continue
        if picture.size * len(batch) > BATCH_PIXELS:
            light[number] = photograph(picture[None], camera)[0]
        else:
            by_size[picture.shape][number] = picture
    for alike in by_size.values():
        light[list(alike)] = photograph(np.stack(list(alike.values())), camera)
    return failed
