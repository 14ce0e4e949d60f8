"""The A-units: each fires when excitation minus inhibition reaches the threshold θ."""

import numpy as np

from .chance import Chance
from .declarations import drawn_fault, fixed, knob


class AssociationUnits:
    declared = (
        fixed("association.units"),
        knob("association.threshold"),
        drawn_fault("association.pulled", "pulled", compiled=True),
    )

    def __init__(self, units: int, *, threshold: int = 1, pulled: float = 0.0, seed: int = 0) -> None:
        self._units = units
        self.threshold = threshold
        self.pulled = Chance(seed, "pulled units").pick(pulled, units)  # out of their sockets

    @property
    def units(self) -> int:
        return self._units

    def fire(self, net_input: np.ndarray) -> np.ndarray:
        return (net_input >= self.threshold) & ~self.pulled
