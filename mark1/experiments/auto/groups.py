"""Notices a writer's name in file names, such as `ann` in `ring.ann.17.png`.

A machine that is judged on hands that it has learned from seems to need less jitter than it does.
"""

import re
from collections.abc import Sequence

import numpy as np

FEWEST_GROUPS = 4
SMALLEST_GROUPS = 4  # pictures, on average


def groups_in_names(names: Sequence[str], targets: np.ndarray) -> np.ndarray | None:
    """The first word of each name that recurs across the classes. A bare number is taken for a counter."""
    stems = [name.rpartition("/")[2].rpartition(".")[0] for name in names]
    for column in zip(*(re.split(r"[._\- ]", stem) for stem in stems)):
        if any(word.isdigit() for word in column):
            continue
        distinct = len(set(column))
        classes_in_a_group = len(set(zip(column, targets.tolist()))) / distinct
        if FEWEST_GROUPS <= distinct <= len(names) / SMALLEST_GROUPS and classes_in_a_group >= 1.5:
            return np.array(column)
    return None
