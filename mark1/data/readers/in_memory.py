"""Data that Python hands over: lists, arrays and pandas objects of pictures and of labels."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from ...errors import Mark1Error
from ..collection import Collection
from ..images.pictures import Picture, as_array
from ..images.pixels import MOST_CHANNELS, flatten_channels, to_bytes

TITLE = "the given pictures"

Pictures = Sequence[Picture] | np.ndarray
Labels = Sequence[object] | np.ndarray


def from_stacks(title: str, parts: Mapping[str, tuple[np.ndarray, Labels]]) -> Collection:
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
    if len({stack.shape[1:3] for stack in stacks}) > 1:
        raise Mark1Error(f"{title}: the pictures of its parts differ in size.")
    stack = np.concatenate([_greys(title, one) for one in stacks])
    collection = Collection(title, names, labels, part_of, stack.__getitem__, stack)
    if any(one.ndim == 4 for one in stacks):
        given = [picture for one in stacks for picture in one]
        collection.fetch_colour = lambda n: flatten_channels(given[n], title, colour=True)
    return collection


def joined(title: str, pieces: Sequence[tuple[str, Collection]]) -> Collection:
    """One data set from several, each for a part. One for training may have parts of its own."""
    parts = [own if part == "train" else part for part, piece in pieces for own in piece.parts]
    labels = [label for _, piece in pieces for label in piece.labels]
    names = [name for _, piece in pieces for name in piece.names]
    stacks = [piece.stack for _, piece in pieces if piece.stack is not None]
    is_one_stack = len(stacks) == len(pieces) and len({stack.shape[1:] for stack in stacks}) == 1
    if is_one_stack or len(set(names)) < len(names):
        so_far: Counter[str] = Counter()
        for number, part in enumerate(parts):
            names[number] = f"{part} {so_far[part]}"
            so_far[part] += 1
    places = [(piece, number) for _, piece in pieces for number in range(len(piece.names))]
    whole = Collection.decoded_by(
        title, names, labels, parts, lambda n, colour: places[n][0].picture(places[n][1], colour)
    )
    if is_one_stack:
        whole.stack = np.concatenate(stacks)
        whole.fetch = whole.stack.__getitem__
    if not any(piece.fetch_colour for _, piece in pieces):
        whole.fetch_colour = None
    return whole


def some_of(collection: Collection, numbers: Sequence[int]) -> Collection:
    names, labels, parts = (
        [each[n] for n in numbers] for each in (collection.names, collection.labels, collection.parts)
    )
    some = Collection.decoded_by(
        collection.title, names, labels, parts, lambda n, colour: collection.picture(numbers[n], colour)
    )
    some.stack = None if collection.stack is None else collection.stack[list(numbers)]
    return some


def from_memory(pictures: Pictures, labels: Labels, title: str = TITLE) -> Collection:
    """Pictures and labels pair up by position, as lists do, whatever index pandas has given them."""
    _check_same_order(pictures, labels)
    if hasattr(pictures, "columns"):
        pictures = _from_frame(np.asarray(pictures))
    if isinstance(pictures, np.ndarray) and pictures.dtype.kind not in "OU":
        return from_stacks(title, {"train": (pictures, labels)})
    listed = list(pictures)
    if listed and all(map(_is_row, listed)):
        return from_stacks(title, {"train": (to_bytes(listed, title), labels)})
    return replace(_from_list(listed, _as_labels(title, labels, len(listed)), "picture"), title=title)


def _is_row(picture: Picture) -> bool:
    """The pixels in one line, as in a Parquet file's column of lists."""
    return isinstance(picture, list | np.ndarray) and np.ndim(picture[:1] if np.iterable(picture) else 0) == 1


def unlabelled(pictures: Pictures, called: str = "Picture") -> Collection:
    """A list of pictures, or a stack of grey bytes, that is only to be answered. Messages say `called` and a number."""
    listed = _from_list(pictures, [""] * len(pictures), called)
    return replace(listed, fetch=pictures.__getitem__, stack=pictures) if isinstance(pictures, np.ndarray) else listed


def class_name(label: object) -> str:
    """One label as text. What stands for no label, or for several, is refused."""
    if _is_missing(label):
        raise Mark1Error(f"{label!r} is not a label. Name the picture's class.")
    if _is_several(label):
        raise Mark1Error("Give one label for the picture, such as a word or a number.")
    return label.decode(errors="replace") if isinstance(label, bytes) else str(label)


def _from_list(pictures: Pictures, labels: list[str], called: str) -> Collection:
    names = [str(one) if isinstance(one, str | os.PathLike) else f"{called} {n}" for n, one in enumerate(pictures)]
    return Collection.decoded_by(
        TITLE, names, labels, ["train"] * len(names), lambda n, colour: as_array(pictures[n], names[n], colour)
    )


def _from_frame(cells: np.ndarray) -> np.ndarray:
    """A pandas frame holds one column of pictures, or a column for each pixel."""
    if cells.shape[1] == 1:
        return cells[:, 0]
    try:
        return cells.astype(np.float32) if cells.dtype == object else cells
    except (TypeError, ValueError):
        raise Mark1Error(f"{TITLE}: a frame must hold only pixels. Drop its other columns, and fill gaps.") from None


def _check_same_order(pictures: object, labels: object) -> None:
    if not (hasattr(pictures, "iloc") and hasattr(labels, "iloc")):
        return
    one, other = (list(getattr(half, "index", ())) for half in (pictures, labels))
    if one != other and set(one) == set(other):
        raise Mark1Error(
            f"{TITLE}: the pictures and the labels have the same index in different orders. "
            "Pair them by index with labels.loc[pictures.index], or by position with list(labels)."
        )


def _as_stack(title: str, given: np.ndarray) -> np.ndarray:
    shape = given.shape
    pictures = to_bytes(given, title)
    if pictures.ndim == 2 and (side := round(shape[1] ** 0.5)) ** 2 == shape[1]:
        pictures = pictures.reshape(-1, side, side)
    if pictures.ndim == 4 and shape[1] <= MOST_CHANNELS < shape[3]:  # the channels come first
        pictures = np.moveaxis(pictures, 1, 3)
    if pictures.ndim not in (3, 4) or (pictures.ndim == 4 and pictures.shape[3] > MOST_CHANNELS):
        raise Mark1Error(f"{title}: expected count × height × width, or rows of square pictures, not {shape}.")
    return pictures


def _greys(title: str, pictures: np.ndarray) -> np.ndarray:
    return pictures if pictures.ndim == 3 else np.stack([flatten_channels(picture, title) for picture in pictures])


def _as_labels(title: str, given: Labels, count: int) -> list[str]:
    try:
        labels = np.asarray(given)
    except ValueError:  # rows of different lengths
        raise Mark1Error(f"{title}: some labels are lists. Give one word or number for each picture.") from None
    if labels.ndim == 2 and len(labels) == count and labels.shape[1] > 1 and labels.dtype.kind in "biuf":
        if not (np.isin(labels, (0, 1)).all() and (labels.sum(axis=1) == 1).all()):
            raise Mark1Error(f"{title}: each row of labels must mark one class, with a 1 among zeros.")
        labels = given = np.asarray(getattr(given, "columns", range(labels.shape[1])))[labels.argmax(axis=1)]
    if labels.size != count:
        raise Mark1Error(f"{title}: {count:,} pictures but {labels.size:,} labels. Give one for each.")
    missing = np.ma.getmaskarray(given).ravel() if np.ma.isMaskedArray(given) else np.zeros(count, bool)
    if labels.dtype.kind not in "biu":
        each = np.asarray(given, object).ravel()  # among words, numpy would spell NaN as the word "nan"
        if any(map(_is_several, each)):
            raise Mark1Error(f"{title}: some labels are lists. Give one word or number for each picture.")
        missing = missing | np.array([_is_missing(label) for label in each], bool)
    if missing.any():
        raise Mark1Error(
            f"{title}: {missing.sum():,} label(s) are missing, the first at position {missing.argmax()}. "
            "Leave those pictures out, or label them."
        )
    if labels.dtype == object:
        labels = np.array(labels.tolist())
    if labels.dtype.kind == "f" and np.isfinite(labels).all() and (labels == np.rint(labels)).all():
        labels = labels.astype(np.int64)
    return [x.decode(errors="replace") if isinstance(x, bytes) else str(x) for x in labels.ravel().tolist()]


def _is_several(label: object) -> bool:
    return isinstance(label, list | tuple | set | dict) or getattr(label, "ndim", 0) > 0


def _is_missing(label: object) -> bool:
    """None, or a value that does not equal itself: NaN, a masked value, and pandas' NA and NaT."""
    if _is_several(label):
        return False
    equals_itself = label == label
    return label is None or not (isinstance(equals_itself, bool | np.bool_) and equals_itself)
