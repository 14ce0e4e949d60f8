"""The circuit that carries the wipers' volts to an R-unit, worked out by Kirchhoff's laws. The values are ours.

    +supply ─┐
            ┌┴┐   A-unit's    summing
            │ │◀────o╱ o─────[resistor]──┬── bus ──▶ comparator ──▶ lamp
            └┬┘   contact                │
    −supply ─┘           other A-units ──┘

Seen from its wiper, a potentiometer is a source behind its two halves in parallel. With the summing resistor, that
makes a branch of conductance g and volts V. The currents into the bus add up to nothing, which leaves:

    sum:    an amplifier holds the bus at 0 V, and gives out    feedback × Σ gV
    mean:   the bus is left to itself, and settles at           Σ gV / (Σ g + 1 / load)

A load far below the summing resistors, such as a meter, makes the second a small copy of the sum.
Whatever is added up is a whole number of picoamps or picosiemens, so that every platform gets the same.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .chance import Chance
from .declarations import Part, fixed
from .memory import VOLTS
from .response import FINE

PICO = 1e-12


class Branches(NamedTuple):
    """What each potentiometer and its resistor give to the bus while their contact is closed."""

    picoamps: np.ndarray  # what flows into a bus at 0 V
    picosiemens: np.ndarray


@dataclass(eq=False)
class Circuit(Part):
    """Unless it is `enabled`, its parts are perfect, and it only says what the ideal sums come to in volts."""

    shape: tuple[int, ...]  # of the rack of potentiometers
    means: bool  # whether a bus gives the mean, and not the sum
    enabled: bool = fixed("circuit.enabled", False)
    supply: float = fixed("circuit.supply", VOLTS)
    off_centre: float = fixed("circuit.off_centre")
    potentiometer: float = fixed("circuit.potentiometer")
    resistor: float = fixed("circuit.resistor", 100_000.0)
    tolerance: float = fixed("circuit.tolerance")
    feedback: float = fixed("circuit.feedback", 1_000.0)
    load: float = fixed("circuit.load", 10_000_000.0)
    offset: float = fixed("circuit.offset")

    def __post_init__(self) -> None:
        banks, columns = self.shape
        self._resistors = np.broadcast_to(np.float64(self.resistor), self.shape)
        self._offsets = np.zeros(banks, np.float64)
        if self.enabled:
            luck = Chance(self.seed, "resistors").uniform(columns, np.arange(banks, dtype=np.int64))
            self._resistors = self.resistor * (1 + self.tolerance * (2 * luck - 1))
            self._offsets = self.offset * (2 * Chance(self.seed, "comparators").uniform(banks) - 1)
        self._resistors.flags.writeable = self._offsets.flags.writeable = False
        self._known: tuple[int, np.ndarray, Branches] | None = None  # the last travel and wipers, and their branches

    @property
    def resistors(self) -> np.ndarray:
        """Each summing resistor's own ohms."""
        return self._resistors

    @property
    def offsets(self) -> np.ndarray:
        """The volts that each comparator adds to its bus."""
        return self._offsets

    @property
    def supplies(self) -> tuple[float, float]:
        """The volts at the bottom and at the top of every potentiometer."""
        centre = self.off_centre if self.enabled else 0.0
        return centre - self.supply, centre + self.supply

    def volts_per_step(self, travel: int) -> float:
        """What one step of one wiper is meant to give, alone on its bus."""
        if not self.means:
            gain = self.feedback / self.resistor
        elif self.enabled:
            gain = self.load / (self.load + self.resistor)
        else:
            gain = 1
        return gain * self.supply / travel

    def source(self, wipers: np.ndarray, travel: int) -> tuple[np.ndarray, np.ndarray]:
        """Each wiper's volts while nothing is drawn from it, and the ohms behind them."""
        turned = wipers / travel  # from −1 to 1
        volts = self.supply * turned + self.off_centre * self.enabled
        return volts, self.potentiometer * self.enabled / 4 * (1 - turned * turned)

    def branches(self, wipers: np.ndarray, travel: int, where: int | np.ndarray | slice = slice(None)) -> Branches:
        """`wipers` are those of the banks `where`."""
        volts, ohms = self.source(wipers, travel)
        picosiemens = 1 / PICO / (ohms + self.resistors[where])
        return Branches(np.rint(volts * picosiemens).astype(np.int64), np.rint(picosiemens).astype(np.int64))

    def volts(self, wipers: np.ndarray, travel: int, inputs: np.ndarray) -> np.ndarray:
        """Each bus, with the contacts `inputs` closed."""
        picoamps, picosiemens = self.remembered_branches(wipers, travel)
        return self.settle((picoamps * inputs).sum(axis=1), (picosiemens * inputs).sum(axis=1) if self.means else 0)

    def settle(self, picoamps: np.ndarray, picosiemens: np.ndarray | int) -> np.ndarray:
        """The volts of buses whose closed branches add up to these."""
        if self.means:
            return picoamps / (picosiemens + 1 / PICO / self.load)
        return picoamps * (PICO * self.feedback)

    def in_steps(self, volts: np.ndarray, travel: int) -> np.ndarray:
        """What the comparators see, in the steps that thresholds and margins are given in."""
        return np.rint((volts + self.offsets) * (FINE / self.volts_per_step(travel))) / FINE

    def remembered_branches(self, wipers: np.ndarray, travel: int) -> Branches:
        """Few banks turn in one trial, so only those are worked out again."""
        if self._known is None or self._known[0] != travel:
            self._known = travel, wipers.copy(), self.branches(wipers, travel)
        _, known_wipers, known = self._known
        turned = np.flatnonzero((wipers != known_wipers).any(axis=1))
        if len(turned):
            known.picoamps[turned], known.picosiemens[turned] = self.branches(wipers[turned], travel, turned)
            known_wipers[turned] = wipers[turned]
        return known
