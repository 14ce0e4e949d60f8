"""All that is kept of a class, in one SQLite file. A method that changes it has committed when it returns."""

import hashlib
import json
import secrets
import sqlite3
import time
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..console.class_drawings import Lines
from ..console.student.records import LONGEST_NICKNAME, Results, StepRecord, tidy_nickname
from ..errors import Mark1Error
from .forms import NewDrawing, Place
from .limits import LARGEST_REQUEST, MOST_DRAWINGS, MOST_DRAWINGS_EACH, MOST_STUDENTS, Refusal

FORMAT = 1
CODE_LETTERS = "BCDFGHJKMNPRSTVWXZ"  # with no vowels, a code spells no word
CODE_LENGTH = 6
SET_UP = f"""
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA foreign_keys = ON;
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS room (code TEXT, secret TEXT, classes TEXT, hold INTEGER);
CREATE TABLE IF NOT EXISTS students (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    nickname TEXT NOT NULL,
    folded TEXT NOT NULL UNIQUE,          -- the nickname without capitals
    token_hash TEXT UNIQUE,               -- NULL if the student is known only from a file
    may_rejoin INTEGER NOT NULL DEFAULT 0,
    results TEXT NOT NULL DEFAULT '{{}}',
    lesson TEXT,
    step INTEGER,
    since REAL                            -- when the student came to that step
);
CREATE TABLE IF NOT EXISTS drawings (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    key TEXT NOT NULL,
    label TEXT NOT NULL,
    state TEXT NOT NULL,                  -- held, approved or removed
    lines TEXT,                           -- NULL once removed; the row stays, so that sending it again does nothing
    UNIQUE (student, key)
);
CREATE INDEX IF NOT EXISTS drawings_by_state ON drawings (state, student, label);
PRAGMA user_version = {FORMAT};
"""
# What the teacher can do to a student or a drawing, given its number. Each name ends an address of the server.
CHANGES = {
    "approve": "UPDATE drawings SET state = 'approved' WHERE number = ? AND state = 'held'",
    "let-rejoin": "UPDATE students SET may_rejoin = 1 WHERE number = ?",  # the next to use the nickname takes it over
    "remove-drawings": "UPDATE drawings SET state = 'removed', lines = NULL WHERE number = ?",
    "remove-drawings-by": "UPDATE drawings SET state = 'removed', lines = NULL WHERE student = ?",
    "remove-students": "DELETE FROM students WHERE number = ?",
}


@dataclass(frozen=True)
class Student:
    number: int
    nickname: str
    joined: bool
    may_rejoin: bool
    results: Results
    lesson: str | None
    step: int | None
    since: float | None


@dataclass(frozen=True)
class Drawing:
    number: int
    student: int
    label: str
    held: bool


class Store:
    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # it holds the teacher's secret
        self._db = sqlite3.connect(path, check_same_thread=False)
        try:
            if self._db.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                raise Mark1Error(f"{path}: saved in a newer format; upgrade mark1 to open it.")
            self._db.executescript(SET_UP)
            if not self._db.execute("SELECT 1 FROM room").fetchone():
                code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
                self._change("INSERT INTO room VALUES (?, ?, '[]', 0)", code, secrets.token_hex(16))
        except sqlite3.DatabaseError as error:
            raise Mark1Error(f"{path}: cannot be opened as a class ({error}). Choose another folder.") from None
        self.code: str = self._value("SELECT code FROM room")
        self.secret: str = self._value("SELECT secret FROM room")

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

    def set_classes(self, classes: list[str]) -> None:
        self._change("UPDATE room SET classes = ?", json.dumps(classes))

    def set_hold(self, hold: bool) -> None:
        self._change("UPDATE room SET hold = ?", hold)

    def change_each(self, change: str, numbers: list[int]) -> None:
        with self._db:
            self._db.executemany(CHANGES[change], [(number,) for number in numbers])
        self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # SQLite's log would still hold a copy of what was removed

    # Students

    def join(self, typed: str, token: str) -> int:
        """Returns the student's number."""
        if number := self.student_with(token):
            return number
        number = self._named(typed)
        if number is None:
            return self._enrol(typed, _hashed(token))
        if not self._value("SELECT may_rejoin FROM students WHERE number = ?", number):
            raise Refusal(409, "taken")
        self._change("UPDATE students SET token_hash = ?, may_rejoin = 0 WHERE number = ?", _hashed(token), number)
        return number

    def student_with(self, token: str) -> int | None:
        return self._value("SELECT number FROM students WHERE token_hash = ?", _hashed(token))

    def nickname(self, student: int) -> str:
        return self._value("SELECT nickname FROM students WHERE number = ?", student)

    def students(self) -> list[Student]:
        rows = self._db.execute(
            "SELECT number, nickname, token_hash, may_rejoin, results, lesson, step, since "
            "FROM students ORDER BY folded"
        )
        return [
            Student(number, nickname, token is not None, bool(may_rejoin), _parsed(results), *place)
            for number, nickname, token, may_rejoin, results, *place in rows
        ]

    def add_results(self, student: int, results: Results) -> None:
        kept = _parsed(self._value("SELECT results FROM students WHERE number = ?", student) or "{}")
        self._change("UPDATE students SET results = ? WHERE number = ?", _merged(kept, results), student)

    def add_results_file(self, nickname: str, results: Results) -> None:
        _merged(Results(), results)  # a file that is refused must not leave its nickname behind
        self.add_results(self._named(nickname) or self._enrol(nickname, None), results)

    def set_place(self, student: int, place: Place | None) -> None:
        lesson = place.lesson if place else None
        step = place.step if place else None
        moved = "number = ? AND (lesson IS NOT ? OR step IS NOT ?)"
        change = f"UPDATE students SET lesson = ?, step = ?, since = ? WHERE {moved}"
        self._change(change, lesson, step, time.time(), student, lesson, step)

    # Drawings

    def add_drawing(self, student: int, drawing: NewDrawing) -> None:
        if self._value("SELECT 1 FROM drawings WHERE student = ? AND key = ?", student, drawing.key):
            return
        if drawing.label not in self.classes:
            raise Refusal(409, "unknown_class")
        total = self._value("SELECT count(*) FROM drawings WHERE state != 'removed'")
        if total >= MOST_DRAWINGS or self.drawings_by(student) >= MOST_DRAWINGS_EACH:
            raise Refusal(409, "enough")
        state = "held" if self.hold else "approved"
        insertion = "INSERT INTO drawings (student, key, label, state, lines) VALUES (?, ?, ?, ?, ?)"
        self._change(insertion, student, drawing.key, drawing.label, state, json.dumps(drawing.lines))

    def drawings_by(self, student: int) -> int:
        return self._value("SELECT count(*) FROM drawings WHERE student = ? AND state != 'removed'", student)

    def drawings(self) -> list[Drawing]:
        rows = self._db.execute("SELECT number, student, label, state FROM drawings WHERE state != 'removed'")
        return [Drawing(number, student, label, state == "held") for number, student, label, state in sorted(rows)]

    def tray(self) -> list[Drawing]:
        """The drawings that the machine learns from."""
        classes = self.classes
        return [drawing for drawing in self.drawings() if not drawing.held and drawing.label in classes]

    def lines(self, drawing: int) -> Lines:
        """Empty for a drawing that has been removed."""
        return json.loads(self._value("SELECT lines FROM drawings WHERE number = ?", drawing) or "[]")

    def _named(self, typed: str) -> int | None:
        return self._value("SELECT number FROM students WHERE folded = ?", tidy_nickname(typed).casefold())

    def _enrol(self, typed: str, token_hash: str | None) -> int:
        nickname = tidy_nickname(typed)
        if not nickname.strip() or len(nickname) > LONGEST_NICKNAME:
            raise Refusal(400, "bad_nickname")
        if self._value("SELECT count(*) FROM students") >= MOST_STUDENTS:
            raise Refusal(409, "full")
        insertion = "INSERT INTO students (nickname, folded, token_hash) VALUES (?, ?, ?)"
        self._change(insertion, nickname, nickname.casefold(), token_hash)
        return self._value("SELECT last_insert_rowid()")

    def _value(self, query: str, *values: object) -> Any:
        row = self._db.execute(query, values).fetchone()
        return row[0] if row else None

    def _change(self, statement: str, *values: object) -> None:
        with self._db:
            self._db.execute(statement, values)


def _merged(kept: Results, new: Results) -> str:
    """As JSON. A second tab or a second device knows only a part of the work, and must not wipe out the rest."""
    for name, lesson in new.lessons.items():
        before = kept.lessons.get(name)
        if before and before.title == lesson.title:
            steps = {step.number: step for step in lesson.steps}
            for step in before.steps:
                if step.number not in steps or _effort(step) > _effort(steps[step.number]):
                    steps[step.number] = step
            lesson = lesson.model_copy(update={"steps": [steps[number] for number in sorted(steps)]})
            lesson = lesson.with_steps_done(before.steps_done)
        kept = kept.with_lesson(name, lesson)
    text = kept.model_dump_json()
    if len(text) > LARGEST_REQUEST:
        raise Refusal(413, "too_large")
    return text


def _effort(step: StepRecord) -> tuple[bool, int, bool]:
    """This never falls as a student works, so the greater of two records is the later."""
    return step.passed, step.tries + step.hints, bool(step.written)


@lru_cache(maxsize=2 * MOST_STUDENTS)
def _parsed(text: str) -> Results:
    return Results.model_validate_json(text)


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
