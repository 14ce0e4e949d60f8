"""Asking why: choosing a unit to inspect, zooming, and paging through banks, dials and classes."""

from functools import partial

from ...i18n.language import _
from ..console import Console
from ..dialogs import Menu, Option
from ..host_requests import Switch
from ..plates import CABINETS


def choose_a_unit(console: Console, unit: int) -> None:
    console.selection.choose_a_unit(unit)


def next_a_unit(console: Console, by: int = 1) -> None:
    units = console.trainer.hardware.association.units
    chosen = console.selection.a_unit
    choose_a_unit(console, 0 if chosen is None else (chosen + by) % units)


def choose_r_unit(console: Console, unit: int) -> None:
    console.selection.choose_r_unit(unit)


def next_r_unit(console: Console, by: int = 1) -> None:
    chosen = console.selection.r_unit
    if units := console.trainer.hardware.response.units:
        choose_r_unit(console, console.selection.bank if chosen is None else (chosen + by) % units)


def why(console: Console) -> None:
    """Inspects the R-unit that decided the answer: the winner, or the one nearest to switching."""
    response = console.trainer.hardware.response
    if not response.units:
        return
    sums = console.monitor.shown.sums
    deciding = sums.argmax() if response.strongest_wins else abs(response.leads(sums)).argmin()
    console.playback.pause()
    choose_r_unit(console, int(deciding))


def next_bank(console: Console, by: int = 1) -> None:
    banks = max(1, console.trainer.hardware.response.units)
    console.selection.show_bank((console.selection.bank + by) % banks)


def turn_dial_page(console: Console, by: int = 1) -> None:
    console.selection.turn_dial_page(by, console.trainer.hardware.association.units)


def turn_class_page(console: Console, by: int = 1) -> None:
    console.selection.turn_class_page(by)


def zoom_to(console: Console, cabinet: str | None) -> None:
    """None brings all the cabinets back."""
    console.selection.zoom_to(cabinet)


def next_zoom(console: Console, by: int = 1) -> None:
    ring = [None, *CABINETS]
    zoom_to(console, ring[(ring.index(console.selection.zoomed) + by) % len(ring)])


def choose_zoom(console: Console) -> None:
    options = [
        Option(_(plate.name), partial(zoom_to, console, name), _(plate.term)) for name, plate in CABINETS.items()
    ]
    console.dialogs.open(Menu(_("Zoom"), _("Which cabinet should fill the window?"), options))


def close(console: Console) -> None:
    """Closes whatever is open. If nothing is, ends the zoom, or else puts the page away."""
    if not _something_is_open(console):
        if console.selection.zoomed:
            zoom_to(console, None)
        else:
            console.set_page(None)
    console.dialogs.close()
    console.selection.stop_inspecting()
    console.switches.turn_off(Switch.HELP)


def escape(console: Console) -> None:
    """The Esc key closes, and with nothing left to close it leaves the full screen."""
    if _something_is_open(console) or console.selection.zoomed or console.page:
        close(console)
    elif not console.kiosk:
        console.switches.turn_off(Switch.FULLSCREEN)


def _something_is_open(console: Console) -> bool:
    selection = console.selection
    is_looking_closely = selection.inspecting or selection.cord is not None
    return bool(console.dialogs.current) or Switch.HELP in console.switches or is_looking_closely
