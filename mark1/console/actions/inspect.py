"""Asking why: choosing a unit to inspect, and paging through banks, dials and classes."""

from ..console import Console
from ..host import Switch


def choose_a_unit(console: Console, unit: int) -> None:
    console.selection.choose_a_unit(unit)


def next_a_unit(console: Console, by: int = 1) -> None:
    units = console.trainer.hardware.association.units
    chosen = console.selection.a_unit
    choose_a_unit(console, 0 if chosen is None else (chosen + by) % units)


def choose_r_unit(console: Console, unit: int) -> None:
    console.selection.choose_r_unit(unit)


def next_r_unit(console: Console, by: int = 1) -> None:
    units = console.trainer.hardware.response.units
    chosen = console.selection.r_unit
    if units:
        choose_r_unit(console, console.selection.bank if chosen is None else (chosen + by) % units)


def why(console: Console) -> None:
    """Inspects the R-unit that decided the answer: the winner, or the one nearest to switching."""
    response = console.trainer.hardware.response
    if not response.units:
        return
    sums = console.monitor.shown.sums
    deciding = sums.argmax() if response.full else abs(sums - response.threshold).argmin()
    console.playback.pause()
    choose_r_unit(console, int(deciding))


def next_bank(console: Console, by: int = 1) -> None:
    banks = max(1, console.trainer.hardware.response.units)
    console.selection.show_bank((console.selection.bank + by) % banks)


def turn_dial_page(console: Console, by: int = 1) -> None:
    console.selection.turn_dial_page(by, console.trainer.hardware.association.units)


def turn_class_page(console: Console, by: int = 1) -> None:
    console.selection.turn_class_page(by)


def close(console: Console) -> None:
    """Closes whatever is open. If nothing is, puts the page away, or else leaves the full screen."""
    something_is_open = console.dialogs.current or Switch.HELP in console.switches or console.selection.inspecting
    if console.page and not something_is_open:
        console.set_page(None)
    elif not something_is_open and not console.kiosk:
        console.switches.turn_off(Switch.FULLSCREEN)
    console.dialogs.close()
    console.selection.stop_inspecting()
    console.switches.turn_off(Switch.HELP)
