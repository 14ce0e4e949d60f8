"""The estimator for Gallant's pocket, whose rule is in `rules/pocket.py`."""

import numpy as np
from pydantic import PositiveInt
from scipy import sparse

from ..rules.pocket import Record
from . import sparse_rules
from .compiled_rules import pocket_pass
from .estimator import WeightedLearner
from .input_checks import finite
from .parameters import Switch, with_parameters
from .tables import Table, patterns, sparse_rows


@with_parameters
class PocketPerceptron(WeightedLearner):
    """With the `ratchet`, new weights must also get more of the whole set right.

    A pass is as many draws as there are examples. `pocket_errors_` has the pockets' training errors after each.
    An example with twice the weight is drawn twice as often, and an error on it counts twice.
    """

    max_errors = 0

    ratchet: Switch = True
    max_iter: PositiveInt = 200

    def _begin(self, X: Table, units: int) -> None:
        self._weights = np.zeros((units, X.shape[1] + 1))
        self._pockets = np.zeros_like(self._weights)
        self._records: list[Record] = []
        self.pocket_errors_: list[float] = []

    def _pass(self, X: Table, signs: np.ndarray, order: np.ndarray) -> np.ndarray:
        count = len(signs)
        weights = np.abs(signs[:, 0])
        costs = None if (weights == 1).all() else weights
        if costs is None:
            draws = self._random.randint(count, size=count)
        else:
            draws = self._random.choice(count, count, p=costs / costs.sum())
        if not self._records:
            all_wrong = count if costs is None else float(costs.sum())
            self._records = [Record(run=0, pocket_run=0, pocket_errors=all_wrong)] * signs.shape[1]
        directions = np.zeros_like(signs)
        train = sparse_rules.pocket_pass if sparse.issparse(X) else pocket_pass
        for unit, y in enumerate(np.sign(signs).T):
            sigma = sparse_rows(patterns(X, y)) if sparse.issparse(X) else patterns(X, y)
            self._records[unit], mistakes = train(
                sigma, draws, self._weights[unit], self._pockets[unit], self._records[unit], bool(self.ratchet), costs
            )
            directions[:, unit] = mistakes * y[draws]
        finite(self._weights * self._weights)
        self._answer_with(self._pockets)
        self.pocket_errors_.append(sum(record.pocket_errors for record in self._records))
        return directions

    def _why_stopped(self) -> str:
        return "max_iter" if self.pocket_errors_[-1] else "converged"
