"""The places on one A-unit's way where the close-up's probe can stand."""

from enum import StrEnum
from typing import NamedTuple


class Node(StrEnum):
    """In the order of the signal. The value is what a lesson calls it."""

    CELL = "photocell"
    CORD = "cord"
    COIL = "coil"
    HIGH = "plus"
    LOW = "minus"
    WIPER = "wiper"
    RESISTOR = "resistor"
    BUS = "bus"
    OUTPUT = "output"
    REFERENCE = "reference"


OF_EACH_CORD = (Node.CELL, Node.CORD)


class ProbePoint(NamedTuple):
    node: Node
    cord: int = 0  # which of the unit's cords, for a photocell or a cord


def probe_points(cords: int) -> list[ProbePoint]:
    """All the points of a unit that has this many cords."""
    on_cords = [ProbePoint(node, cord) for cord in range(cords) for node in OF_EACH_CORD]
    return on_cords + [ProbePoint(node) for node in Node if node not in OF_EACH_CORD]
