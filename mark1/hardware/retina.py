"""The retina: 400 cadmium-sulphide photocells, each followed by a threshold.

    light ─▶ power law ─▶ × sensitivity ─▶ lag ─▶ + noise ─▶ above threshold? ─▶ S-unit

Light levels run from 0 to 255, row by row from the top left.
"""

import numpy as np

from .chance import Chance

SIDE = 20
CELLS = SIDE * SIDE


class Retina:
    def __init__(
        self,
        *,
        seed: int = 0,
        threshold: float = 0.25,
        exponent: float = 1.0,
        spread: float = 0.0,
        noise: float = 0.0,
        lag: float = 0.0,
        dead: float = 0.0,
        stuck: float = 0.0,
    ) -> None:
        self.threshold = threshold
        self.noise = noise
        self.lag = lag
        self._curve = (np.arange(256, dtype=np.float64) / 255) ** exponent
        self.sensitivity = np.maximum(0, 1 + spread * Chance(seed, "sensitivity").bell(CELLS))
        self.dead = Chance(seed, "dead cells").pick(dead, CELLS)
        self.stuck = Chance(seed, "stuck cells").pick(stuck, CELLS)
        self.afterglow = np.zeros(CELLS, np.float64)
        self._noise = Chance(seed, "cell noise")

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
        return ((signal > self.threshold) | self.stuck) & ~self.dead
