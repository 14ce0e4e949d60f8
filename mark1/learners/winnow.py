"""The estimator for Littlestone's Winnow, whose rule is in `rules/winnow.py`."""

import numpy as np
from pydantic import PositiveInt
from scipy import sparse

from ..rules.winnow import first_weights
from . import sparse_rules
from .compiled_rules import winnow_pass
from .estimator import OnlineLearner
from .input_checks import finite
from .parameters import AboveOne, ErrorLimit, Switch, with_parameters
from .tables import Table, sparse_rows, tidy


@with_parameters
class Winnow(OnlineLearner):
    """The plain form has only positive weights, and its threshold is the number of inputs.

    Inputs other than 0 and 1 count in proportion, as shares of the largest in the first data seen.
    The balanced form cannot express AND with α of 2 or more: its weights would be too far apart.
    """

    alpha: AboveOne = 1.5
    balanced: Switch = True
    max_iter: PositiveInt = 1000
    max_errors: ErrorLimit = 0

    def _begin(self, X: Table, units: int) -> None:
        self._scale = float(abs(tidy(X)).max()) or 1.0
        self._weights = np.tile(first_weights(X.shape[1], bool(self.balanced)), (units, 1))
        self._powers = np.zeros_like(self._weights)

    def _pass(self, X: Table, signs: np.ndarray, order: np.ndarray) -> np.ndarray:
        self._weights = self._weights.copy()  # the old arrays are needed if this pass is refused
        self._powers = self._powers.copy()
        settings = (float(self.alpha), self._scale, bool(self.balanced))
        directions = np.zeros_like(signs)
        train, rows = (sparse_rules.winnow_pass, sparse_rows(tidy(X))) if sparse.issparse(X) else (winnow_pass, X)
        for unit, y in enumerate(np.ascontiguousarray(signs.T)):
            mistakes = train(rows, y, order, self._weights[unit], self._powers[unit], *settings)
            directions[:, unit] = mistakes * y[order]
        finite(self._weights)
        self.coef_ = self._weights[:, :-1] / self._scale
        self.intercept_ = self._weights[:, -1]
        return directions
