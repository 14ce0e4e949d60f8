"""The path of the unit under the pointer: from cells, along cords, through A-units, to sums."""

from typing import NamedTuple

import numpy as np

from ..hardware.retina import CELLS
from ..i18n.language import ngettext, number
from . import dial_readings
from .console import Console
from .monitor import Stage
from .narration import r_name
from .selection import Pointed


class SignalPath(NamedTuple):
    """Each array has a boolean for every part of its kind."""

    start: Pointed
    cells: np.ndarray
    wires: np.ndarray
    a_units: np.ndarray
    r_units: np.ndarray


def signal_path(console: Console) -> SignalPath | None:
    """A cell or an A-unit gives all that is wired to it. An R-unit gives only what is sending it a signal now."""
    pointed = console.selection.pointed
    if pointed is None:
        return None
    hardware = console.trainer.hardware
    units = {"S": CELLS, "A": hardware.association.units, "R": hardware.response.units}
    if pointed.number >= units[pointed.layer]:  # the pointer met the picture of an earlier machine
        return None
    board = hardware.plugboard
    shown = console.monitor.shown
    feeds = hardware.response.fitted[:, :-1]
    cells = np.zeros_like(shown.s_units)
    a_units = np.zeros_like(shown.a_units)
    r_units = np.zeros(len(feeds), bool)
    match pointed:
        case "S", cell:
            wires = board.s_unit == cell
            cells[cell] = True
            a_units[board.a_unit[wires]] = True
            r_units[:] = feeds[:, a_units].any(axis=1)
        case "A", unit:
            wires = board.a_unit == unit
            a_units[unit] = True
            if feeds[:, unit].any():
                r_units[dial_readings.bank_of(console, unit)] = True
        case _:
            r_units[pointed.number] = True
            if console.monitor.stage >= Stage.A_UNITS:
                a_units = feeds[pointed.number] & shown.a_units
            wires = a_units[board.a_unit] & shown.s_units[board.s_unit]
    cells[board.s_unit[wires]] = True
    return SignalPath(pointed, cells, wires, a_units, r_units)


def path_in_words(console: Console, path: SignalPath) -> str:
    unit = path.start.number
    count = int(path.a_units.sum())
    if path.start.layer == "S":
        words = ngettext("This cell is wired to {count} A-unit.", "This cell is wired to {count} A-units.", count)
        return words.format(count=number(count))
    if path.start.layer == "A":
        count = int(path.cells.sum())
        words = ngettext(
            "A-unit {unit} watches {count} cell. When it fires, its dial is added to the sum.",
            "A-unit {unit} watches {count} cells. When it fires, its dial is added to the sum.",
            count,
        )
        return words.format(unit=number(unit), count=number(count))
    words = ngettext(
        "{count} firing A-unit adds its dial to the sum of {name}.",
        "{count} firing A-units add their dials to the sum of {name}.",
        count,
    )
    return words.format(count=number(count), name=r_name(console, unit))
