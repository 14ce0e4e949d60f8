"""A plain classifier to hold the machine against: ridge regression, which is least squares with small weights.

It fits a linear sum for each class, aiming at 1 for the class's own examples and 0 for the others.
The largest sum wins.
"""

import numpy as np

SHRINKAGE = 0.5  # the penalty on the weights, as a share of an example's mean squared distance from the mean
BLOCK = 4096  # rows that are held as floats at a time


def answers(inputs: np.ndarray, targets: np.ndarray, asked: np.ndarray) -> np.ndarray:
    """Fits the inputs to the targets, and gives a class for each row of `asked`."""
    mean = inputs.mean(axis=0)
    wanted = np.eye(targets.max() + 1, dtype=np.float32)
    products = np.zeros((len(mean), len(mean)))
    class_totals = np.zeros((len(mean), len(wanted)))
    for start in range(0, len(inputs), BLOCK):
        centred = inputs[start : start + BLOCK] - mean.astype(np.float32)
        products += centred.T @ centred
        class_totals += centred.T @ wanted[targets[start : start + BLOCK]]
    weights = np.linalg.solve(_with_penalty(products, len(inputs)), class_totals)
    bias = np.bincount(targets) / len(targets) - mean @ weights
    sums = [asked[start : start + BLOCK] @ weights + bias for start in range(0, len(asked), BLOCK)]
    return np.concatenate(sums).argmax(axis=1)


def left_out_answers(inputs: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """Each example's answer from a fit to all the others. For least squares, one fit gives them all."""
    count = len(inputs)
    centred = inputs - inputs.mean(axis=0)
    # `influence` holds how much each example's target moves the fit at each example.
    if centred.shape[1] < count:
        influence = centred @ np.linalg.solve(_with_penalty(centred.T @ centred, count), centred.T)
    else:  # the same, by the smaller matrix
        likeness = centred @ centred.T
        influence = np.linalg.solve(_with_penalty(likeness, count), likeness)
    influence += 1 / count  # through the bias
    np.fill_diagonal(influence, 0)  # the exact fit without it differs only by a factor that all classes share
    return (influence @ np.eye(targets.max() + 1)[targets]).argmax(axis=1)


def _with_penalty(products: np.ndarray, count: int) -> np.ndarray:
    penalty = SHRINKAGE * np.trace(products) / count or 1.0  # inputs that never vary still need one
    return products + penalty * np.eye(len(products))
