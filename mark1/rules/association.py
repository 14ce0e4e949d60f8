"""The alpha-perceptron's first layer: threshold units whose random weights never change."""

import numpy as np


def random_units(
    X: np.ndarray, count: int, random: np.random.RandomState, spread: np.ndarray | None = None
) -> tuple[np.ndarray, np.ndarray]:
    """Weights and thresholds. Each threshold lies within the data's range, so the unit fires for only some of it.

    `spread` is each input's standard deviation, if that is known already.
    """
    spread = X.std(axis=0) if spread is None else spread
    weights = random.normal(size=(X.shape[1], count)) / np.where(spread > 0, spread, 1)[:, None]
    net_input = X @ weights
    return weights, random.uniform(net_input.min(axis=0), net_input.max(axis=0))


def fire(X: np.ndarray, weights: np.ndarray, thresholds: np.ndarray) -> np.ndarray:
    return (X @ weights > thresholds).astype(float)
