"""Adaline's meter, in place of the lamps. One sum moves a needle, and the nearest level names the class.

     F          G          T
    ─┼──────────┼──────▲───┼─        +42 is read as T
    −60         0         +60

The three levels are Widrow's. Spreading any number of classes evenly over the scale is ours.
"""

from dataclasses import dataclass

import numpy as np

from .response import ResponseUnits

WIDROWS_LEVEL = 60
DIALS_TO_A_STEP = 2  # Active wipers step together, so on a scale much shorter than their count the needle skips levels


@dataclass(eq=False, kw_only=True)
class Meter(ResponseUnits):
    def top(self, travel: int = 0) -> int:
        """The end of the scale. It does not follow the travel, since a change in that must not move the levels."""
        dials = self.fitted.shape[1]
        return self.level or max(WIDROWS_LEVEL, dials // DIALS_TO_A_STEP)

    @property
    def marks(self) -> np.ndarray:
        """Each class's level, in steps. The first class has the highest."""
        return np.rint(np.linspace(self.top(), -self.top(), len(self.classes))).astype(np.int64)

    def levels(self, travel: int) -> np.ndarray:
        return self.marks[:, None]

    def levels_of_answer(self, sums: np.ndarray, travel: int) -> np.ndarray:
        return self.levels(travel)[self.decide(sums)]

    def decide(self, sums: np.ndarray) -> np.ndarray:
        """The class whose level is nearest. A tie goes to the first."""
        return np.abs(sums - self.marks).argmin(axis=-1) if self.classes else super().decide(sums)
