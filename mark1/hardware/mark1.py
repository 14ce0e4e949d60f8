"""The whole machine: the parts, wired together, and the one trial that everything drives."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from .association import AssociationUnits
from .memory import Memory
from .motors import Motors
from .plugboard import Plugboard
from .reinforcement import Reinforcement, independent
from .response import NO_CLASS, ResponseUnits, mean
from .retina import Retina
from .trial import Trial


@dataclass(eq=False)
class Mark1:
    retina: Retina
    plugboard: Plugboard
    association: AssociationUnits
    memory: Memory
    motors: Motors
    response: ResponseUnits
    reinforcement: Reinforcement
    trials: int = 0
    corrections: int = 0

    def look(self, light: np.ndarray) -> Trial:
        """What the machine makes of a stimulus. Changes nothing."""
        s_units = self.retina.glance(light[None])[0]
        a_units = self.association.fire(self.plugboard.carry(s_units))
        sums = self._sums(self.response.inputs(a_units))
        lamps = self.response.lamps(sums)
        still = np.zeros(len(sums), np.int64)
        return Trial(self.trials, light, s_units, a_units, sums, lamps, self._name(sums), None, still)

    def trial(self, light: np.ndarray, target: int) -> Trial:
        """Shows a stimulus, lets the machine respond, and reinforces it toward class number `target`."""
        rule = self.reinforcement

        def directions(sums: np.ndarray, lamps: np.ndarray, inputs: np.ndarray, pulse: int) -> np.ndarray:
            wanted = lamps if rule.mode == "spontaneous" else self.response.code[target]
            return self._directions(sums, wanted, inputs, pulse)

        return replace(self._trial(light, directions), target=self.response.classes[target])

    def force(self, light: np.ndarray, r_unit: int, on: bool) -> Trial:
        """A trial in which the trainer holds one R-unit on or off. Only that unit's bank is reinforced."""
        rule = self.reinforcement
        held = np.arange(self.response.units, dtype=np.int64) == r_unit

        def directions(sums: np.ndarray, *_: object) -> np.ndarray:
            has_rivals = self.response.strongest_wins and len(sums) > 1
            to_beat = sums[~held].max() if has_rivals else self.response.threshold
            return held * independent(sums - to_beat, held & on, rule.margin, rule.mode != "corrective")

        return replace(self._trial(light, directions), forced=(r_unit, on))

    def _trial(self, light: np.ndarray, directions_for: Callable[..., np.ndarray]) -> Trial:
        """`directions_for` is told the sums, lamps, inputs and pulses so far, and says which way each bank turns."""
        self.memory.unpark()
        s_units = self.retina.expose(light[None], self.trials)[0]
        a_units = self.association.fire(self.plugboard.carry(s_units))
        inputs = self.response.inputs(a_units)
        sums = self._sums(inputs)
        lamps = self.response.lamps(sums)

        rule = self.reinforcement
        started = self.motors.seconds
        directions = first_directions = directions_for(sums, lamps, inputs, 0)
        moved: dict[int, np.ndarray] = {}
        pulses = 0
        while directions.any():
            banks = np.flatnonzero(directions).tolist()
            drives = {bank: self._drive(bank, directions[bank], inputs[bank], pulses) for bank in banks}
            self._run_motors(drives, pulses, moved)
            pulses += 1
            if rule.mode != "corrective" or pulses == rule.pulse_limit:
                break
            directions = directions_for(self._sums(inputs), lamps, inputs, pulses)
        if rule.decay:
            self._run_motors(dict(enumerate(rule.leak(self.memory.positions))), pulses, moved)

        number = self.trials
        self.trials += 1
        self.memory.age += 1
        self.corrections += pulses > 0
        seconds = self.motors.seconds - started
        seen = Trial(number, light, s_units, a_units, sums, lamps, self._name(sums), None, first_directions)
        return replace(seen, pulses=pulses, moved=moved, seconds=seconds)

    def reachable(self, positions: np.ndarray) -> np.ndarray:
        """Where the wipers end if the motors are told to go to `positions`: jammed ones stay."""
        return np.where(self.motors.jammed, self.memory.positions, positions)

    @property
    def seconds(self) -> float:
        """Machine time: how long the motors have run, the way to the parked positions included."""
        memory = self.memory
        parking = int(np.abs(memory.positions - memory.working).max(initial=0)) if memory.parked else 0
        return self.motors.seconds + parking * self.motors.step_seconds

    def _sums(self, inputs: np.ndarray) -> np.ndarray:
        sums = (self.memory.positions * inputs).sum(axis=1, dtype=np.int64)
        return mean(sums, inputs.sum(axis=1, dtype=np.int64)) if self.response.means else sums

    def _name(self, sums: np.ndarray) -> str | None:
        named = int(self.response.decide(sums))
        return None if named == NO_CLASS else self.response.classes[named]

    # A user's own parts stand in for these three: see own_parts.py.

    def _directions(self, sums: np.ndarray, wanted: np.ndarray, inputs: np.ndarray, pulse: int) -> np.ndarray:
        return self.reinforcement.directions(sums, wanted, self.response.threshold)

    def _drive(self, bank: int, direction: float, active: np.ndarray, pulse: int) -> np.ndarray:
        return direction * self.reinforcement.drive(active, self.memory.fitted[bank])

    def _steps(self, bank: int, drive: np.ndarray, pulse: int) -> np.ndarray:
        return self.motors.run(bank, drive, self.trials, pulse)

    def _run_motors(self, drives: dict[int, np.ndarray], pulse: int, moved: dict[int, np.ndarray]) -> None:
        for bank, drive in drives.items():
            before = self.memory.positions[bank].copy()
            self.memory.turn(bank, self._steps(bank, drive, pulse))
            moved[bank] = moved.get(bank, 0) + self.memory.positions[bank] - before
        # The motors run side by side, so a pulse lasts as long as its longest drive.
        self.motors.run_time += max(int(np.abs(drive).max()) for drive in drives.values())
