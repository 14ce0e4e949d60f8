"""How much a class may send, and how the server says no."""

import time
from collections.abc import Callable
from dataclasses import dataclass

MOST_STUDENTS = 300
MOST_CLASSES = 10
LONGEST_CLASS_NAME = 24
MOST_DRAWINGS_EACH = 100
MOST_DRAWINGS = 3000
MOST_POINTS = 600  # in a drawing
LARGEST_REQUEST = 256_000  # bytes; also the most that is kept of one student's results
REQUESTS_AT_ONCE = 150  # enough for a student who comes back with every drawing still to send
REQUESTS_A_SECOND = 5
WRONG_CODES_AT_ONCE = 200  # a whole school may come from one address
WRONG_CODES_A_SECOND = 1


@dataclass
class Refusal(Exception):
    status: int
    reason: str  # names a sentence in `page_wording.py`, which a page shows in its own language


class Allowance:
    """Each sender has a number of turns. Those that are spent come back at a steady rate."""

    def __init__(self, at_once: int, a_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._at_once = at_once
        self._a_second = a_second
        self._clock = clock
        self._last_spent: dict[object, tuple[float, float]] = {}  # when, and the turns that were left

    def check(self, sender: object) -> None:
        if self._turns(sender) < 1:
            raise Refusal(429, "too_fast")

    def spend(self, sender: object) -> None:
        self.check(sender)
        self._last_spent[sender] = self._clock(), self._turns(sender) - 1

    def _turns(self, sender: object) -> float:
        now = self._clock()
        then, turns = self._last_spent.get(sender, (now, self._at_once))
        return min(self._at_once, turns + (now - then) * self._a_second)
