"""Turns a machine's scores into probabilities, by one number that is fitted to pictures that it has not seen."""

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax

FOLDS = 5
ENOUGH_HELD_OUT = 300  # pictures, to fit one number. So a large set needs only one of its folds
SHARPNESS = (1e-3, 1e3)  # from even odds to certainty, for scores whose spread is 1


def spread(scores: np.ndarray) -> float:
    """Machines that trained for longer have larger sums. In units of this, they can be compared."""
    return float(np.sqrt(scores.var(axis=1).mean())) or 1.0


def best_sharpness(scores: np.ndarray, targets: np.ndarray) -> float:
    """The factor under which the softmax of the scores predicts the classes best. It never changes the winner."""
    count, classes = scores.shape
    doubt = 1 / (count + 2)  # Laplace's rule: so many right answers do not prove that none is ever wrong
    wanted = np.full(scores.shape, doubt / (classes - 1))
    wanted[np.arange(count), targets] = 1 - doubt

    def loss(power: float) -> float:
        return -float((wanted * log_softmax(np.exp(power) * scores, axis=1)).sum())

    return float(np.exp(minimize_scalar(loss, bounds=np.log(SHARPNESS), method="bounded").x))
