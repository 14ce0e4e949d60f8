"""The tabletop's circuit for ngspice, with its knobs and switches set."""

import numpy as np

from ..spice import OPEN_OHMS, analysis, resistor
from .components import BUS, MICRO, Component, Kind

CLOSED_OHMS = 0.01


def netlist(parts: list[Component], turns: np.ndarray, switches: np.ndarray) -> str:
    """Each of `turns` is a knob's position, from −1 to 1."""
    lines = [
        "The tabletop perceptron of kit.html, which we have not built",
        f"* A switch is a resistor, of {CLOSED_OHMS:g} ohms when it is on and {OPEN_OHMS:g} when it is off.",
        "* A potentiometer is the two resistors on either side of its wiper. v(microamps) is the meter's reading.",
        *(line for part in parts for line in _elements(part, turns, switches)),
        analysis([BUS, "microamps"]),
    ]
    return "\n".join(lines) + "\n"


def _elements(part: Component, turns: np.ndarray, switches: np.ndarray) -> list[str]:
    name = part.name
    low, high = part.nets[:2]
    match part.kind:
        case Kind.BATTERY:
            return [f"V{name} {high} {low} {part.value:g}"]
        case Kind.POLE:
            return [resistor(name, low, high, CLOSED_OHMS)]
        case Kind.SWITCH:
            return [resistor(name, low, high, CLOSED_OHMS if switches[part.knob] else OPEN_OHMS)]
        case Kind.RESISTOR:
            return [resistor(name, low, high, part.value)]
        case Kind.METER:
            needle = f"Eneedle microamps 0 {high} {low} {1 / part.value / MICRO:g}"
            return [resistor(name, low, high, part.value), needle]
        case Kind.POTENTIOMETER:
            wiper = part.nets[2]
            below = part.value * (1 + turns[part.knob]) / 2
            return [resistor(f"{name}a", low, wiper, below), resistor(f"{name}b", wiper, high, part.value - below)]
