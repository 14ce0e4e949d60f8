"""A data set as it was found: names, labels, and a way to fetch each picture. Nothing is decoded yet."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from ..errors import Mark1Error
from .images.pictures import Picture, grey, to_bytes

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
    # Those of several pictures that are quicker to fetch together, under their numbers.
    fetch_some: Callable[[list[int]], dict[int, np.ndarray]] = lambda _: {}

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
    """Pictures and labels pair up by position, as lists do, whatever index pandas has given them."""
    title = "the given pictures"
    _check_same_order(title, pictures, labels)
    _check_no_label_is_missing(title, labels)
    label_array = np.asarray(labels)
    if label_array.dtype == object:
        label_array = np.array(label_array.tolist())
    if hasattr(pictures, "columns"):
        pictures = _from_frame(title, np.asarray(pictures))
    if isinstance(pictures, np.ndarray) and pictures.dtype.kind not in "OU":
        return from_stacks(title, {"train": (pictures, label_array)})
    listed = list(pictures)
    texts = _as_labels(title, label_array, len(listed))
    names = [str(p) if isinstance(p, str) else f"picture {i}" for i, p in enumerate(listed)]
    return Collection(title, names, texts, ["train"] * len(texts), lambda i: grey(listed[i]))


def _from_frame(title: str, cells: np.ndarray) -> np.ndarray:
    """A pandas frame holds one column of pictures, or a column for each pixel."""
    if cells.shape[1] == 1:
        return cells[:, 0]
    try:
        return cells.astype(np.float32) if cells.dtype == object else cells
    except (TypeError, ValueError):
        raise Mark1Error(f"{title}: a frame must hold only pixels. Drop its other columns, and fill gaps.") from None


def _check_same_order(title: str, pictures: object, labels: object) -> None:
    if not (hasattr(pictures, "iloc") and hasattr(labels, "iloc")):
        return
    one, other = (list(getattr(half, "index", ())) for half in (pictures, labels))
    if one != other and set(one) == set(other):
        raise Mark1Error(
            f"{title}: the pictures and the labels have the same index in different orders. "
            "Pair them by index with labels.loc[pictures.index], or by position with list(labels)."
        )


def _check_no_label_is_missing(title: str, labels: Sequence[object] | np.ndarray) -> None:
    if hasattr(labels, "isna"):
        missing = np.asarray(labels.isna())
    else:
        values = np.asarray(labels, object).ravel()
        missing = np.array([x is None or (isinstance(x, float | np.floating) and np.isnan(x)) for x in values])
    if missing.any():
        raise Mark1Error(
            f"{title}: {missing.sum():,} label(s) are missing, the first at position {missing.argmax()}. "
            "Leave those pictures out, or label them."
        )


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
