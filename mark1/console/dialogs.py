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


@dataclass
class Entry:
    title: str
    text: str
    act: Callable[[str], object]
    typed: str = ""

    def type(self, letters: str) -> None:
        self.typed = (self.typed + "".join(filter(str.isprintable, letters)))[:LONGEST_ENTRY]
