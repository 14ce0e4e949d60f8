"""Smooth motion: a lamp warms, and a needle or a bar swings, instead of jumping."""

import numpy as np


def approach(
    before: np.ndarray | None, target: np.ndarray, time_constants: float, near_enough: float
) -> tuple[np.ndarray, bool]:
    """Where values stand after following `target` for this long, and whether they are still moving."""
    target = np.asarray(target, float)
    if before is not None and before.shape == target.shape:
        still_to_go = (before - target) * np.exp(-time_constants)
        if np.abs(still_to_go).max(initial=0) > near_enough:
            return target + still_to_go, True
    return target, False
