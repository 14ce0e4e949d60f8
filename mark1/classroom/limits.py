"""How much a class may send, and how the server says no."""

import errno
import shutil
import sqlite3
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

MOST_STUDENTS = 300
MOST_CLASSES = 10
LONGEST_CLASS_NAME = 24
MOST_DRAWINGS_EACH = 100  # this and the next count only drawings that are asked for, and not put away
MOST_DRAWINGS = 3000
MOST_DRAWINGS_EVER = 5000  # from one student: a full allowance each week for a year
MOST_POINTS = 600  # in a drawing
LARGEST_REQUEST = 256_000  # bytes; also the most that is kept of one student's results
REQUESTS_AT_ONCE = 150  # enough for a student who comes back with every drawing still to send
REQUESTS_A_SECOND = 5
WRONG_CODES_AT_ONCE = 200  # a whole school may come from one address
WRONG_CODES_A_SECOND = 1
REJOIN_SECONDS = 2 * 60 * 60  # a double lesson; after it, an absent student's nickname is safe again
LEAST_FREE_BYTES = 1_000_000


@dataclass
class Refusal(Exception):
    status: int
    reason: str  # names a sentence in `page_wording.py`, which a page shows in its own language


def disk_is_full(folder: Path, error: BaseException | None = None) -> bool:
    """The `error` tells of a disk that was full a moment ago, before a half-written file was taken back."""
    while error:
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
            return True
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
            return True
        error = error.__cause__
    return folder.is_dir() and shutil.disk_usage(folder).free < LEAST_FREE_BYTES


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
