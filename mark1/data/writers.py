"""Finds who drew each picture, or the page that it was cut from, in the names of its file and folders."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress, zip_longest

from .collection import ALONE, PART_NAMES
from .copies import original_name

PAGE = re.compile("(?:^|/)(page-[^_/]+_)[^/]*$")  # as `mark1 data cut` names its drawings
BY_A_STUDENT = re.compile(r"/student-\d+-\d+\.png$")  # as `mark1 class` names its drawings
TITLES = ("student", "writer", "user", "subject", "person", "participant", "author", "patient")
TITLED = re.compile(rf"(?<![a-z])(?:{'|'.join(TITLES)})[-_ ]?\d+", re.I)
COUNTER = re.compile(r"(?:img|image|pic|picture|photo|frame|sample|scan|file|dsc)?\(?\d*\)?", re.I)
SEPARATOR = re.compile(r"[._\- ]+")
FEWEST_WRITERS = 3
FEWEST_BY_A_WRITER = 3  # pictures, on average
FEWEST_CLASSES_BY_A_WRITER = 1.5  # on average. A word that goes with one class only may be another name for it
MOST = 0.75  # of the pictures, or of the classes


def writers_of(paths: Sequence[str], labels: Sequence[str], parts: Sequence[str]) -> Sequence[str]:
    """`ann` in `ring.ann.17.png` or `ann/ring/17.png`. All are ALONE if the names seem to hold no writers."""
    all_paths = "".join(paths).lower()
    has_titles = any(title in all_paths for title in TITLES)  # which is far quicker than a search in each path
    titled = [[ALONE, *TITLED.findall(path)][-1] if has_titles else ALONE for path in paths]
    found = titled if all(map(BY_A_STUDENT.search, paths)) else _unless_they_are_classes(titled, labels)
    if sum(map(bool, found)) >= MOST * len(paths):
        return found
    # The training part is the judge, as the others may be laid out in another way.
    trained = [part == "train" for part in parts]
    classes = list(compress(labels, trained))
    fitting = (words for words in _candidates(paths, labels) if _are_writers(list(compress(words, trained)), classes))
    guessed = next(fitting, found)
    return [writer or guess for writer, guess in zip(found, guessed)]


def _unless_they_are_classes(writers: list[str], labels: Sequence[str]) -> list[str]:
    """Where each class is one person's and each person has one class, the task is to tell people apart."""
    pairs = {(writer, label) for writer, label in zip(writers, labels) if writer}
    are_the_classes = len(pairs) == len({writer for writer, _ in pairs}) == len({label for _, label in pairs})
    return [ALONE] * len(writers) if are_the_classes else writers


def _candidates(paths: Sequence[str], labels: Sequence[str]) -> Iterator[Sequence[str]]:
    """Each level of folders, and then each word of the files' names, counted from their start and from their end.

    A folder may be numbered after its writer, but a number in a file's name is taken for a counter.
    """
    routes = [path.split("/") for path in paths]
    for level in zip_longest(*(route[:-1] for route in routes), fillvalue=ALONE):
        yield [ALONE if folder.lower() in PART_NAMES else folder for folder in level]
    no_writers = {*PART_NAMES, *map(str.lower, set(labels))}
    vocabulary = set(SEPARATOR.split(" ".join(route[-1].rpartition(".")[0] for route in routes)))
    wanted = {word for word in vocabulary if word.lower() not in no_writers and not COUNTER.fullmatch(word)}
    if len(wanted) < FEWEST_WRITERS:
        return
    words = [SEPARATOR.split(original_name(route[-1])) for route in routes]
    for in_order in (words, map(reversed, words)):
        for column in zip_longest(*in_order, fillvalue=ALONE):
            if 1 < len(set(column)) <= len(column) / 2:  # or they cannot recur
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
