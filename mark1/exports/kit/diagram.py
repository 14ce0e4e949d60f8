"""Lays out the circuit diagram, in millimetres. The parts are given places, and the wires follow from their nets.

The symbols themselves are in assets/templates/kit_diagram.html.
"""

from collections import defaultdict
from typing import NamedTuple

from .components import BUS, GROUND, MINUS, PLUS, Component, Kind

Point = tuple[int, int]

ENDS = ((-8, 0), (8, 0), (0, 5))  # of a symbol that lies flat, from its middle. The third is a wiper
UPRIGHT = (Kind.POLE, Kind.METER)  # these are turned clockwise, so that their first end is on top

# A net of many ends is drawn as one long wire, a rail, with a branch to each end.
RAILS_ACROSS = {MINUS: 62, PLUS: 102, BUS: 174}
GROUND_RAIL_DOWN = 3

PLACES = {"B2": (74, 14), "B1": (90, 14), "S17b": (62, 26), "S17a": (102, 26), "M1": (174, 22)}
FIRST_ROW = {Kind.POTENTIOMETER: (82, 42), Kind.SWITCH: (122, 47), Kind.RESISTOR: (152, 47)}  # each knob has a row
ROW_HEIGHT = 12


class Diagram(NamedTuple):
    symbols: list[tuple[Component, Point, bool]]  # each with its middle, and whether it is upright
    wires: list[list[Point]]
    dots: list[Point]  # where three or more lines meet


def diagram(parts: list[Component]) -> Diagram:
    drawn = Diagram([(part, _place(part), part.kind in UPRIGHT) for part in parts], [], [])
    ends_of: dict[str, list[Point]] = defaultdict(list)
    for part, (x, y), upright in drawn.symbols:
        for net, (across, down) in zip(part.nets, ENDS):
            ends_of[net].append((x - down, y + across) if upright else (x + across, y + down))

    for net, ends in ends_of.items():
        if net in RAILS_ACROSS:
            _add_rail(drawn, {end: (RAILS_ACROSS[net], end[1]) for end in ends})
        elif net == GROUND:
            _add_rail(drawn, {end: (end[0], GROUND_RAIL_DOWN) for end in ends})
            drawn.dots.extend({end for end in ends if ends.count(end) > 1})  # the batteries touch end to end
        else:
            start, end = ends
            corner = end[0], start[1]
            drawn.wires.append([start, corner, end])
    return drawn


def _place(part: Component) -> Point:
    if part.name in PLACES:
        return PLACES[part.name]
    x, y = FIRST_ROW[part.kind]
    return x, y + ROW_HEIGHT * part.knob


def _add_rail(drawn: Diagram, joints: dict[Point, Point]) -> None:
    """`joints` gives, for each end, the place where its branch meets the rail."""
    first, *between, last = sorted(joints.values())
    drawn.wires.append([first, last])
    drawn.wires.extend([end, joint] for end, joint in joints.items() if end != joint)
    drawn.dots.extend(between)
