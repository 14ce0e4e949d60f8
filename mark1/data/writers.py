"""Finds who drew each picture, or the page that it was cut from, in the names of its file and folders."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from .collection import ALONE, PART_NAMES
from .copies import original_name

PAGE = re.compile("(?:^|/)(page-[^_/]+_)[^/]*$")  # as `mark1 data cut` names its drawings
# `mark1 class` names its drawings student-12-3.png.
TITLED = re.compile(r"(?<![a-z])(?:student|writer|user|subject|person|participant|author|patient)[-_ ]?\d+", re.I)
COUNTER = re.compile(r"(?:img|image|pic|picture|photo|frame|sample|scan|file|dsc)?\(?\d*\)?", re.I)
SEPARATOR = re.compile(r"[._\- ]+")
FEWEST_WRITERS = 3
FEWEST_BY_A_WRITER = 3  # pictures, on average
FEWEST_CLASSES_BY_A_WRITER = 1.5  # on average. A word that goes with one class only may be another name for it
MOST = 0.75  # of the pictures, or of the classes


def writers_of(paths: Sequence[str], labels: Sequence[str]) -> Sequence[str]:
    """`ann` in `ring.ann.17.png` or `ann/ring/17.png`. All are ALONE if the names seem to hold no writers."""
    titled = [[ALONE, *TITLED.findall(path)][-1] for path in paths]
    found = _sharing_their_classes(titled, labels)
    if sum(map(bool, found)) >= MOST * len(paths):
        return found
    guessed = next((words for words in _candidates(paths, labels) if _are_writers(words, labels)), found)
    return [writer or guess for writer, guess in zip(found, guessed)]


def _sharing_their_classes(writers: list[str], labels: Sequence[str]) -> list[str]:
    """Where the task is to tell people apart, `person1` is a class."""
    in_class = Counter(label for writer, label in set(zip(writers, labels)) if writer)
    return writers if any(count > 1 for count in in_class.values()) else [ALONE] * len(writers)


def _candidates(paths: Sequence[str], labels: Sequence[str]) -> Iterator[Sequence[str]]:
    """Each level of folders, and then each word of the files' names, counted from their start and from their end.

    A folder may be numbered after its writer, but a number in a file's name is taken for a counter.
    """
    routes = [path.split("/") for path in paths]
    for level in zip_longest(*(route[:-1] for route in routes), fillvalue=ALONE):
        yield [ALONE if folder.lower() in PART_NAMES else folder for folder in level]
    words = [SEPARATOR.split(original_name(route[-1])) for route in routes]
    no_writers = {*PART_NAMES, *map(str.lower, set(labels))}
    for in_order in (words, map(reversed, words)):
        for column in zip_longest(*in_order, fillvalue=ALONE):
            if 1 < len(distinct := set(column)) <= len(column) / 2:  # or they cannot recur
                wanted = {word for word in distinct if word.lower() not in no_writers and not COUNTER.fullmatch(word)}
                yield [word if word in wanted else ALONE for word in column]


def _are_writers(words: Sequence[str], labels: Sequence[str]) -> bool:
    """Whether a few words recur: across the classes, or else several to each class."""
    sizes = Counter(filter(None, words))
    named = sizes.total()
    if named < MOST * len(words) or not FEWEST_WRITERS <= len(sizes) <= named / FEWEST_BY_A_WRITER:
        return False
    if max(sizes.values()) > MOST * named:
        return False
    in_class = Counter(label for word, label in set(zip(words, labels)) if word)
    if in_class.total() == named and sum(word[-1].isdigit() for word in sizes) >= MOST * len(sizes):
        return False  # each class counts a1, a2, a3
    across_classes = in_class.total() / len(sizes) >= FEWEST_CLASSES_BY_A_WRITER
    fewest = 2 if across_classes else FEWEST_WRITERS  # `red` is no writer of the classes red_ring and red_cross
    return sum(count >= fewest for count in in_class.values()) >= MOST * len(in_class)
