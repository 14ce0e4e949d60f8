"""The message on the hint line, which fades after a while."""

import os
from collections.abc import Iterable
from enum import Enum, auto
from pathlib import Path

MESSAGE_SECONDS = 9.0


class Kind(Enum):
    NOTE = auto()
    ALARM = auto()
    SAVED = auto()  # it says where a file went, so a host that is closing should repeat it


class Messages:
    def __init__(self) -> None:
        self.text = ""
        self.kind = Kind.NOTE
        self._seconds_left = 0.0
        self._hidden_folders: list[Path] = []

    @property
    def alarm(self) -> bool:
        return self.kind is Kind.ALARM

    def hide_folders(self, folders: Iterable[Path]) -> None:
        """For a host whose folders the user cannot see: a file in them is called by its name alone."""
        self._hidden_folders = list(folders)
        self.text = self.without_folders(self.text)

    def without_folders(self, text: str) -> str:
        for folder in self._hidden_folders:
            text = text.replace(f"{folder}{os.sep}", "")
        return text

    def show(self, text: str, kind: Kind) -> None:
        self.text = self.without_folders(text)
        self.kind = kind
        self._seconds_left = MESSAGE_SECONDS

    def clear(self) -> None:
        self.text = ""
        self.kind = Kind.NOTE

    def age(self, seconds: float) -> bool:
        """Lets time pass, and returns whether the message has just gone."""
        expired = bool(self.text) and self._seconds_left <= 0
        if expired:
            self.clear()
        self._seconds_left -= seconds
        return expired
