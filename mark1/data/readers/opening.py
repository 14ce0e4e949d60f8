"""Opens whatever a user calls a data set."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from ...config.settings import DataSettings
from ...errors import Mark1Error
from ...files.resources import ASSETS
from ...files.storage import PathLike
from ..collection import Collection
from ..generated import figures
from ..groups import with_groups
from . import arrays
from .contents import read_tree
from .file_trees import open_tree
from .folders import NoSuchLevelError
from .in_memory import Labels, Pictures, from_memory
from .pixel_tables import read_csv

TABLE_SUFFIXES = (".csv", ".tsv", ".txt")

DataSource = PathLike | tuple[Pictures, Labels]


def checked_source(source: Any) -> DataSource:
    if isinstance(source, str | os.PathLike):
        return source
    pair = isinstance(source, tuple | list) and len(source) == 2
    if pair and all(hasattr(half, "__len__") and not isinstance(half, str) for half in source):
        return source[0], source[1]
    raise Mark1Error("Give the data as a path, or as a pair (pictures, labels) with one label for each picture.")


def open_collection(source: DataSource, data: DataSettings | None = None) -> Collection:
    """Of `data`, only `label_column`, `class_level` and `group` count here."""
    data = data or DataSettings()
    return with_groups(_read(source, data), data)


def _read(source: DataSource, data: DataSettings) -> Collection:
    if isinstance(source := checked_source(source), tuple):
        return from_memory(*source)
    path = Path(source)
    suffix = path.suffix.lower()
    if not path.exists():
        raise Mark1Error(f"{path}: no such file or folder.")
    if arrays.idx_files(path):
        return arrays.read_idx(path)
    if path.is_dir() or suffix == ".zip":
        return read_tree(open_tree(path), data)
    if suffix == ".npz":
        return arrays.read_npz(path)
    if suffix in TABLE_SUFFIXES:
        return read_csv(path, data.label_column)
    raise Mark1Error(f"{path}: not a data set. Give a folder, a zip, IDX images, an NPZ or a CSV file.")


def open_for_scoring(source: DataSource, data: DataSettings, classes: list[str]) -> Collection:
    """Pictures to score a machine on may be laid out more simply than those that it was trained on."""
    try:
        found = open_collection(source, data)
    except NoSuchLevelError:
        return open_collection(source, data.model_copy(update={"class_level": None}))
    folder = found.names[0].split("/")[-2:-1] if found.names else []
    if set(classes).isdisjoint(found.classes) and set(folder) & set(classes):  # as in ring/ann_1.png, ring/bob_1.png
        return open_collection(source, data.model_copy(update={"class_level": 1}))
    return found


def unlabelled_pictures(path: PathLike, data: DataSettings | None = None) -> Iterator[tuple[str, np.ndarray]]:
    """The name and the grey picture of each row of a CSV file, or each picture in a folder or zip. Labels may lack."""
    path = Path(path)
    if path.suffix.lower() in TABLE_SUFFIXES and path.is_file():
        found = read_csv(path, data.label_column if data else None, need_labels=False)
    elif (path.is_dir() or (path.suffix.lower() == ".zip" and path.exists())) and (tree := open_tree(path)).pictures:
        yield from (("/".join(route), tree.picture(route)) for route in tree.pictures)
        return
    else:
        found = open_collection(path, data)
    yield from ((name, found.fetch(number)) for number, name in enumerate(found.names))


def described_by(data: DataSettings) -> Collection:
    return open_collection(data.path, data) if data.path else with_groups(_built_in(data), data)


def _built_in(data: DataSettings) -> Collection:
    if data.source == "figures":
        return figures.figures(data)
    if data.source == "gate":
        return figures.gate(data.gate, data.inputs)
    if data.source == "mnist-sample":
        return replace(arrays.read_npz(ASSETS / "mnist-sample" / "digits.npz"), title="the bundled MNIST sample")
    raise Mark1Error("This experiment has no pictures of its own. Give some with --data, or set data.path.")
