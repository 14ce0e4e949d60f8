"""The settings of the R-units, and the checks on a user's own source sets and code words."""

import re
from collections.abc import Iterable
from typing import Literal, Self

from pydantic import field_validator, model_validator

from ..hardware.response import HISTORIC_R_UNITS
from .schema import Section, key

SPAN = re.compile(r"([0-9]{1,9})(?:[-–]([0-9]{1,9}))?")


class ResponseSettings(Section):
    layout: Literal["source-sets", "halves", "rival-sets", "full", "meter"] = key(
        "source-sets", "How A-units feed R-units"
    )
    threshold: int = key(0, "An R-unit is on when its sum is above this, in steps", -(10**9), 10**9)
    level: int = key(0, "The sums that `delta` aims at are ± this. 0 suits it to the machine", 0, 10**9)
    bias: bool | None = key(None, "An always-on A-unit for each R-unit; null: only with direct wiring")
    units: int = key(0, "Lamps, under `source-sets` or `halves`; 0 leaves it to the code", 0, HISTORIC_R_UNITS)
    sources: list[str] = key([], "Each R-unit's A-units, such as `[0-99, 100-299 500-511]`; empty shares them equally")
    code: Literal["shortest", "one-each", "error-correcting"] = key(
        "shortest", "Which lamps name each class, under `source-sets` or `halves`"
    )
    words: dict[str, str] = key({}, "Your own code, such as `{A: 011, B: 101}`, used instead of `code`")
    reading: Literal["exact", "nearest"] = key("exact", "Whether lamps that spell no word are read as the nearest one")
    compare: Literal["sums", "means"] = key("sums", "What rivals are compared by, under `halves` or `rival-sets`")

    @property
    def by_means(self) -> bool:
        return self.layout in ("halves", "rival-sets") and self.compare == "means"

    @property
    def has_code(self) -> bool:
        """Whether the lamps spell a code word. If not, each class has a lamp of its own, or a level on the meter."""
        return self.layout in ("source-sets", "halves")

    @property
    def has_meter(self) -> bool:
        return self.layout == "meter"

    @property
    def sets_per_lamp(self) -> int:
        return 2 if self.layout == "halves" else 1

    @property
    def given_units(self) -> int:
        """How many lamps the keys ask for, or 0."""
        return max(self._counts_given().values(), default=0)

    def _counts_given(self) -> dict[str, int]:
        first_word = next(iter(self.words.values()), "")
        counts = {"units": self.units, "sources": len(self.sources) // self.sets_per_lamp, "words": len(first_word)}
        return {name: count for name, count in counts.items() if count}

    @field_validator("sources", mode="before")
    @classmethod
    def _numbers_as_text(cls, sources: object) -> object:
        return [_as_text(each) for each in sources] if isinstance(sources, list | tuple) else sources

    @field_validator("sources")
    @classmethod
    def _are_spans(cls, sources: list[str]) -> list[str]:
        for each in sources:
            spans(each)
        return sources

    @field_validator("words", mode="before")
    @classmethod
    def _typed_as_pairs(cls, words: object) -> object:
        """On the command line they are written A=011,B=101."""
        if not isinstance(words, str):
            return words
        pairs = [pair.rpartition("=") for pair in words.split(",") if pair.strip()]
        named = {name.strip(): word.strip() for name, _, word in pairs}
        if "" in named or len(named) < len(pairs):
            raise ValueError("give each class once, with its word, as in A=011,B=101.")
        return named

    @field_validator("words")
    @classmethod
    def _are_a_code(cls, words: dict[str, str]) -> dict[str, str]:
        owners: dict[str, str] = {}
        for name, word in words.items():
            if not re.fullmatch("[01]+", word):
                raise ValueError(f"the word for '{name}' should be made of 0 and 1, such as 011.")
            if len(word) != len(next(iter(owners), word)):
                raise ValueError(f"the word for '{name}' is not as long as the first. Give a digit for each lamp.")
            if owners.setdefault(word, name) != name:
                raise ValueError(f"'{owners[word]}' and '{name}' have the same word, {word}.")
        return words

    @model_validator(mode="after")
    def _counts_agree(self) -> Self:
        if not self.has_code:
            return self
        if len(self.sources) % self.sets_per_lamp:
            raise ValueError(
                "under 'halves', response.sources needs two source sets for each lamp: that of its 0 half, and "
                f"then that of its 1 half. It has {len(self.sources)}."
            )
        counted = "lamps" if self.layout == "halves" else "R-units"
        counts = self._counts_given()
        told = " and ".join(f"{count} by response.{name}" for name, count in counts.items())
        if len(set(counts.values())) > 1:
            raise ValueError(f"the number of {counted} is given as {told}. They must agree.")
        if self.given_units > HISTORIC_R_UNITS:
            raise ValueError(f"the number of {counted} is given as {told}, but the machine has {HISTORIC_R_UNITS}.")
        return self


def spans(source_set: str) -> list[range]:
    """The A-units that a text such as '0-63 100' names."""
    found = []
    for part in re.sub(r"\s*([-–])\s*", r"\1", source_set).replace(",", " ").split():
        match = SPAN.fullmatch(part)
        span = range(int(match[1]), int(match[2] or match[1]) + 1) if match else None
        if not span:
            raise ValueError(f"'{part[:40]}' should be an A-unit's number, or a rising range such as 0-63.")
        found.append(span)
    if not found:
        raise ValueError("a source set is empty. Give each R-unit some A-units, such as 0-63.")
    return found


def _as_text(source_set: object) -> object:
    """A script may give a source set as a list, range or array of numbers."""
    if isinstance(source_set, Iterable) and not isinstance(source_set, str | dict):
        return " ".join(map(str, source_set))
    return source_set
