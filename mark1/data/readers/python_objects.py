"""The shapes in which Python's libraries hand over a data set. None of those libraries is imported."""

import os
from collections.abc import Iterable, Mapping, Sized
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from ...errors import Mark1Error
from ..collection import PARTS, Collection
from .in_memory import TITLE, from_memory
from .named_columns import Columns, from_named, from_parts
from .naming import part_of_file, some


class Parts(NamedTuple):
    """What was given for each part. It may have parts of its own."""

    train: Any
    validation: Any = None
    test: Any = None


def checked_source(source: Any, test: Any = None) -> Any:
    """A path, or else a tuple: the pair (pictures, labels), or `Parts`."""
    if test is not None:
        return Parts(checked_source(source), test=checked_source(test))
    if isinstance(source, str | os.PathLike | Parts):
        return source
    if _is_table(source) or _is_batches(source):
        return Parts(source)
    if isinstance(source, tuple | list) and len(source) in (2, 3) and all(map(_is_part, source)):
        return Parts(*source) if len(source) == 3 else Parts(source[0], test=source[1])  # as Keras's load_data gives
    if _is_pair(source):
        return source[0], source[1]
    raise Mark1Error(
        "Give the data as a path, as a pair (pictures, labels) with one label for each picture, "
        "or as Keras or Hugging Face hand it over."
    )


def _is_pair(source: Any) -> bool:
    halves = source if isinstance(source, tuple | list) and len(source) == 2 else [None]
    return all(isinstance(half, Sized) and not isinstance(half, str) and getattr(half, "ndim", 1) for half in halves)


def _is_part(source: Any) -> bool:
    return _is_pair(source) or hasattr(source, "column_names") or _is_batches(source)


def _is_batches(source: Any) -> bool:
    """TensorFlow's, or what Keras's image_dataset_from_directory gives, or a PyDataset that has an end."""
    is_from_folders = hasattr(source, "class_names") and isinstance(source, Iterable) and not _is_table(source)
    return hasattr(source, "as_numpy_iterator") or is_from_folders or bool(getattr(source, "num_batches", None))


def _is_table(source: Any) -> bool:
    return isinstance(source, Mapping) or hasattr(source, "column_names") or hasattr(source, "columns")


def from_object(source: Any, label_column: str | None) -> Collection:
    if _is_batches(source):
        return _from_batches(source)
    if not _is_table(source):
        return from_memory(*source)
    if not isinstance(source, Mapping):
        return from_parts(TITLE, [("train", *_columns_of(source))], label_column)
    if not source or not all(_is_table(one) or (isinstance(one, tuple) and _is_pair(one)) for one in source.values()):
        return from_named(TITLE, [(None, str(name), values) for name, values in source.items()], label_column)
    tables = [(part, *_columns_of(one)) for name, one in source.items() if (part := part_of_file([str(name)]))]
    if not tables:
        raise Mark1Error(f"{TITLE}: the parts {some(map(str, source))} are not among {some(PARTS)}. Give one of them.")
    return from_parts(TITLE, tables, label_column)


def _columns_of(table: Any) -> tuple[Columns, dict[str, Any]]:
    """The columns, and the names of the classes for those that number them."""
    if isinstance(table, tuple):
        return dict(zip(("images", "labels"), table)), {}
    if not hasattr(table, "__len__"):
        raise Mark1Error(f"{TITLE}: a stream cannot be split or shuffled. Load the data set without streaming=True.")
    features = table.features if hasattr(table, "column_names") and hasattr(table, "features") else {}
    class_names = {name: feature.names for name, feature in features.items() if hasattr(feature, "names")}
    return {str(name): table[name] for name in features or table}, class_names


def _from_batches(batches: Any) -> Collection:
    """They are gone through once, as they may shuffle."""
    stream = batches.as_numpy_iterator() if hasattr(batches, "as_numpy_iterator") else batches
    pairs = list(islice(stream, getattr(batches, "num_batches", None)))
    if not pairs or not all(map(_is_pair, pairs)):
        raise Mark1Error(f"{TITLE}: expected batches of (pictures, labels). Use as_supervised=True, and .batch(32).")
    pictures, labels = map(np.concatenate, zip(*pairs))
    found = from_memory(pictures, labels)
    class_of = {str(number): name for number, name in enumerate(getattr(batches, "class_names", ()))}
    return replace(found, labels=[class_of.get(label, label) for label in found.labels], classes=())
