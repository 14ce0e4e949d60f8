"""The A-units: each fires when excitation minus inhibition reaches the threshold θ."""

from dataclasses import dataclass

import numpy as np

from .chance import Chance
from .declarations import Part, drawn_fault, fixed, knob


@dataclass(eq=False, kw_only=True)
class AssociationUnits(Part):
    units: int = fixed("association.units")
    threshold: int = knob("association.threshold", 1)
    pulled_share: float = drawn_fault("association.pulled", "pulled", compiled=True)

    def __post_init__(self) -> None:
        self.pulled = Chance(self.seed, "pulled units").pick(self.pulled_share, self.units)  # out of their sockets

    def fire(self, net_input: np.ndarray) -> np.ndarray:
        return (net_input >= self.threshold) & ~self.pulled
