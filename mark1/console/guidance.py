"""What a lesson in the room says of the letter on the board, and which of its keys it points out."""

from ..i18n.language import _, class_name
from .console import Console


def letter_on_board(console: Console) -> str | None:
    letter = console.room.letter
    return None if letter is None else console.trainer.classes[letter]


def is_misread(console: Console) -> bool:
    """Whether the machine gets the letter wrong, and has not been forced since."""
    shown = console.monitor.shown
    letter = letter_on_board(console)
    return letter is not None and shown.target is None and shown.response != letter


def verdict(console: Console) -> str:
    shown = console.monitor.shown
    letter = letter_on_board(console)
    if letter is None:
        return _("There is no letter on the board.")
    if shown.target is not None and shown.moved:
        sentence = _("This is {letter}. You forced {target}.")
    elif shown.response is None:
        sentence = _("✗ This is {letter}, but it names no letter.")
    elif shown.response == letter:
        sentence = _("✓ This is {letter}, and it says {response}.")
    else:
        sentence = _("✗ This is {letter}, but it says {response}.")
    names = {"letter": letter, "response": shown.response, "target": shown.target}
    return sentence.format(**{key: class_name(name) for key, name in names.items() if name})


def next_control(console: Console) -> str | None:
    """Of the controls that the step allows, the one that leads on: correct a mistake, move a letter, or change it."""
    lesson = console.lesson
    if not lesson or lesson.passed:
        return None
    allowed = [name for name in lesson.offer if name in lesson.allowed]
    if "correct" in allowed and is_misread(console):
        return "correct"
    if "move" in allowed and letter_on_board(console) and console.room.offset == (0, 0):
        return "move"
    if "letter" in allowed:
        return "letter"
    return next(iter(allowed), None)
