"""Gallant's pocket: keep the weights with the longest run of right answers on examples drawn at random."""

from typing import Any

import numpy as np

from .base import Learner, Table, compiled, dense, dot, finite


@compiled
def _visit(
    sigma: np.ndarray,
    draws: np.ndarray,
    w: np.ndarray,
    pocket: np.ndarray,
    runs: np.ndarray,
    ratchet: bool,
    wrong: np.ndarray,
) -> None:
    """`runs` holds the present run, the pocket's run, and the errors of the pocket and of `w` (−1: not counted)."""
    for place, row in enumerate(draws):
        if dot(w, sigma[row]) <= 0:
            w += sigma[row]
            runs[0], runs[3], wrong[place] = 0, -1, 1
            continue
        runs[0] += 1
        if runs[0] > runs[1]:
            if runs[3] < 0:
                runs[3] = 0
                for example in sigma:
                    runs[3] += dot(w, example) <= 0
            if not ratchet or runs[3] < runs[2]:
                pocket[:] = w
                runs[1], runs[2] = runs[0], runs[3]


class PocketPerceptron(Learner):
    """With the `ratchet`, new weights must also get more of the whole set right.

    A pass is as many draws as there are examples. `pocket_errors_` has the pockets' training errors after each.
    """

    max_errors = 0

    def __init__(self, *, ratchet: bool = True, max_iter: int = 200, random_state: Any = None) -> None:
        self.ratchet, self.max_iter, self.random_state = ratchet, max_iter, random_state

    def _begin(self, X: Table) -> None:
        self._weights, self._pockets = np.zeros((2, len(self.coef_), X.shape[1] + 1))
        self._runs = np.tile([0, 0, X.shape[0], -1], (len(self.coef_), 1))
        self.pocket_errors_: list[int] = []

    def _pass(self, X: Table, signs: np.ndarray, order: np.ndarray) -> np.ndarray:
        extended, wrong = np.column_stack([dense(X), np.ones(len(signs))]), np.zeros(signs.shape[::-1], np.int8)
        draws = self._random.randint(len(signs), size=len(signs))
        for unit, state in enumerate(zip(self._weights, self._pockets, self._runs)):
            _visit(extended * signs[:, [unit]], draws, *state, bool(self.ratchet), wrong[unit])
        finite(self._weights * self._weights)
        self.coef_, self.intercept_ = self._pockets[:, :-1], self._pockets[:, -1]
        self.pocket_errors_.append(int(self._runs[:, 2].sum()))
        return wrong.T

    def _done(self) -> bool:
        return not self.pocket_errors_[-1]

    def _why_stopped(self) -> str:
        return "converged" if self._done() else "max_iter"
