"""Brings a table's columns to sizes from which a network can learn. Columns that have such sizes are left alone."""

from typing import NamedTuple, Self

import numpy as np
from scipy import sparse
from sklearn.preprocessing import StandardScaler

from .input_checks import finite
from .tables import Table, tidy

# Standard deviations. Making them all 1 would make columns of noise as loud as any.
WIDEST = 5.0  # no column is left wider
NARROWEST = 2.0  # a table in which every column is wider is shrunk until one is not
FAINTEST = 0.25  # a table in which no column reaches this is enlarged until one does


class Scaling(NamedTuple):
    """A column x becomes (x − shift) / scale."""

    shifts: np.ndarray
    scales: np.ndarray

    @classmethod
    def of(cls, X: Table) -> Self:
        with np.errstate(over="ignore", invalid="ignore"):
            columns = StandardScaler(with_mean=False).fit(tidy(X))
        spreads = np.sqrt(finite(columns.var_))
        # Such a column is less than half zeros, so a sparse table stays sparse when it is shifted.
        is_off_centre = np.abs(columns.mean_) > spreads
        enlarging = min(1, spreads.max() / FAINTEST) or 1
        common_scale = max(enlarging, spreads.min() / NARROWEST)
        return cls(columns.mean_ * is_off_centre, np.maximum(spreads / WIDEST, common_scale))

    def table(self, X: Table) -> Table:
        """In single precision, which is twice as quick, and enough for learning."""
        if not sparse.issparse(X):
            return np.divide(X - self.shifts, self.scales, out=np.empty(X.shape, np.float32))
        shifts = sparse.csr_array(np.ones((X.shape[0], 1))) @ sparse.csr_array(self.shifts[None])
        return ((sparse.csr_array(X) - shifts) @ sparse.diags_array(1 / self.scales)).astype(np.float32)

    def weights_for_the_original(self, layer: np.ndarray) -> np.ndarray:
        """The layer that makes of the original table what this one makes of the scaled table. Biases are last."""
        weights = layer[:-1] / self.scales[:, None]
        return np.vstack([weights, layer[-1] - self.shifts @ weights])
