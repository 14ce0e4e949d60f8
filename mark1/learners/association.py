"""The alpha-perceptron's fixed layer, as a transformer."""

from typing import Any, Self

import numpy as np
from scipy import sparse
from sklearn.base import BaseEstimator, ClassNamePrefixFeaturesOutMixin, TransformerMixin
from sklearn.utils import check_random_state
from sklearn.utils.sparsefuncs import mean_variance_axis
from sklearn.utils.validation import check_is_fitted, validate_data

from ..answering import inference
from ..machine import Machine
from ..rules import association
from .checks import all_or_nothing, check_parameters, finite
from .picture_rows import Photographer, as_rows
from .tables import Table, dense, thin_or_dense


class AssociationLayer(ClassNamePrefixFeaturesOutMixin, TransformerMixin, BaseEstimator):
    """`n_units` threshold units with fixed random weights, and thresholds spread across the data's range.

    Given a `machine`, the rows are pictures, and pass through its camera, retina and plugboard instead.
    """

    def __init__(self, *, n_units: int = 256, machine: Machine | None = None, random_state: Any = None) -> None:
        self.n_units = n_units
        self.machine = machine
        self.random_state = random_state

    def fit(self, X: Table, y: Any = None) -> Self:
        with all_or_nothing(self):
            check_parameters(self)
            X, shape = as_rows(X) if self.machine else (X, None)
            X = thin_or_dense(validate_data(self, X, accept_sparse="csr", dtype=np.float64))
            if self.machine:
                self._n_features_out = self.machine.association.units
                self.photographer_ = Photographer(dense(X), shape)
            else:
                spread = finite(np.sqrt(mean_variance_axis(X, 0)[1]) if sparse.issparse(X) else X.std(axis=0))
                random = check_random_state(self.random_state)
                self._n_features_out = self.n_units
                self.weights_, self.thresholds_ = association.random_units(X, self.n_units, random, spread)
        return self

    def transform(self, X: Table) -> np.ndarray:
        check_is_fitted(self)
        X = as_rows(X)[0] if self.machine else X
        X = thin_or_dense(validate_data(self, X, accept_sparse="csr", dtype=np.float64, reset=False))
        if not self.machine:
            return association.fire(X, self.weights_, self.thresholds_)
        light = self.photographer_.light(dense(X), self.machine.settings.camera)
        trainer = self.machine.trainer
        return inference.activity(trainer.hardware, light, trainer.budget).astype(float)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        return tags
