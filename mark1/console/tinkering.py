"""Asking why, and reaching into the machine: units, dials, cords and knobs."""

from collections.abc import Callable, Sequence
from typing import Any

from ..config.experiment import flatten
from ..errors import Mark1Error
from ..hardware.plugboard import Plugboard
from .console import Console

DIAL_PAGE = 512


def choose_a_unit(console: Console, unit: int) -> None:
    console.a_unit, console.r_unit, console.dial_page = unit, None, unit // DIAL_PAGE


def next_a_unit(console: Console, by: int = 1) -> None:
    units = console.trainer.hardware.association.units
    choose_a_unit(console, 0 if console.a_unit is None else (console.a_unit + by) % units)


def choose_r_unit(console: Console, unit: int) -> None:
    console.a_unit, console.r_unit, console.bank = None, unit, unit


def next_r_unit(console: Console, by: int = 1) -> None:
    if units := console.trainer.hardware.response.units:
        choose_r_unit(console, console.bank if console.r_unit is None else (console.r_unit + by) % units)


def why(console: Console) -> None:
    """Inspects the R-unit that decided the answer: the winner, or the one nearest to switching."""
    response, sums = console.trainer.hardware.response, console.shown.sums
    if response.units:
        console.running = False
        choose_r_unit(console, int(sums.argmax() if response.full else abs(sums - response.threshold).argmin()))


def next_bank(console: Console, by: int = 1) -> None:
    console.bank = (console.bank + by) % max(1, console.trainer.hardware.response.units)
    console.r_unit = None if console.r_unit is None else console.bank


def turn_dial_page(console: Console, by: int = 1) -> None:
    console.dial_page = (console.dial_page + by) % -(-console.trainer.hardware.association.units // DIAL_PAGE)


def turn_dial(console: Console, by: int = 1, column: int | None = None, bank: int | None = None) -> None:
    """Turns a dial by hand: the chosen A-unit's, unless another column of the rack is named."""
    memory = console.trainer.hardware.memory
    column = _chosen(console) if column is None else column
    if not len(memory.positions):
        raise Mark1Error("There are no dials until there is a class.")
    bank = console.bank_of(column) if bank is None else bank
    console.unsaved = True
    with console.editing(wipers_only=True):
        memory.turn_by_hand(bank, column, int(memory.positions[bank, column]) + by)


def move_cord(console: Console, wire: int, cell: int) -> None:
    _patch(console, lambda board: board.move(wire, cell))


def plug_cord(console: Console, cell: int) -> None:
    unit = _chosen(console)
    _patch(console, lambda board: board.plug(cell, unit, 1))


def reverse_cord(console: Console, wire: int | None = None) -> None:
    chosen = _last_cord(console) if wire is None else wire
    _patch(console, lambda board: board.reverse(chosen))


def cut_cord(console: Console, wire: int | None = None) -> None:
    chosen = _last_cord(console) if wire is None else wire
    _patch(console, lambda board: board.cut(chosen))


def rewire(console: Console) -> None:
    if console.trainer.settings.direct and not console.unsaved:
        raise Mark1Error("Direct wiring has one wire for each cell, so there is nothing to shuffle.")
    adjust(console, {"seed": (console.trainer.settings.seed + 1) % 2**63, "plugboard.file": None})
    console.say("Rewired from a new random list. The dials were set for the old wires: ZERO, then RUN.")


def adjust(console: Console, changes: dict[str, Any]) -> None:
    board = console.trainer.hardware.plugboard
    with console.editing():
        console.trainer.adjust(changes)
    console.wiring_version += console.trainer.hardware.plugboard is not board


def setting(console: Console, key: str) -> Any:
    section, name = key.split(".")
    return getattr(getattr(console.trainer.settings, section), name)


def turn_setting(console: Console, key: str, stops: Sequence[Any], by: int) -> None:
    """Moves a knob to its next stop. One that chooses between names goes round."""
    now = flatten(console.trainer.settings.model_dump())[key]
    if key == "association.threshold" and console.trainer.settings.direct:
        raise Mark1Error("With direct wiring each A-unit copies one cell, so θ stays 1.")
    if key == "response.threshold" and console.trainer.settings.reinforcement.rule == "rival":
        raise Mark1Error("In this machine the largest sum wins, so the R-units' threshold plays no part.")
    if isinstance(now, str):
        adjust(console, {key: stops[(stops.index(now) + by) % len(stops)]})
    elif beyond := [stop for stop in stops if (stop - now) * by > 0]:
        adjust(console, {key: beyond[0 if by > 0 else -1]})


def _chosen(console: Console) -> int:
    if console.a_unit is None:
        raise Mark1Error("Click a dial first, to choose its A-unit.")
    return console.a_unit


def _last_cord(console: Console) -> int:
    wires = console.trainer.hardware.plugboard.wires_to(_chosen(console))
    if not len(wires):
        raise Mark1Error("This A-unit has no cords left. Click an S jack to plug one in.")
    return int(wires[-1])


def _patch(console: Console, change: Callable[[Plugboard], None]) -> None:
    with console.editing():
        try:
            change(console.trainer.hardware.plugboard)
        except (ValueError, IndexError) as error:
            raise Mark1Error(f"That cord cannot go there: {error}.") from None
    console.wiring_version, console.unsaved = console.wiring_version + 1, True
