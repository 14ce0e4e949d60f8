"""Every correction that a perceptron made, in order. From it follow the last, the averaged and the voted answer."""

import copy
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Self

import numpy as np
from scipy import sparse

from ..rules import voted
from .tables import BLOCK_VALUES, Table, dense, is_thin, tidy


class CorrectionLog:
    def __init__(self, X: Table, units: int) -> None:
        """The examples are kept sparse if the first table, X, is thin."""
        self._thin = is_thin(X)
        features = X.shape[1]
        self._store = sparse.csr_array((0, features)) if self._thin else np.zeros((64, features))  # with room to grow
        self._row_of: dict[bytes, int] = {}
        self.trials = 0
        # These three have an entry for each trial that made a correction.
        self.vector_rows = np.zeros(0, int)
        self.directions = np.zeros((0, units), np.int8)
        self.corrected_at = np.zeros(0, int)

    @property
    def vectors(self) -> Table:
        """Each example that has caused a correction, once."""
        return self._store if self._thin else self._store[: len(self._row_of)]

    def alike(self, X: Table) -> Table:
        """X in the same form as `vectors`."""
        return tidy(sparse.csr_array(X)) if self._thin else dense(X)

    def continued(self) -> Self:
        """A log to write on, which leaves this one as it is. They share the store, as rows are only added to it."""
        log = copy.copy(self)
        log._row_of = dict(self._row_of)
        return log

    def write(self, X: Table, rows: np.ndarray, directions: np.ndarray) -> None:
        corrected = np.flatnonzero(directions.any(axis=1))
        examples = self.alike(X[rows[corrected]])
        vector_rows = np.array(self._keep_sparse(examples) if self._thin else [self._keep(x) for x in examples], int)
        self.vector_rows = np.append(self.vector_rows, vector_rows)
        self.directions = np.vstack([self.directions, directions[corrected]])
        self.corrected_at = np.append(self.corrected_at, self.trials + corrected)
        self.trials += len(rows)

    def coefficients(self, averaged: bool = False) -> np.ndarray:
        """Each vector's share in each unit's weights. A correction counts toward the mean from its trial on."""
        shares = self.directions.astype(float)
        if averaged:
            shares *= (self.trials - self.corrected_at)[:, None] / self.trials
        return np.column_stack([np.bincount(self.vector_rows, column, len(self._row_of)) for column in shares.T])

    def survival(self) -> list[np.ndarray]:
        """For each unit, the trials that each of its weight vectors lasted."""
        return [voted.survival(self.corrected_at[column != 0], self.trials) for column in self.directions.T]

    def blocks(self, X: Table) -> Iterator[Table]:
        """Parts of X whose products with all the corrections fit in memory."""
        size = max(1, BLOCK_VALUES // max(1, len(self.vector_rows), 0 if self._thin else X.shape[1]))
        return (self.alike(X[start : start + size]) for start in range(0, X.shape[0], size))

    def of_unit(self, products: np.ndarray, unit: int) -> tuple[np.ndarray, np.ndarray]:
        """From products with `vectors`: the products with one unit's corrections in order, and their directions."""
        own = self.directions[:, unit] != 0
        return products[:, self.vector_rows[own]], self.directions[own, unit]

    def vote(self, X: Table, kernel: Callable[[Table, Table], np.ndarray], votes: list[np.ndarray]) -> np.ndarray:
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

    def _keep_sparse(self, examples: Table) -> list[int]:
        rows = []
        new = []
        for number, (start, stop) in enumerate(pairwise(examples.indptr.tolist())):
            key = examples.indices[start:stop].astype(np.int64).tobytes() + examples.data[start:stop].tobytes()
            if key not in self._row_of:
                new.append(number)
            rows.append(self._row_of.setdefault(key, len(self._row_of)))
        if new:
            self._store = sparse.vstack([self._store, examples[new]], format="csr")
        return rows
