"""Every correction that a perceptron made, in order. From it follow the last, the averaged and the voted answer."""

from collections.abc import Callable, Iterator

import numpy as np

from .base import BLOCK_VALUES

Kernel = Callable[[np.ndarray, np.ndarray], np.ndarray]


def linear(A: np.ndarray, B: np.ndarray) -> np.ndarray:
    return A @ B.T + 1  # the 1 is the bias


class Ledger:
    def __init__(self, features: int, units: int) -> None:
        self._store, self._places = np.zeros((64, features)), dict[bytes, int]()
        self.vector = np.zeros(0, int)  # for each corrected trial: which example,
        self.ways = np.zeros((0, units), np.int8)  # the direction for each unit,
        self.when = np.zeros(0, int)  # and the number of the trial
        self.trials = 0

    @property
    def vectors(self) -> np.ndarray:
        """Each example that has caused a correction, once."""
        return self._store[: len(self._places)]

    def write(self, X: np.ndarray, rows: np.ndarray, wrong: np.ndarray) -> None:
        corrected, places = np.flatnonzero(wrong.any(axis=1)), []
        for x in X[rows[corrected]]:
            places.append(place := self._places.setdefault(x.tobytes(), len(self._places)))
            if place == len(self._store):
                self._store = np.vstack([self._store, np.zeros_like(self._store)])
            self._store[place] = x
        self.vector, self.ways = np.append(self.vector, places).astype(int), np.vstack([self.ways, wrong[corrected]])
        self.when, self.trials = np.append(self.when, self.trials + corrected), self.trials + len(rows)

    def coefficients(self, averaged: bool = False) -> np.ndarray:
        """Each vector's share in each unit's weights. A correction counts toward the mean from its trial on."""
        shares = self.ways * ((self.trials - self.when)[:, None] / self.trials if averaged else 1.0)
        return np.column_stack([np.bincount(self.vector, column, len(self.vectors)) for column in shares.T])

    def survival(self, unit: int) -> np.ndarray:
        return np.diff(self.when[self.ways[:, unit] != 0], append=self.trials)

    def products(self, X: np.ndarray, kernel: Kernel) -> Iterator[np.ndarray]:
        size = max(1, BLOCK_VALUES // max(1, len(self.vector)))
        return (kernel(X[start : start + size], self.vectors) for start in range(0, len(X), size))

    def opinions(self, products: np.ndarray, unit: int) -> np.ndarray:
        """The sign that each of a unit's successive weight vectors gives to each example."""
        own = self.ways[:, unit] != 0
        return np.sign(np.cumsum(products[:, self.vector[own]] * self.ways[own, unit], axis=1))

    def vote(self, X: np.ndarray, kernel: Kernel, votes: list[np.ndarray]) -> np.ndarray:
        tally = ([self.opinions(block, u) @ v for u, v in enumerate(votes)] for block in self.products(X, kernel))
        return np.vstack([np.column_stack(columns) for columns in tally])
