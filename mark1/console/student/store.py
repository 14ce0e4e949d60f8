"""Keeps students' results in a folder: a file for each nickname, and one for the progress of all who gave none."""

import hashlib
import json
from pathlib import Path

from ...files.storage import write_text
from .records import Results, read_results


class Store:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._progress_file = folder / "progress.json"

    def load(self, nickname: str) -> Results:
        """Empty results, if nothing is kept under this nickname."""
        if nickname and self._file_of(nickname).is_file():
            return read_results(self._file_of(nickname))
        return Results(nickname=nickname)

    def save(self, results: Results) -> None:
        if results.nickname:
            write_text(self._file_of(results.nickname), results.to_json())
        else:
            for name, lesson in results.lessons.items():
                self.note_progress(name, lesson.steps_done)

    def shared_progress(self) -> dict[str, int]:
        """For each lesson, the steps done by those who gave no nickname. A damaged file counts as no progress."""
        try:
            stored = json.loads(self._progress_file.read_bytes())
            return {name: max(0, int(steps)) for name, steps in stored["steps_passed"].items()}
        except (OSError, ValueError, LookupError, TypeError, AttributeError, OverflowError):
            return {}

    def note_progress(self, lesson: str, steps: int) -> None:
        before = self.shared_progress()
        if steps > before.get(lesson, 0):
            write_text(self._progress_file, json.dumps({"format": 1, "steps_passed": before | {lesson: steps}}))

    def _file_of(self, nickname: str) -> Path:
        """A hash is a valid file name on every system, whatever was typed. Capitals make no difference."""
        digest = hashlib.sha256(nickname.casefold().encode()).hexdigest()
        return self._folder / "students" / f"{digest[:16]}.json"
