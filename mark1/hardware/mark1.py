"""The whole machine: the parts, wired together, and the one trial that everything drives."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .association import AssociationUnits
from .circuit import Circuit
from .declarations import number
from .memory import Memory
from .motors import Motors
from .plugboard import Plugboard
from .reinforcement import Reinforcement, delta, independent
from .response import ResponseUnits
from .retina import Retina
from .trial import Trial


class Forced(NamedTuple):
    """One R-unit that the trainer holds on or off by hand. Only that unit's bank is reinforced."""

    r_unit: int
    on: bool


@dataclass(eq=False)
class Mark1:
    retina: Retina
    plugboard: Plugboard
    association: AssociationUnits
    memory: Memory
    motors: Motors
    response: ResponseUnits
    reinforcement: Reinforcement
    circuit: Circuit
    trials: int = number()
    corrections: int = number()

    def trial(self, light: np.ndarray, target: int | Forced) -> Trial:
        """Shows a stimulus, lets the machine respond, and reinforces it toward class number `target`."""
        self.memory.unpark()

        # The signal goes forward: from the photocells, through the wires and the potentiometers, to the lamps.
        s_units = self.retina.expose(light[None], self.trials)[0]
        a_units = self.association.fire(self.plugboard.carry(s_units))
        inputs = self.response.inputs(a_units)
        sums, volts = self.add_up(inputs)
        lamps = self.response.lamps(sums)

        # The trainer says which way each bank must turn, and the motors are pulsed until none must.
        rule = self.reinforcement
        started = self.motors.seconds
        moved: dict[int, np.ndarray] = {}
        pulses = 0
        directions = first_directions = self._corrections(target, sums, lamps, inputs, pulses)
        while directions.any():
            banks = np.flatnonzero(directions).tolist()
            drives = {bank: self._drive(bank, directions[bank], inputs[bank], pulses) for bank in banks}
            self._run_motors(drives, pulses, moved)
            pulses += 1
            if rule.mode != "corrective" or pulses == rule.pulse_limit:
                break
            new_sums, _ = self.add_up(inputs)
            directions = self._corrections(target, new_sums, lamps, inputs, pulses)

        # With decay, every wiper then slips a little toward zero.
        if rule.decay:
            self._run_motors(dict(enumerate(rule.leak(self.memory.positions))), pulses, moved)

        self.trials += 1
        self.memory.age += 1
        self.corrections += pulses > 0
        return Trial(
            number=self.trials - 1,
            light=light,
            s_units=s_units,
            a_units=a_units,
            sums=sums,
            volts=volts,
            lamps=lamps,
            response=self.response.name(sums),
            target=None if isinstance(target, Forced) else self.response.classes[target],
            directions=first_directions,
            pulses=pulses,
            moved=moved,
            seconds=self.motors.seconds - started,
            forced=target if isinstance(target, Forced) else None,
        )

    def look(self, light: np.ndarray) -> Trial:
        """What the machine makes of a stimulus. Changes nothing."""
        s_units = self.retina.glance(light[None])[0]
        a_units = self.association.fire(self.plugboard.carry(s_units))
        sums, volts = self.add_up(self.response.inputs(a_units))
        lamps = self.response.lamps(sums)
        still = np.zeros(len(sums), np.int64)
        answer = self.response.name(sums)
        return Trial(self.trials, light, s_units, a_units, sums, lamps, answer, None, still, volts=volts)

    def add_up(self, inputs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """What reaches each R-unit, in steps and in volts: from the circuit, or else by plain arithmetic."""
        wipers = self.memory.positions
        travel = self.memory.travel
        if self.circuit.enabled:
            volts = self.circuit.volts(wipers, travel, inputs)
            return self.circuit.in_steps(volts, travel), volts
        sums = self.response.sums(wipers, inputs)
        return sums, sums * self.circuit.volts_per_step(travel)

    def reachable(self, positions: np.ndarray) -> np.ndarray:
        """Where the wipers end if the motors are told to go to `positions`: jammed ones stay."""
        return np.where(self.motors.jammed, self.memory.positions, positions)

    @property
    def levels(self) -> np.ndarray:
        """A row for each class: the sums that the delta rule aims at."""
        return self.response.levels(self.memory.travel)

    @property
    def seconds(self) -> float:
        """Machine time: how long the motors have run, the way to the parked positions included."""
        memory = self.memory
        parking = int(np.abs(memory.positions - memory.working).max(initial=0)) if memory.parked else 0
        return self.motors.seconds + parking * self.motors.step_seconds

    def _corrections(
        self, target: int | Forced, sums: np.ndarray, lamps: np.ndarray, inputs: np.ndarray, pulse: int
    ) -> np.ndarray:
        """+1, −1 or 0 for each bank. Under the delta rule, its error."""
        rule = self.reinforcement
        if rule.by_delta:
            return self._errors(self._wanted_sums(target, sums), sums, inputs)
        if not isinstance(target, Forced):
            wanted = lamps if rule.mode == "spontaneous" else self.response.code[target]
            return self._directions(target, sums, wanted, inputs, pulse)
        r_unit, on = self.response.held(*target)
        held = np.arange(self.response.units, dtype=np.int64) == r_unit
        leads = sums - self.response.to_beat(sums, r_unit)
        return held * independent(leads, held & on, rule.margin, rule.mode != "corrective")

    def _wanted_sums(self, target: int | Forced, sums: np.ndarray) -> np.ndarray:
        """The level of each R-unit in this trial."""
        if isinstance(target, Forced):
            r_unit, on = self.response.held(*target)
            wanted = sums.copy()  # so that the other banks have no error
            wanted[r_unit] = self.response.levels_of(np.array(on, bool), self.memory.travel)
            return wanted
        if self.reinforcement.mode == "spontaneous":
            return self.response.levels_of_answer(sums, self.memory.travel)
        return self.levels[target]

    def _errors(self, wanted: np.ndarray, sums: np.ndarray, inputs: np.ndarray) -> np.ndarray:
        """The steps that each bank's active wipers lack, in all."""
        errors = delta(wanted, sums, self.response.top(self.memory.travel))
        active = inputs.sum(axis=1, dtype=np.int64)
        if self.response.means:  # a mean moves by one step when every active wiper does
            return errors * active
        return errors * (active > 0)  # with none active, nothing can be mended

    def _run_motors(self, drives: dict[int, np.ndarray], pulse: int, moved: dict[int, np.ndarray]) -> None:
        for bank, drive in drives.items():
            before = self.memory.positions[bank].copy()
            self.memory.turn(bank, self._steps(bank, drive, pulse))
            moved[bank] = moved.get(bank, 0) + self.memory.positions[bank] - before
        # The motors run side by side, so a pulse lasts as long as its longest drive.
        self.motors.run_time += max(int(np.abs(drive).max()) for drive in drives.values())

    # A user's own parts stand in for these three: see with_own_parts.py.

    def _directions(
        self, target: int, sums: np.ndarray, wanted: np.ndarray, inputs: np.ndarray, pulse: int
    ) -> np.ndarray:
        return self.reinforcement.directions(sums, wanted, self.response.threshold, self.response.halves)

    def _drive(self, bank: int, direction: float, active: np.ndarray, pulse: int) -> np.ndarray:
        return direction * self.reinforcement.drive(active, self.memory.fitted[bank])

    def _steps(self, bank: int, drive: np.ndarray, pulse: int) -> np.ndarray:
        return self.motors.run(bank, drive, self.trials, pulse)
