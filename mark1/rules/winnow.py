"""Littlestone's Winnow: on a mistake, multiply or divide the weights of the active inputs by α.

Each weight is kept as a power of α, so multiplying it by α adds 1 to its power. A plain weight is α^power, which is
always positive. A balanced one is α^power − α^−power, which can have either sign.
"""

import numpy as np


def first_weights(inputs: int, balanced: bool) -> np.ndarray:
    if balanced:
        return np.zeros(inputs + 1)
    # The threshold is the number of inputs, less a little, so that reaching it is enough to fire.
    return np.append(np.ones(inputs), 1e-6 - inputs)


def train_pass(
    X: np.ndarray,
    y: np.ndarray,
    order: np.ndarray,
    w: np.ndarray,
    powers: np.ndarray,
    alpha: float,
    scale: float,
    balanced: bool,
) -> np.ndarray:
    """An input of `scale` counts as fully active. Returns which visits were mistakes."""
    mistakes = np.zeros(len(order), np.bool_)
    for visit, i in enumerate(order):
        if y[i] * (X[i] @ w[:-1] / scale + w[-1]) <= 0:
            mistakes[visit] = True
            powers[:-1] += y[i] * X[i] / scale
            powers[-1] += y[i]
            if balanced:
                w[:] = np.float_power(alpha, powers) - np.float_power(alpha, -powers)
            else:
                w[:-1] = np.float_power(alpha, powers[:-1])
    return mistakes
