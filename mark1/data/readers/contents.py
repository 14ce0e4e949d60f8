"""Decides what a folder or an archive holds: folders of classes, pictures with a list of labels, or files of arrays."""

import contextlib
import warnings
from dataclasses import replace

from ...config.settings import DataSettings
from ...errors import Mark1Error
from ..collection import PART_NAMES, PARTS, Collection
from . import arrays, numpy_files
from .columns import NoLabelsError, Row
from .file_trees import FileTree, Route
from .folders import NoClassesError, from_files, read_folders, unwrapped
from .in_memory import joined
from .naming import BATCH_WORDS, hinted_part, is_filler, some, words
from .other_formats import refuse_boxes, refuse_if_known
from .parquet import read_parquet_files
from .picture_lists import find_lists, listed_parts, read_lists
from .pixel_tables import read_csv

Lists = dict[Route, list[Row]]


def read_tree(tree: FileTree, data: DataSettings) -> Collection:
    idx = [route for route in tree.files if arrays.IDX_IMAGES.search(route[-1])]
    if idx and not tree.has_folders:
        outermost = min(idx, key=lambda route: (len(route), route))[:-1]
        return arrays.read_idx(tree.path, [tree.file(route) for route in sorted(idx) if route[:-1] == outermost])
    if not tree.pictures:
        return _read_tables(tree, data)
    lists = find_lists(tree)
    collection = _read_pictures(tree, lists, data)
    if not lists:
        return collection
    part_of = listed_parts(tree, lists)  # a list may give the split, whatever gives the labels
    parts = [part_of.get(name, own) if own == "train" else own for name, own in zip(collection.names, collection.parts)]
    return replace(collection, parts=parts) if "train" in parts else collection


def _read_pictures(tree: FileTree, lists: Lists, data: DataSettings) -> Collection:
    if data.class_level is not None:
        return _warn_of_the_rest(tree, read_folders(tree, data.class_level))
    if data.label_column and lists:
        return _listed(tree, lists, data)
    try:
        by_name = read_folders(tree, None)
    except NoClassesError:
        try:
            return _listed(tree, lists, data)
        except NoLabelsError:
            refuse_boxes(tree)
            if lists:
                raise
        if tree.ending(".parquet") or (not tree.has_folders and tree.tables(*numpy_files.SUFFIXES)):
            return _read_tables(tree, data)  # the pictures only illustrate
        raise
    if len(by_name.classes) > 1 and _folders_are_classes(by_name):
        return _warn_of_the_rest(tree, _compare_with_lists(tree, lists, by_name) or by_name)
    if len(by_name.classes) == 1 and tree.ending(".parquet"):
        return _read_tables(tree, data)
    with contextlib.suppress(NoLabelsError):  # then the lists give only the split
        return _listed(tree, lists, data)
    if len(by_name.classes) == 1 and "image" in by_name.classes[0].lower():  # as in VOC's JPEGImages
        refuse_boxes(tree)
    return _warn_of_the_rest(tree, by_name)


def _listed(tree: FileTree, lists: Lists, data: DataSettings) -> Collection:
    return _warn_of_the_rest(tree, read_lists(tree, lists, data.label_column), tree.pictures)


def _warn_of_the_rest(tree: FileTree, collection: Collection, among: list[Route] | None = None) -> Collection:
    """Of the pictures that got no label. By default, one that is loose beside the folders is not missed."""
    among = among or [picture.route for picture in unwrapped(tree)]
    labelled = set(collection.names)
    if folders := [f"{'/'.join(route[:-1]) or '.'}/" for route in among if "/".join(route) not in labelled]:
        warnings.warn(
            f"{tree.path}: {len(folders):,} picture(s) in {some(folders)} have no labels or no part, "
            "and are left out. A trained machine can answer them with 'mark1 classify'.",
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


def _compare_with_lists(tree: FileTree, lists: Lists, by_folder: Collection) -> Collection | None:
    """Stops if a list sorts the pictures otherwise than the folders do. Adds a part that only a list labels, if any."""
    try:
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
    """Files that each hold many pictures: one, or one for each part, as in mnist_train.csv and mnist_test.csv."""
    if routes := tree.ending(".parquet"):
        return read_parquet_files(tree, routes, data.label_column)
    routes = tree.tables()
    if stacks := tree.ending(*numpy_files.SUFFIXES):
        try:
            return numpy_files.read_numpy_files(tree, stacks, data.label_column)
        except NoLabelsError:
            if not routes:
                raise
    if not routes:
        refuse_if_known(tree.path, (route[-1] for route in tree.files))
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
            found[part or "train"] = read_csv(file, data.label_column)
        except NoLabelsError:
            if len(routes) == 1 or part == "train":
                raise
            advice = "A trained machine can answer it with 'mark1 classify'."
            warnings.warn(f"{file} has no labels, and is left out. {advice}", stacklevel=2)
    if len(found) == 1:
        return replace(*found.values(), title=str(tree.path))
    return joined(str(tree.path), [(part, found[part]) for part in PARTS if part in found])
