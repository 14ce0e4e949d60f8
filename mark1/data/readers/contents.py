"""Decides what a folder or a zip holds: folders of classes, pictures with a list of labels, or files of arrays."""

import warnings
from dataclasses import replace

import numpy as np

from ...config.settings import DataSettings
from ...errors import Mark1Error
from ..collection import PART_NAMES, PARTS, Collection
from . import arrays
from .columns import NoLabelsError
from .file_trees import FileTree, Route
from .folders import NoClassesError, from_files, read_folders, unwrapped
from .in_memory import from_stacks
from .naming import hinted_part, is_filler, some, words
from .picture_lists import find_lists, read_lists
from .pixel_tables import read_csv

BATCH_WORDS = {"part", "batch", "set", "fold", "folder"}


def read_tree(tree: FileTree, data: DataSettings) -> Collection:
    has_folders = any(len(route) > 1 for route in tree.pictures)
    idx = [route for route in tree.files if arrays.IDX_IMAGES.search(route[-1])]
    if idx and not has_folders:
        outermost = min(idx, key=lambda route: (len(route), route))[:-1]
        return arrays.read_idx(tree.path, [tree.file(route) for route in sorted(idx) if route[:-1] == outermost])
    if not tree.pictures:
        return _read_tables(tree, data)
    if data.class_level is not None:
        return _warn_of_the_rest(tree, read_folders(tree, data.class_level))
    if data.label_column and (listed := _listed(tree, data)):
        return listed
    try:
        by_name = read_folders(tree, None)
    except NoClassesError:
        if listed := _listed(tree, data):
            return listed
        if not has_folders and tree.ending(".csv", ".npz"):  # the pictures only illustrate
            return _read_tables(tree, data)
        raise
    if len(by_name.classes) > 1 and _folders_are_classes(by_name):
        return _warn_of_the_rest(tree, _compare_with_lists(tree, by_name) or by_name)
    return _listed(tree, data) or _warn_of_the_rest(tree, by_name)


def _listed(tree: FileTree, data: DataSettings) -> Collection | None:
    lists = find_lists(tree)
    return _warn_of_the_rest(tree, read_lists(tree, lists, data.label_column), tree.pictures) if lists else None


def _warn_of_the_rest(tree: FileTree, collection: Collection, among: list[Route] | None = None) -> Collection:
    """Of the pictures that got no label. By default, one that is loose beside the folders is not missed."""
    among = among or [picture.route for picture in unwrapped(tree)]
    labelled = set(collection.names)
    if folders := [f"{'/'.join(route[:-1]) or '.'}/" for route in among if "/".join(route) not in labelled]:
        warnings.warn(
            f"{tree.path}: {len(folders):,} picture(s) in {some(folders)} have no labels, and are left out. "
            "A trained machine can answer them with 'mark1 classify'.",
            stacklevel=2,
        )
    return collection


def _folders_are_classes(collection: Collection) -> bool:
    """Not if the classes came from file names, or are only batches such as images_part_1 and images_part_2."""
    if collection.labels[0] not in collection.names[0] or "/" not in collection.names[0]:
        return False
    if collection.labels[0] in collection.names[0].rpartition("/")[2]:
        return collection.labels[0] in collection.names[0].split("/")
    wordings = {words(name) for name in collection.classes}
    return len(wordings) > 1 or not any(word in BATCH_WORDS or is_filler(word) for word in wordings.pop())


def _compare_with_lists(tree: FileTree, by_folder: Collection) -> Collection | None:
    """Stops if a list sorts the pictures otherwise than the folders do. Adds a part that only a list labels, if any."""
    try:
        if not (lists := find_lists(tree)):
            return None
        listed = read_lists(tree, lists, None)
    except Mark1Error:  # beside folders of classes, a table may be about anything
        return None
    label_of = dict(zip(listed.names, listed.labels))
    pairs = {(folder, label_of[name]) for name, folder in zip(by_folder.names, by_folder.labels) if name in label_of}
    crossed = len(pairs) > max(len({folder for folder, _ in pairs}), len({label for _, label in pairs}))
    if crossed and 2 * len(listed.classes) <= len(listed.names):
        raise Mark1Error(
            f"{tree.path}: the folders give the classes {some(by_folder.classes)}, but {some(r[-1] for r in lists)} "
            f"gives {some(listed.classes)}. Set data.class_level to 1 for the folders, "
            "or data.label_column for the list."
        )
    known = set(by_folder.names)
    new_parts = set(listed.parts) - set(by_folder.parts)
    added = [i for i, name in enumerate(listed.names) if name not in known and listed.parts[i] in new_parts]
    class_of = {label: folder for folder, label in pairs}  # the list may number what the folders name
    labels = [class_of.get(listed.labels[i], listed.labels[i]) for i in added]
    if not added or not set(labels) <= set(by_folder.classes):
        return None
    routes = [tuple(name.split("/")) for name in [*by_folder.names, *(listed.names[i] for i in added)]]
    parts = [*by_folder.parts, *(listed.parts[i] for i in added)]
    return from_files(tree, routes, [*by_folder.labels, *labels], parts)


def _read_tables(tree: FileTree, data: DataSettings) -> Collection:
    """One file of pixels, or one for each part, as in mnist_train.csv and mnist_test.csv."""
    routes = tree.tables(".npz")
    if not routes:
        raise Mark1Error(f"{tree.path}: no pictures in subfolders. Put each class in a subfolder of its own.")
    parts = [hinted_part(route[-1]) for route in routes]
    if len(routes) > 1 and (len(set(parts)) < len(parts) or not set(parts) <= set(PART_NAMES) or "train" not in parts):
        raise Mark1Error(
            f"{tree.path}: holds no pictures, but the tables {some(r[-1] for r in routes)}. Give one of them."
        )
    found = {}
    for route, part in zip(routes, parts):
        file = tree.file(route)
        try:
            if file.name.lower().endswith(".npz"):
                found[part] = arrays.mend_emnist(arrays.read_npz(file), file)
            else:
                found[part] = read_csv(file, data.label_column)
        except NoLabelsError:
            if len(routes) == 1 or part == "train":
                raise
            advice = "A trained machine can answer it with 'mark1 classify'."
            warnings.warn(f"{file} has no labels, and is left out. {advice}", stacklevel=2)
    if len(found) == 1:
        return replace(*found.values(), title=str(tree.path))
    stacks = {part: (np.asarray(found[part].stack), np.array(found[part].labels)) for part in PARTS if part in found}
    return from_stacks(str(tree.path), stacks)
