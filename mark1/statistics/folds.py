"""Cross-validation: the training pictures are dealt into folds, and each in turn is held out and scored."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from ..config.experiment import changed
from ..config.settings import DataSettings, Settings
from ..data.slides import DataSet, Slides
from ..data.splits import deal_folds, within_limit
from ..errors import Mark1Error
from ..i18n.formatting import counted

MAX_FOLDS = 1000


class Fold(NamedTuple):
    """The numbers of the pictures that one machine learns, and of those that it is scored on."""

    train: np.ndarray
    held_out: np.ndarray

    @classmethod
    def numbered(cls, number: int, fold_of: np.ndarray, targets: np.ndarray) -> "Fold":
        """A picture cannot judge a machine that has seen none of its class, so it is left out."""
        train = np.flatnonzero(fold_of != number)
        return cls(train, np.flatnonzero((fold_of == number) & np.isin(targets, targets[train])))


@dataclass(frozen=True, eq=False)
class DealtData:
    """A data set, with the fold of each of its training pictures if it is to be cross-validated."""

    pictures: DataSet
    settings: DataSettings
    fold_of: np.ndarray | None

    @classmethod
    def load(cls, settings: Settings, folds: int, load: Callable[[Settings], DataSet]) -> "DealtData":
        """The folds are dealt from all the training pictures. `data.limit` then caps those that each machine learns."""
        data = settings.data.model_copy(update={"limit": 0}) if folds else settings.data
        pictures = load(settings.model_copy(update={"data": data}))
        return cls(pictures, settings.data, _deal(pictures, folds, data.seed) if folds else None)

    def without(self, fold: int | None) -> tuple[DataSet, Slides | None]:
        """The data without that fold, and the fold. If there are no folds, all the data."""
        if fold is None or self.fold_of is None:
            return self.pictures, None
        slides = self.pictures.train
        train, held_out = Fold.numbered(fold, self.fold_of, slides.targets)
        train = train[within_limit(slides.targets[train], self.settings)]
        return replace(self.pictures, train=slides.take(train)), slides.take(held_out)


def each_fold(folds: int) -> list[int | None]:
    """The folds' numbers. With no folds there is still one run, whose fold is None."""
    return list(range(folds)) or [None]


def for_folds(settings: Settings) -> Settings:
    """The folds take the place of the validation part, unless training needs that to know when to stop."""
    return settings if settings.training.patience else changed(settings, {"data.validation": 0})


def only_folds_scored(settings: Settings, given: Mapping[str, Any]) -> Settings:
    """Where nothing else is scored, no picture need be kept back for a test. A share that the user chose still is."""
    chosen = "data.test" in given or settings.data.test != DataSettings().test
    return for_folds(settings if chosen else changed(settings, {"data.test": 0}))


def _deal(pictures: DataSet, folds: int, seed: int) -> np.ndarray:
    slides = pictures.train
    count, thing = (len(slides), "picture") if slides.groups is None else (len(np.unique(slides.groups)), "group")
    if count < folds:
        raise Mark1Error(
            f"{folds} folds need as many {thing}s, but the training part has {counted(count, thing)}. "
            f"Ask for fewer folds, or add {thing}s. {pictures.together}".rstrip()
        )
    fold_of = deal_folds(slides.targets, slides.groups, folds, seed)
    for number, name in enumerate(pictures.classes):
        if len(np.unique(fold_of[slides.targets == number])) < 2:
            raise Mark1Error(
                f"The class '{name}' is all in one fold, so it cannot be both learned and scored. "
                f"Add another {thing} with that class, or leave it out with data.classes. {pictures.together}".rstrip()
            )
    return fold_of
