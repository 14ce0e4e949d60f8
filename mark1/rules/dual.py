"""The perceptron in dual form: w = Σ αᵢ·yᵢ·xᵢ, where αᵢ counts the mistakes on example i.

The rule never needs w itself, only the products of examples. The table of them is called the Gram matrix.
"""

import numpy as np


def train_pass(gram: np.ndarray, y: np.ndarray, order: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """`scores` holds w·x for every example, and is kept up to date. Returns which visits were mistakes."""
    mistakes = np.zeros(len(order), np.bool_)
    for visit, i in enumerate(order):
        if y[i] * scores[i] <= 0:
            scores += y[i] * gram[i]
            mistakes[visit] = True
    return mistakes


def weights(alpha: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    shares = alpha * y
    return np.append(shares @ X, shares.sum())
