"""All that is kept of a class, in one SQLite file. A method that changes it has committed when it returns."""

import hashlib
import json
import secrets
import sqlite3
import time
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..console.class_drawings import Lines
from ..console.student.records import LONGEST_NICKNAME, Results, tidy_nickname
from . import nicknames
from .database import open_database, why_not_opened
from .forms import NewDrawing, Place
from .limits import (
    LARGEST_REQUEST,
    MOST_DRAWINGS,
    MOST_DRAWINGS_EACH,
    MOST_DRAWINGS_EVER,
    MOST_STUDENTS,
    REJOIN_SECONDS,
    Refusal,
)
from .results_files import is_same_student

CODE_LETTERS = "BCDFGHJKMNPRSTVWXZ"  # with no vowels, a code spells no word
CODE_LENGTH = 6
IN_USE = "put_away IS NULL AND removed = 0"
# What the teacher can do to a student, a drawing or a set that was put away, given its number.
# Each name ends an address of the server.
CHANGES = {
    "approve": f"UPDATE drawings SET state = 'approved' WHERE number = ? AND {IN_USE}",
    "remove-drawings": "UPDATE drawings SET removed = 1 WHERE number = ?",
    "remove-drawings-by": "UPDATE drawings SET removed = 1 WHERE student = ? AND put_away IS NULL",
    "restore-drawings": "UPDATE drawings SET removed = 0 WHERE number = ? AND lines IS NOT NULL",
    "bring-back": "UPDATE drawings SET put_away = NULL WHERE put_away = ?",
    "erase-put-away": "UPDATE drawings SET removed = 1, lines = NULL WHERE put_away = ?",
    "let-rejoin": f"UPDATE students SET rejoin_until = strftime('%s', 'now') + {REJOIN_SECONDS} WHERE number = ?",
    "remove-students": "DELETE FROM students WHERE number = ?",
}


@dataclass(frozen=True)
class Student:
    number: int
    nickname: str
    joined: bool
    may_rejoin: bool
    results: Results
    lesson: str | None  # with `step`, where the student was last seen in a lesson
    step: int | None


@dataclass(frozen=True)
class Drawing:
    number: int
    student: int
    label: str
    held: bool
    removed: bool = False  # it can be restored until the class stops


@dataclass(frozen=True)
class PutAway:
    """Drawings that were put away together."""

    number: int  # when, in milliseconds since 1970
    counts: dict[str, int]  # of each thing


class Store:
    def __init__(self, path: Path) -> None:
        try:
            self._db = open_database(path)
            if not self._db.execute("SELECT 1 FROM room").fetchone():
                code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
                insertion = "INSERT INTO room (code, secret, classes, hold) VALUES (?, ?, '[]', 0)"
                self._change(insertion, code, secrets.token_hex(16))
            self.erase_removed_drawings()  # the last run may have ended before it could
        except (sqlite3.DatabaseError, OSError) as error:
            raise why_not_opened(path, error) from None
        self.code: str = self._value("SELECT code FROM room")
        self.secret: str = self._value("SELECT secret FROM room")
        self.mark = _hashed(self.secret)[:12]  # it tells this class from others at the same address, and is no secret

    def close(self) -> None:
        self._db.close()

    # The teacher's plan

    @property
    def classes(self) -> list[str]:
        return json.loads(self._value("SELECT classes FROM room"))

    @property
    def hold(self) -> bool:
        """Whether new drawings wait for approval."""
        return bool(self._value("SELECT hold FROM room"))

    @property
    def chosen_address(self) -> tuple[str | None, str | None]:
        """Its host, and the name of its network."""
        return self._db.execute("SELECT host, network FROM room").fetchone()

    def set_classes(self, classes: list[str]) -> None:
        self._change("UPDATE room SET classes = ?", json.dumps(classes))

    def set_hold(self, hold: bool) -> None:
        self._change("UPDATE room SET hold = ?", hold)

    def choose_address(self, host: str, network: str) -> None:
        self._change("UPDATE room SET host = ?, network = ?", host, network)

    def change_each(self, change: str, numbers: list[int]) -> None:
        with self._db:
            self._db.executemany(CHANGES[change], [(number,) for number in numbers])
        self._empty_the_log()

    # Students

    def join(self, typed: str, token: str, returning: bool = True) -> int:
        """Returns the student's number. Only one who is `returning` may take over a nickname."""
        if number := self.student_with(token):
            return number
        number = self.student_named(typed)
        if number is None:
            return self._enrol(typed, _hashed(token), Results())
        if self._value("SELECT rejoin_until FROM students WHERE number = ?", number) < time.time():
            raise Refusal(409, "taken")
        if not returning:
            raise Refusal(409, "is_it_yours")
        with self._db:
            former = "SELECT token_hash, number FROM students WHERE number = ? AND token_hash IS NOT NULL"
            self._db.execute(f"INSERT OR REPLACE INTO former_tokens {former}", [number])
            change = "UPDATE students SET token_hash = ?, rejoin_until = 0 WHERE number = ?"
            self._db.execute(change, [_hashed(token), number])
        return number

    def end_rejoining(self, student: int) -> None:
        self._change("UPDATE students SET rejoin_until = 0 WHERE number = ? AND rejoin_until", student)

    def student_with(self, token: str) -> int | None:
        return self._value("SELECT number FROM students WHERE token_hash = ?", _hashed(token))

    def student_who_had(self, token: str) -> int | None:
        """One who has since rejoined in another browser."""
        return self._value("SELECT student FROM former_tokens WHERE token_hash = ?", _hashed(token))

    def forget_former(self, token: str) -> None:
        self._change("DELETE FROM former_tokens WHERE token_hash = ?", _hashed(token))

    def student_named(self, typed: str) -> int | None:
        exact = self._value("SELECT number FROM students WHERE folded = ?", tidy_nickname(typed).casefold())
        look = nicknames.look_of(typed)
        rows = self._db.execute("SELECT number, nickname FROM students").fetchall()
        alike = (number for number, nickname in rows if look and nicknames.look_of(nickname) == look)
        return exact or next(alike, None)

    def nickname(self, student: int) -> str:
        return self._value("SELECT nickname FROM students WHERE number = ?", student)

    def students(self) -> list[Student]:
        rows = self._db.execute(
            "SELECT number, nickname, token_hash, rejoin_until, results, lesson, step FROM students ORDER BY folded"
        )
        return [
            Student(number, nickname, token is not None, rejoin_until > time.time(), _parsed(results), *place)
            for number, nickname, token, rejoin_until, results, *place in rows
        ]

    def results(self, student: int) -> Results:
        return _parsed(self._value("SELECT results FROM students WHERE number = ?", student))

    def add_results(self, student: int, results: Results) -> None:
        """A second tab or a second device knows only a part of the work, and must not wipe out the rest."""
        merged = _as_text(self.results(student).merged(results))
        self._change("UPDATE students SET results = ? WHERE number = ?", merged, student)

    def add_results_file(self, name: str, results: Results) -> str:
        """Returns the nickname that they went under: `name`, or if that is another student's, `name` with a number."""
        names = nicknames.numbered(name)
        while student := self.student_named(nickname := next(names)):
            if is_same_student(self.results(student), results):
                self.add_results(student, results)
                return self.nickname(student)
        return self.nickname(self._enrol(nickname, None, results))

    def set_place(self, student: int, place: Place) -> None:
        self._change("UPDATE students SET lesson = ?, step = ? WHERE number = ?", place.lesson, place.step, student)

    # Drawings

    def add_drawing(self, student: int, drawing: NewDrawing) -> None:
        """It need not be of a thing on the list, which may have changed while the drawing waited to be sent."""
        if self._value("SELECT 1 FROM drawings WHERE student = ? AND key = ?", student, drawing.key):
            return
        in_all = self._asked_for(f"SELECT label, count(*) FROM drawings WHERE {IN_USE} GROUP BY label")
        ever = self._value("SELECT count(*) FROM drawings WHERE student = ?", student)
        if in_all >= MOST_DRAWINGS or self.drawings_by(student) >= MOST_DRAWINGS_EACH or ever >= MOST_DRAWINGS_EVER:
            raise Refusal(409, "enough")
        state = "held" if self.hold else "approved"
        insertion = "INSERT INTO drawings (student, key, label, state, lines) VALUES (?, ?, ?, ?, ?)"
        self._change(insertion, student, drawing.key, drawing.label, state, json.dumps(drawing.lines))

    def drawings_by(self, student: int) -> int:
        """Only those in use, of things that are on the list."""
        query = f"SELECT label, count(*) FROM drawings WHERE {IN_USE} AND student = ? GROUP BY label"
        return self._asked_for(query, student)

    def drawings(self) -> list[Drawing]:
        """All that are on the board. Labels that differ only in capitals are spelled one way: the list's."""
        spellings = {name.casefold(): name for name in self.classes}
        rows = self._db.execute(
            "SELECT number, student, label, state, removed FROM drawings WHERE put_away IS NULL AND lines IS NOT NULL"
        )
        return [
            Drawing(number, student, spellings.setdefault(label.casefold(), label), state == "held", bool(removed))
            for number, student, label, state, removed in sorted(rows)
        ]

    def tray(self) -> list[Drawing]:
        """The drawings that the machine learns from."""
        classes = self.classes
        return [one for one in self.drawings() if one.label in classes and not (one.held or one.removed)]

    def lines(self, drawing: int) -> Lines:
        """Empty for a drawing that has been removed."""
        return json.loads(self._value("SELECT lines FROM drawings WHERE number = ? AND removed = 0", drawing) or "[]")

    def put_drawings_away(self) -> None:
        latest = self._value("SELECT max(put_away) FROM drawings") or 0
        number = max(round(1000 * time.time()), latest + 1)
        self._change("UPDATE drawings SET put_away = ? WHERE put_away IS NULL AND lines IS NOT NULL", number)

    def put_away(self) -> list[PutAway]:
        """The latest first."""
        sets: dict[int, Counter[str]] = {}
        query = "SELECT put_away, label, count(*) FROM drawings WHERE put_away > 0 AND removed = 0 GROUP BY 1, 2"
        for number, label, count in self._db.execute(query):
            sets.setdefault(number, Counter())[label] = count
        return [PutAway(number, dict(sets[number])) for number in sorted(sets, reverse=True)]

    def erase_removed_drawings(self) -> None:
        self._change("UPDATE drawings SET lines = NULL WHERE removed AND lines IS NOT NULL")
        self._empty_the_log()

    def _asked_for(self, counts_by_label: str, *values: object) -> int:
        names = {name.casefold() for name in self.classes}
        return sum(count for label, count in self._db.execute(counts_by_label, values) if label.casefold() in names)

    def _enrol(self, typed: str, token_hash: str | None, results: Results) -> int:
        nickname = tidy_nickname(typed)
        if not nicknames.is_visible(nickname) or len(nickname) > LONGEST_NICKNAME:
            raise Refusal(400, "bad_nickname")
        if self._value("SELECT count(*) FROM students") >= MOST_STUDENTS:
            raise Refusal(409, "full")
        insertion = "INSERT INTO students (nickname, folded, token_hash, results) VALUES (?, ?, ?, ?)"
        self._change(insertion, nickname, nickname.casefold(), token_hash, _as_text(Results().merged(results)))
        return self._value("SELECT last_insert_rowid()")

    def _empty_the_log(self) -> None:
        """SQLite's log would still hold a copy of what was erased."""
        self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _value(self, query: str, *values: object) -> Any:
        row = self._db.execute(query, values).fetchone()
        return row[0] if row else None

    def _change(self, statement: str, *values: object) -> None:
        with self._db:
            self._db.execute(statement, values)


def _as_text(results: Results) -> str:
    text = results.model_dump_json()
    if len(text) > LARGEST_REQUEST:
        raise Refusal(413, "too_large")
    return text


@lru_cache(maxsize=2 * MOST_STUDENTS)
def _parsed(text: str) -> Results:
    return Results.model_validate_json(text)


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
