"""The motors: one on the shaft of each potentiometer.

    drive ─▶ × speed ─▶ remainder ─▶ whole steps ─▶ slack in the gears ─▶ wiper

Drive is in fixed point, `STEP` to one step. A motor gathers it in a remainder and steps when
that reaches one, so fractions of a step add up instead of being rounded away.
"""

from dataclasses import dataclass

import numpy as np

from .chance import Chance
from .declarations import Part, array, drawn_fault, fault, knob, number

STEP = 1 << 24
NOMINAL_SPEED = 1 << 10


@dataclass(eq=False)
class Motors(Part):
    shape: tuple[int, ...]  # of the rack
    step_seconds: float = knob("memory.step_seconds", 0.1)
    backlash: int = fault("memory.backlash", compiled=True)
    stall: float = fault("memory.stall")
    speed_spread: float = drawn_fault("memory.speed_spread", "speed", sound=NOMINAL_SPEED, compiled=True)
    jammed_share: float = drawn_fault("memory.jammed", "jammed", compiled=True)
    remainder: np.ndarray = array()
    slack: np.ndarray = array(reset_by="memory.backlash")  # 0: the gears bear downward; `backlash`: upward
    run_time: int = number()  # in the time that a nominal motor needs for 1/STEP of a step

    def __post_init__(self) -> None:
        banks, columns = self.shape
        self.speed = np.full(self.shape, NOMINAL_SPEED, np.int16)
        if self.speed_spread:
            draws = Chance(self.seed, "motor speed").bell(columns, np.arange(banks, dtype=np.int64))
            self.speed[:] = np.rint(NOMINAL_SPEED * np.maximum(1 + self.speed_spread * draws, 0))
        self.jammed = np.zeros(self.shape, bool)
        jams = Chance(self.seed, "jams")
        for bank in range(banks):
            self.jammed[bank] = jams.pick(self.jammed_share, columns, bank)
        self.remainder = np.zeros(self.shape, np.int64)
        self.slack = np.zeros(self.shape, np.int16)
        self._stalls = Chance(self.seed, "stalls")

    @property
    def seconds(self) -> float:
        return self.run_time / STEP * self.step_seconds

    def run(self, bank: int, drive: np.ndarray, trial: int, pulse: int) -> np.ndarray:
        """Drives one bank's motors, and returns the steps that reach the wipers."""
        turning = ~self.jammed[bank]
        if self.stall:
            # One number for this trial, pulse and bank, so that each has draws of its own.
            occasion = (trial << 24) + (pulse << 12) + bank
            turning &= self._stalls.uniform(len(drive), occasion) >= self.stall
        remainder = self.remainder[bank]
        remainder += drive * self.speed[bank] // NOMINAL_SPEED * turning
        steps = np.sign(remainder) * (np.abs(remainder) // STEP)
        remainder -= steps * STEP
        if self.backlash:
            slack = np.clip(self.slack[bank] + steps, 0, self.backlash)
            steps -= slack - self.slack[bank]
            self.slack[bank] = slack
        return steps
