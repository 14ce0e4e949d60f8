"""Cross-validation: the training part is dealt into folds, and each in turn is held out and scored."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..config.experiment import changed
from ..config.settings import DataSettings, Settings
from ..data.slides import DataSet, Slides
from ..data.splits import deal_folds, groups_of, within_limit
from ..errors import Mark1Error
from ..i18n.formatting import counted

MAX_FOLDS = 1000


@dataclass(frozen=True, eq=False)
class ScoredPictures:
    """What the statistics need to know of the pictures that are scored."""

    count: int
    commonest: float  # the score of always guessing their commonest class
    groups: np.ndarray | None
    identity: str  # the same for the same pictures in the same folds, whatever the camera
    folds: int = 0  # 0 if every run scores all of them

    @classmethod
    def of(cls, slides: Slides, data: DataSettings, fold_of: np.ndarray | None = None) -> "ScoredPictures":
        identity = hashlib.sha256(repr((list(slides.names), slides.targets.tolist())).encode())
        commonest = float(np.bincount(slides.targets).max() / len(slides))
        if fold_of is None:
            return cls(len(slides), commonest, groups_of(slides.names, data), identity.hexdigest())
        identity.update(fold_of.astype("<i8").tobytes())
        folds = int(fold_of.max()) + 1
        return cls(len(slides), commonest, _fold_groups(slides, data, folds), identity.hexdigest(), folds)

    @property
    def n_groups(self) -> int | None:
        return None if self.groups is None else len(np.unique(self.groups))


def for_folds(settings: Settings) -> Settings:
    """The folds take the place of the validation part, unless training needs that to know when to stop."""
    return settings if settings.training.patience else changed(settings, {"data.validation": 0})


def only_folds_scored(settings: Settings, given: Mapping[str, Any]) -> Settings:
    """Where nothing else is scored, no picture need be kept back for a test. A share that the user chose still is."""
    chosen = "data.test" in given or settings.data.test != DataSettings().test
    return for_folds(settings if chosen else changed(settings, {"data.test": 0}))


def unlimited(data: DataSettings) -> DataSettings:
    """The folds are dealt from all the training pictures. `data.limit` then caps those that each machine learns."""
    return data.model_copy(update={"limit": 0})


def deal(pictures: DataSet, data: DataSettings, folds: int) -> np.ndarray:
    """The fold of each training picture."""
    slides = pictures.train
    groups = _fold_groups(slides, data, folds)
    if data.group and groups is None:
        name = next(name for name in slides.names if groups_of([name], data) is None)
        raise Mark1Error(f"data.group: '{data.group}' finds no group in the name '{name.rpartition('/')[2]}'.")
    count, thing = (len(slides), "picture") if groups is None else (len(np.unique(groups)), "group")
    if count < folds:
        raise Mark1Error(f"{folds} folds need as many {thing}s, but the training part has {counted(count, thing)}.")
    fold_of = deal_folds(slides.targets, groups, folds, data.seed)
    for number, name in enumerate(pictures.classes):
        if len(np.unique(fold_of[slides.targets == number])) < 2:
            raise Mark1Error(
                f"The class '{name}' is all in one fold, so it cannot be both learned and scored. "
                f"Add another {thing} with that class, or leave it out with data.classes."
            )
    return fold_of


def cut(pictures: DataSet, data: DataSettings, fold_of: np.ndarray, fold: int) -> tuple[DataSet, Slides]:
    """The data without that fold, and the fold."""
    slides = pictures.train
    others = np.flatnonzero(fold_of != fold)
    others = others[within_limit(slides.targets[others], data)]
    return replace(pictures, train=some_of(slides, others)), some_of(slides, np.flatnonzero(fold_of == fold))


def some_of(slides: Slides, numbers: np.ndarray) -> Slides:
    names = [slides.names[number] for number in numbers] if len(slides.names) else []
    return Slides(slides.light[numbers], slides.targets[numbers], names)


def _fold_groups(slides: Slides, data: DataSettings, folds: int) -> np.ndarray | None:
    """Pages stay whole without being asked, as long as there are enough of them."""
    groups = groups_of(slides.names, data)
    too_few_pages = groups is not None and not data.group and len(np.unique(groups)) < folds
    return None if too_few_pages else groups
