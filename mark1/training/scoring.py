"""How well a machine does on a set of slides."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..hardware.mark1 import Mark1
from ..hardware.response import NO_CLASS
from ..stimuli.slides import Slides
from . import looking


@dataclass(frozen=True, eq=False)
class Evaluation:
    split: str
    classes: list[str]
    names: list[str] = field(repr=False)
    targets: np.ndarray = field(repr=False)  #: class numbers
    responses: np.ndarray = field(repr=False)  #: class numbers, or −1 for a code that names no class
    sums: np.ndarray = field(repr=False)
    accuracy: float

    @property
    def confusion(self) -> np.ndarray:
        """A row for each true class; a column for each response, and a last one for no class."""
        table = np.zeros((len(self.classes), len(self.classes) + 1), int)
        np.add.at(table, (self.targets, self.responses), 1)
        return table

    @property
    def labels(self) -> list[str | None]:
        return [None if number == NO_CLASS else self.classes[number] for number in self.responses]

    def to_dict(self) -> dict[str, Any]:
        table = self.confusion
        return {
            "split": self.split,
            "n": len(self.targets),
            "accuracy": self.accuracy,
            "classes": self.classes,
            "per_class": {
                name: {
                    "n": int(table[i].sum()),
                    "recall": _share(table[i, i], table[i].sum()),
                    "precision": _share(table[i, i], table[:, i].sum()),
                }
                for i, name in enumerate(self.classes)
            },
            "confusion": table[:, :-1].tolist(),
            "no_class": table[:, -1].tolist(),
        }


def score(hardware: Mark1, slides: Slides, split: str, positions: np.ndarray | None = None) -> Evaluation:
    sums = looking.sums(hardware, slides.light, positions)
    responses = hardware.response.decide(sums)
    right = float(np.mean(responses == slides.targets))
    return Evaluation(split, hardware.response.classes, list(slides.names), slides.targets, responses, sums, right)


def accuracy(hardware: Mark1, slides: Slides, positions: np.ndarray | None = None) -> float | None:
    return score(hardware, slides, "", positions).accuracy if len(slides) else None


def _share(part: int, whole: int) -> float | None:
    return float(part / whole) if whole else None
