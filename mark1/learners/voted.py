"""Freund and Schapire's voted perceptron: every weight vector along the way has a vote."""

from typing import Any

import numpy as np
from sklearn.utils.metaestimators import available_if

from .base import OnlineLearner, Table, blocks, dense
from .ledger import Ledger, linear
from .loop import Rule, one_pass


class VotedPerceptron(OnlineLearner):
    """A vector's `votes` are the trials that it survived, or its accuracy on a `held_out` share of the examples."""

    def __init__(
        self,
        *,
        votes: str = "survival",
        held_out: float = 0.2,
        max_iter: int = 50,
        max_errors: int | None = None,
        shuffle: bool = False,
        random_state: Any = None,
    ) -> None:
        self.votes, self.held_out, self.max_iter, self.max_errors = votes, held_out, max_iter, max_errors
        self.shuffle, self.random_state = shuffle, random_state

    @available_if(lambda self: self.votes == "survival")
    def partial_fit(self, X: Table, y: Any, classes: Any = None) -> Any:
        return super().partial_fit(X, y, classes)

    def _begin(self, X: Table) -> None:
        self._ledger, self._weights = Ledger(*self.coef_.shape[::-1]), np.zeros((len(self.coef_), X.shape[1] + 1))
        del self.coef_, self.intercept_  # a vote is not one line

    def _train(self, X: Table, signs: np.ndarray) -> str:
        if self.votes == "survival":
            return super()._train(X, signs)
        held = self._random.permutation(len(signs)) < min(len(signs) - 1, max(1, self.held_out * len(signs)))
        self.held_out_ = np.flatnonzero(held)
        reason, ledger = super()._train(X[~held], signs[~held]), self._ledger
        right, done = [np.zeros(len(votes)) for votes in self.votes_], 0
        for products in ledger.products(dense(X[held]), linear):
            for unit, truth in enumerate(signs[held][done : done + len(products)].T):
                right[unit] += (ledger.opinions(products, unit) == truth[:, None]).sum(axis=0)
            done += len(products)
        self.votes_: list[np.ndarray] = [count / done for count in right]
        return reason

    def _pass(self, X: Table, signs: np.ndarray, order: np.ndarray) -> np.ndarray:
        self._weights, _, _, wrong = one_pass(X, signs, order, self._weights, Rule(1.0))
        for block, rows, part in blocks(X, order):
            self._ledger.write(block, rows, wrong[part])
        self.votes_ = [self._ledger.survival(unit) for unit in range(signs.shape[1])]
        return wrong

    def _scores(self, X: np.ndarray) -> np.ndarray:
        return self._ledger.vote(X, linear, self.votes_)
