"""The R-units: each sums the wipers of its active A-units.

source-sets (the 1960 machine)     rival-sets (the 1958 paper)      full (an extension)
A A A │ A A A │ A A A              A A A │ A A A │ A A A            A A A A A A A A A
 ╲│╱     ╲│╱     ╲│╱                ╲│╱     ╲│╱     ╲│╱              ╲╳╳╳╳╳╳╳╳╳╳╳╳╳╱
  R       R       R                  R ─────  R ───── R               R ─── R ─── R
each is on above a threshold,      one for each class, and          one for each class, and
and the lamps spell a code word    the strongest wins               the strongest wins
"""

from dataclasses import dataclass

import numpy as np

from . import codes
from .codes import NO_CLASS
from .declarations import Part, fixed, knob

HISTORIC_A_UNITS = 512
HISTORIC_R_UNITS = 8
FINE = 1 << 16  # a mean is rounded down to this fraction of a step, so that every platform agrees on it


def equal_sets(r_units: int, a_units: int) -> np.ndarray:
    """The A-units, shared out in order. A row for each R-unit marks those that feed it."""
    source_set = np.arange(a_units, dtype=np.int64) * r_units // a_units
    return source_set == np.arange(r_units, dtype=np.int64)[:, None]


@dataclass(eq=False, kw_only=True)
class ResponseUnits(Part):
    classes: list[str]
    code: np.ndarray  # a row for each class: the lamps that name it
    fitted: np.ndarray  # a row for each R-unit: the A-units that feed it, and last the bias
    nearest: bool  # whether lamps that spell no code word are read as the nearest one
    means: bool  # whether R-units are compared by the mean wiper of their active A-units, and not by the sum
    layout: str = fixed("response.layout", "source-sets")
    threshold: int = knob("response.threshold")

    def __post_init__(self) -> None:
        self.code.flags.writeable = False
        if not self.strongest_wins:
            self._readings = codes.readings(self.code, self.nearest)

    @property
    def units(self) -> int:
        return self.code.shape[1]

    @property
    def full(self) -> bool:
        """Whether every A-unit feeds every R-unit."""
        return self.layout == "full"

    @property
    def strongest_wins(self) -> bool:
        """Whether each class has an R-unit of its own, which is on when it beats the others."""
        return self.layout != "source-sets"

    def inputs(self, a_units: np.ndarray) -> np.ndarray:
        """Which potentiometers carry a signal: those of active A-units, and the bias."""
        return self.fitted & np.append(a_units, True)

    def sums(self, wipers: np.ndarray, inputs: np.ndarray) -> np.ndarray:
        """What reaches each R-unit, in steps."""
        sums = (wipers * inputs).sum(axis=1, dtype=np.int64)
        return mean(sums, inputs.sum(axis=1, dtype=np.int64)) if self.means else sums

    def lamps(self, sums: np.ndarray) -> np.ndarray:
        if self.strongest_wins and self.units:
            return self.code[sums.argmax(axis=-1)]
        return sums > self.threshold

    def read(self, spelled: np.ndarray) -> np.ndarray:
        """The class, or NO_CLASS, that the operator reads from the number that the lamps spell."""
        return self._readings[spelled]

    def decide(self, sums: np.ndarray) -> np.ndarray:
        """The number of the class that the lamps name, or NO_CLASS. Takes one row of sums or many."""
        if not self.classes:
            return np.full(sums.shape[:-1], NO_CLASS, np.int64)
        if self.strongest_wins:
            return sums.argmax(axis=-1)
        return self.read(codes.spelled(self.lamps(sums)))

    def name(self, sums: np.ndarray) -> str | None:
        """The class that the lamps name, if any."""
        number = int(self.decide(sums))
        return None if number == NO_CLASS else self.classes[number]


def mean(sums: np.ndarray, active: np.ndarray) -> np.ndarray:
    """Each sum divided by its count of active units. A silent source set gives 0."""
    active = np.maximum(active, 1)
    whole, rest = np.divmod(sums, active)
    return whole + (rest * FINE // active) / FINE
