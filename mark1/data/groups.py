"""Decides which pictures belong together, such as those of one page or of one writer, and copies.

A machine that has learned some pictures of a group finds the rest too easy. So a group stays on one side of every
split and fold, and an interval counts groups, not pictures. All of them take the groups that are decided here.
"""

import re
from collections import defaultdict
from dataclasses import replace

import numpy as np

from ..camera.paper.blobs import joined_sets
from ..config.settings import DataSettings
from ..i18n.formatting import counted
from ..speed.progress import Progress
from .collection import ALONE, Collection
from .copies import copies_among, to_the_first
from .writers import PAGE, writers_of

LARGEST_JOINED = 0.5  # of the pictures. Copies that would chain more of them into one group leave nothing to test on


def with_groups(collection: Collection, data: DataSettings) -> Collection:
    """The groups that `data.group` finds; else those that the data came with; else its pages and its writers."""
    paths = [path.replace("\\", "/") for path in collection.names]
    if data.group:
        pattern = re.compile(data.group)
        kinds = {"group": [_group_in(path, pattern) for path in paths]}
    elif any(collection.groups):
        kinds = {"group": list(collection.groups)}
    elif data.together == "none":
        return replace(collection)
    else:
        kinds = {"page": [_group_in(path, PAGE) if "page-" in path else ALONE for path in paths]}
        if data.together == "auto" and not collection.generated and "." in "".join(paths[:1]):  # they are files
            kinds["writer"] = _writers_off_pages(paths, kinds["page"], collection)
    groups = ["".join(of_each_kind) for of_each_kind in zip(*kinds.values())]
    found = {kind: set(names) - {ALONE} for kind, names in kinds.items()}
    together = [f"{counted(len(names), kind)} (such as '{min(names)}')" for kind, names in found.items() if names]
    return replace(collection, groups=groups, together=together)


def join_copies(collection: Collection, classes: list[np.ndarray], progress: Progress | None = None) -> None:
    """Puts copies in one group, with the groups that they were in. `classes` holds each class's picture numbers.

    That means looking at them all, so it is left until they are to be split.
    """
    copies = copies_among(collection, classes, progress)
    groups = np.array(collection.groups)
    named = np.flatnonzero(groups != ALONE)
    copies = copies[:, (groups[copies[0]] != groups[copies[1]]) | (groups[copies[0]] == ALONE)]
    mates = to_the_first(named, groups[named])
    joined = joined_sets(len(groups), *np.hstack([copies, mates]))
    if np.bincount(joined).max() > LARGEST_JOINED * sum(map(len, classes)):
        copies = copies[:, (groups[copies] == ALONE).all(axis=0)]
        joined = joined_sets(len(groups), *np.hstack([copies, mates]))
    if not copies.size:
        return
    name_of = {joined[number]: f"copies of {collection.names[number]}" for number in copies[0].tolist()}
    name_of |= {joined[number]: collection.groups[number] for number in named.tolist()}
    collection.groups = [name_of.get(group, ALONE) for group in joined.tolist()]
    collection.together = [*collection.together, f"{len(np.unique(copies)):,} copies and near copies"]


def in_words(collection: Collection, parts: dict[str, np.ndarray], data: DataSettings) -> str:
    """The line that says what was kept together, or nothing. `parts` holds the numbers of each part's pictures."""
    if not collection.together:
        return ""
    found = " and ".join(collection.together)
    trained = {collection.groups[number] for number in parts["train"].tolist()} - {ALONE}
    for part in ("test", "validation"):
        if any(collection.groups[number] in trained for number in parts[part].tolist()):
            return f"Of {found}, the {part} part shares some with the training part, because the data gives that split."
    way_out = "" if data.group else " To part them, set data.together=none."
    return f"Kept together in every split: {found}.{_what_is_lacking(collection, parts, data)}{way_out}"


def _what_is_lacking(collection: Collection, parts: dict[str, np.ndarray], data: DataSettings) -> str:
    """A sentence on what cannot be scored for want of groups, if anything."""
    add = "Add another page or writer with"
    for part, share in (("test", 0 if data.test_path else data.test), ("validation", data.validation)):
        if share and not len(parts[part]):
            return f" None can be spared, so there is no {part} score. {add} every class."
    if not len(parts["test"]) or "test" in collection.parts:
        return ""
    groups_of = defaultdict(set)
    for number in np.concatenate(list(parts.values())).tolist():
        groups_of[collection.labels[number]].add(collection.groups[number] or number)
    untested = [label for label, groups in groups_of.items() if len(groups) == 1]
    return f" The class '{min(untested)}' is all in one, so it is not tested. {add} it." if untested else ""


def _writers_off_pages(paths: list[str], pages: list[str], collection: Collection) -> list[str]:
    loose = [number for number, page in enumerate(pages) if not page]
    columns = ([column[number] for number in loose] for column in (paths, collection.labels, collection.parts))
    writers = iter(writers_of(*columns))
    return [ALONE if page else next(writers) for page in pages]


def _group_in(path: str, pattern: re.Pattern[str]) -> str:
    """A pattern with a slash is about folders. Any other tries the file's name first, so that ^ can mean its start."""
    in_name = None if "/" in pattern.pattern else pattern.search(path.rpartition("/")[2])
    match = in_name or pattern.search(path)
    if match is None:
        return ALONE
    return match[1 if pattern.groups else 0] or "(unnamed)"
