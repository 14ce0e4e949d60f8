"""The motors: one on the shaft of each potentiometer.

    drive ─▶ × speed ─▶ remainder ─▶ whole steps ─▶ slack in the gears ─▶ wiper

Drive is in fixed point, `STEP` to one step. A motor gathers it in a remainder and steps when
that reaches one, so fractions of a step add up instead of being rounded away.
"""

import numpy as np

from .chance import Chance
from .declarations import array, drawn_fault, fault, knob

STEP = 1 << 24
NOMINAL_SPEED = 1 << 10


class Motors:
    declared = (
        knob("memory.step_seconds"),
        fault("memory.backlash", compiled=True),
        fault("memory.stall"),
        drawn_fault("memory.speed_spread", "speed", sound=NOMINAL_SPEED, compiled=True),
        drawn_fault("memory.jammed", "jammed", compiled=True),
        array("remainder"),
        array("slack", reset_by="memory.backlash"),
        array("run_time"),
    )

    def __init__(
        self,
        shape: tuple[int, ...],
        *,
        seed: int = 0,
        step_seconds: float = 0.1,
        speed_spread: float = 0.0,
        backlash: int = 0,
        stall: float = 0.0,
        jammed: float = 0.0,
    ) -> None:
        self.step_seconds = step_seconds
        self.backlash = backlash
        self.stall = stall
        banks, columns = shape
        self.speed = np.full(shape, NOMINAL_SPEED, np.int16)
        if speed_spread:
            factor = 1 + speed_spread * Chance(seed, "motor speed").bell(columns, np.arange(banks, dtype=np.int64))
            self.speed[:] = np.rint(NOMINAL_SPEED * np.maximum(factor, 0))
        jams = Chance(seed, "jams")
        self.jammed = np.array([jams.pick(jammed, columns, bank) for bank in range(banks)], bool).reshape(shape)
        self.remainder = np.zeros(shape, np.int64)
        self.slack = np.zeros(shape, np.int16)  # 0: the gears bear downward; `backlash`: upward
        self.run_time = 0  # in the time that a nominal motor needs for 1/STEP of a step
        self._stalls = Chance(seed, "stalls")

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
