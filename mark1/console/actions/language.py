"""Choosing the language on the screen."""

from ...language import _
from ..console import Console
from ..dialogs import Menu, Option


def choose_language(console: Console) -> None:
    console.dialogs.open(Menu(_("Language"), "", [Option("English", console.redraw)]))
