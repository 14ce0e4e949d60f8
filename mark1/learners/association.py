"""The alpha-perceptron's fixed layer, as a transformer."""

from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassNamePrefixFeaturesOutMixin, TransformerMixin
from sklearn.utils import check_random_state
from sklearn.utils.validation import check_is_fitted, validate_data

from ..machine import Machine
from ..training import inference
from .base import Table, check_parameters, dense, finite
from .rows import Photographer, as_rows


class AssociationLayer(ClassNamePrefixFeaturesOutMixin, TransformerMixin, BaseEstimator):
    """`n_units` threshold units with fixed random weights, and thresholds spread across the data's range.

    Given a `machine`, the rows are pictures, and pass through its camera, retina and plugboard instead.
    """

    def __init__(self, *, n_units: int = 256, machine: Machine | None = None, random_state: Any = None) -> None:
        self.n_units, self.machine, self.random_state = n_units, machine, random_state

    def fit(self, X: Table, y: Any = None) -> Self:
        check_parameters(self)
        X, shape = as_rows(X) if self.machine else (X, None)
        X = dense(validate_data(self, X, accept_sparse="csr", dtype=np.float64))
        self._n_features_out = self.machine.association.units if self.machine else self.n_units
        if self.machine:
            self.photographer_ = Photographer(X, shape)
            return self
        random, spread = check_random_state(self.random_state), finite(X.std(axis=0))
        self.weights_ = random.normal(size=(X.shape[1], self.n_units)) / np.where(spread > 0, spread, 1)[:, None]
        net_input = X @ self.weights_
        self.thresholds_ = random.uniform(net_input.min(axis=0), net_input.max(axis=0))
        return self

    def transform(self, X: Table) -> np.ndarray:
        check_is_fitted(self)
        X = as_rows(X)[0] if self.machine else X
        X = dense(validate_data(self, X, accept_sparse="csr", dtype=np.float64, reset=False))
        if not self.machine:
            return (X @ self.weights_ > self.thresholds_).astype(float)
        light = self.photographer_.light(X, self.machine.settings.camera)
        return inference.activity(self.machine._trainer.hardware, light).astype(float)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        return tags
