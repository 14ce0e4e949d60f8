"""The tabletop's circuit, described once. The diagram, the list of parts and the netlist are all made from it."""

from enum import StrEnum
from typing import NamedTuple

from ...config.settings import CircuitSettings

SWITCHES = 16
KNOBS = SWITCHES + 1  # the last is the bias, which has no switch
METER_MICROAMPS = 50  # from the middle of its scale to either end
MICRO = 1e-6

# The nets that join many parts. A net is a set of ends that are wired together.
PLUS = "plus"
MINUS = "minus"
BUS = "r0"
GROUND = "0"


class Kind(StrEnum):
    BATTERY = "battery"
    POLE = "pole"  # one half of the power switch
    POTENTIOMETER = "potentiometer"
    SWITCH = "switch"
    RESISTOR = "resistor"
    METER = "meter"


class Component(NamedTuple):
    name: str
    kind: Kind
    nets: tuple[str, ...]  # of its ends. Where they differ, − comes before +, and a wiper is last
    value: float = 0  # in volts or ohms
    knob: int = 0  # the knob that it belongs to, counted from 0

    @property
    def marking(self) -> str:
        """Its value, as a shop gives it."""
        if self.kind is Kind.METER:
            return f"±{METER_MICROAMPS} µA"
        if self.kind is Kind.BATTERY:
            return f"{self.value:g} V"
        if not self.value:
            return ""
        return f"{self.value / 1e6:g} MΩ" if self.value >= 1e6 else f"{self.value / 1e3:g} kΩ"


class Purchase(NamedTuple):
    quantity: int
    names: str
    kind: Kind
    marking: str


def components(circuit: CircuitSettings) -> list[Component]:
    parts = [
        Component("B1", Kind.BATTERY, (GROUND, "battery_plus"), circuit.supply),
        Component("B2", Kind.BATTERY, ("battery_minus", GROUND), circuit.supply),
        Component("S17a", Kind.POLE, ("battery_plus", PLUS)),
        Component("S17b", Kind.POLE, ("battery_minus", MINUS)),
        Component("M1", Kind.METER, (GROUND, BUS), circuit.load),
    ]
    for knob in range(KNOBS):
        number = knob + 1
        wiper = f"wiper{number}"
        contact = f"contact{number}" if knob < SWITCHES else wiper
        parts.append(Component(f"P{number}", Kind.POTENTIOMETER, (MINUS, PLUS, wiper), circuit.potentiometer, knob))
        if knob < SWITCHES:
            parts.append(Component(f"S{number}", Kind.SWITCH, (wiper, contact), knob=knob))
        parts.append(Component(f"R{number}", Kind.RESISTOR, (contact, BUS), circuit.resistor, knob))
    return parts


def purchases(parts: list[Component]) -> list[Purchase]:
    """A line for each kind and value. The poles S17a and S17b are bought as one switch, S17."""
    lines = []
    for kind, marking in dict.fromkeys((part.kind, part.marking) for part in parts):
        alike = [part.name.rstrip("ab") for part in parts if (part.kind, part.marking) == (kind, marking)]
        names = list(dict.fromkeys(alike))
        span = f"{names[0]}–{names[-1]}" if len(names) > 1 else names[0]
        lines.append(Purchase(len(names), span, kind, marking))
    return lines
