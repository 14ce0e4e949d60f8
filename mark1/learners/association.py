"""The alpha-perceptron's fixed layer, as a transformer."""

from typing import Any, Self

import numpy as np
from scipy import sparse
from sklearn.base import ClassNamePrefixFeaturesOutMixin, TransformerMixin
from sklearn.utils import check_random_state
from sklearn.utils.sparsefuncs import mean_variance_axis
from sklearn.utils.validation import check_is_fitted

from ..answering import inference
from ..data.slides import light_of
from ..machine import Machine
from ..rules import association
from .estimator import TakesSparseTables, with_parameters
from .input_checks import all_or_nothing, check_parameters, checked_table, finite
from .picture_rows import Photographer, as_rows
from .tables import Table, dense, thin_or_dense


@with_parameters
class AssociationLayer(ClassNamePrefixFeaturesOutMixin, TransformerMixin, TakesSparseTables):
    """`n_units` threshold units with fixed random weights, and thresholds spread across the data's range.

    Given a `machine`, the rows are pictures, and pass through its camera, retina and plugboard instead.
    """

    n_units: int = 256
    machine: Machine | None = None
    random_state: Any = None

    def fit(self, X: Table, y: Any = None) -> Self:
        with all_or_nothing(self):
            check_parameters(self)
            X, shape = as_rows(X) if self.machine else (X, None)
            X = thin_or_dense(checked_table(X, self, reset=True))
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
        X = thin_or_dense(checked_table(X, self))
        if not self.machine:
            return association.fire(X, self.weights_, self.thresholds_)
        trainer = self.machine.trainer
        light = light_of(self.photographer_.pictures(dense(X)), trainer.camera)
        return inference.activity(trainer.hardware, light, trainer.budget).astype(float)
