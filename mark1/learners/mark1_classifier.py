"""The whole Mark I, as a classifier of pictures."""

import os
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from pydantic import InstanceOf, SkipValidation
from scipy.special import softmax
from sklearn.utils.validation import check_is_fitted

from ..answering import inference
from ..config.build import build
from ..config.experiment import changed, flatten, load_settings
from ..config.settings import Settings
from ..data.collection import Collection
from ..data.readers.in_memory import unlabelled
from ..data.slides import DataSet, Slides, light_of
from ..data.splits import deal_folds
from ..errors import Mark1Error, nearest
from ..machine import Machine
from ..training import runs
from ..training.search.suiting import suit_camera
from ..training.trainer import Trainer
from .calibration import ENOUGH_HELD_OUT, FOLDS, best_sharpness, spread
from .estimator import Classifier
from .input_checks import all_or_nothing, at_least_two, checked_labels, checked_table
from .parameters import check_parameters, with_parameters
from .picture_rows import Photographer, as_rows, picture_files
from .tables import Table, dense


@with_parameters
class Mark1Classifier(Classifier):
    """X is a list of file names, a stack of grey pictures, or rows of pixels.

    Rows are of `image_shape`, else square if they can be, else a strip.
    `machine_` is the trained Machine. Where its lamps spell no class, this answers with the nearest code.
    """

    experiment: str | InstanceOf[os.PathLike] = "images"
    settings: InstanceOf[Mapping] | None = None
    image_shape: SkipValidation[tuple[int, int] | None] = None
    seed: int = 0

    def fit(self, X: Table, y: Any) -> Self:
        with all_or_nothing(self):
            check_parameters(self)
            pictures = self._training_pictures(X)
            classes, targets = np.unique(checked_labels(y, len(pictures.names)), return_inverse=True)
            self.classes_ = at_least_two(classes)
            self._train(pictures, targets)
        return self

    def set_params(self, **parameters: Any) -> Self:
        """Also takes single settings, such as `association__units` for association.units. They join `settings`."""
        own = {name: parameters.pop(name) for name in self.get_params() if name in parameters}
        single = {_key_named(name, own_names=list(self.get_params())): value for name, value in parameters.items()}
        super().set_params(**own)
        if single:
            self.settings = flatten(self.settings or {}) | single
        return self

    def decision_function(self, X: Table) -> np.ndarray:
        """Each class's sum; or in a layout with a code, how well the sums agree with the class's code.

        With two classes there is one number, by which the second leads the first.
        """
        scores = self._class_scores(X)
        return scores[:, 1] - scores[:, 0] if len(self.classes_) == 2 else scores

    def predict_proba(self, X: Table) -> np.ndarray:
        """Each class's probability. Of the answers that are given with 0.8, about 80% are right.

        The first call takes longer, as it trains up to five machines on parts of the training pictures.
        """
        scores = self._class_scores(X)
        return softmax(self.calibration_.sharpness * scores, axis=1)

    def _class_scores(self, X: Table) -> np.ndarray:
        check_is_fitted(self)
        trainer = self.machine_.trainer
        return _scores(trainer, light_of(self._pictures(X), trainer.camera))

    def _pictures(self, X: Table) -> Collection:
        if files := picture_files(X):
            return unlabelled(files)
        rows, shape = as_rows(X)
        if self.photographer_ is None:  # it learned from files, which set no size or scale
            table = dense(checked_table(rows))
            return Photographer(table, shape or self.image_shape).pictures(table)
        return self.photographer_.pictures(dense(checked_table(rows, self)))

    def _training_pictures(self, X: Table) -> Collection:
        self.photographer_: Photographer | None = None
        if files := picture_files(X):
            for name in ("n_features_in_", "feature_names_in_"):  # of an earlier fit to a table
                self.__dict__.pop(name, None)
            return unlabelled(files)
        rows, shape = as_rows(X)
        table = dense(checked_table(rows, self, reset=True))
        self.photographer_ = Photographer(table, shape or self.image_shape)
        return self.photographer_.pictures(table)

    def _train(self, pictures: Collection, targets: np.ndarray) -> None:
        own = {"seed": self.seed, "data.source": "none", "data.path": None}
        settings = load_settings(self.experiment, flatten(self.settings or {}) | own)
        names = list(map(str, self.classes_))
        labelled = replace(pictures, labels=[str(target) for target in targets], classes=())
        choice = suit_camera(settings, labelled, list(labelled.classes), np.arange(len(targets)))
        settings = changed(settings, choice.changes)
        camera = settings.camera
        slides = Slides(light_of(pictures, camera), targets.astype(np.int64), pictures.names)
        trainer = _trained(settings, DataSet(pictures.title, names, slides, camera=camera))
        self.calibration_ = _Calibration(settings, trainer)
        self.machine_ = Machine.from_trainer(trainer)
        self.mistakes_ = [epoch.corrections for epoch in trainer.bookmark.history]
        self.n_iter_ = len(self.mistakes_)
        self.n_updates_ = trainer.hardware.corrections
        self.stop_reason_ = trainer.routine.stop_reason

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.poor_score = True  # on tables that are not pictures
        return tags


def _trained(settings: Settings, data: DataSet) -> Trainer:
    trainer = Trainer(settings, build(settings, data.classes), data)
    runs.train(trainer)
    return trainer


def _scores(trainer: Trainer, light: np.ndarray) -> np.ndarray:
    hardware = trainer.hardware
    sums = inference.sums(hardware, light, budget=trainer.budget).astype(float)
    return sums if hardware.response.strongest_wins else inference.scores_of(hardware, sums)


class _Calibration:
    """A machine is too sure of its own training pictures. So others like it are trained, each without some of them."""

    def __init__(self, settings: Settings, trainer: Trainer) -> None:
        self._settings = settings
        self._data = trainer.data
        self._sample = self._data.train.light[:: 1 + len(self._data.train) // ENOUGH_HELD_OUT]
        self._spread = spread(_scores(trainer, self._sample))

    @cached_property
    def sharpness(self) -> float:
        slides = self._data.train
        fold_of = deal_folds(slides.targets, None, FOLDS, self._settings.seed)
        scores = []
        targets: list[int] = []
        for fold in np.unique(fold_of):
            other = _trained(self._settings, replace(self._data, train=slides.take(np.flatnonzero(fold_of != fold))))
            scores.append(_scores(other, slides.light[fold_of == fold]) / spread(_scores(other, self._sample)))
            targets += slides.targets[fold_of == fold].tolist()
            if len(targets) >= ENOUGH_HELD_OUT:
                break
        return best_sharpness(np.concatenate(scores), np.array(targets)) / self._spread


def _key_named(name: str, own_names: list[str]) -> str:
    """The dotted key for `association__units`, `association.units` or `settings__association__units`."""
    key = name.removeprefix("settings__").replace("__", ".")
    keys = [key for key in flatten(Settings().model_dump()) if "." in key and not key.startswith("data.")]
    if key.startswith("data."):
        raise Mark1Error(f"The parameter '{name}' would have no effect, as the pictures come from X.")
    if key not in keys:
        choices = [*own_names, *(key.replace(".", "__") for key in keys)]
        raise Mark1Error(f"Invalid parameter '{name}' for Mark1Classifier. {nearest(name, choices)}")
    return key
