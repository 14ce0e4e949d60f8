"""Every correction that a perceptron made, in order. From it follow the last, the averaged and the voted answer."""

import copy
from collections.abc import Iterator
from typing import Self

import numpy as np

from ..rules import voted
from ..rules.kernel import Kernel
from .tables import BLOCK_VALUES


class CorrectionLog:
    def __init__(self, features: int, units: int) -> None:
        self._store = np.zeros((64, features))  # `vectors`, with room to grow
        self._row_of: dict[bytes, int] = {}
        self.trials = 0
        # These three have an entry for each trial that made a correction.
        self.vector_rows = np.zeros(0, int)
        self.directions = np.zeros((0, units), np.int8)
        self.corrected_at = np.zeros(0, int)

    @property
    def vectors(self) -> np.ndarray:
        """Each example that has caused a correction, once."""
        return self._store[: len(self._row_of)]

    def continued(self) -> Self:
        """A log to write on, which leaves this one as it is. They share the store, as rows are only added to it."""
        log = copy.copy(self)
        log._row_of = dict(self._row_of)
        return log

    def write(self, X: np.ndarray, rows: np.ndarray, directions: np.ndarray) -> None:
        corrected = np.flatnonzero(directions.any(axis=1))
        vector_rows = np.array([self._keep(x) for x in X[rows[corrected]]], int)
        self.vector_rows = np.append(self.vector_rows, vector_rows)
        self.directions = np.vstack([self.directions, directions[corrected]])
        self.corrected_at = np.append(self.corrected_at, self.trials + corrected)
        self.trials += len(rows)

    def coefficients(self, averaged: bool = False) -> np.ndarray:
        """Each vector's share in each unit's weights. A correction counts toward the mean from its trial on."""
        shares = self.directions.astype(float)
        if averaged:
            shares *= (self.trials - self.corrected_at)[:, None] / self.trials
        return np.column_stack([np.bincount(self.vector_rows, column, len(self.vectors)) for column in shares.T])

    def survival(self) -> list[np.ndarray]:
        """For each unit, the trials that each of its weight vectors lasted."""
        return [voted.survival(self.corrected_at[column != 0], self.trials) for column in self.directions.T]

    def blocks(self, X: np.ndarray) -> Iterator[np.ndarray]:
        """Parts of X whose products with all the corrections fit in memory."""
        size = max(1, BLOCK_VALUES // max(1, len(self.vector_rows)))
        return (X[start : start + size] for start in range(0, len(X), size))

    def of_unit(self, products: np.ndarray, unit: int) -> tuple[np.ndarray, np.ndarray]:
        """From products with `vectors`: the products with one unit's corrections in order, and their directions."""
        own = self.directions[:, unit] != 0
        return products[:, self.vector_rows[own]], self.directions[own, unit]

    def vote(self, X: np.ndarray, kernel: Kernel, votes: list[np.ndarray]) -> np.ndarray:
        tallies = []
        for block in self.blocks(X):
            products = kernel(block, self.vectors)
            columns = [voted.vote(*self.of_unit(products, unit), own) for unit, own in enumerate(votes)]
            tallies.append(np.column_stack(columns))
        return np.vstack(tallies)

    def _keep(self, x: np.ndarray) -> int:
        row = self._row_of.setdefault(x.tobytes(), len(self._row_of))
        if row == len(self._store):
            self._store = np.vstack([self._store, np.zeros_like(self._store)])
        self._store[row] = x
        return row
