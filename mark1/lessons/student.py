"""The dialogs that ask for a nickname, and the saving of a student's results."""

from collections.abc import Callable
from functools import partial

from ..console.console import Console
from ..console.dialogs import Entry, Menu, Option
from ..console.messages import Kind
from ..data.class_folders import safe_name
from ..errors import TranslatedError
from ..files.storage import unused, write_text
from ..i18n.language import _
from .logbook import logbook_at
from .results import LONGEST_NICKNAME


def ask_for_nickname(console: Console, then: Callable[[], object]) -> None:
    logbook_at(console).stop_asking()
    answer = partial(_use_nickname, console, then)
    entry = Entry(_("Your nickname"), _("Use the same one each time."), answer, longest=LONGEST_NICKNAME)
    options = [
        Option(_("Type a nickname"), partial(console.dialogs.open, entry)),
        Option(_("Go on without one"), partial(answer, "")),
    ]
    reason = _("A nickname keeps your place and your answers apart from those of others who use this computer.")
    console.dialogs.open(Menu(_("Who is learning?"), reason, options))


def save_results(console: Console) -> None:
    results = logbook_at(console).results
    if console.kiosk or not results.lessons:
        raise TranslatedError(_("There are no results to save yet."))
    stem = safe_name(f"results {results.nickname}".strip().replace(" ", "-"))
    path = unused(console.folder / f"{stem}.json")
    write_text(path, results.to_json())
    console.say(_("Saved your results as {path}.").format(path=path), Kind.SAVED)


def _use_nickname(console: Console, then: Callable[[], object], typed: str) -> None:
    sitting = logbook_at(console)
    before = sitting.nickname
    sitting.use_nickname(typed)
    if console.lesson and sitting.nickname != before:  # it was another student's
        console.lesson.leave()
    then()
