"""The keys of the lessons."""

from ...data.class_folders import safe_name
from ...errors import Mark1Error, TranslatedError
from ...files.storage import unused, write_text
from ...i18n.language import _
from .. import navigation
from ..console import Console
from ..messages import Kind
from .files import where

DEMONSTRATION = "june-1960"


def open_menu(console: Console) -> None:
    _open(console, None)


def open_demonstration(console: Console) -> None:
    _open(console, DEMONSTRATION)


def go_on_to_the_story(console: Console) -> None:
    navigation.end_lesson(console)
    console.dialogs.open_story()


def _open(console: Console, name: str | None) -> None:
    if console.lesson_menu is None:
        raise Mark1Error("This panel has no lessons.")
    console.lesson_menu(console, name)


def save_results(console: Console) -> None:
    results = console.logbook.results
    if console.kiosk or not results.lessons:
        raise TranslatedError(_("There are no results to save yet."))
    stem = safe_name(f"results {results.nickname}".strip().replace(" ", "-"))
    path = unused(console.folder / f"{stem}.json")
    write_text(path, results.to_json())
    console.say(_("Saved your results as {path}.").format(path=where(console, path)), Kind.SAVED)
