"""The averaged perceptron: train as usual, but answer with the mean of all the weights along the way."""

import numpy as np


class Average:
    """Call `add` with the perceptron's weights after every trial."""

    def __init__(self, w: np.ndarray) -> None:
        self.total = np.zeros_like(w)
        self.count = 0

    def add(self, w: np.ndarray) -> None:
        self.total += w
        self.count += 1

    def mean(self) -> np.ndarray:
        return self.total / self.count
