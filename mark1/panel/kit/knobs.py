"""Which knobs there are, and the words that stand under each."""

import math

from ...console.actions.edit import Setting
from ...console.wording import signed
from ...i18n.language import N_, _

SETTING_KNOBS = ("speed", "mode", "values", "a-threshold", "r-threshold")
FAULT_KNOBS = ("noise", "kill", "jam", "pull")
# Translators: these stand under small knobs, with room for eight letters. "correct" is short for "corrective".
SHORT_WORDS = {
    "corrective": N_("correct"),
    "forced": N_("forced"),
    "spontaneous": N_("spont."),
    "alpha": N_("alpha"),
    "beta": N_("beta"),
    "gamma": N_("gamma"),
}


def knob_reading(name: str, value: Setting) -> str:
    if isinstance(value, str):
        return _(SHORT_WORDS[value])
    match name, value:
        case "speed", 1:
            return _("motors")
        case "speed", math.inf:
            return _("flat out")
        case "speed", _:
            return f"×{value}"
        case "a-threshold", _:
            return f"θ = {value}"
        case "r-threshold", _:
            return signed(value)
        case _, 0:
            return _("off")
        case "noise", _:
            return f"{value:g}"
    return f"{value:.0%}"
