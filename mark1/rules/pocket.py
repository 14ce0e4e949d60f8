"""Gallant's pocket: run the perceptron on examples drawn at random, and keep the weights with the longest run of
right answers. With the ratchet, new weights must also get more of the whole set right.
"""

from typing import NamedTuple

import numpy as np

NOT_COUNTED = -1


class Record(NamedTuple):
    run: int  # right answers in a row, by the present weights
    pocket_run: int
    pocket_errors: float  # on the whole set


def train_pass(
    sigma: np.ndarray,
    draws: np.ndarray,
    w: np.ndarray,
    pocket: np.ndarray,
    record: Record,
    ratchet: bool,
    costs: np.ndarray | None = None,
) -> tuple[Record, np.ndarray]:
    """Returns the new record, and which draws were mistakes. An error counts 1, or its example's entry in `costs`."""
    run, pocket_run, pocket_errors = record
    errors: float = NOT_COUNTED
    mistakes = np.zeros(len(draws), np.bool_)
    for visit, i in enumerate(draws):
        if w @ sigma[i] <= 0:
            w += sigma[i]
            mistakes[visit] = True
            run = 0
            errors = NOT_COUNTED
            continue
        run += 1
        if run > pocket_run:
            if errors == NOT_COUNTED:
                errors = 0
                for j in range(len(sigma)):
                    if w @ sigma[j] <= 0:
                        errors += 1 if costs is None else costs[j]
            if errors < pocket_errors or not ratchet:
                pocket[:] = w
                pocket_run = run
                pocket_errors = errors
    return Record(run, pocket_run, pocket_errors), mistakes
