"""Opens whatever a user calls a data set."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from ...config.settings import DataSettings
from ...errors import Mark1Error
from ...files.resources import ASSETS, fetched
from ...files.storage import PathLike
from ..collection import PARTS, Collection
from ..generated import figures
from ..generated.penmanship import with_written_digits
from ..groups import with_groups
from . import arrays, numpy_files, parquet
from .classes_in_names import bare_name
from .contents import read_tree
from .file_trees import ARCHIVES, open_tree, packed_or_not
from .folders import NoSuchLevelError
from .in_memory import TITLE, joined, some_of
from .naming import hinted_part
from .other_formats import refuse_if_known
from .pixel_tables import read_csv
from .python_objects import Parts, checked_source, from_object

TABLE_SUFFIXES = packed_or_not(".csv", ".tsv", ".txt")
SET_SUFFIXES = (*ARCHIVES, *TABLE_SUFFIXES, *numpy_files.SUFFIXES, ".parquet")

DataSource = PathLike | tuple[Any, ...]  # or whatever `checked_source` makes one of


def paths_and_pictures(data: DataSource | None, test: DataSource | None) -> tuple[dict[str, Any], DataSource | None]:
    """A path becomes a setting, so that a saved machine finds its pictures again."""
    paths = {}
    if isinstance(test, str | os.PathLike):
        paths["data.test_path"], test = test, None
    if data is None and test is not None:
        raise Mark1Error("Give `data` as well as `test`. Or train first, and give these pictures to evaluate.")
    data = None if data is None else checked_source(data, test)
    if isinstance(data, str | os.PathLike):
        return paths | {"data.path": data}, None
    return paths, data


def open_collection(source: DataSource, data: DataSettings | None = None) -> Collection:
    """Of `data`, only `label_column`, `class_level` and `group` count here."""
    data = data or DataSettings()
    return with_groups(_read(source, data), data)


def _read(source: DataSource, data: DataSettings) -> Collection:
    source = checked_source(source)
    if isinstance(source, Parts):
        return _read_parts(source, data)
    if isinstance(source, tuple):
        return from_object(source, data.label_column)
    path = Path(source)
    name = path.name.lower()
    if not path.exists():
        raise Mark1Error(f"{path}: no such file or folder.")
    if arrays.idx_files(path):
        return arrays.read_idx(path)
    if path.is_dir() or name.endswith(ARCHIVES):
        return read_tree(open_tree(path), data)
    if name.endswith(numpy_files.SUFFIXES):
        return numpy_files.read_numpy_file(path, data.label_column)
    if name.endswith(".parquet"):
        return parquet.read_parquet_file(path, data.label_column)
    if name.endswith(TABLE_SUFFIXES):
        return read_csv(path, data.label_column)
    refuse_if_known(path, [path.name])
    raise Mark1Error(f"{path}: not a data set. Give a folder, a zip or tar, or a CSV, NumPy, Parquet or IDX file.")


def _read_parts(given: Parts, data: DataSettings) -> Collection:
    """A test part that is given replaces the data's own, as `data.test_path` does."""
    found = {
        part: _read(one, data) if isinstance(one, str | os.PathLike | Parts) else from_object(one, data.label_column)
        for part, one in zip(PARTS, given)
        if one is not None
    }
    if "test" in found:
        for part, whole in found.items():
            if "test" in whole.parts:
                kept = [number for number, own in enumerate(whole.parts) if (own == "test") == (part == "test")]
                found[part] = some_of(whole, kept)
    return joined(TITLE, list(found.items())) if len(found) > 1 else found["train"]


def under_known_names(collection: Collection, classes: Sequence[str]) -> Collection:
    """A machine that learned the class `boeing` takes boeing737 and boeing747 for it."""
    bare = {label: bare_name(label) for label in collection.classes}
    known = {label: label if label in classes else bare[label] for label in bare}
    if set(bare) <= set(classes) or not set(known.values()) <= set(classes):
        return collection
    return replace(collection, labels=[known[label] for label in collection.labels], classes=())


def is_split_by_a_table(collection: Collection) -> bool:
    """Rather than by the names of folders or arrays."""
    held_out = [name for name, part in zip(collection.names, collection.parts) if part != "train"]
    return not all(any(map(hinted_part, name.split("/"))) for name in held_out)


def without_its_split(collection: Collection) -> Collection:
    return replace(collection, parts=["train"] * len(collection.parts))


def open_for_scoring(source: DataSource, data: DataSettings, classes: list[str]) -> Collection:
    """Pictures to score a machine on may be laid out more simply than those that it was trained on."""
    try:
        found = under_known_names(open_collection(source, data), classes)
    except NoSuchLevelError:
        return open_collection(source, data.model_copy(update={"class_level": None}))
    if not set(found.parts) <= set(PARTS):
        found = without_its_split(found)
    folder = found.names[0].split("/")[-2:-1] if found.names else []
    if set(classes).isdisjoint(found.classes) and set(folder) & set(classes):  # as in ring/ann_1.png, ring/bob_1.png
        return open_collection(source, data.model_copy(update={"class_level": 1}))
    return found


def unlabelled_pictures(
    path: PathLike, data: DataSettings | None = None, colour: bool = False
) -> Iterator[tuple[str, np.ndarray]]:
    """The name and the picture of each row of a table, or each picture in a folder or archive. Labels may lack."""
    path = Path(path)
    name = path.name.lower() if path.is_file() else ""
    found = None
    if name.endswith(TABLE_SUFFIXES):
        found = read_csv(path, data.label_column if data else None, need_labels=False)
    elif name.endswith(numpy_files.SUFFIXES):
        found = numpy_files.pictures_in(path)
    elif name.endswith(".parquet"):
        found = parquet.pictures_in(path)
    elif (path.is_dir() or name.endswith(ARCHIVES)) and (tree := open_tree(path)).pictures:
        yield from (("/".join(route), tree.picture(route, colour)) for route in tree.pictures)
        return
    found = (found or open_collection(path, data)).in_colour(colour)
    yield from ((name, found.fetch(number)) for number, name in enumerate(found.names))


def described_by(data: DataSettings) -> Collection:
    return open_collection(data.path, data) if data.path else with_groups(_built_in(data), data)


def _built_in(data: DataSettings) -> Collection:
    if data.source == "figures":
        return figures.figures(data)
    if data.source == "gate":
        return figures.gate(data.gate, data.inputs)
    if data.source in ("mnist-sample", "handwriting"):
        sample = numpy_files.read_numpy_file(fetched(ASSETS / "mnist-sample" / "digits.npz"))
        sample = replace(sample, title="the bundled MNIST sample")
        return with_written_digits(sample, data.seed) if data.source == "handwriting" else sample
    raise Mark1Error("This experiment has no pictures of its own. Give some with --data, or set data.path.")
