"""Choosing the language on the screen."""

from functools import partial

from ...i18n import catalogues, language
from ...i18n.language import _
from ..console import Console
from ..dialogs import Menu, Option


def choose_language(console: Console) -> None:
    chosen_by_curator = console.exhibit.languages
    languages = [each for each in catalogues.available() if each.code in chosen_by_curator or not chosen_by_curator]
    options = [Option(each.name, partial(set_language, console, each.code), each.credit) for each in languages]
    in_use = next((place for place, each in enumerate(languages) if each.code == language.current()), 0)
    console.dialogs.open(Menu(_("Language"), "", options, cursor=in_use))


def set_language(console: Console, code: str) -> None:
    catalogues.choose(code)
    console.messages.clear()  # it is in the language before
    console.redraw()
