"""Reinforcement: which banks turn, which way, and how far each motor in them.

The perceptron rule is `independent` (is this R-unit wrong?) with `alpha` (then move its active
wipers by one pulse):

    if target × (sum − threshold) ≤ margin:   wipers += target × pulse × active

Widrow and Hoff's `delta` rule asks how far a sum is from its level, and the active wipers share that error:

    wipers += rate × (level − sum) × active / count of active
"""

from dataclasses import dataclass

import numpy as np

from .declarations import fixed
from .motors import STEP

CLOSE_ENOUGH = 0.05  # of the top level. Wipers stand on whole steps, so the delta rule would otherwise never rest


@dataclass(kw_only=True)
class Reinforcement:
    mode: str = fixed("reinforcement.mode", "corrective")
    rule: str = fixed("reinforcement.rule", "independent")
    system: str = fixed("reinforcement.system", "alpha")
    pulse: int = fixed("reinforcement.pulse", 1)
    pulse_limit: int = fixed("reinforcement.pulse_limit", 1)
    rate: float = fixed("reinforcement.rate", 0.5)
    margin: int = fixed("reinforcement.margin")
    beta_total: int = fixed("reinforcement.beta_total", 16)
    decay: float = fixed("reinforcement.decay")

    @property
    def by_delta(self) -> bool:
        """Whether the sums are aimed at levels. The other rules only choose which way a bank turns."""
        return self.rule == "delta"

    def directions(self, sums: np.ndarray, wanted: np.ndarray, threshold: int, halves: bool = False) -> np.ndarray:
        """+1, −1 or 0 for each bank, given the lamps that ought to be on."""
        if halves:  # each pair is a contest of its own
            pairs = zip(sums.reshape(-1, 2), wanted.reshape(-1, 2))
            return np.concatenate([self._of_two_halves(*pair, threshold) for pair in pairs])
        return RULES[self.rule](sums - threshold, wanted, self.margin, always=self.mode != "corrective")

    def _of_two_halves(self, sums: np.ndarray, wanted: np.ndarray, threshold: int) -> np.ndarray:
        """A half that has lost is cut off, so its bank stays still unless the trainer forces it to win.

        A lead of less than the margin cuts nothing off. If it did, close calls would only ever turn wipers up.
        """
        won = np.arange(2, dtype=np.int64) == sums.argmax()
        close_call = abs(sums[1] - sums[0]) < self.margin
        return self.directions(sums, wanted, threshold) * (won | wanted | close_call)

    def drive(self, active: np.ndarray, fitted: np.ndarray) -> np.ndarray:
        """One upward pulse for one bank, shared out by the value system. Under delta, it mends one step of error."""
        if self.by_delta:
            return beta(active, round(self.rate * STEP))
        pulse = self.pulse * STEP
        match self.system:
            case "alpha":
                return alpha(active, pulse)
            case "beta":
                return beta(active, pulse * self.beta_total)
            case "gamma":
                return gamma(active, fitted & ~active, pulse)
        raise NotImplementedError(self.system)

    def leak(self, wipers: np.ndarray) -> np.ndarray:
        """The drive that pulls each wiper toward zero, in proportion to its value."""
        return wipers.astype(np.int64) * -round(self.decay * STEP)


def independent(sums: np.ndarray, wanted: np.ndarray, margin: int, always: bool) -> np.ndarray:
    """Each R-unit is corrected on its own: up if it should be on, and down if it should be off."""
    target = np.where(wanted, np.int64(1), np.int64(-1))
    wrong = target * sums <= margin
    return target * (always | wrong)


def rival(sums: np.ndarray, wanted: np.ndarray, margin: int, always: bool) -> np.ndarray:
    """The true class's bank turns up, and the strongest other bank turns down."""
    turn = np.zeros(len(sums), np.int64)
    true = wanted.argmax()
    strongest_other = np.where(wanted, np.iinfo(np.int64).min, sums).argmax()
    wrong = sums[true] - sums[strongest_other] <= margin
    if true != strongest_other and (always or wrong):
        turn[true] = +1
        turn[strongest_other] = -1
    return turn


def reward(sums: np.ndarray, wanted: np.ndarray, margin: int, always: bool) -> np.ndarray:
    """The true class's bank turns up, and none turns down: the rule of the 1958 paper's main experiments."""
    return np.maximum(rival(sums, wanted, margin, always), 0)


RULES = {"independent": independent, "rival": rival, "reward": reward}


def delta(levels: np.ndarray, sums: np.ndarray, top: int) -> np.ndarray:
    """Each bank turns by its error, even if the answer was right, unless it is close enough."""
    errors = np.rint(levels - sums).astype(np.int64)
    return errors * (np.abs(errors) > CLOSE_ENOUGH * top)


def alpha(active: np.ndarray, pulse: int) -> np.ndarray:
    """Every active unit gains one pulse."""
    return active * np.int64(pulse)


def beta(active: np.ndarray, total: int) -> np.ndarray:
    """The active units share a fixed gain."""
    return active * np.int64(total // max(1, int(active.sum())))


def gamma(active: np.ndarray, idle: np.ndarray, pulse: int) -> np.ndarray:
    """Every active unit gains one pulse, and the idle ones pay for it, so the total is constant."""
    if not idle.any():
        return np.zeros(len(active), np.int64)
    each, left_over = divmod(pulse * int(active.sum()), int(idle.sum()))
    pays_one_more = np.cumsum(idle, dtype=np.int64) <= left_over
    return active * np.int64(pulse) - idle * (np.int64(each) + pays_one_more)
