"""Patterns of 4×4 switches. An experiment states each as its class and its rows: `T 1110/0100/0100/0100`.

A pattern may also give all 20×20 switches.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...errors import Mark1Error
from ...hardware.retina import SIDE
from ..collection import Collection

SMALL = re.compile(r"[01]{4}(/[01]{4}){3}")
WHOLE = re.compile(r"[01]{20}(/[01]{20}){19}")


class Pattern(NamedTuple):
    label: str
    rows: str

    def picture(self) -> np.ndarray:
        """A black square on white for each switch that is on."""
        switches = np.array([list(row) for row in self.rows.split("/")]) == "1"
        side = SIDE // len(switches)
        return np.kron(~switches, np.full((side, side), 255, np.uint8))

    def with_one_switch_wrong(self) -> list["Pattern"]:
        rows = self.rows
        places = [place for place, digit in enumerate(rows) if digit != "/"]
        return [Pattern(self.label, f"{rows[:place]}{1 - int(rows[place])}{rows[place + 1 :]}") for place in places]


def patterns(figures: Sequence[str]) -> Collection:
    """The stated patterns are for training. The test has those that differ from a small one in a single switch."""
    taught = [_parsed(figure) for figure in figures]
    unseen = _near_misses(taught)
    every = taught + unseen
    names = [" ".join(pattern) for pattern in every]
    labels = [pattern.label for pattern in every]
    parts = ["train"] * len(taught) + ["test"] * len(unseen)
    stack = np.array([pattern.picture() for pattern in every])
    classes = list(dict.fromkeys(labels))
    return Collection("patterns of switches", names, labels, parts, stack.__getitem__, stack, classes, generated=True)


def _parsed(figure: str) -> Pattern:
    label, _, rows = figure.strip().rpartition(" ")
    if not label or not (SMALL.fullmatch(rows) or WHOLE.fullmatch(rows)):
        raise Mark1Error(
            f"data.figures: '{figure[:60]}' is not a pattern of switches. Give a class, a space and four rows of "
            "0 and 1, as in 'T 1110/0100/0100/0100'. Patterns do not mix with other figures."
        )
    return Pattern(unicodedata.normalize("NFC", label.strip()), rows)


def _near_misses(taught: list[Pattern]) -> list[Pattern]:
    """One that is taught cannot test, and one that is as near to another class has no right answer."""
    small = [pattern for pattern in taught if SMALL.fullmatch(pattern.rows)]
    near = list(dict.fromkeys(miss for pattern in small for miss in pattern.with_one_switch_wrong()))
    classes_with_rows = Counter(pattern.rows for pattern in taught + near)
    return [pattern for pattern in near if classes_with_rows[pattern.rows] == 1]
