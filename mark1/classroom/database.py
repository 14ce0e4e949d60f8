"""The SQLite file of a class: its tables, and the steps that bring an older file up to date."""

import sqlite3
from pathlib import Path

from ..errors import Mark1Error, reason
from .limits import REJOIN_SECONDS, disk_is_full

SETTINGS = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA secure_delete = ON;
"""
FORMAT_1 = """
CREATE TABLE IF NOT EXISTS room (code TEXT, secret TEXT, classes TEXT, hold INTEGER);
CREATE TABLE IF NOT EXISTS students (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    nickname TEXT NOT NULL,
    folded TEXT NOT NULL UNIQUE,          -- the nickname without capitals
    token_hash TEXT UNIQUE,               -- NULL if the student is known only from a file
    may_rejoin INTEGER NOT NULL DEFAULT 0,
    results TEXT NOT NULL DEFAULT '{}',
    lesson TEXT,                          -- with step, where the student was last seen in a lesson
    step INTEGER,
    since REAL
);
CREATE TABLE IF NOT EXISTS drawings (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    key TEXT NOT NULL,
    label TEXT NOT NULL,
    state TEXT NOT NULL,                  -- held, approved or removed
    lines TEXT,                           -- NULL once erased; the row stays, so that sending it again does nothing
    UNIQUE (student, key)
);
CREATE INDEX IF NOT EXISTS drawings_by_state ON drawings (state, student, label);
"""
FORMAT_2 = f"""
-- The teacher's choice among this computer's addresses, and the name of its network
ALTER TABLE room ADD COLUMN host TEXT;
ALTER TABLE room ADD COLUMN network TEXT;

-- Until this time, the next to use the nickname takes it over
ALTER TABLE students RENAME COLUMN may_rejoin TO rejoin_until;
UPDATE students SET rejoin_until = strftime('%s', 'now') + {REJOIN_SECONDS} WHERE rejoin_until;

-- Of browsers that a student has moved away from, which may still hold unsent work
CREATE TABLE former_tokens (
    token_hash TEXT PRIMARY KEY,
    student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE
);

-- A removed drawing keeps its state, so that the removal can be undone. Drawings put away together share a time
ALTER TABLE drawings ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE drawings ADD COLUMN put_away INTEGER;
UPDATE drawings SET removed = 1, state = 'held' WHERE state = 'removed';
DROP INDEX drawings_by_state;
CREATE INDEX drawings_in_use ON drawings (put_away, removed, student, label);
"""
STEPS = (FORMAT_1, FORMAT_2)  # a new file takes them all. Never change one that has been released


def open_database(path: Path) -> sqlite3.Connection:
    """Each step is one transaction, so a file that cannot be brought up to date stays as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(mode=0o600)  # it holds the teacher's secret
    database = sqlite3.connect(path, check_same_thread=False)
    try:
        [found] = database.execute("PRAGMA user_version").fetchone()
        if found > len(STEPS):
            raise Mark1Error(f"{path}: saved in a newer format; upgrade mark1 to open it.")
        database.executescript(SETTINGS)
        for number, step in enumerate(STEPS[found:], found + 1):
            database.executescript(f"BEGIN; {step} PRAGMA user_version = {number}; COMMIT;")
        database.execute("PRAGMA foreign_keys = ON")
    except Exception:
        database.close()
        raise
    return database


def why_not_opened(path: Path, error: Exception) -> Mark1Error:
    if disk_is_full(path.parent, error):
        return Mark1Error(f"{path}: the disk is full. Make room on it, and start again: nothing is lost.")
    if isinstance(error, OSError):
        return Mark1Error(f"{path}: cannot be written ({reason(error)}). Choose another folder.")
    return Mark1Error(f"{path}: cannot be opened as a class ({error}). Choose another folder.")
