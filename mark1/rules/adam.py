"""Kingma and Ba's Adam: a step downhill in which every weight moves at about the same pace, however steep its slope."""

import numpy as np

SLOPE_MEMORY = 0.9  # the share of each running mean that is kept at a step
SQUARE_MEMORY = 0.999
FLAT = 1e-8  # a slope much below this moves nothing
NEVER_ZERO = 1e-16  # keeps the means from dwindling to numbers so small that a processor is slow with them


class Adam:
    """Moves one array of weights."""

    def __init__(self, w: np.ndarray) -> None:
        self.w = w
        self.mean_slope = np.zeros_like(w)
        self.mean_square = np.zeros_like(w)
        self.steps = 0

    def update(self, gradient: np.ndarray, rate: float) -> None:
        slope = gradient + NEVER_ZERO
        self.mean_slope += (1 - SLOPE_MEMORY) * (slope - self.mean_slope)
        self.mean_square += (1 - SQUARE_MEMORY) * (slope * slope - self.mean_square)
        self.steps += 1
        # Both means began at 0, and so are too small at first.
        correction = (1 - SQUARE_MEMORY**self.steps) ** 0.5 / (1 - SLOPE_MEMORY**self.steps)
        self.w -= rate * correction * self.mean_slope / (np.sqrt(self.mean_square) + FLAT)
