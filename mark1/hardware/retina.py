"""The retina: 400 cadmium-sulphide photocells, each followed by a threshold.

    light ─▶ power law ─▶ × sensitivity ─▶ lag ─▶ + noise ─▶ above threshold? ─▶ S-unit

Light levels run from 0 to 255, row by row from the top left.

With `dither`, the four cells of each 2×2 square have four different thresholds. The lighter the square, the more of
them are on, so a retina of on and off can show greys. The Mark I is not known to have been set up in this way.
"""

import numpy as np

from .chance import Chance
from .declarations import array, drawn_fault, fault, fixed, knob

SIDE = 20
CELLS = SIDE * SIDE
DITHER_PATTERN = np.tile([[-1, 1 / 3], [1, -1 / 3]], (SIDE // 2, SIDE // 2)).ravel()


class Retina:
    declared = (
        knob("retina.threshold"),
        knob("retina.dither"),
        fixed("retina.exponent"),
        fault("retina.noise", compiled=True),
        fault("retina.lag", compiled=True),
        drawn_fault("retina.spread", "sensitivity", sound=1, compiled=True),
        drawn_fault("retina.dead", "dead", compiled=True),
        drawn_fault("retina.stuck", "stuck", compiled=True),
        array("afterglow"),
    )

    def __init__(
        self,
        *,
        seed: int = 0,
        threshold: float = 0.25,
        dither: float = 0.0,
        exponent: float = 1.0,
        spread: float = 0.0,
        noise: float = 0.0,
        lag: float = 0.0,
        dead: float = 0.0,
        stuck: float = 0.0,
    ) -> None:
        self.threshold = threshold
        self.dither = dither
        self.noise = noise
        self.lag = lag
        self._curve = (np.arange(256, dtype=np.float64) / 255) ** exponent
        self.sensitivity = np.maximum(0, 1 + spread * Chance(seed, "sensitivity").bell(CELLS))
        self.dead = Chance(seed, "dead cells").pick(dead, CELLS)
        self.stuck = Chance(seed, "stuck cells").pick(stuck, CELLS)
        self.afterglow = np.zeros(CELLS, np.float64)
        self._noise = Chance(seed, "cell noise")

    @property
    def thresholds(self) -> np.ndarray:
        """Each cell's own threshold."""
        return self.threshold * (1 + self.dither * DITHER_PATTERN)

    def expose(self, light: np.ndarray, first_trial: int) -> np.ndarray:
        """The S-units for slides shown one after another, a row each. Cells remember the last slide."""
        signal = self._curve[light] * self.sensitivity
        if self.lag:
            for row in signal:
                row += self.lag * (self.afterglow - row)
                self.afterglow = row.copy()
        return self._switch(signal, first_trial + np.arange(len(light), dtype=np.int64))

    def glance(self, light: np.ndarray) -> np.ndarray:
        """The S-units once the cells have settled on each slide. Changes nothing.

        Classifying a picture is not a trial, so it cannot use the trial number to seed the cells'
        noise. It uses a hash of the picture, and so always gives the same answer.
        """
        draws = (light * self._noise.bits(CELLS)).sum(axis=1) if self.noise else np.zeros(0, np.uint64)
        return self._switch(self._curve[light] * self.sensitivity, draws)

    def _switch(self, signal: np.ndarray, draws: np.ndarray) -> np.ndarray:
        if self.noise:
            signal = signal + self.noise * self._noise.bell(CELLS, draws)
        return ((signal > self.thresholds) | self.stuck) & ~self.dead
