"""What the console asks of the operator. One dialog is open at a time."""

from collections.abc import Callable
from dataclasses import dataclass

LONGEST_ENTRY = 40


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
    longest: int = LONGEST_ENTRY
    complaint: str = ""  # why the last try was refused
    capitals: bool = False  # of the keyboard on the screen

    def submit(self) -> None:
        self.act(self.typed)

    def refuse(self, complaint: str) -> None:
        self.complaint = complaint

    def swap_case(self) -> None:
        self.capitals = not self.capitals

    def type(self, letters: str) -> None:
        printable = "".join(filter(str.isprintable, letters))
        self.typed = (self.typed + printable)[: self.longest]

    def retype(self, text: str) -> None:
        self.typed = ""
        self.type(text)

    def backspace(self) -> None:
        self.typed = self.typed[:-1]


class Dialogs:
    def __init__(self) -> None:
        self.current: Menu | Entry | None = None

    def open(self, dialog: Menu | Entry) -> None:
        self.current = dialog

    def close(self) -> None:
        self.current = None
