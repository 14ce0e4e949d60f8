"""Keys that have no effect under the other settings, and the warning that says why."""

import warnings
from collections.abc import Iterable

from .experiment import are_patterns
from .settings import Settings

FIGURE_KEYS = [
    f"data.{name}"
    for name in ("figures", "count", "typefaces", "size", "size_spread", "shift", "rotation", "noise", "outline")
]
CIRCUIT_KEYS = [
    f"circuit.{name}" for name in ("bus", "off_centre", "potentiometer", "tolerance", "load", "offset", "lux")
]
LAYOUTS_OF_KEY = {
    **{f"response.{name}": ["source-sets", "halves"] for name in ("units", "code", "words", "reading")},
    "response.sources": ["source-sets", "halves", "rival-sets"],
    "response.compare": ["rival-sets", "halves"],
}
ONLY_FOR_DELTA = ("reinforcement.rate", "response.level")
NOT_FOR_DELTA = ("reinforcement.pulse", "reinforcement.margin", "reinforcement.system", "reinforcement.beta_total")


def warn_of_idle_keys(settings: Settings, keys: Iterable[str]) -> None:
    """It is easy to take `data.noise` for something that is done to one's own pictures."""
    first_key_for: dict[str, str] = {}
    for key in keys:
        if reason := _why_idle(settings, key):
            first_key_for.setdefault(reason, key)
    for reason, key in first_key_for.items():
        warnings.warn(f"{key} has no effect {reason}", stacklevel=3)


def _why_idle(settings: Settings, key: str) -> str | None:
    """The words that follow 'has no effect', if the key has none."""
    data = settings.data
    layout = settings.response.layout
    aims_at_levels = settings.by_delta or settings.reinforcement.own_rule
    if key in FIGURE_KEYS and (data.path or data.source != "figures"):
        return (
            "here, as it only shapes generated figures. "
            "For other pictures see data.limit, data.classes, retina.noise and training.jitter_shift."
        )
    if key in FIGURE_KEYS and key != "data.figures" and are_patterns(data.figures):
        return "here, as patterns of switches are shown as stated."
    if key in LAYOUTS_OF_KEY and layout not in LAYOUTS_OF_KEY[key]:
        return f"in the layout '{layout}'. Set response.layout to '{LAYOUTS_OF_KEY[key][0]}'."
    if key in NOT_FOR_DELTA and settings.by_delta:
        return "on the rule 'delta'. See reinforcement.rate."
    if key in ONLY_FOR_DELTA and not aims_at_levels:
        return "on this rule. Set reinforcement.rule to 'delta'."
    if key in CIRCUIT_KEYS and not settings.circuit.enabled:
        return "on ideal sums. Set circuit.enabled to true."
    return None
