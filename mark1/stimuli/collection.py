"""A data set as it was found: names, labels, and a way to fetch each picture. Nothing is decoded yet."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from ..errors import Mark1Error
from .pictures import Picture, grey, to_bytes

PARTS = ("train", "validation", "test")
PART_NAMES = {"train": "train", "training": "train", "test": "test", "testing": "test"}
PART_NAMES |= dict.fromkeys(("val", "valid", "validation", "dev"), "validation")


@dataclass(eq=False)
class Collection:
    title: str
    names: Sequence[str]
    labels: Sequence[str]
    parts: Sequence[str]  # one of PARTS for each picture; all "train" if it has no split of its own
    fetch: Callable[[int], np.ndarray]
    stack: np.ndarray | None = None  # all the pictures, where they come as one array
    classes: Sequence[str] = ()  # their order, where it is not alphabetical
    generated: bool = False

    def __post_init__(self) -> None:
        # macOS stores é as e and an accent, which must be the same class as é in one piece.
        composed = {label: unicodedata.normalize("NFC", label) for label in set(self.labels)}
        self.labels = [composed[label] for label in self.labels]
        self.classes = self.classes or sorted(set(self.labels), key=_in_natural_order)


def _in_natural_order(name: str) -> tuple[bool, int, str]:
    """Numbers come first, by value, so that 2 is before 10."""
    if name.isascii() and name.isdigit() and len(name) < 19:
        return False, int(name), name
    return True, 0, name


def from_stacks(title: str, parts: dict[str, tuple[np.ndarray, np.ndarray]]) -> Collection:
    """Pictures and labels as arrays, for each part."""
    stacks = []
    labels = []
    part_of = []
    names = []
    for part, (pictures, part_labels) in parts.items():
        stacks.append(_as_stack(title, pictures))
        labels += _as_labels(title, part_labels, len(pictures))
        part_of += [part] * len(pictures)
        names += [f"{part} {number}" for number in range(len(pictures))]
    if len({stack.shape[1:] for stack in stacks}) > 1:
        raise Mark1Error(f"{title}: the pictures of its parts differ in size.")
    stack = np.concatenate(stacks)
    return Collection(title, names, labels, part_of, stack.__getitem__, stack)


def from_memory(pictures: Sequence[Picture] | np.ndarray, labels: Sequence[object] | np.ndarray) -> Collection:
    title = "the given pictures"
    if isinstance(pictures, np.ndarray):
        return from_stacks(title, {"train": (pictures, np.asarray(labels))})
    texts = _as_labels(title, np.asarray(labels), len(pictures))
    names = [p if isinstance(p, str) else f"picture {i}" for i, p in enumerate(pictures)]
    return Collection(title, names, texts, ["train"] * len(texts), lambda i: grey(pictures[i]))


def _as_stack(title: str, pictures: np.ndarray) -> np.ndarray:
    shape = pictures.shape
    if pictures.ndim == 2 and (side := round(shape[1] ** 0.5)) ** 2 == shape[1]:
        pictures = pictures.reshape(-1, side, side)
    if pictures.ndim == 4 and shape[1] <= 4 < shape[3]:  # the channels come first
        pictures = np.moveaxis(pictures, 1, 3)
    if pictures.ndim not in (3, 4) or (pictures.ndim == 4 and pictures.shape[3] > 4):
        raise Mark1Error(f"{title}: expected count × height × width, or rows of square pictures, not {shape}.")
    try:
        pictures = to_bytes(pictures)
    except Mark1Error as error:
        raise Mark1Error(f"{title}: {error}") from None
    return pictures if pictures.ndim == 3 else np.stack([grey(picture) for picture in pictures])


def _as_labels(title: str, labels: np.ndarray, count: int) -> list[str]:
    if labels.size != count:
        raise Mark1Error(f"{title}: {count:,} pictures but {labels.size:,} labels. Give one for each.")
    if labels.dtype.kind == "f" and np.isfinite(labels).all() and (labels == np.rint(labels)).all():
        labels = labels.astype(np.int64)
    return [x.decode(errors="replace") if isinstance(x, bytes) else str(x) for x in labels.ravel().tolist()]
