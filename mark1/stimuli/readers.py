"""Opens whatever a user calls a data set."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ..config.settings import DataSettings
from ..errors import Mark1Error
from ..resources import ASSETS
from ..storage import PathLike
from . import arrays, csv_data, figures, folders
from .collection import Collection, from_memory
from .pictures import Picture

Pairs = tuple[Sequence[Picture] | np.ndarray, Sequence[object] | np.ndarray]
DataSource = PathLike | Pairs


def checked_source(source: Any) -> DataSource:
    if isinstance(source, str | os.PathLike):
        return source
    pair = isinstance(source, tuple | list) and len(source) == 2
    if pair and all(hasattr(half, "__len__") and not isinstance(half, str) for half in source):
        return source[0], source[1]
    raise Mark1Error("Give the data as a path, or as a pair (pictures, labels) with one label for each picture.")


def open_collection(source: DataSource) -> Collection:
    if isinstance(source := checked_source(source), tuple):
        return from_memory(*source)
    path = Path(source)
    if not path.exists():
        raise Mark1Error(f"{path}: no such file or folder.")
    if arrays.idx_files(path):
        return arrays.read_idx(path)
    if path.is_dir():
        return folders.read_folder(path)
    readers = {".zip": folders.read_zip, ".npz": arrays.read_npz}
    readers |= dict.fromkeys((".csv", ".tsv", ".txt"), csv_data.read_csv)
    if path.suffix.lower() not in readers:
        raise Mark1Error(f"{path}: not a data set. Give a folder, a zip, IDX images, an NPZ or a CSV file.")
    return readers[path.suffix.lower()](path)


def described_by(data: DataSettings, platform_font: bool = False) -> Collection:
    if data.path:
        return open_collection(data.path)
    if data.source == "figures":
        return figures.figures(data, platform_font=platform_font)
    if data.source == "gate":
        return figures.gate(data.gate)
    if data.source == "mnist-sample":
        sample = arrays.read_npz(ASSETS / "mnist-sample" / "digits.npz")
        sample.title = "the bundled MNIST sample"
        return sample
    raise Mark1Error("This experiment has no pictures of its own. Give some with --data, or set data.path.")
