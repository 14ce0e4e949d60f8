"""Where students' results are kept from one sitting to the next."""

import hashlib
from pathlib import Path
from typing import Protocol

from ..files.storage import write_text
from .progress import home_folder, note_progress, read_progress
from .results import Results, read_results


class Store(Protocol):
    """A method that fails raises Mark1Error."""

    def load(self, nickname: str) -> Results:
        """Empty results, if nothing is kept under this nickname."""

    def save(self, results: Results) -> None: ...

    def shared_progress(self) -> dict[str, int]:
        """For each lesson, the steps done here by those who gave no nickname."""


class HomeFolder:
    """A file for each nickname. Of a student without one, only the progress is kept."""

    def load(self, nickname: str) -> Results:
        if nickname and _file_of(nickname).is_file():
            return read_results(_file_of(nickname))
        return Results(nickname=nickname)

    def save(self, results: Results) -> None:
        if results.nickname:
            write_text(_file_of(results.nickname), results.to_json())
            return
        before = read_progress()
        for name, lesson in results.lessons.items():
            if lesson.steps_done > before.get(name, 0):
                note_progress(name, lesson.steps_done)

    def shared_progress(self) -> dict[str, int]:
        return read_progress()


class Nowhere:
    """For a kiosk, which keeps nothing."""

    def load(self, nickname: str) -> Results:
        return Results(nickname=nickname)

    def save(self, results: Results) -> None:
        pass

    def shared_progress(self) -> dict[str, int]:
        return {}


def _file_of(nickname: str) -> Path:
    """A hash is a valid file name on every system, whatever was typed. Capitals make no difference."""
    digest = hashlib.sha256(nickname.casefold().encode()).hexdigest()
    return home_folder() / "students" / f"{digest[:16]}.json"
