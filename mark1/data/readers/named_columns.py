"""Finds the pictures and the labels among named values: NumPy's arrays, Hugging Face's columns, or a dictionary."""

import os
import warnings
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Sized
from dataclasses import replace
from typing import Any

import numpy as np

from ...errors import Mark1Error
from ..collection import PART_NAMES, Collection
from .columns import ID_HEADING, LABEL_HEADINGS, NoLabelsError, chosen_column, given_split, only_column
from .in_memory import from_memory, joined
from .naming import some, words
from .picture_lists import is_picture

# The likeliest come first.
PICTURE_WORDS = ("images", "image", "imgs", "img", "x", "pictures", "pixels", "data")
LABEL_WORDS = ("labels", "label", "y", "targets", "target", "class")
NO_LABEL = -1  # as Hugging Face marks the pictures of a competition's test

Columns = Mapping[str, Any]


def says_what_it_is(name: str) -> bool:
    return not set(words(name)).isdisjoint(PICTURE_WORDS + LABEL_WORDS)


def part_in(name: str) -> str | None:
    """The part of x_train or test_images. The column is_valid belongs to none."""
    parts = [PART_NAMES[word] for word in words(name) if word in PART_NAMES]
    return parts[0] if parts and says_what_it_is(name) and "is" not in words(name) else None


def from_named(title: str, named: Iterable[tuple[str | None, str, Any]], label_column: str | None = None) -> Collection:
    """Each has a part, unless its name tells that, and a name and values."""
    by_part: dict[str, dict[str, Any]] = defaultdict(dict)
    for part, name, values in named:
        columns = by_part[part_in(name) or part or "train"]
        if name in columns:
            raise Mark1Error(f"{title}: holds more than one set of '{name}'. Give one of them.")
        columns[name] = values
    return from_parts(title, [(part, columns, {}) for part, columns in by_part.items()], label_column)


def from_parts(
    title: str, tables: Iterable[tuple[str, Columns, Mapping[str, Sequence[str]]]], label_column: str | None
) -> Collection:
    """Each table comes with its part, and with the names of the classes for any column that numbers them."""
    found = []
    unlabelled = {}
    for part, columns, class_names in tables:
        try:
            found.append((part, _from_columns(title, columns, class_names, label_column)))
        except NoLabelsError as error:
            unlabelled[part] = error
    if "train" in unlabelled or not found:
        raise unlabelled.get("train") or next(iter(unlabelled.values()), NoLabelsError(f"{title}: holds nothing."))
    if unlabelled:
        warnings.warn(f"{title}: the part {some(unlabelled)} has no labels, and is left out.", stacklevel=2)
    return joined(title, found)


def pictures_among(title: str, columns: Columns) -> str:
    """The name of the column of pictures."""
    fitting = [name for name, values in columns.items() if _holds_pictures(values)]
    fitting = _named(fitting, PICTURE_WORDS) or [name for name in fitting if not _named([name], LABEL_WORDS)]
    if len(fitting) != 1:
        raise NoLabelsError(
            f"{title}: which of {some(columns)} holds the pictures? Name them images and labels, or x_train, y_train, "
            "x_test and y_test. A table with a column for each pixel is read as CSV."
        )
    return fitting[0]


def _from_columns(
    title: str, columns: Columns, class_names: Mapping[str, Sequence[str]], label_column: str | None
) -> Collection:
    pictures = columns[pictures_among(title, columns)]
    header = [name for name, values in columns.items() if _is_column(values) and not _holds_pictures(values)]
    header = list(dict.fromkeys([*header, *_named(columns, LABEL_WORDS)]))  # one-hot rows may pass for pictures
    if label_column and len(header) > 1:
        named = [header[chosen_column(title, header, len(header), label_column)]]
    else:
        named = _named(header, LABEL_WORDS) or [name for name in header if name.lower() in LABEL_HEADINGS]
    others = [name for name in header if name not in named and len(columns[name]) == len(pictures)]
    rows = list(enumerate([list(map(str, cells)) for cells in zip(*(columns[name] for name in others))], 1))
    part_columns, parts = given_split(title, others, rows, range(len(others)))
    others = [name for at, name in enumerate(others) if at not in part_columns]
    named = named or [name for name in others if name in class_names]
    named = named or [name for name in others if not ID_HEADING.fullmatch(name.lower())]
    if not named:
        raise NoLabelsError(
            f"{title}: there are pictures, but no labels. If those are in another file, give the folder with both. "
            "A trained machine can answer the pictures with 'mark1 classify'."
        )
    name = named[only_column(title, named, list(range(len(named))))]
    labels = columns[name] if isinstance(columns[name], np.ndarray) else list(columns[name])
    if name in class_names:
        if set(labels) <= {NO_LABEL, None}:
            raise NoLabelsError(f"{title}: the labels are withheld. Give a part that has them.")
        class_of = dict(enumerate(class_names[name]))
        labels = [class_of.get(number) for number in labels]
    collection = from_memory(pictures, labels, title)
    return replace(collection, parts=parts or collection.parts)


def _named(names: Iterable[str], wanted: tuple[str, ...]) -> list[str]:
    """Those with the likeliest word, and of them the shortest: `label`, and not `label_text` or `target_names`."""
    for word in wanted:
        if fitting := [name for name in names if word in words(name) and "names" not in words(name)]:
            fewest = min(len(words(name)) for name in fitting)
            return [name for name in fitting if len(words(name)) == fewest]
    return []


def _is_column(values: object) -> bool:
    return isinstance(values, Sized) and not isinstance(values, str | bytes) and getattr(values, "ndim", 1) > 0


def _holds_pictures(values: Any) -> bool:
    first: Any = next(iter(values), None) if _is_column(values) else None
    if isinstance(first, str | os.PathLike):
        return is_picture(str(first))
    if isinstance(first, bytes):
        return not isinstance(first, np.bytes_)  # numpy's are words
    if isinstance(first, Mapping):
        return "bytes" in first
    return hasattr(first, "getbands") or (_is_column(first) and len(first) > 1)
