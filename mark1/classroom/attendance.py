"""Who is here now, and at which step. None of it is stored, so a class that is resumed begins with nobody here."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from .forms import Place

AWAY_SECONDS = 30  # a page that is in sight is heard from every few seconds
KNOCK_SECONDS = 300  # for which the board shows that a student could not get back in


@dataclass(frozen=True)
class Stay:
    """A student's unbroken time in one place."""

    place: Place | None  # None outside a lesson
    began: float
    last_heard: float

    @property
    def seconds(self) -> float:
        return self.last_heard - self.began


class Attendance:
    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        """The clock must run on while the laptop sleeps, which a monotonic one does not."""
        self._clock = clock
        self._stays: dict[int, Stay] = {}
        self._knocks: dict[int, float] = {}

    def hear(self, student: int, place: Place | None) -> None:
        now = self._clock()
        stay = self.stay_of(student)
        self._stays[student] = Stay(place, stay.began if stay and stay.place == place else now, now)
        self._knocks.pop(student, None)

    def stay_of(self, student: int) -> Stay | None:
        """None if the student is away."""
        stay = self._stays.get(student)
        return stay if stay and self._clock() - stay.last_heard < AWAY_SECONDS else None

    def knock(self, student: int) -> None:
        """Somebody has asked for this student's nickname, and was refused."""
        self._knocks[student] = self._clock()

    def is_locked_out(self, student: int) -> bool:
        knocked = student in self._knocks and self._clock() - self._knocks[student] < KNOCK_SECONDS
        return knocked and not self.stay_of(student)
