"""Feature templates. Each looks at one place in a sentence and returns some text, or None."""

import functools
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .sentences import columns_of

Template = Callable[[Sequence[str], int], str | None]
EDGE = "(edge)"  # what a template sees beyond either end of the sentence


@dataclass(frozen=True, slots=True)
class Near:
    """A view of the word that is `offset` places away, or of that word's entry in another column."""

    offset: int
    view: Callable[[str], str | None] = str.lower
    column: str | None = None

    def __call__(self, words: Sequence[str], i: int) -> str | None:
        entries = words if self.column is None else columns_of(words)[self.column]
        place = i + self.offset
        return self.view(entries[place]) if 0 <= place < len(entries) else EDGE


class Joined:
    """Several views at once. None of them may answer None."""

    def __init__(self, *parts: Near) -> None:
        self.parts = parts

    def __call__(self, words: Sequence[str], i: int) -> str:
        return " ".join([part(words, i) or "" for part in self.parts])


@functools.lru_cache(maxsize=1 << 16)
def shape(word: str) -> str:
    """McDonald's becomes XxXx'x."""
    kinds = ("X" if c.isupper() else "x" if c.isalpha() else "9" if c.isdigit() else c for c in word)
    return re.sub(r"(.)\1+", r"\1", "".join(kinds))


def _affix(length: int, suffix: bool) -> Near:
    part = slice(-length, None) if suffix else slice(length)
    return Near(0, lambda word: word.lower()[part] if len(word) >= length else None)


def _ending(word: str) -> str:
    return word[-3:].lower()


TEMPLATES: dict[str, Template] = {
    "bias": Near(0, lambda word: ""),
    "word": Near(0),
    "as written": Near(0, str),
    **{f"word {offset:+}": Near(offset) for offset in (-2, -1, 1, 2)},
    "pair before": Joined(Near(-1), Near(0)),
    "pair after": Joined(Near(0), Near(1)),
    "neighbours": Joined(Near(-1), Near(1)),
    **{f"first {length}": _affix(length, False) for length in (1, 2, 3, 4)},
    **{f"last {length}": _affix(length, True) for length in (1, 2, 3, 4, 5)},
    **{f"ending {offset:+}": Near(offset, _ending) for offset in (-1, 1)},
    **{f"shape {offset:+}": Near(offset, shape) for offset in (-1, 1)},
    "shape": Near(0, shape),
    "shapes": Joined(Near(-1, shape), Near(0, shape), Near(1, shape)),
    "capital": lambda words, i: ("inside" if i else "first") if words[i][:1].isupper() else None,
    "hyphen": Near(0, lambda word: "yes" if "-" in word else None),
    "length": Near(0, lambda word: str(min(len(word), 12))),
}


@functools.cache
def column_templates(*columns: str) -> dict[str, Template]:
    """For other columns: each run of one, two or three entries within two places, and entries paired with the word."""
    runs = [range(first, first + length) for length in (1, 2, 3) for first in range(-2, 4 - length)]
    templates: dict[str, Template] = {}
    for column in columns:
        for run in runs:
            name = " ".join(f"{offset:+}" for offset in run)
            templates[f"column {column} {name}"] = Joined(*(Near(offset, str, column) for offset in run))
        for offset in (-1, 0, 1):
            templates[f"word and column {column} {offset:+}"] = Joined(Near(0), Near(offset, str, column))
    return templates
