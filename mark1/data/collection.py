"""A data set as it was found: names, labels, and a way to fetch each picture. Nothing is decoded yet."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

PARTS = ("train", "validation", "test")
PART_NAMES = {"train": "train", "training": "train", "test": "test", "testing": "test"}
PART_NAMES |= dict.fromkeys(("val", "valid", "validation", "dev"), "validation")
ALONE = ""  # the group of a picture that belongs with no other


@dataclass(eq=False)
class Collection:
    title: str
    names: Sequence[str]
    labels: Sequence[str]
    parts: Sequence[str]  # one of PARTS for each picture; all "train" if it has no split of its own
    fetch: Callable[[int], np.ndarray]  # in grey
    stack: np.ndarray | None = None  # all the pictures, where they come as one array
    classes: Sequence[str] = ()  # their order, where it is not alphabetical
    generated: bool = False
    groups: Sequence[str] = ()  # for each picture, as `groups.py` decides. By default all are ALONE
    together: Sequence[str] = ()  # each kind of group that was found, in words
    fetch_colour: Callable[[int], np.ndarray] | None = None  # as `fetch`, but a picture keeps any colours that it has

    def __post_init__(self) -> None:
        # macOS stores é as e and an accent, which must be the same class as é in one piece.
        composed = {label: unicodedata.normalize("NFC", label) for label in set(self.labels)}
        self.labels = [composed[label] for label in self.labels]
        self.classes = self.classes or sorted(set(self.labels), key=_in_natural_order)
        self.groups = self.groups or [ALONE] * len(self.names)

    @classmethod
    def decoded_by(
        cls,
        title: str,
        names: Sequence[str],
        labels: Sequence[str],
        parts: Sequence[str],
        decode: Callable[[int, bool], np.ndarray],
    ) -> "Collection":
        """`decode` is told a picture's number, and whether its colours are wanted."""
        return cls(title, names, labels, parts, lambda n: decode(n, False), fetch_colour=lambda n: decode(n, True))

    def picture(self, number: int, colour: bool) -> np.ndarray:
        return self.fetch_colour(number) if colour and self.fetch_colour else self.fetch(number)

    def in_colour(self, wanted: bool = True) -> "Collection":
        """The same pictures, but `fetch` gives height × width × 3 for those that have colours."""
        return replace(self, fetch=self.fetch_colour, stack=None) if wanted and self.fetch_colour else self

    def groups_among(self, numbers: np.ndarray) -> np.ndarray | None:
        """The groups of some pictures, in which one that is alone is its own group. None if all are alone."""
        listed = numbers.tolist()
        if not any(self.groups[number] for number in listed):
            return None
        return np.array([self.groups[number] or self.names[number] for number in listed])


def _in_natural_order(name: str) -> tuple[bool, int, str]:
    """Numbers come first, by value, so that 2 is before 10."""
    if name.isascii() and name.isdigit() and len(name) < 19:
        return False, int(name), name
    return True, 0, name
