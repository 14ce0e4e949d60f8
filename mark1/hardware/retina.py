"""The retina: 400 cadmium-sulphide photocells, each followed by a threshold.

    light ─▶ power law ─▶ × sensitivity ─▶ lag ─▶ + noise ─▶ above threshold? ─▶ S-unit

Light levels run from 0 to 255, row by row from the top left.
"""

import numpy as np

from .chance import Chance

SIDE = 20
CELLS = SIDE * SIDE


class Retina:
    STATE = ("sensitivity", "dead", "stuck", "afterglow")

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
        self.threshold, self.noise, self.lag = threshold, noise, lag
        self.curve = (np.arange(256) / 255) ** exponent
        self.sensitivity = np.maximum(0, 1 + spread * Chance(seed, "sensitivity").bell(CELLS))
        self.dead = Chance(seed, "dead cells").pick(dead, CELLS)
        self.stuck = Chance(seed, "stuck cells").pick(stuck, CELLS)
        self.afterglow = np.zeros(CELLS)
        self._noise = Chance(seed, "cell noise")

    def expose(self, light: np.ndarray, first_trial: int) -> np.ndarray:
        """The S-units for slides shown one after another, a row each. Cells remember the last slide."""
        signal = self.curve[light] * self.sensitivity
        if self.lag:
            for row in signal:
                row += self.lag * (self.afterglow - row)
                self.afterglow = row.copy()
        return self._switch(signal, first_trial + np.arange(len(light)))

    def glance(self, light: np.ndarray) -> np.ndarray:
        """The S-units once the cells have settled on each slide. Changes nothing.

        There is no trial number here, so the slide itself picks the noise: asking twice, or
        in another order, gives the same answer.
        """
        draws = (light * self._noise.bits(CELLS)).sum(axis=1) if self.noise else np.zeros(0)
        return self._switch(self.curve[light] * self.sensitivity, draws)

    def _switch(self, signal: np.ndarray, draws: np.ndarray) -> np.ndarray:
        if self.noise:
            signal = signal + self.noise * self._noise.bell(CELLS, draws)
        return ((signal > self.threshold) | self.stuck) & ~self.dead
