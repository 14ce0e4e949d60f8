"""The retina: 400 cadmium-sulphide photocells, each followed by a threshold.

    light ─▶ power law ─▶ × sensitivity ─▶ lag ─▶ + noise ─▶ above threshold? ─▶ S-unit

Light levels run from 0 to 255, row by row from the top left.

With `dither`, the four cells of each 2×2 square have four different thresholds. The lighter the square, the more of
them are on, so a retina of on and off can show greys. The Mark I is not known to have been set up in this way.

In a machine with a circuit, the signal is a cell's conductance, and the S-unit compares volts: see photocell.py.
"""

from dataclasses import dataclass

import numpy as np

from . import photocell
from .chance import Chance
from .declarations import Part, array, drawn_fault, fault, fixed, knob
from .memory import VOLTS

SIDE = 20
CELLS = SIDE * SIDE
DITHER_PATTERN = np.tile([[-1, 1 / 3], [1, -1 / 3]], (SIDE // 2, SIDE // 2)).ravel()


@dataclass(eq=False, kw_only=True)
class Retina(Part):
    threshold: float = knob("retina.threshold", 0.25)
    dither: float = knob("retina.dither")
    exponent: float = fixed("retina.exponent", 1.0)
    noise: float = fault("retina.noise", compiled=True)
    lag: float = fault("retina.lag", compiled=True)
    spread: float = drawn_fault("retina.spread", "sensitivity", sound=1, compiled=True)
    dead_share: float = drawn_fault("retina.dead", "dead", compiled=True)
    stuck_share: float = drawn_fault("retina.stuck", "stuck", compiled=True)
    in_circuit: bool = fixed("circuit.enabled", False)
    supply: float = fixed("circuit.supply", VOLTS)
    lux: float = fixed("circuit.lux", photocell.RATED_LUX)
    afterglow: np.ndarray = array()

    def __post_init__(self) -> None:
        if self.in_circuit:
            self._curve = np.array(photocell.signals(self.lux, self.exponent), np.float64)
        else:
            self._curve = (np.arange(256, dtype=np.float64) / 255) ** self.exponent
        self._noise = Chance(self.seed, "cell noise")
        self.sensitivity = np.maximum(0, 1 + self.spread * Chance(self.seed, "sensitivity").bell(CELLS))
        self.dead = Chance(self.seed, "dead cells").pick(self.dead_share, CELLS)
        self.stuck = Chance(self.seed, "stuck cells").pick(self.stuck_share, CELLS)
        self.afterglow = np.zeros(CELLS, np.float64)

    @property
    def thresholds(self) -> np.ndarray:
        """Each cell's own threshold."""
        return self.threshold * (1 + self.dither * DITHER_PATTERN)

    @property
    def references(self) -> np.ndarray:
        """The same in microvolts: what a divider gives when its cell is at the threshold."""
        return photocell.microvolts(photocell.ohms(self.thresholds), self.supply)

    @property
    def white_lux(self) -> float:
        """What falls on a cell at light level 255."""
        return self.lux if self.in_circuit else photocell.RATED_LUX

    def bright_enough(self, light: np.ndarray) -> np.ndarray:
        """Which cells this light would turn on, if none had a fault."""
        return self._curve[light] > self.thresholds

    def expose(self, light: np.ndarray, first_trial: int) -> np.ndarray:
        """The S-units for slides shown one after another, a row each. Cells remember the last slide."""
        signal = self._curve[light] * self.sensitivity
        if self.lag:
            for row in signal:
                row += self.lag * (self.afterglow - row)
                self.afterglow = row.copy()
        return self._switch(self._with_noise(signal, first_trial + np.arange(len(light), dtype=np.int64)))

    def glance(self, light: np.ndarray) -> np.ndarray:
        """The S-units once the cells have settled on each slide. Changes nothing."""
        return self._switch(self.settled(light))

    def settled(self, light: np.ndarray) -> np.ndarray:
        """The cells' signals in a glance."""
        signal = self._curve[light] * self.sensitivity
        return signal + self.noise_in_glance(light) if self.noise else signal

    def noise_in_glance(self, light: np.ndarray) -> np.ndarray:
        """Classifying a picture is not a trial, so it cannot use the trial number to seed the cells' noise.

        It uses a hash of the picture, and so always gives the same answer.
        """
        return self.noise * self._noise.bell(CELLS, (light * self._noise.bits(CELLS)).sum(axis=1))

    def last_signal(self, light: np.ndarray, trial: int) -> np.ndarray:
        """The cells' signals in the trial that has just been made."""
        return self._with_noise(self.afterglow if self.lag else self._curve[light] * self.sensitivity, trial)

    def ohms(self, signal: np.ndarray) -> np.ndarray:
        """Each cell's resistance. A dead one is an open circuit, and a stuck one a short."""
        unless_dead = np.where(self.stuck, photocell.SHORTED_OHMS, photocell.ohms(signal))
        return np.where(self.dead, photocell.OPEN_OHMS, unless_dead)

    def _with_noise(self, signal: np.ndarray, trials: np.ndarray | int) -> np.ndarray:
        return signal + self.noise * self._noise.bell(CELLS, trials) if self.noise else signal

    def _switch(self, signal: np.ndarray) -> np.ndarray:
        if self.in_circuit:
            return photocell.microvolts(self.ohms(signal), self.supply) > self.references
        return ((signal > self.thresholds) | self.stuck) & ~self.dead
