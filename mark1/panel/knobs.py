"""Which knobs there are, and the words that stand under each."""

import math

from ..console.actions.edit import Setting
from ..console.wording import signed

SETTING_KNOBS = ("speed", "mode", "values", "a-threshold", "r-threshold")
FAULT_KNOBS = ("noise", "kill", "jam", "pull")
SHORT_WORDS = {"corrective": "correct", "spontaneous": "spont."}


def knob_reading(name: str, value: Setting) -> str:
    if isinstance(value, str):
        return SHORT_WORDS.get(value, value)
    match name, value:
        case "speed", 1:
            return "motors"
        case "speed", math.inf:
            return "flat out"
        case "speed", _:
            return f"×{value}"
        case "a-threshold", _:
            return f"θ = {value}"
        case "r-threshold", _:
            return signed(value)
        case _, 0:
            return "off"
        case "noise", _:
            return f"{value:g}"
    return f"{value:.0%}"
