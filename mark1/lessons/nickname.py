"""The dialogs that ask for a nickname."""

from collections.abc import Callable
from functools import partial

from ..console.console import Console
from ..console.dialogs import Entry, Menu, Option
from ..console.student.records import LONGEST_NICKNAME
from ..i18n.language import _


def ask_for_nickname(console: Console, then: Callable[[], object]) -> None:
    console.logbook.stop_asking()
    answer = partial(_use_nickname, console, then)
    entry = Entry(_("Your nickname"), _("Use the same one each time."), answer, longest=LONGEST_NICKNAME)
    options = [
        Option(_("Type a nickname"), partial(console.dialogs.open, entry)),
        Option(_("Go on without one"), partial(answer, "")),
    ]
    reason = _("A nickname keeps your place and your answers apart from those of others who use this computer.")
    console.dialogs.open(Menu(_("Who is learning?"), reason, options))


def _use_nickname(console: Console, then: Callable[[], object], typed: str) -> None:
    before = console.logbook.nickname
    console.logbook.use_nickname(typed)
    if console.lesson and console.logbook.nickname != before:  # it was another student's
        console.end_lesson()
    then()
