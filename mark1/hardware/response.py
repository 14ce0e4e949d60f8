"""The R-units: each sums the wipers of its active A-units, and is on above its threshold.

source-sets (historic)                 full (an extension)
A A A │ A A A │ A A A                  A A A A A A A A A
 ╲│╱     ╲│╱     ╲│╱                    ╲╳╳╳╳╳╳╳╳╳╳╳╳╳╱
  R       R       R                      R     R     R
the lamps spell a class's code         one for each class; the largest sum wins
"""

from collections.abc import Sequence

import numpy as np

HISTORIC_A_UNITS = 512
HISTORIC_R_UNITS = 8
NO_CLASS = -1


class ResponseUnits:
    def __init__(
        self, classes: Sequence[str], a_units: int, *, layout: str, threshold: int = 0, bias: bool = False
    ) -> None:
        self.classes, self.layout, self.threshold = list(classes), layout, threshold
        self.full = layout == "full"
        count = len(classes)
        self.units = count if self.full else max(1, (count - 1).bit_length())
        if self.full:
            self.code = np.eye(count, dtype=bool)
            feeds = np.ones((count, a_units), bool)
        else:
            self._place_values = 1 << np.arange(self.units)[::-1]
            self.code = (np.arange(count)[:, None] & self._place_values) > 0
            feeds = np.arange(a_units) * self.units // a_units == np.arange(self.units)[:, None]
        self.fitted = np.column_stack([feeds, np.full(self.units, bias)])

    def inputs(self, a_units: np.ndarray) -> np.ndarray:
        """Which potentiometers carry a signal: those of active A-units, and the bias."""
        return self.fitted & np.append(a_units, True)

    def lamps(self, sums: np.ndarray) -> np.ndarray:
        if self.full and self.units:
            return self.code[sums.argmax(axis=-1)]
        return sums > self.threshold

    def decide(self, sums: np.ndarray) -> np.ndarray:
        """The number of the class that the lamps name, or NO_CLASS. Takes one row of sums or many."""
        if not self.classes:
            return np.full(sums.shape[:-1], NO_CLASS)
        if self.full:
            return sums.argmax(axis=-1)
        spelled = self.lamps(sums) @ self._place_values
        return np.where(spelled < len(self.classes), spelled, NO_CLASS)
