"""The whole Mark I, as a classifier of pictures."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, ClassVar, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_array, check_consistent_length, check_is_fitted, validate_data

from ..answering import inference
from ..config.build import build
from ..config.experiment import flatten, load_settings
from ..config.settings import CameraSettings, Settings
from ..data.camera_choice import suited_camera
from ..data.collection import Collection
from ..data.images.pictures import grey
from ..data.slides import SKIPPING_ADVICE, DataSet, Slides, make_slides
from ..errors import Mark1Error, nearest
from ..machine import Machine
from ..training import runs
from ..training.trainer import Trainer
from .checks import all_or_nothing
from .picture_rows import Photographer, as_rows, picture_files
from .tables import Table, dense


class Mark1Classifier(ClassifierMixin, BaseEstimator):
    """X is a list of file names, a stack of grey pictures, or rows of pixels.

    Rows are of `image_shape`, else square if they can be, else a strip.
    `machine_` is the trained Machine. Where its lamps spell no class, this answers with the nearest code.
    """

    #: The checks of scikit-learn that a retina cannot meet, for `check_estimator(expected_failed_checks=...)`.
    EXPECTED_FAILED_CHECKS: ClassVar[dict[str, str]] = {
        "check_classifiers_classes": "a strip of two pixels is all border, so the camera cannot tell ink from paper",
    }

    def __init__(
        self,
        *,
        experiment: str = "images",
        settings: dict[str, Any] | None = None,
        image_shape: tuple[int, int] | None = None,
        seed: int = 0,
    ) -> None:
        self.experiment = experiment
        self.settings = settings
        self.image_shape = image_shape
        self.seed = seed

    def fit(self, X: Table, y: Any) -> Self:
        with all_or_nothing(self):
            self._fit(X, y)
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
        check_is_fitted(self)
        response = self.machine_.response
        trainer = self.machine_.trainer
        pictures = self._pictures(X)
        light = _slides(pictures, trainer.settings.camera).light
        sums = inference.sums(trainer.hardware, light, budget=trainer.budget).astype(float)
        scores = sums if response.strongest_wins else (sums - response.threshold) @ np.where(response.code, 1, -1).T
        return scores[:, 1] - scores[:, 0] if len(self.classes_) == 2 else scores

    def predict(self, X: Table) -> np.ndarray:
        scores = self.decision_function(X)
        return self.classes_[(scores > 0).astype(int) if scores.ndim == 1 else scores.argmax(axis=1)]

    def _pictures(self, X: Table) -> Collection:
        if files := picture_files(X):
            return _of_files(files)
        rows, shape = as_rows(X)
        if self.photographer_ is None:  # it learned from files, which set no size or scale
            table = dense(check_array(rows, accept_sparse="csr", dtype=np.float64))
            return _of_stack(Photographer(table, shape or self.image_shape).pictures(table))
        table = dense(validate_data(self, rows, accept_sparse="csr", dtype=np.float64, reset=False))
        return _of_stack(self.photographer_.pictures(table))

    def _training_pictures(self, X: Table, y: Any) -> tuple[Collection, np.ndarray]:
        self.photographer_: Photographer | None = None
        if files := picture_files(X):
            y = validate_data(self, y=y)
            check_consistent_length(files, y)
            self.__dict__.pop("n_features_in_", None)
            return _of_files(files), y
        rows, shape = as_rows(X)
        X, y = validate_data(self, rows, y, accept_sparse="csr", dtype=np.float64)
        X = dense(X)
        self.photographer_ = Photographer(X, shape or self.image_shape)
        return _of_stack(self.photographer_.pictures(X)), y

    def _fit(self, X: Table, y: Any) -> None:
        pictures, y = self._training_pictures(X, y)
        check_classification_targets(y)
        self.classes_, targets = np.unique(y, return_inverse=True)
        if len(self.classes_) < 2:
            raise Mark1Error("The labels hold only one class, and learning needs two.")
        own = {"seed": self.seed, "data.source": "none", "data.path": None}
        settings = load_settings(self.experiment, (self.settings or {}) | own)
        names = list(map(str, self.classes_))
        camera = suited_camera(settings.camera, pictures, np.arange(len(y)))
        slides = replace(_slides(pictures, camera), targets=targets.astype(np.int64))
        trainer = Trainer(settings, build(settings, names), DataSet(pictures.title, names, slides, camera=camera))
        runs.train(trainer)
        self.machine_ = Machine.from_trainer(trainer)
        self.mistakes_ = [epoch.corrections for epoch in trainer.bookmark.history]
        self.n_iter_ = len(self.mistakes_)
        self.n_updates_ = trainer.hardware.corrections
        self.stop_reason_ = trainer.routine.stop_reason
        self.converged_ = self.stop_reason_ == "converged"

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        tags.classifier_tags.poor_score = True  # on tables that are not pictures
        return tags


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


def _of_files(files: list[Any]) -> Collection:
    return _unlabelled(list(map(str, files)), lambda number: grey(files[number]), None)


def _of_stack(stack: np.ndarray) -> Collection:
    return _unlabelled([f"Row {number}" for number in range(len(stack))], stack.__getitem__, stack)


def _unlabelled(names: list[str], fetch: Callable[[int], np.ndarray], stack: np.ndarray | None) -> Collection:
    return Collection("the given pictures", names, [""] * len(names), ["train"] * len(names), fetch, stack)


def _slides(pictures: Collection, camera: CameraSettings) -> Slides:
    try:
        return make_slides(pictures, np.arange(len(pictures.names)), [""], camera)
    except Mark1Error as error:  # every row needs an answer, so none can be skipped
        raise Mark1Error(str(error).removesuffix(SKIPPING_ADVICE)) from None
