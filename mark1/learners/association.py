"""The alpha-perceptron's fixed layer, as a transformer."""

from typing import Any, Self

import numpy as np
from pydantic import InstanceOf, PositiveInt
from scipy import sparse
from sklearn.base import TransformerMixin
from sklearn.utils import check_random_state
from sklearn.utils.sparsefuncs import mean_variance_axis
from sklearn.utils.validation import check_is_fitted

from ..answering import inference
from ..data.slides import light_of
from ..machine import Machine
from ..rules import association
from .estimator import TakesSparseTables
from .input_checks import all_or_nothing, checked_table, finite
from .parameters import Seed, check_parameters, with_parameters
from .picture_rows import Photographer, as_rows
from .tables import Table, dense, thin_or_dense


@with_parameters
class AssociationLayer(TransformerMixin, TakesSparseTables):
    """`n_units` threshold units with fixed random weights, and thresholds spread across the data's range.

    Given a `machine`, the rows are pictures, and pass through its camera, retina and plugboard instead.
    """

    n_units: PositiveInt = 256
    machine: InstanceOf[Machine] | None = None
    random_state: Seed = None

    def fit(self, X: Table, y: Any = None) -> Self:
        with all_or_nothing(self):
            check_parameters(self)
            X, shape = as_rows(X) if self.machine else (X, None)
            X = thin_or_dense(checked_table(X, self, reset=True))
            if self.machine:
                self.photographer_ = Photographer(dense(X), shape)
            else:
                spread = finite(np.sqrt(mean_variance_axis(X, 0)[1]) if sparse.issparse(X) else X.std(axis=0))
                random = check_random_state(self.random_state)
                self.weights_, self.thresholds_ = association.random_units(X, self.n_units, random, spread)
        return self

    def get_feature_names_out(self, input_features: Any = None) -> np.ndarray:
        check_is_fitted(self)
        units = self.machine.association.units if self.machine else len(self.thresholds_)
        return np.array([f"associationlayer{unit}" for unit in range(units)], object)

    def transform(self, X: Table) -> np.ndarray:
        check_is_fitted(self)
        X = as_rows(X)[0] if self.machine else X
        X = thin_or_dense(checked_table(X, self))
        if not self.machine:
            return association.fire(X, self.weights_, self.thresholds_)
        trainer = self.machine.trainer
        light = light_of(self.photographer_.pictures(dense(X)), trainer.camera)
        return inference.activity(trainer.hardware, light, trainer.budget).astype(float)
