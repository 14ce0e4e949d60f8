"""Lays the memory and the motors out as the compiled code wants them, and puts the result back."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from ...answering.compiled.answering_twin import AnsweringTwin
from ...answering.compiled.firing import Lists
from ...answering.compiled.sums import on_its_side
from ...hardware.motors import NOMINAL_SPEED, STEP
from ...hardware.response import FINE
from .abilities import MODES, RULES, SYSTEMS
from .learning import Rack, Rule, learn, scratch_for


class Twin(AnsweringTwin):
    @contextmanager
    def learning(self) -> Iterator[None]:
        """`learn` may be called inside. The hardware's wipers are brought up to date on the way out."""
        memory = self.hardware.memory
        motors = self.hardware.motors
        memory.unpark()
        wipers = on_its_side(memory.positions, memory.travel)
        peak = np.array([np.abs(memory.positions).max()], np.int64)
        speed = motors.speed * ~motors.jammed
        self._rack = Rack(wipers, peak, memory.moment, memory.fitted, motors.remainder, speed, motors.slack)
        self._rule = self._read_rule()
        self._scratch = scratch_for(self._rack, len(memory.positions))
        try:
            yield
        finally:
            memory.positions[:] = wipers[:, : len(memory.positions)].T

    def learn(self, lists: Lists, rows: np.ndarray, targets: np.ndarray) -> tuple[np.ndarray, int]:
        """Makes a trial on each of these rows. Returns the responses, and how many trials were corrected."""
        hardware = self.hardware
        responses = np.empty(len(targets), np.int64)
        arguments = lists, rows, targets, hardware.response.code, self._rack, self._rule, hardware.memory.age
        corrections, run_time = learn(*arguments, responses, self._scratch)
        hardware.trials += len(targets)
        hardware.memory.age += len(targets)
        hardware.corrections += corrections
        hardware.motors.run_time += run_time
        response = hardware.response
        return (responses if response.strongest_wins else response.read(responses)), corrections

    def _read_rule(self) -> Rule:
        rule = self.hardware.reinforcement
        motors = self.hardware.motors
        response = self.hardware.response
        ideal = not (
            motors.backlash or motors.jammed.any() or motors.remainder.any() or (motors.speed != NOMINAL_SPEED).any()
        )
        scale = FINE if response.means else 1
        return Rule(
            mode=MODES.index(rule.mode),
            system=SYSTEMS.index(rule.system),
            rule=RULES.index(rule.rule),
            strongest_wins=response.strongest_wins,
            halves=response.halves,
            means=response.means,
            plain=bool(ideal and rule.system == "alpha" and not rule.decay),
            pulse=rule.pulse,
            pulse_limit=rule.pulse_limit,
            margin=rule.margin * scale,
            threshold=response.threshold * scale,
            beta_total=rule.beta_total,
            decay=round(rule.decay * STEP),
            travel=self.hardware.memory.travel,
            backlash=motors.backlash,
        )
