"""Opening one A-unit close up, going on to another, and moving the probe."""

from .. import navigation
from ..console import Console
from ..probe_points import Node, ProbePoint, probe_points
from ..views import ViewName


def open_dial(console: Console, column: int, bank: int | None = None) -> None:
    """`column` is an A-unit's number, or the one after the last for the bias."""
    console.selection.choose_dial(column, console.trainer.hardware.association.units)
    if bank is not None:
        console.selection.show_bank(bank)
    navigation.open_view(console, ViewName.UNIT)


def open_or_leave(console: Console) -> None:
    navigation.open_view(console, console.views.before_close_up if console.is_close_up else ViewName.UNIT)


def next_dial(console: Console, by: int = 1) -> None:
    hardware = console.trainer.hardware
    has_bias = bool(hardware.memory.fitted[:, -1].any())
    open_dial(console, (console.selection.dial + by) % (hardware.association.units + has_bias))


def probed(console: Console) -> ProbePoint:
    """Where the probe stands. It goes to the wiper if this unit lacks the cord that it was on."""
    point = console.selection.probe
    return point if point in _points(console) else ProbePoint(Node.WIPER)


def place_probe(console: Console, point: ProbePoint) -> None:
    console.selection.place_probe(point)


def move_probe(console: Console, by: int = 1) -> None:
    points = _points(console)
    place_probe(console, points[(points.index(probed(console)) + by) % len(points)])


def _points(console: Console) -> list[ProbePoint]:
    return probe_points(len(console.trainer.hardware.plugboard.wires_to(console.selection.dial)))
