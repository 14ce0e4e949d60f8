"""The memory: a rack of potentiometers, whose wipers are the weights.

    −travel ├─────────┼──────▲──┤ +travel        a wiper stands on a whole step,
     −11 V            0          +11 V           and never passes an end stop

The rack has one row, a bank, for each R-unit, and one column for each A-unit. The last column
belongs to the always-on unit of the bias. `fitted` says where a potentiometer is mounted.
The potentiometers are documented. The steps are ours, and the 11 V rests on weak sources.
"""

from dataclasses import dataclass
from numbers import Real

import numpy as np

from .chance import Chance
from .declarations import Part, array, fixed, knob, number
from .errors import Mark1Error, whole_number

VOLTS = 11.0


@dataclass(eq=False)
class Memory(Part):
    _fitted: np.ndarray = array("fitted", given=True, editable=True)
    travel: int = knob("memory.travel", 128)
    start_spread: int = fixed("memory.start_spread")
    supply: float = fixed("circuit.supply", VOLTS)
    positions: np.ndarray = array(editable=True)
    # While the wipers are parked elsewhere, `working` keeps the place where training left them.
    working: np.ndarray = array()
    parked: bool = number(False)
    # `age` counts trials, and `moment` adds up each move × the age at which it was made. From these
    # two, `average` finds each wiper's mean position without visiting every wiper on every trial.
    moment: np.ndarray = array()
    age: int = number()

    def __post_init__(self) -> None:
        banks, columns = self.fitted.shape
        self.positions = np.zeros((banks, columns), np.int32)
        if reach := min(self.start_spread, self.travel):
            draws = Chance(self.seed, "start").integers(2 * reach + 1, columns, np.arange(banks, dtype=np.int64))
            self.positions[:] = (draws - reach) * self.fitted
        self.working = np.zeros_like(self.positions)
        self.moment = np.zeros((banks, columns), np.int64)

    @property
    def fitted(self) -> np.ndarray:
        return self._fitted

    @fitted.setter
    def fitted(self, mounted: np.ndarray) -> None:
        self._fitted[...] = mounted  # in place, because the R-units read the same array

    @property
    def trained(self) -> np.ndarray:
        """Where training left the wipers, even if they are parked elsewhere."""
        return self.working if self.parked else self.positions

    @property
    def volts_per_step(self) -> float:
        return self.supply / self.travel

    @property
    def voltages(self) -> np.ndarray:
        return self.positions * self.volts_per_step

    def turn(self, bank: int, steps: np.ndarray) -> None:
        """Moves one bank's wipers, as far as the end stops allow."""
        wipers = self.positions[bank]
        reached = np.minimum(np.maximum(wipers + steps, -self.travel), self.travel)
        self.moment[bank] += (reached - wipers) * self.age
        wipers[:] = reached

    def turn_by_hand(self, bank: int, a_unit: int, position: int) -> None:
        bank = whole_number(bank, "A bank's number")
        a_unit = whole_number(a_unit, "An A-unit's number")
        banks, columns = self.fitted.shape
        if not (-banks <= bank < banks and -columns <= a_unit < columns and self.fitted[bank, a_unit]):
            raise Mark1Error(f"A-unit {a_unit} has no potentiometer in bank {bank}.")
        if not isinstance(position, Real) or position != position:  # only NaN differs from itself
            raise Mark1Error(f"A wiper's position must be a number of steps, not {position!r:.40}.")
        position = int(max(-self.travel, min(self.travel, position)))
        trained = self.trained
        self.moment[bank, a_unit] += (position - int(trained[bank, a_unit])) * self.age
        self.positions[bank, a_unit] = trained[bank, a_unit] = position

    def average(self) -> np.ndarray:
        """Where each wiper stood on average after the trials so far, to the nearest step."""
        if not self.age:
            return self.trained.copy()
        return (self.trained + (self.age - 2 * self.moment) // (2 * self.age)).astype(np.int32)

    def restart_average(self) -> None:
        self.moment[:] = 0
        self.age = 0

    def park(self, positions: np.ndarray) -> None:
        """Sets the wipers for answering questions. `unpark` brings them back for more training."""
        self.unpark()
        self.working = self.positions
        self.positions = positions.copy()
        self.parked = True

    def unpark(self) -> None:
        if self.parked:
            self.positions = self.working
            self.working = np.zeros_like(self.working)
            self.parked = False
