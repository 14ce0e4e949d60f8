"""The message on the hint line, which fades after a while."""

from enum import Enum, auto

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

    @property
    def alarm(self) -> bool:
        return self.kind is Kind.ALARM

    def show(self, text: str, kind: Kind) -> None:
        self.text = text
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
