"""The whole Mark I, as a classifier of pictures."""

from typing import Any, ClassVar, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from ..config.build import build
from ..config.experiment import load_settings
from ..errors import Mark1Error
from ..machine import Machine
from ..stimuli.slides import DataSet, Slides
from ..training import inference, runs
from ..training.trainer import Trainer
from .checks import all_or_nothing
from .picture_rows import Photographer, as_rows
from .tables import Table, dense


class Mark1Classifier(ClassifierMixin, BaseEstimator):
    """X is a stack of grey pictures, or rows of pixels: of `image_shape`, else square if they can be, else a strip.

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

    def _fit(self, X: Table, y: Any) -> None:
        rows, shape = as_rows(X)
        X, y = validate_data(self, rows, y, accept_sparse="csr", dtype=np.float64)
        check_classification_targets(y)
        self.classes_, targets = np.unique(y, return_inverse=True)
        if len(self.classes_) < 2:
            raise Mark1Error("The labels hold only one class, and learning needs two.")
        own = {"seed": self.seed, "data.source": "none", "data.path": None}
        settings = load_settings(self.experiment, (self.settings or {}) | own)
        names = list(map(str, self.classes_))
        self.photographer_ = Photographer(dense(X), shape or self.image_shape)
        slides = Slides(self.photographer_.light(dense(X), settings.camera), targets.astype(np.int64), [""] * len(y))
        trainer = Trainer(settings, build(settings, names), DataSet("the given pictures", names, slides))
        runs.train(trainer)
        self.machine_ = Machine.from_trainer(trainer)
        self.mistakes_ = [epoch.corrections for epoch in trainer.mark.history]
        self.n_iter_ = len(self.mistakes_)
        self.n_updates_ = trainer.hardware.corrections
        self.stop_reason_ = trainer.routine.stop_reason
        self.converged_ = self.stop_reason_ == "converged"

    def predict(self, X: Table) -> np.ndarray:
        check_is_fitted(self)
        X = dense(validate_data(self, as_rows(X)[0], accept_sparse="csr", dtype=np.float64, reset=False))
        response = self.machine_.response
        trainer = self.machine_.trainer
        light = self.photographer_.light(X, trainer.settings.camera)
        sums = inference.sums(trainer.hardware, light, budget=trainer.budget)
        scores = sums if response.strongest_wins else (sums - response.threshold) @ np.where(response.code, 1, -1).T
        return self.classes_[scores.argmax(axis=1)]

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        tags.classifier_tags.poor_score = True  # on tables that are not pictures
        return tags
