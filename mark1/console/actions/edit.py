"""Reaching into the machine: dials, cords and knobs."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from ...errors import TranslatedError
from ...hardware.plugboard import Plugboard
from ...i18n.language import N_, _
from .. import dial_readings
from ..console import Console

Setting = float | str  # where a knob can stand
DIALS_ARE_BACK = N_("The dials that you turned are back where they stood.")


def turn_dial(console: Console, by: int = 1, column: int | None = None, bank: int | None = None) -> None:
    """Turns a dial by hand: the chosen A-unit's, unless another column of the rack is named."""
    memory = console.trainer.hardware.memory
    if column is None:
        column = _chosen_a_unit(console)
    if not len(memory.positions):
        raise TranslatedError(_("There are no dials until there is a class."))
    if bank is None:
        bank = dial_readings.bank_of(console, column)
    if not console.history.last_move_was(DIALS_ARE_BACK):  # a drag is many turns, and BACK undoes them together
        console.history.before_change(console.trainer, DIALS_ARE_BACK)
    with console.editing(wipers_only=True):
        memory.turn_by_hand(bank, column, int(memory.positions[bank, column]) + by)
    console.mark_unsaved()


def move_cord(console: Console, wire: int, cell: int) -> None:
    with _patching(console) as board:
        board.move(wire, cell)


def plug_cord(console: Console, cell: int) -> None:
    with _patching(console) as board:
        board.plug(cell, _chosen_a_unit(console), 1)


def reverse_cord(console: Console, wire: int | None = None) -> None:
    with _patching(console) as board:
        board.reverse(_last_cord(console) if wire is None else wire)


def cut_cord(console: Console, wire: int | None = None) -> None:
    with _patching(console) as board:
        board.cut(_last_cord(console) if wire is None else wire)


def rewire(console: Console) -> None:
    settings = console.trainer.settings
    if settings.direct and not console.unsaved:
        raise TranslatedError(_("Direct wiring has one wire for each cell, so there is nothing to shuffle."))
    with console.undoable(N_("The old wires are back.")):
        adjust(console, {"seed": (settings.seed + 1) % 2**63, "plugboard.file": None, "plugboard.own_wiring": None})
    console.say(_("Rewired from a new random list. The dials were set for the old wires: ZERO, then RUN."))


def adjust(console: Console, changes: Mapping[str, object]) -> None:
    board = console.trainer.hardware.plugboard
    with console.editing():
        console.trainer.adjust(changes, may_rewire=True)
    if console.trainer.hardware.plugboard is not board:
        console.note_rewiring()


def setting(console: Console, key: str) -> Setting:
    section, name = key.split(".")
    return getattr(getattr(console.trainer.settings, section), name)


def turn_setting(console: Console, key: str, stops: Sequence[Setting], by: int) -> None:
    """Moves a knob to its next stop. One that chooses between names goes round."""
    _refuse_if_unused(console, key)
    now = setting(console, key)
    if isinstance(now, str):
        adjust(console, {key: stops[(stops.index(now) + by) % len(stops)]})
        return
    ahead = [stop for stop in stops if (float(stop) - now) * by > 0]
    if ahead:
        adjust(console, {key: ahead[0] if by > 0 else ahead[-1]})


def _refuse_if_unused(console: Console, key: str) -> None:
    """Says why, if this setting plays no part in this machine."""
    settings = console.trainer.settings
    if key == "association.threshold" and settings.direct:
        raise TranslatedError(_("With direct wiring each A-unit copies one cell, so θ stays 1."))
    if key == "response.threshold" and settings.response.has_meter:
        raise TranslatedError(_("In this machine the nearest level wins, so the R-units' threshold plays no part."))
    if key == "reinforcement.system" and settings.by_delta:
        raise TranslatedError(_("Under the delta rule the active dials share the error, so there is no value system."))
    uses_threshold = settings.reinforcement.rule == "independent" or settings.response.layout == "source-sets"
    if key == "response.threshold" and not uses_threshold:
        raise TranslatedError(_("In this machine the largest sum wins, so the R-units' threshold plays no part."))
    if key == "reinforcement.system" and settings.reinforcement.own_system:
        raise TranslatedError(_("This machine has a value system of your own."))


def _chosen_a_unit(console: Console) -> int:
    if console.is_close_up:
        return console.selection.dial
    if console.selection.a_unit is None:
        raise TranslatedError(_("Click a dial first, to choose its A-unit."))
    return console.selection.a_unit


def _last_cord(console: Console) -> int:
    wires = console.trainer.hardware.plugboard.wires_to(_chosen_a_unit(console))
    if not len(wires):
        raise TranslatedError(_("This A-unit has no cords left. Click an S jack to plug one in."))
    return int(wires[-1])


@contextmanager
def _patching(console: Console) -> Iterator[Plugboard]:
    with console.undoable(N_("The cord is back where it was.")):
        yield console.trainer.hardware.plugboard
    console.note_rewiring()
    console.mark_unsaved()
