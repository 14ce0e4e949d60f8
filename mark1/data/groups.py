"""Decides which pictures belong together, such as those of one page or of one writer.

A machine that has learned some pictures of a group finds the rest too easy. So a group stays on one side of every
split and fold, and an interval counts groups, not pictures. All of them take the groups that are decided here.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..config.settings import DataSettings
from .collection import ALONE, Collection

PAGE = re.compile("(?:^|/)(page-[^_/]+_)[^/]*$")  # as `mark1 data cut` names its drawings
FEWEST_WRITERS = 4
FEWEST_BY_A_WRITER = 4  # pictures, on average
FEWEST_CLASSES_BY_A_WRITER = 1.5  # on average. A word that goes with one class only is another name for that class


def with_groups(collection: Collection, data: DataSettings) -> Collection:
    """The groups that `data.group` finds; else those that the data came with; else the pages that it was cut from."""
    if not data.group and any(collection.groups):
        return collection
    pattern = re.compile(data.group or PAGE)
    return replace(collection, groups=[_group_in(path, pattern) for path in collection.names])


def with_guessed_writers(collection: Collection) -> Collection:
    """Pictures without groups get their writers, if their names seem to hold them: `ann` in `ring.ann.17.png`."""
    if any(collection.groups):
        return collection
    stems = [path.rpartition("/")[2].rpartition(".")[0] for path in collection.names]
    for words in zip(*(re.split(r"[._\- ]", stem) for stem in stems)):
        if _are_writers(words, collection.labels):
            return replace(collection, groups=words)
    return collection


def _group_in(path: str, pattern: re.Pattern[str]) -> str:
    """A pattern with a slash is about folders. Any other tries the file's name first, so that ^ can mean its start."""
    path = path.replace("\\", "/")
    in_name = None if "/" in pattern.pattern else pattern.search(path.rpartition("/")[2])
    match = in_name or pattern.search(path)
    if match is None:
        return ALONE
    return match[1 if pattern.groups else 0] or "(unnamed)"


def _are_writers(words: Sequence[str], labels: Sequence[str]) -> bool:
    """Whether a few words recur across the classes. A bare number is taken for a counter."""
    if any(word.isdigit() for word in words):
        return False
    writers = len(set(words))
    recur = FEWEST_WRITERS <= writers <= len(words) / FEWEST_BY_A_WRITER
    return recur and len(set(zip(words, labels))) / writers >= FEWEST_CLASSES_BY_A_WRITER
