"""Reinforcement: which banks turn, which way, and how far each motor in them.

The perceptron rule is `directions` (is this R-unit wrong?) with `alpha` (then move its active
wipers by one pulse):

    if target × (sum − threshold) ≤ margin:   wipers += target × pulse × active
"""

from dataclasses import dataclass

import numpy as np

from .motors import STEP


@dataclass(kw_only=True)
class Reinforcement:
    mode: str = "corrective"
    rule: str = "independent"
    system: str = "alpha"
    pulse: int = 1
    pulse_limit: int = 1
    margin: int = 0
    beta_total: int = 16
    decay: float = 0.0

    def directions(self, sums: np.ndarray, wanted: np.ndarray, threshold: int) -> np.ndarray:
        """+1, −1 or 0 for each bank, given the lamps that ought to be on."""
        always = self.mode != "corrective"
        if self.rule == "independent":
            target = np.where(wanted, 1, -1)
            return target * (always | (target * (sums - threshold) <= self.margin))

        turn = np.zeros(len(sums), int)
        true = wanted.argmax()
        rival = np.where(wanted, np.iinfo(np.int64).min, sums).argmax()
        if true != rival and (always or sums[true] - sums[rival] <= self.margin):
            turn[true], turn[rival] = +1, -1
        return turn

    def drive(self, active: np.ndarray, fitted: np.ndarray) -> np.ndarray:
        """One upward pulse for one bank, shared out by the value system."""
        pulse = self.pulse * STEP
        if self.system == "alpha":
            return alpha(active, pulse)
        if self.system == "beta":
            return beta(active, pulse * self.beta_total)
        return gamma(active, fitted & ~active, pulse)

    def leak(self, wipers: np.ndarray) -> np.ndarray:
        """The drive that pulls each wiper toward zero, in proportion to its value."""
        return wipers.astype(np.int64) * -round(self.decay * STEP)


def alpha(active: np.ndarray, pulse: int) -> np.ndarray:
    """Every active unit gains one pulse."""
    return active * pulse


def beta(active: np.ndarray, total: int) -> np.ndarray:
    """The active units share a fixed gain."""
    return active * (total // max(1, int(active.sum())))


def gamma(active: np.ndarray, idle: np.ndarray, pulse: int) -> np.ndarray:
    """Every active unit gains one pulse, and the idle ones pay for it, so the total is constant."""
    if not idle.any():
        return np.zeros(len(active), np.int64)
    each, left_over = divmod(pulse * int(active.sum()), int(idle.sum()))
    return active * pulse - idle * (each + (np.cumsum(idle) <= left_over))
