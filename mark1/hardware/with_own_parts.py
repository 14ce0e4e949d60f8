"""A machine in which a user's functions stand in for some of the parts. `mark1/parts.py` says what each is given.

Whatever they answer, a wiper stays between its end stops, a jammed motor stays still, and no potentiometer appears
where none is fitted.
"""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from .chance import Chance
from .mark1 import Mark1
from .motors import STEP

LONGEST_DRIVE = 10**8  # steps. Any more would overflow the motors' arithmetic


class OwnPart(Protocol):
    def answer(self, shape: tuple[int, ...], seeds: tuple[int, ...], /, **inputs: object) -> np.ndarray:
        """Finite numbers in this shape. `seeds` fix whatever random numbers it draws."""


@dataclass(eq=False, kw_only=True)
class Mark1WithOwnParts(Mark1):
    seed: int = 0
    own_rule: OwnPart | None = None
    own_system: OwnPart | None = None
    own_motor: OwnPart | None = None
    own_potentiometer: OwnPart | None = None

    def _directions(
        self, target: int, sums: np.ndarray, wanted: np.ndarray, inputs: np.ndarray, pulse: int
    ) -> np.ndarray:
        if not self.own_rule:
            return super()._directions(target, sums, wanted, inputs, pulse)
        return self.own_rule.answer(
            sums.shape,
            (self.seed, self.trials, pulse),
            sums=sums,
            wanted=wanted,
            levels=self._wanted_sums(target, sums),
            active=inputs,
            margin=self.reinforcement.margin,
            threshold=self.response.threshold,
        )

    def _drive(self, bank: int, direction: float, active: np.ndarray, pulse: int) -> np.ndarray:
        fitted = self.memory.fitted[bank]
        if not self.own_system:
            return _whole(direction * self.reinforcement.drive(active, fitted).astype(np.float64))
        shares = self.own_system.answer(
            active.shape,
            (self.seed, self.trials, pulse, bank),
            active=active,
            fitted=fitted,
            wipers=self.memory.positions[bank],
            direction=direction,
            travel=self.memory.travel,
        )
        return _whole(direction * self.reinforcement.pulse * STEP * shares * fitted)

    def _steps(self, bank: int, drive: np.ndarray, pulse: int) -> np.ndarray:
        seeds = self.seed, self.trials, pulse, bank
        memory = self.memory
        state = {"wipers": memory.positions[bank], "travel": memory.travel}
        if self.own_motor:
            turned = self.own_motor.answer(drive.shape, seeds, steps=drive / STEP, **state)
            drive = _whole(turned * STEP * memory.fitted[bank])
        steps = super()._steps(bank, drive, pulse)
        if not self.own_potentiometer:
            return steps
        wanted = self.own_potentiometer.answer(steps.shape, seeds, steps=steps, **state)
        # A wiper stands on whole steps. Rounding by chance keeps the mean, so that small moves are not lost.
        luck = Chance(self.seed, f"rounding {pulse} {bank}").uniform(len(steps), self.trials)
        reached = np.floor(np.clip(wanted, -memory.travel, memory.travel))
        reached += luck < wanted - reached
        free = memory.fitted[bank] & ~self.motors.jammed[bank]
        return (reached.astype(np.int64) - memory.positions[bank]) * free


def _whole(drive: np.ndarray) -> np.ndarray:
    return np.rint(np.clip(drive, -LONGEST_DRIVE * STEP, LONGEST_DRIVE * STEP)).astype(np.int64)
