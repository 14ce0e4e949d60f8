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
        self.classes = list(classes)
        self.threshold = threshold
        self._layout = layout
        count = len(classes)
        if self.full:
            self._code = np.eye(count, dtype=bool)
            feeds = np.ones((count, a_units), bool)
        else:
            lamps = max(1, (count - 1).bit_length())
            # A class's code is its number, written in binary.
            self._place_values = 1 << np.arange(lamps, dtype=np.int64)[::-1]
            self._code = (np.arange(count, dtype=np.int64)[:, None] & self._place_values) > 0
            source_set = np.arange(a_units, dtype=np.int64) * lamps // a_units
            feeds = source_set == np.arange(lamps, dtype=np.int64)[:, None]
        self._code.flags.writeable = False
        self._fitted = np.column_stack([feeds, np.full(self.units, bias, bool)])

    @property
    def layout(self) -> str:
        return self._layout

    @property
    def full(self) -> bool:
        return self._layout == "full"

    @property
    def units(self) -> int:
        return self._code.shape[1]

    @property
    def code(self) -> np.ndarray:
        """A row for each class: the lamps that name it."""
        return self._code

    @property
    def fitted(self) -> np.ndarray:
        """A row for each R-unit: the A-units that feed it, and last the bias."""
        return self._fitted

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
            return np.full(sums.shape[:-1], NO_CLASS, np.int64)
        if self.full:
            return sums.argmax(axis=-1)
        spelled = self.lamps(sums) @ self._place_values
        return np.where(spelled < len(self.classes), spelled, NO_CLASS)
