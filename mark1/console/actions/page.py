"""Going through a dropped page, mark by mark."""

from ...errors import TranslatedError
from ...i18n.language import _
from ..console import Console
from ..host_requests import Switch
from ..page import OpenPage
from . import inspect


def open_page(console: Console, page: OpenPage) -> None:
    console.set_page(page)
    console.selection.stop_inspecting()
    show_mark(console, 0)


def show_mark(console: Console, number: int) -> None:
    page = _page(console)
    page.turn_to(number)
    console.switches.turn_off(Switch.WEBCAM)
    console.show(page.light, page.mark.picture)
    if console.selection.r_unit is not None:  # WHY? stays open, and explains the new answer
        inspect.why(console)


def next_mark(console: Console, by: int = 1) -> None:
    """If something else is on the monitor, goes back to the mark that was there last."""
    number = _page(console).number
    show_mark(console, number + by if console.showing_a_mark else number)


def _page(console: Console) -> OpenPage:
    if console.page is None:
        raise TranslatedError(_("Drop a photograph of a page on the window first."))
    return console.page
