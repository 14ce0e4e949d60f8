"""The multiclass perceptron: the highest score answers. If it is wrong, it goes down and the true class goes up."""

import numpy as np


def update(weights: np.ndarray, x: np.ndarray, true_class: int, rate: float = 1.0) -> bool:
    """`weights` has a row for each class. Returns whether the answer was a mistake."""
    answer = np.argmax(weights[:, :-1] @ x + weights[:, -1])
    if answer == true_class:
        return False
    step = rate * np.append(x, 1)
    weights[true_class] += step
    weights[answer] -= step
    return True
