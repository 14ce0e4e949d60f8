"""Finds the classes in files' names, such as `cat.0.jpg` and `boeing737_01.png`.

A name is cut into pieces at its separators. Its class is what is left without the pieces that only count the pictures,
and without those that every name has.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Container

from .naming import FILLERS, PART_WORDS, are_parts, parts_in_names, plain_part, stem_of, words

CAMERA_WORDS = {"img", "image", "dsc", "dscn", "dscf", "pxl", "photo", "picture", "scan", "screenshot", "copy", "page"}
PROJECT_SAMPLE = re.compile(r"(.+)-!-\d+\.\w+")  # in a project of Teachable Machine: the class, and a counter
FEWEST_OF_A_NUMBER = 3  # pictures, on average. A rarer number only counts them
LONGEST_NUMBER = 5  # digits. A longer one is a date or a serial number
YEARS = range(1990, 2050)
MOST_MODELS = 4  # that two makers number alike, as iphone10 and galaxy10. More shared numbers are people's

Pieces = tuple[str, ...]
# Among the numbered pieces of some names: for a place, counted from 0, the pieces that stand there.
Numbers = dict[int, set[str]]


def classes_in_names(file_names: list[str]) -> list[str] | None:
    """Each file's class, or None if the names do not seem to hold classes."""
    samples = [sample[1] for sample in map(PROJECT_SAMPLE.fullmatch, file_names) if sample]
    if len(samples) == len(file_names):
        return samples
    names = [_pieces(stem_of(name)) for name in file_names]
    if parts_in_names(file_names):
        partless = [tuple(piece for piece in name if not plain_part(piece)) for name in names]
        names = partless if all(map(_without_numbers, partless)) else names
    names = _without_counters(names)
    shared = set(names[0]).intersection(*names)
    labels = [tuple(piece for piece in name if piece not in shared) for name in names]
    return ["_".join(label) for label in labels] if _look_like_classes(Counter(labels)) else None


def known_class_in(file_name: str, classes: set[str]) -> str | None:
    """The longest run of pieces in the name that is one of the classes."""
    name = _pieces(stem_of(file_name))
    with_a_word = {run for run in _runs(name) if words(run)}  # a bare number may be a counter
    return max(sorted((with_a_word | _runs(_without_numbers(name))) & classes), key=len, default=None)


def bare_name(label: str) -> str:
    """A class's name as its words alone would give it: `boeing` for `boeing737`."""
    return "_".join(_without_numbers(_pieces(label)))


def _look_like_classes(sizes: Counter[Pieces]) -> bool:
    if len(sizes) < 2 or () in sizes or min(sizes.values()) < 2:
        return False
    pieces = {piece for label in sizes for piece in label}
    if any(piece.lower() in CAMERA_WORDS for piece in pieces) or are_parts("_".join(label) for label in sizes):
        return False
    if any(map(_number_in, pieces)) or min(map(len, sizes)) == 1:  # 1_cent, 2_cent, 1_euro
        return True
    # In ann_cat, ann_dog, bob_cat and bob_dog, either word might be the class.
    firsts, lasts = Counter(label[0] for label in sizes), Counter(label[-1] for label in sizes)
    return 1 in firsts.values() or 1 in lasts.values()


def _without_counters(names: list[Pieces]) -> list[Pieces]:
    """Numbers stay only where they part what the words alone would merge, as in boeing737_01 and boeing747_01."""
    families = [_without_numbers(name) for name in names]
    numbers_of = _numbers_that_name(names, families)
    if all(len(pieces) == 1 for numbers in numbers_of.values() for pieces in numbers.values()):
        return families
    labels = [_keeping_numbers(name, numbers_of[family]) for name, family in zip(names, families)]
    empty_words = CAMERA_WORDS | FILLERS | set(PART_WORDS)
    all_say_something = all(set(words(" ".join(label))) - empty_words for label in set(labels))
    return labels if all_say_something else families


def _numbers_that_name(names: list[Pieces], families: list[Pieces]) -> dict[Pieces, Numbers]:
    """For each family of names with the same words, the numbers that belong to the class."""
    members = defaultdict(list)
    for name, family in zip(names, families):
        members[family].append(tuple(filter(_number_in, name)))
    numbers_of = {family: _recurring(numbered) for family, numbered in members.items()}
    for place in set().union(*numbers_of.values()):
        if _are_sittings([numbers.get(place, set()) for numbers in numbers_of.values()]):
            for numbers in numbers_of.values():
                del numbers[place]
    return numbers_of


def _recurring(names: list[Pieces]) -> Numbers:
    """The numbers that many of these names share. The names hold only their numbered pieces."""
    numbers = dict(enumerate(map(set, zip(*names))))
    counter = _place_of_the_counter(numbers)
    return {
        place: pieces
        for place, pieces in numbers.items()
        if place != counter
        and FEWEST_OF_A_NUMBER * len(pieces) <= len(names)
        and all(len(_number_in(piece)) <= LONGEST_NUMBER for piece in pieces)
    }


def _place_of_the_counter(numbers: Numbers) -> int | None:
    """That of the last bare number that counts 1, 2, 3. Failing that, of the number that varies most."""
    bare = [place for place, pieces in numbers.items() if len(pieces) > 1 and all(map(str.isdecimal, pieces))]
    if counting := [place for place in bare if _count_up(numbers[place])]:
        return counting[-1]
    return max(reversed(bare or numbers), key=lambda place: len(numbers[place]), default=None)


def _are_sittings(of_each_family: list[set[str]]) -> bool:
    """Whether the numbers only tell when or by whom, as in cat1, cat2, dog1 and dog2. In iphone10 they tell more."""
    if len(of_each_family) < 2 or not all(of_each_family):
        return False
    if all(map(_count_up, of_each_family)):
        return True
    first, *others = map(_values, of_each_family)
    if any(other != first for other in others):
        return False
    stand_alone = all(piece.isdecimal() for pieces in of_each_family for piece in pieces)
    return len(first) == 1 or (stand_alone and (first <= set(YEARS) or len(first) > MOST_MODELS))


def _count_up(pieces: set[str]) -> bool:
    """From 0 or 1, with no gap."""
    values = _values(pieces)
    return min(values) <= 1 and max(values) - min(values) < len(values)


def _values(pieces: set[str]) -> set[int]:
    return {int(_number_in(piece)) for piece in pieces}


def _keeping_numbers(name: Pieces, places: Container[int]) -> Pieces:
    """A name without its numbers, but for those at these places among them."""
    numbered = [index for index, piece in enumerate(name) if _number_in(piece)]
    counters = {index for place, index in enumerate(numbered) if place not in places}
    kept: list[str] = []
    for index, piece in enumerate(name):
        kept += _without_numbers((piece,)) if index in counters else [piece]
    return tuple(kept)


def _without_numbers(name: Pieces) -> Pieces:
    """Of cat12 the word is left. Of a12 or 3f9c, nothing is."""
    trimmed = (re.sub(r"^([^\W\d]{3,})\d+$", r"\1", piece) for piece in name)
    return tuple(piece for piece in trimmed if not _number_in(piece))


def _runs(name: Pieces) -> set[str]:
    return {"_".join(name[start:end]) for end in range(len(name) + 1) for start in range(end)}


def _pieces(stem: str) -> Pieces:
    return tuple(re.findall(r"[^-._ ()]+", stem))


def _number_in(piece: str) -> str:
    return "".join(filter(str.isdecimal, piece))
