"""How well a machine does on a set of slides."""

import math
from collections import defaultdict
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np

from ..config.settings import Settings
from ..data.collection import PART_NAMES, PARTS
from ..data.readers.opening import DataSource, open_for_scoring
from ..data.slides import Slides, make_slides, scored_part
from ..data.splits import split
from ..errors import Mark1Error, nearest
from ..hardware.mark1 import Mark1
from ..hardware.response import NO_CLASS
from ..hardware.retina import SIDE
from ..speed.budget import Budget
from ..speed.progress import Progress
from ..statistics import intervals
from . import inference
from .mistakes import Mistake, mistake_sheet

if TYPE_CHECKING:
    from PIL import Image


@dataclass(frozen=True, eq=False)
class Evaluation:
    split: str
    classes: list[str]
    names: list[str] = field(repr=False)
    targets: np.ndarray = field(repr=False)  #: class numbers
    responses: np.ndarray = field(repr=False)  #: class numbers, or −1 for a code that names no class
    sums: np.ndarray = field(repr=False)
    accuracy: float
    groups: np.ndarray | None = field(default=None, repr=False)  #: each picture's drawer or page, where that is known
    _slides: Slides = field(default=Slides(), repr=False)
    squared_error: float | None = None  #: under the rule `delta`, the mean of (level − sum)²

    def __getstate__(self) -> dict[str, Any]:
        """A copy leaves open files behind."""
        return self.__dict__ | {"_slides": Slides(self._slides.light)}

    @property
    def right(self) -> np.ndarray:
        """For each picture, whether it was answered rightly."""
        return self.responses == self.targets

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of this machine's accuracy on other such pictures; with groups, on other such groups."""
        return intervals.share_interval(self.accuracy, len(self.targets), intervals.of_share(self.right, self.groups))

    @property
    def commonest(self) -> float:
        """The score of always guessing the class that is commonest among these pictures."""
        return float(np.bincount(self.targets).max() / len(self.targets))

    @property
    def n_groups(self) -> int | None:
        return None if self.groups is None else len(np.unique(self.groups))

    @property
    def confusion(self) -> np.ndarray:
        """A row for each true class; a column for each response, and a last one for no class."""
        table = np.zeros((len(self.classes), len(self.classes) + 1), int)
        np.add.at(table, (self.targets, self.responses), 1)
        return table

    @property
    def labels(self) -> list[str | None]:
        return [None if number == NO_CLASS else self.classes[number] for number in self.responses]

    @property
    def mistakes(self) -> list[Mistake]:
        """The pictures that were answered wrongly, each with its `name`, `target`, `response` and `light`."""
        answers = self.labels
        light = self._slides.light.reshape(-1, SIDE, SIDE)
        names = self.names or [f"picture {number}" for number in range(len(answers))]
        wrong = np.flatnonzero(~self.right).tolist()
        return [Mistake(n, names[n], self.classes[self.targets[n]], answers[n], light[n]) for n in wrong]

    def draw_mistakes(self, most: int = 40) -> "Image.Image":
        """A Pillow image of the mistakes, the commonest kinds first. A notebook shows it, and its `save` writes it."""
        if not isinstance(most, int | np.integer) or most < 1:
            raise Mark1Error(f"most must be a whole number from 1 up, not {most!r:.40}.")
        kinds = defaultdict(list)
        for mistake in (mistakes := self.mistakes):
            kinds[mistake.target, mistake.response].append(mistake)
        commonest_first = sorted(kinds.values(), key=len, reverse=True)
        # Each kind gets its share of the sheet, so that one of them cannot fill it.
        shares = [kind[: math.ceil(most * len(kind) / len(mistakes))] for kind in commonest_first]
        shown = [mistake for share in shares for mistake in share][:most]
        title = f"{len(mistakes):,} of {len(self.targets):,} wrong"
        title += f", {len(shown):,} shown" if len(shown) < len(mistakes) else ""
        title += ". Beside each picture is what reached the retina." if shown else "."
        return mistake_sheet(shown, self._slides.picture, title)

    def to_dict(self) -> dict[str, Any]:
        table = self.confusion
        return {
            "split": self.split,
            "n": len(self.targets),
            "accuracy": self.accuracy,
            "interval": list(self.interval),
            "commonest": self.commonest,
            "n_groups": self.n_groups,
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


def score(
    hardware: Mark1,
    slides: Slides,
    split: str,
    positions: np.ndarray | None = None,
    budget: Budget | None = None,
) -> Evaluation:
    sums = inference.sums(hardware, slides.light, positions, budget)
    responses = hardware.response.decide(sums)
    right = float(np.mean(responses == slides.targets))
    classes = hardware.response.classes
    names = list(slides.names)
    error = None
    if hardware.reinforcement.by_delta:
        error = float(np.mean(np.square(hardware.levels[slides.targets] - sums, dtype=float)))
    return Evaluation(split, classes, names, slides.targets, responses, sums, right, slides.groups, slides, error)


def accuracy(
    hardware: Mark1, slides: Slides, positions: np.ndarray | None = None, budget: Budget | None = None
) -> float | None:
    return score(hardware, slides, "", positions, budget).accuracy if len(slides) else None


def _share(part: int, whole: int) -> float | None:
    return float(part / whole) if whole else None


def part_named(part: str | None) -> str | None:
    if part is not None and part.lower() not in ("all", *PART_NAMES):
        raise Mark1Error(f"There is no split '{part}'. {nearest(part, ['all', *PARTS])}")
    return part and PART_NAMES.get(part.lower(), "all")


def no_pictures_error(title: str, part: str, settings: Settings) -> Mark1Error:
    none_held_out = part in ("validation", "test") and not getattr(settings.data, part)
    why = f": the machine was trained with data.{part} at 0" if none_held_out else " of this machine's classes"
    return Mark1Error(f"{title} has no '{part}' pictures{why}.")


def slides_for(
    settings: Settings, classes: list[str], source: DataSource, part: str | None, progress: Progress | None = None
) -> tuple[str, Slides]:
    part = part_named(part)
    data = settings.data
    collection = open_for_scoring(source, data, classes)
    part, numbers = scored_part(collection, part, classes if data.classes else None)
    has_own = set(collection.parts) != {"train"} and part == "test" and len(numbers)
    if part != "all" and not has_own:  # the split that training would have made
        present = [name for name in classes if name in collection.classes]
        numbers = split(collection, present, data)[part]
    slides = make_slides(collection, numbers, classes, settings.camera, data.skip_unreadable, progress)
    if not len(slides):
        raise no_pictures_error(collection.title, part, settings)
    return part, slides
