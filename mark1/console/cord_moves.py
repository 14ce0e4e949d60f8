"""The cords that the operator has just moved between two passes. The panel shows their plugs on the way."""

import numpy as np

SLIDING_SECONDS = 0.7
MARKED_SECONDS = 2.0


class CordMoves:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self.wires = np.zeros(0, np.intp)
        self.from_cells = np.zeros(0, np.int32)
        self._seconds = 0.0

    def start(self, before: np.ndarray, after: np.ndarray) -> None:
        """Takes each wire's S-unit, before and after."""
        self.wires = np.flatnonzero(before != after)
        self.from_cells = before[self.wires]
        self._seconds = 0.0

    def age(self, seconds: float) -> bool:
        """Returns whether there is anything to draw again."""
        if not len(self.wires):
            return False
        self._seconds += seconds
        if self._seconds > MARKED_SECONDS:
            self.forget()
        return True

    @property
    def progress(self) -> float:
        """How far the plugs have come, from 0 to 1."""
        return min(1.0, self._seconds / SLIDING_SECONDS)
