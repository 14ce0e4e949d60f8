"""What the compiled twin can do. Whatever is not listed here takes the readable path.

So a new key or a new choice is safe by default. List it only when the twin has learned it, and
tests/test_compiled.py will then compare the two paths on it.
"""

import numpy as np

from ...config.experiment import flatten
from ...config.settings import Settings
from ...hardware.association import AssociationUnits
from ...hardware.mark1 import Mark1
from ...hardware.memory import Memory
from ...hardware.motors import Motors
from ...hardware.plugboard import Plugboard
from ...hardware.reinforcement import Reinforcement
from ...hardware.response import ResponseUnits

MOST_WIRES = 127  # to one A-unit, because its excitation is counted in one byte

# In the order of the constants in learning.py.
MODES = ("corrective", "forced", "spontaneous")
RULES = ("independent", "rival", "reward")
SYSTEMS = ("alpha", "beta", "gamma")

# These sections act before the A-units or between passes, in Python code that both paths share.
SHARED_SECTIONS = ("data", "camera", "retina", "rewiring")
CHOICES = {
    "plugboard.scheme": ("random", "poisson", "local", "direct"),
    "response.layout": ("source-sets", "rival-sets", "full"),
    "response.code": ("shortest", "one-each", "error-correcting"),
    "response.reading": ("exact", "nearest"),
    "response.compare": ("sums", "means"),
    "reinforcement.mode": MODES,
    "reinforcement.rule": RULES,
    "reinforcement.system": SYSTEMS,
    "training.order": ("random", "cyclic"),
}
ANY_VALUE = {
    "seed",
    *("plugboard.excitatory", "plugboard.inhibitory", "plugboard.window", "plugboard.fan_out", "plugboard.file"),
    "plugboard.own_wiring",
    *("association.units", "association.threshold", "association.pulled"),
    *("memory.travel", "memory.start_spread", "memory.step_seconds"),
    *("memory.speed_spread", "memory.backlash", "memory.jammed"),
    *("response.threshold", "response.bias", "response.units", "response.sources", "response.words"),
    *("reinforcement.pulse", "reinforcement.pulse_limit", "reinforcement.margin", "reinforcement.beta_total"),
    *("reinforcement.decay", "reinforcement.averaging"),
    *("training.epochs", "training.patience", "training.trainer_error"),
    *("training.jitter_shift", "training.jitter_rotation", "training.jitter_size", "training.jitter_bend"),
}
_DEFAULTS = flatten(Settings().model_dump())


def declares(key: str, value: object) -> bool:
    """A key that is not listed is accepted only at its default, which always means the old behaviour."""
    if key in CHOICES:
        return value in CHOICES[key]
    return key in ANY_VALUE or key.partition(".")[0] in SHARED_SECTIONS or value == _DEFAULTS[key]


def can_fire(hardware: Mark1) -> bool:
    """Whether the twin can tell which A-units fire."""
    own_parts = type(hardware.plugboard) is Plugboard and type(hardware.association) is AssociationUnits
    return own_parts and bool(np.bincount(hardware.plugboard.a_unit, minlength=1).max() <= MOST_WIRES)


def can_learn(settings: Settings, hardware: Mark1) -> bool:
    """Whether the twin can make whole trials."""
    rule = hardware.reinforcement
    parts = {Memory: hardware.memory, Motors: hardware.motors, ResponseUnits: hardware.response, Reinforcement: rule}
    return (
        type(hardware) is Mark1
        and all(declares(key, value) for key, value in flatten(settings.model_dump()).items())
        and all(type(part) is kind for kind, part in parts.items())
        and (rule.mode in MODES and rule.rule in RULES and rule.system in SYSTEMS)
        and _wipers_are_in_place(hardware.memory)
        and can_fire(hardware)
    )


def _wipers_are_in_place(memory: Memory) -> bool:
    """A script may have set a wiper beyond its end stop, or where no potentiometer is fitted."""
    wipers = memory.working if memory.parked else memory.positions
    return bool(np.abs(wipers).max(initial=0) <= memory.travel and not wipers[~memory.fitted].any())
