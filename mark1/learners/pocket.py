"""The estimator for Gallant's pocket, whose rule is in `rules/pocket.py`."""

from typing import Any

import numpy as np

from ..rules.patterns import patterns
from ..rules.pocket import Record
from .checks import finite
from .compiled_rules import pocket_pass
from .estimator import Learner
from .tables import Table, dense


class PocketPerceptron(Learner):
    """With the `ratchet`, new weights must also get more of the whole set right.

    A pass is as many draws as there are examples. `pocket_errors_` has the pockets' training errors after each.
    """

    max_errors = 0

    def __init__(self, *, ratchet: bool = True, max_iter: int = 200, random_state: Any = None) -> None:
        self.ratchet = ratchet
        self.max_iter = max_iter
        self.random_state = random_state

    def _begin(self, X: Table) -> None:
        units = len(self.coef_)
        self._weights = np.zeros((units, X.shape[1] + 1))
        self._pockets = np.zeros_like(self._weights)
        self._records = [Record(run=0, pocket_run=0, pocket_errors=X.shape[0])] * units
        self.pocket_errors_: list[int] = []

    def _pass(self, X: Table, signs: np.ndarray, order: np.ndarray) -> np.ndarray:
        X = dense(X)
        draws = self._random.randint(len(signs), size=len(signs))
        directions = np.zeros_like(signs)
        for unit, y in enumerate(signs.T):
            self._records[unit], mistakes = pocket_pass(
                patterns(X, y), draws, self._weights[unit], self._pockets[unit], self._records[unit], bool(self.ratchet)
            )
            directions[:, unit] = mistakes * y[draws]
        finite(self._weights * self._weights)
        self._answer_with(self._pockets)
        self.pocket_errors_.append(sum(record.pocket_errors for record in self._records))
        return directions

    def _done(self) -> bool:
        return not self.pocket_errors_[-1]

    def _why_stopped(self) -> str:
        return "converged" if self._done() else "max_iter"
