"""The pictures that the search may see, and which of them judge the machines trained on which others.

It is given only the training and validation parts. No test picture is ever fetched.
"""

import warnings
from dataclasses import dataclass

import numpy as np

from ...camera.colour import has_colour, in_grey, shrunk
from ...camera.steps import Steps, steps_for
from ...config.settings import CameraSettings, DataSettings
from ...data.collection import Collection
from ...data.slides import BlankPictureWarning, UnreadablePictureError, make_slides
from ...data.splits import deal_folds
from ...errors import Mark1Error
from ...hardware.chance import Chance
from ...i18n.formatting import counted
from ...speed.progress import Progress
from ...statistics.folds import Fold

KEPT_SIDE = 200  # pictures are kept in memory no larger than this
FEWEST_OF_A_CLASS = 4
PICTURES_MEASURED = 16  # to learn how large they are
ENOUGH_VALIDATION = 1000  # a smaller validation part is helped out by cross-validation


@dataclass(frozen=True, eq=False)
class SearchPictures:
    collection: Collection
    classes: list[str]
    targets: np.ndarray
    groups: np.ndarray | None
    folds: list[Fold]
    method: str  # how machines are judged, in words
    steps: Steps

    @property
    def has_colours(self) -> bool:
        return self.collection.fetch_colour is not None

    def light(self, camera: CameraSettings) -> np.ndarray:
        with warnings.catch_warnings(action="ignore", category=BlankPictureWarning):  # the final run will tell
            numbers = np.arange(len(self.targets))
            return make_slides(self.collection, numbers, self.classes, camera, steps=self.steps).light


@dataclass(frozen=True, eq=False)
class SplitCollection:
    """A data set as it was split, without its test part."""

    collection: Collection
    classes: list[str]
    train: np.ndarray
    validation: np.ndarray
    data: DataSettings

    def pixels(self) -> tuple[float, float]:
        """The mean pixels of a few pictures: as they are stored, and as they are kept."""
        few = self.train[:: max(1, len(self.train) // PICTURES_MEASURED)]
        pictures = [picture for number in few if (picture := self._fetch(number)) is not None]
        count = max(1, len(pictures))
        return sum(map(_area, pictures)) / count, sum(_area(_kept(one)) for one in pictures) / count

    def for_search(self, size: int, folds: int, deals: int, progress: Progress) -> SearchPictures:
        """About `size` pictures. For cross-validation they are dealt into `folds` parts, `deals` times over."""
        validation = self._some(self.validation, size // 2)
        wanted = np.concatenate([self._some(self.train, size - len(validation)), validation])
        kept = {}
        for done, number in enumerate(wanted.tolist(), 1):
            if (picture := self._fetch(number)) is not None:
                kept[number] = _kept(picture)
            progress("Reading a sample", done, len(wanted))
        numbers = np.array(list(kept), np.intp)
        if not np.isin(numbers, self.train).any():
            raise Mark1Error(f"{self.collection.title}: no training picture could be read.")
        targets = self._targets(numbers)
        pictures = self._in_memory(kept)

        trained = int(np.isin(numbers, self.train).sum())  # these come first
        judges = []
        methods = []
        if trained < len(numbers):
            judges.append(Fold(np.arange(trained), np.arange(trained, len(numbers))))
            methods.append(f"on {counted(len(numbers) - trained, 'validation picture')}")
        if len(numbers) - trained < ENOUGH_VALIDATION:
            groups = pictures.groups_among(np.arange(trained))
            crossed, grouping = self._crossed(groups, targets[:trained], folds, deals)
            judges += crossed
            if crossed:
                methods.append(f"by cross-validation on {trained:,} training pictures{grouping}")
        groups = pictures.groups_among(np.arange(len(numbers)))
        return SearchPictures(
            pictures, self.classes, targets, groups, judges, " and ".join(methods), steps_for(len(self.train))
        )

    def _fetch(self, number: int) -> np.ndarray | None:
        try:
            return self.collection.picture(number, colour=True)
        except Mark1Error as error:
            if self.data.skip_unreadable:
                return None
            raise UnreadablePictureError.because_of(error) from None

    def _targets(self, numbers: np.ndarray) -> np.ndarray:
        number_of = {name: number for number, name in enumerate(self.classes)}
        return np.array([number_of[self.collection.labels[number]] for number in numbers], np.int64)

    def _some(self, numbers: np.ndarray, count: int) -> np.ndarray:
        """About `count` at random, with the classes in their true proportions but none left out."""
        if len(numbers) <= count:
            return numbers
        shuffled = numbers[Chance(self.data.seed, "auto sample").order(len(numbers))]
        targets = self._targets(shuffled)
        classes = (shuffled[targets == target] for target in range(len(self.classes)))
        taken = [members[: max(FEWEST_OF_A_CLASS, len(members) * count // len(numbers))] for members in classes]
        return np.sort(np.concatenate(taken))

    def _in_memory(self, kept: dict[int, np.ndarray]) -> Collection:
        whole = self.collection
        colours = list(kept.values())
        pictures = list(map(in_grey, colours))
        stack = np.stack(pictures) if len({picture.shape for picture in pictures}) == 1 else None
        fetch = pictures.__getitem__ if stack is None else stack.__getitem__
        names = [whole.names[number] for number in kept]
        labels = [whole.labels[number] for number in kept]
        groups = [whole.groups[number] for number in kept]
        parts = ["train"] * len(kept)
        sample = Collection(whole.title, names, labels, parts, fetch, stack, generated=whole.generated, groups=groups)
        if any(map(has_colour, colours)):
            sample.fetch_colour = colours.__getitem__
        return sample

    def _crossed(
        self, groups: np.ndarray | None, targets: np.ndarray, count: int, deals: int
    ) -> tuple[list[Fold], str]:
        """The folds of a cross-validation, and some words on its groups."""

        def dealt(groups: np.ndarray | None) -> list[Fold]:
            all_deals = [deal_folds(targets, groups, count, self.data.seed + deal) for deal in range(deals)]
            folds = [Fold.numbered(number, fold_of, targets) for fold_of in all_deals for number in range(count)]
            return [fold for fold in folds if len(fold.held_out)]

        folds = dealt(groups)
        if groups is None:
            return folds, ""
        if sum(len(fold.held_out) for fold in folds) < deals * len(targets) / 2:
            return dealt(None), ", whose groups are too few to be kept apart"
        return folds, f", keeping each of {len(set(groups)):,} groups together (such as '{groups[0]}')"


def _area(picture: np.ndarray) -> int:
    return len(picture) * picture.shape[1]


def _kept(picture: np.ndarray) -> np.ndarray:
    return shrunk(picture, KEPT_SIDE)
