"""The compiled twin of the hardware, for many trials at once. `hardware/` is the definition.

Starting the compiler costs seconds, so work stays on the readable path until that has cost as much.
"""

import sys

import numpy as np

from ...hardware.mark1 import Mark1

WORTH_SECONDS = 3.0
_spent = 0.0  # estimated seconds that this process has given to the readable path


def can_fire(hardware: Mark1) -> bool:
    """Excitation is counted in one byte."""
    return bool(np.bincount(hardware.plugboard.a_unit, minlength=1).max() <= 127)


def can_learn(hardware: Mark1) -> bool:
    return can_fire(hardware) and not hardware.motors.stall


def trial_seconds(hardware: Mark1) -> float:
    """Roughly what one trial costs on the readable path."""
    return 25e-6 + 5e-9 * len(hardware.plugboard) + 2e-9 * hardware.memory.positions.size


def worth_it(seconds: float) -> bool:
    """Whether to compile for work that would take this long. If not, the time is noted as spent."""
    global _spent
    if f"{__name__}.kernels" in sys.modules or _spent + seconds > WORTH_SECONDS:
        return True
    _spent += seconds
    return False
