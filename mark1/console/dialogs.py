"""What the console asks of the operator. One dialog is open at a time."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from ..errors import TranslatedError
from ..i18n.language import _

LONGEST_ENTRY = 40
LETTER_KEYS = "letter keys"  # the keyboard on the screen, for a host to list among what is absent


@dataclass(frozen=True)
class Option:
    label: str
    act: Callable[[], object]
    detail: str = ""


@dataclass
class Menu:
    title: str
    text: str
    options: list[Option]
    cursor: int = 0

    def move_cursor(self, by: int) -> None:
        self.cursor = (self.cursor + by) % len(self.options)


@dataclass
class Entry:
    title: str
    text: str
    act: Callable[[str], object]
    typed: str = ""
    longest: int = LONGEST_ENTRY  # more can be typed, but not entered
    complaint: str = ""  # why the last try was refused
    capitals: bool = False  # of the keyboard on the screen

    @property
    def is_too_long(self) -> bool:
        return len(self.typed) > self.longest

    def submit(self) -> None:
        if self.is_too_long:
            raise TranslatedError(_("That is too long. Please shorten it."))
        self.act(self.typed)

    def refuse(self, complaint: str) -> None:
        self.complaint = complaint

    def swap_case(self) -> None:
        self.capitals = not self.capitals

    def type(self, letters: str) -> None:
        on_one_line = re.sub(r"\s", " ", letters)
        self.typed += "".join(filter(str.isprintable, on_one_line))
        self.complaint = ""

    def retype(self, text: str) -> None:
        self.typed = ""
        self.type(text)

    def backspace(self) -> None:
        self.typed = self.typed[:-1]
        self.complaint = ""


class Dialogs:
    def __init__(self) -> None:
        self.current: Menu | Entry | None = None
        self.story_card: int | None = None  # while the story is open, which has a screen of its own
        self._entries: dict[str, Entry] = {}  # the last for each question

    def open(self, dialog: Menu | Entry) -> None:
        """An entry that asks the same question for the same `act` gets back what was typed in it before."""
        if isinstance(dialog, Entry):
            earlier = self._entries.get(dialog.text)
            if earlier and earlier is not dialog and earlier.act == dialog.act:
                dialog.retype(earlier.typed)
            self._entries[dialog.text] = dialog
        self.current = dialog
        self.story_card = None

    def open_story(self, card: int = 0) -> None:
        self.current = None
        self.story_card = card

    def close(self) -> None:
        self.current = None
        self.story_card = None
