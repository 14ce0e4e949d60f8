"""The keys that the console passes on to the lessons."""

from ...errors import Mark1Error
from ..console import Console


def open_menu(console: Console) -> None:
    if console.lesson_menu is None:
        raise Mark1Error("This panel has no lessons.")
    console.lesson_menu(console)


def next_step(console: Console) -> None:
    if console.lesson:
        console.lesson.next()


def hint(console: Console) -> None:
    if console.lesson:
        console.lesson.help()


def leave(console: Console) -> None:
    if console.lesson:
        console.lesson.leave()


def previous_step(console: Console) -> None:
    if console.lesson:
        console.lesson.previous()


def save_results(console: Console) -> None:
    if console.lesson:
        console.lesson.save_results()
