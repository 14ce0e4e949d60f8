"""Following one cord through the plugboard's tangle."""

from ...hardware.retina import SIDE
from ...i18n.language import _, ngettext, number
from ..console import Console


def follow(console: Console, wire: int | None) -> None:
    """To follow the same cord again is to let it go."""
    if wire is None or wire == console.selection.cord:
        console.selection.stop_inspecting()
    else:
        _pick_up(console, wire)


def follow_next(console: Console, by: int = 1) -> None:
    """Goes through the cords in order, and so through those of one A-unit after another."""
    count = len(console.trainer.hardware.plugboard)
    followed = console.selection.cord
    if count:
        _pick_up(console, 0 if followed is None else (followed + by) % count)


def in_words(console: Console, wire: int) -> str:
    cell, unit, sign = console.trainer.hardware.plugboard[wire]
    row, column = divmod(cell, SIDE)
    if sign > 0:
        words = _("This cord runs from the cell in row {row}, column {column} to A-unit {unit}, and counts for it.")
    else:
        words = _("This cord runs from the cell in row {row}, column {column} to A-unit {unit}, and counts against it.")
    return words.format(row=row + 1, column=column + 1, unit=number(unit))


def some_of(drawn: int, count: int) -> str:
    words = ngettext("{drawn} of {count} cord", "{drawn} of {count} cords", count)
    return words.format(drawn=number(drawn), count=number(count))


def _pick_up(console: Console, wire: int) -> None:
    console.selection.follow_cord(wire, console.trainer.hardware.plugboard[wire].a_unit)
    console.say(in_words(console, wire))
