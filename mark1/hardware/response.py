"""The R-units: each sums the wipers of its active A-units.

source-sets (the 1960 machine)     rival-sets (the 1958 paper)      full (an extension)
A A A │ A A A │ A A A              A A A │ A A A │ A A A            A A A A A A A A A
 ╲│╱     ╲│╱     ╲│╱                ╲│╱     ╲│╱     ╲│╱              ╲╳╳╳╳╳╳╳╳╳╳╳╳╳╱
  R       R       R                  R ─────  R ───── R               R ─── R ─── R
each is on above a threshold,      one for each class, and          one for each class, and
and the lamps spell a code word    the strongest wins               the strongest wins

halves (the 1957 report)
A A A │ A A A │ A A A │ A A A      Each lamp is two R-units: its 0 half, and then its 1 half. The stronger
 ╲│╱     ╲│╱     ╲│╱     ╲│╱       wins, and cuts off the other's A-units. The winners spell a code word.
 R0:0 ── R0:1    R1:0 ── R1:1

The fifth layout is Adaline's, in meter.py.
In every layout, each R-unit has one bank, one sum, one place in `lamps` and one column of `code`.
"""

import math
from dataclasses import dataclass

import numpy as np

from . import codes
from .codes import NO_CLASS
from .declarations import Part, fixed, knob

HISTORIC_A_UNITS = 512
HISTORIC_R_UNITS = 8
SHARE_OF_TRAVEL = 0.25  # that the delta rule's wipers are meant to use: many steps, but short of the end stops
FINE = 1 << 16  # a mean is rounded down to this fraction of a step, so that every platform agrees on it


def equal_sets(r_units: int, a_units: int) -> np.ndarray:
    """The A-units, shared out in order. A row for each R-unit marks those that feed it."""
    source_set = np.arange(a_units, dtype=np.int64) * r_units // a_units
    return source_set == np.arange(r_units, dtype=np.int64)[:, None]


def other_half(values: np.ndarray) -> np.ndarray:
    """Given a value for each half, gives each the value of its rival. Takes one row or many."""
    return values.reshape(*values.shape[:-1], values.shape[-1] // 2, 2)[..., ::-1].reshape(values.shape)


@dataclass(eq=False, kw_only=True)
class ResponseUnits(Part):
    classes: list[str]
    code: np.ndarray  # a row for each class: the R-units that are on to name it
    fitted: np.ndarray  # a row for each R-unit: the A-units that feed it, and last the bias
    nearest: bool  # whether lamps that spell no code word are read as the nearest one
    means: bool  # whether R-units are compared by the mean wiper of their active A-units, and not by the sum
    layout: str = fixed("response.layout", "source-sets")
    threshold: int = knob("response.threshold")
    level: int = fixed("response.level")

    def __post_init__(self) -> None:
        self.code.flags.writeable = False
        if not self.strongest_wins:
            self._readings = codes.readings(self.word(self.code), self.nearest)

    @property
    def units(self) -> int:
        return self.code.shape[1]

    @property
    def lamp_count(self) -> int:
        """Two halves make one lamp."""
        return self.units // 2 if self.halves else self.units

    @property
    def full(self) -> bool:
        """Whether every A-unit feeds every R-unit."""
        return self.layout == "full"

    @property
    def strongest_wins(self) -> bool:
        """Whether each class has an R-unit of its own, which is on when it beats the others."""
        return self.layout in ("rival-sets", "full")

    @property
    def halves(self) -> bool:
        """Whether the R-units are paired, as the 0 half and the 1 half of each lamp."""
        return self.layout == "halves"

    @property
    def has_meter(self) -> bool:
        return self.layout == "meter"

    @property
    def has_code(self) -> bool:
        """Whether the lamps spell a code word."""
        return self.has_threshold or self.halves

    @property
    def has_threshold(self) -> bool:
        """Whether an R-unit must pass the threshold, and not a rival, to name a class."""
        return self.layout == "source-sets"

    def label(self, unit: int) -> str:
        """Such as R3, or for the 1 half of that lamp, R3:1."""
        lamp, digit = divmod(unit, 2)
        return f"R{lamp}:{digit}" if self.halves else f"R{unit}"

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
        if self.halves:
            return codes.in_halves(self.word(self.leads(sums) > 0))  # so a tie goes to the 0 half
        return self.leads(sums) > 0

    def leads(self, sums: np.ndarray) -> np.ndarray:
        """Where the lamps spell a word: how far each R-unit is above the threshold, or above its other half."""
        return sums - (other_half(sums) if self.halves else self.threshold)

    def word(self, lamps: np.ndarray) -> np.ndarray:
        """The digits that these R-units spell. Of two halves, the 1 half tells the digit. Takes one row or many."""
        return lamps[..., 1::2] if self.halves else lamps

    def to_beat(self, sums: np.ndarray, unit: int) -> float:
        """The sum that this R-unit must pass to come on."""
        if self.halves:
            return other_half(sums)[unit]
        has_rivals = self.strongest_wins and self.units > 1
        return np.delete(sums, unit).max() if has_rivals else self.threshold

    def top(self, travel: int) -> int:
        """The level at which the delta rule aims. It grows as the root of the dials' count, as most of them cancel."""
        dials = 1 if self.means else self.fitted.shape[1] // (1 if self.full else self.units or 1)
        return self.level or max(1, round(SHARE_OF_TRAVEL * travel * math.sqrt(dials)))

    def levels(self, travel: int) -> np.ndarray:
        """A row for each class: the sums that stand for it."""
        return self.levels_of(self.code, travel)

    def levels_of(self, lamps: np.ndarray, travel: int) -> np.ndarray:
        """The sums that stand for these lamps: the level above the threshold for on, and as far below it for off."""
        centre = self.threshold if self.has_threshold else 0
        return centre + self.top(travel) * np.where(lamps, np.int64(1), np.int64(-1))

    def levels_of_answer(self, sums: np.ndarray, travel: int) -> np.ndarray:
        """The sums that stand for the machine's own answer, at which it aims when it has no trainer."""
        return self.levels_of(self.lamps(sums), travel)

    def held(self, unit: int, on: bool) -> tuple[int, bool]:
        """What forcing an R-unit on or off comes to. To hold a half off is to hold its other half on."""
        if self.halves and not on:
            return int(other_half(np.arange(self.units, dtype=np.int64))[unit]), True
        return unit, on

    def cut_off(self, lamps: np.ndarray, directions: np.ndarray | None = None) -> np.ndarray:
        """Which A-units, and last the bias, feed only losing halves: at the verdict, or while the banks turn."""
        losers = ~lamps & self.halves
        if self.halves and directions is not None:
            overruled = other_half(directions > 0)
            losers = (losers | overruled) & (directions == 0)
        return self.fitted[losers].any(axis=0) & ~self.fitted[~losers].any(axis=0)

    def read(self, spelled: np.ndarray) -> np.ndarray:
        """The class, or NO_CLASS, that the operator reads from the number that the lamps spell."""
        return self._readings[spelled]

    def decide(self, sums: np.ndarray) -> np.ndarray:
        """The number of the class that the lamps name, or NO_CLASS. Takes one row of sums or many."""
        if not self.classes:
            return np.full(sums.shape[:-1], NO_CLASS, np.int64)
        if self.strongest_wins:
            return sums.argmax(axis=-1)
        return self.read(codes.spelled(self.word(self.lamps(sums))))

    def name(self, sums: np.ndarray) -> str | None:
        """The class that the lamps name, if any."""
        number = int(self.decide(sums))
        return None if number == NO_CLASS else self.classes[number]


def mean(sums: np.ndarray, active: np.ndarray) -> np.ndarray:
    """Each sum divided by its count of active units. A silent source set gives 0."""
    active = np.maximum(active, 1)
    whole, rest = np.divmod(sums, active)
    return whole + (rest * FINE // active) / FINE
