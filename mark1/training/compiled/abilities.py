"""What the compiled twin can do. Any other machine takes the readable path.

So a new fault, a new choice, or a key that no part declares is safe. Once the twin has learned it, say so, and the
tests will compare the two paths on it.
"""

import numpy as np

from ...answering.wire_tables import can_fire
from ...config.experiment import flatten
from ...config.settings import Settings
from ...hardware.mark1 import Mark1
from ...hardware.memory import Memory
from ...hardware.motors import Motors
from ...hardware.reinforcement import Reinforcement
from ...hardware.response import ResponseUnits
from ...hardware.state import DECLARED, FAULTS, has_uncompiled_fault

# In the order of the constants in learning.py.
MODES = ("corrective", "forced", "spontaneous")
RULES = ("independent", "rival", "reward")
SYSTEMS = ("alpha", "beta", "gamma")

# These act when the machine is built, before the retina or between passes, in Python code that both paths share.
SHARED_SECTIONS = ("seed", "data", "camera", "plugboard", "training", "rewiring")
SHARED_KEYS = (
    "circuit.bus",
    "response.bias",
    "response.units",
    "response.sources",
    "response.code",
    "response.words",
    "response.reading",
    "reinforcement.averaging",
)
CHOICES = {
    "response.layout": ("source-sets", "halves", "rival-sets", "full"),
    "response.compare": ("sums", "means"),
    "circuit.enabled": (False,),
    "reinforcement.mode": MODES,
    "reinforcement.rule": RULES,
    "reinforcement.system": SYSTEMS,
    "reinforcement.own_rule": (None,),
    "reinforcement.own_system": (None,),
    "memory.own_motor": (None,),
    "memory.own_potentiometer": (None,),
}


def declares(key: str, value: object) -> bool:
    """Whether the twin can do this setting."""
    if key in CHOICES:
        return value in CHOICES[key]
    if key in FAULTS:
        return FAULTS[key].compiled or not value
    shared = key in SHARED_KEYS or key.partition(".")[0] in SHARED_SECTIONS
    return shared or any(each.key == key for each in DECLARED)


def can_learn(settings: Settings, hardware: Mark1) -> bool:
    """Whether the twin can make whole trials."""
    rule = hardware.reinforcement
    parts = {Memory: hardware.memory, Motors: hardware.motors, ResponseUnits: hardware.response, Reinforcement: rule}
    return (
        type(hardware) is Mark1
        and all(declares(key, value) for key, value in flatten(settings.model_dump()).items())
        and all(type(part) is kind for kind, part in parts.items())
        and (rule.mode in MODES and rule.rule in RULES and rule.system in SYSTEMS)
        and not hardware.circuit.enabled
        and not has_uncompiled_fault(hardware)
        and _wipers_are_in_place(hardware.memory)
        and can_fire(hardware)
    )


def _wipers_are_in_place(memory: Memory) -> bool:
    """A script may have set a wiper beyond its end stop, or where no potentiometer is fitted."""
    wipers = memory.trained
    return bool(np.abs(wipers).max(initial=0) <= memory.travel and not wipers[~memory.fitted].any())
