"""Data sets in NumPy's files, NPZ and NPY. Nothing is ever unpickled."""

import math
import zipfile
import zlib
from pathlib import Path

import numpy as np

from ...errors import Mark1Error, reason
from ..collection import Collection
from ..images.pixels import MOST_CHANNELS
from .arrays import mend_emnist
from .columns import NoLabelsError
from .file_trees import File, FileTree, Route, open_zip, path_or_stream
from .in_memory import from_stacks, joined
from .named_columns import from_named, pictures_among, says_what_it_is
from .naming import BATCH_WORDS, part_of_file, plain_part, words

SUFFIXES = (".npz", ".npy")
UNNAMED = "arr_"  # as numpy calls the arrays that were saved without names


def read_numpy_file(path: Path, label_column: str | None = None) -> Collection:
    named = [(None, name, array) for name, array in _arrays_in(path).items()]
    return mend_emnist(from_named(str(path), named, label_column), path)


def pictures_in(path: Path) -> Collection | None:
    """Those of a file that holds nothing else."""
    if len(arrays := _arrays_in(path)) > 1:
        return None
    pictures = arrays[pictures_among(str(path), arrays)]
    return from_stacks(str(path), {"picture": (pictures, [""] * len(pictures))})


def read_numpy_files(tree: FileTree, routes: list[Route], label_column: str | None) -> Collection:
    """Files of pictures and of labels, for each part; or else a file of pictures for each class."""
    title = str(tree.path)
    files = [(route, name, array) for route in routes for name, array in _arrays_in(tree.file(route)).items()]
    classes = _classes_of(routes)
    only_pictures = len(files) == len(routes) and all(array.ndim > 1 and array.shape[1] > 1 for *_, array in files)
    name_something = len(set(classes)) > 1 and not all(says_what_it_is(name) or plain_part(name) for name in classes)
    if only_pictures and name_something:
        stacks = [_one_class(tree.file(route), name, array) for name, (route, _, array) in zip(classes, files)]
        return joined(title, list(zip(_parts_of(routes), stacks)))
    named = [(part_of_file(route) if len(routes) > 1 else None, name, array) for route, name, array in files]
    return mend_emnist(from_named(title, named, label_column), tree.file(routes[0]))


def _one_class(file: File, name: str, pictures: np.ndarray) -> Collection:
    is_one_picture = pictures.shape[0] == pictures.shape[1] and math.prod(pictures.shape[2:]) <= MOST_CHANNELS
    if is_one_picture or not BATCH_WORDS.isdisjoint(words(name)):
        raise NoLabelsError(f"{file}: has no labels. Add them, or stack each class in one file, and name it so.")
    return from_stacks(str(file), {"train": (pictures, [name] * len(pictures))})


def _parts_of(routes: list[Route]) -> list[str]:
    """Only where the files differ in it: among cars and buses, train.npy is a class."""
    parts = [part_of_file(route) for route in routes]
    return [part or "train" for part in parts] if None not in parts and len(set(parts)) > 1 else ["train"] * len(parts)


def _classes_of(routes: list[Route]) -> list[str]:
    """The folders; or the names without their part, and without the words that all share: full_numpy_bitmap."""
    folders = [route[-2] for route in routes if len(route) > 1 and not plain_part(route[-2])]
    if len(folders) == len(routes) and len(set(folders)) > 1:
        return folders
    names = [Path(route[-1]).stem.split("_") for route in routes]
    if set(_parts_of(routes)) != {"train"}:
        names = [[word for word in name if not plain_part(word)] or name for name in names]
    for end in (0, -1):
        while all(len(name) > 1 and name[end] == names[0][end] for name in names):
            names = [name[:-1] if end else name[1:] for name in names]
    return ["_".join(name) for name in names]


def _arrays_in(file: File) -> dict[str, np.ndarray]:
    """A lone array without a name is called after its file."""
    is_zip = file.name.lower().endswith(".npz")
    if is_zip:
        open_zip(file).close()  # refuses what is damaged, or unpacks to too much
    source = path_or_stream(file)
    try:
        with source.open("rb") if isinstance(source, Path) else source as stream:
            if not is_zip:
                return {Path(file.name).stem: np.lib.format.read_array(stream, allow_pickle=False)}
            with np.load(stream, allow_pickle=False) as archive:
                if list(archive) == [f"{UNNAMED}0"]:
                    return {Path(file.name).stem: np.asarray(archive[f"{UNNAMED}0"])}
                return {name: array for name in archive if (array := _plain_array(archive, name)) is not None}
    except (OSError, EOFError, ValueError, MemoryError, zipfile.BadZipFile, zlib.error) as error:
        raise Mark1Error(f"{file}: cannot be read as NumPy's plain arrays ({reason(error)}).") from None


def _plain_array(archive: np.lib.npyio.NpzFile, name: str) -> np.ndarray | None:
    """Pickled notes beside the pictures and the labels are passed over."""
    try:
        return np.asarray(archive[name])
    except ValueError:
        if (says_what_it_is(name) and "names" not in name) or name.startswith(UNNAMED):
            raise
        return None
