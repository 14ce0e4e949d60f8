"""Freund and Schapire's voted perceptron: train as usual, and let every weight vector along the way vote.

After k corrections the weights are y₁·x₁ + … + yₖ·xₖ. So a running sum of products gives the score of every weight
vector in turn, and none of them has to be stored.
"""

import numpy as np


def survival(corrected_at: np.ndarray, trials: int) -> np.ndarray:
    """Each weight vector's votes: the number of trials until the next correction replaced it."""
    return np.diff(corrected_at, append=trials)


def opinions(products: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Each weight vector's answer to each example. `products[i, k]` is example i times the k-th corrected one."""
    return np.sign(np.cumsum(products * y, axis=1))


def vote(products: np.ndarray, y: np.ndarray, votes: np.ndarray) -> np.ndarray:
    return opinions(products, y) @ votes
