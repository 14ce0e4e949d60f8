"""Where the dials stand on the panel. The machine moves its wipers at once, and the dials catch up."""

import numpy as np

from .console import Console
from .monitor import Stage


def dials_have_turned(console: Console) -> bool:
    """Whether the motors have moved the dials since they gave the sums on show."""
    return console.monitor.stage is Stage.MOTORS and any(steps.any() for steps in console.monitor.shown.moved.values())


def wipers(console: Console, bank: int) -> np.ndarray:
    """Where a bank's pointers stand at this moment."""
    positions = console.trainer.hardware.memory.positions[bank]
    if bank not in console.animation.moved or console.motion == 1:
        return positions
    return positions - console.animation.steps_to_go(bank, console.motion)


def wipers_seen(console: Console, bank: int) -> np.ndarray:
    """The wipers that gave the sums on show."""
    return console.trainer.hardware.memory.positions[bank] - console.monitor.shown.moved.get(bank, 0)


def bank_of(console: Console, a_unit: int) -> int:
    """The bank in which this A-unit's dial is on show."""
    fitted = console.trainer.hardware.memory.fitted[:, a_unit]
    if not fitted.any() or fitted[console.selection.bank]:
        return console.selection.bank
    return int(fitted.argmax())
