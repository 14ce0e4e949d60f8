"""The numbers that a case gives apart from its settings, checked as they are asked for."""

import math
from dataclasses import dataclass

from ...errors import Mark1Error

OF_TWO_STIMULI = ("lit", "lost", "gained")
OF_THE_LEARNING_CURVE = ("stimuli", "units", "pa", "pc_same", "pc_other", "spread_same", "spread_other")
OF_RANDOM_STIMULI = ("responses", "feeds", "spread", "retinas")
OF_MINSKY_AND_PAPERT = ("cells", "counted", "wires", "span", "one_end")
OF_THE_WORKED_EXAMPLE = ("training", "stimulus", "response")
OF_NETWORKS = ("backpropagation", "passes", "fixed")
NAMES = (
    OF_TWO_STIMULI
    + OF_THE_LEARNING_CURVE
    + OF_RANDOM_STIMULI
    + OF_MINSKY_AND_PAPERT
    + OF_THE_WORKED_EXAMPLE
    + OF_NETWORKS
)


@dataclass(frozen=True)
class Given:
    numbers: dict[str, float]
    owner: str  # the study and the case, for messages

    def number(self, name: str, least: float = 0, most: float = math.inf, default: float | None = None) -> float:
        value = self.numbers.get(name, default)
        if value is None or not least <= value <= most:
            limits = f"of at least {least:,g}" if most == math.inf else f"from {least:,g} to {most:,g}"
            raise Mark1Error(f"{self.owner} needs '{name}' under 'given': a number {limits}.")
        return value

    def share(self, name: str) -> float:
        return self.number(name, 0, 1)

    def whole(self, name: str, least: int = 1, most: float = math.inf, default: int | None = None) -> int:
        value = self.number(name, least, most, default)
        if value != int(value):
            raise Mark1Error(f"{self.owner} needs a whole number for '{name}', not {value:g}.")
        return int(value)
