"""Keeps students' results in a folder: a file for each nickname, and one for the progress of all who gave none."""

import hashlib
import json
from pathlib import Path

from ...files.copies import copies_of, remove_copies
from ...files.storage import write_text
from .records import Results, read_results


class Store:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._progress_file = folder / "progress.json"

    def load(self, nickname: str) -> Results:
        """Empty results, if nothing is kept under this nickname."""
        copies = [read_results(copy) for copy in copies_of(self._file_of(nickname))]
        results = Results(nickname=copies[0].nickname if copies else nickname)
        for copy in copies:
            results = results.merged(copy)
        return results

    def save(self, results: Results) -> Results:
        """Adds them to what is kept, which another window may have changed. Returns the whole."""
        if not results.nickname:
            for name, lesson in results.lessons.items():
                self.note_progress(name, lesson.steps_done)
            return results
        whole = self.load(results.nickname).merged(results)
        _replace(self._file_of(results.nickname), whole.to_json())
        return whole

    def shared_progress(self) -> dict[str, int]:
        """For each lesson, the steps done by those who gave no nickname."""
        progress: dict[str, int] = {}
        for copy in copies_of(self._progress_file):
            for name, steps in _read_progress(copy).items():
                progress[name] = max(steps, progress.get(name, 0))
        return progress

    def note_progress(self, lesson: str, steps: int) -> None:
        before = self.shared_progress()
        if steps > before.get(lesson, 0):
            _replace(self._progress_file, json.dumps({"format": 1, "steps_passed": before | {lesson: steps}}))

    def _file_of(self, nickname: str) -> Path:
        """A hash is a valid file name on every system, whatever was typed. Capitals make no difference."""
        digest = hashlib.sha256(nickname.casefold().encode()).hexdigest()
        return self._folder / "students" / f"{digest[:16]}.json"


def _read_progress(path: Path) -> dict[str, int]:
    """A damaged file counts as no progress."""
    try:
        return {name: int(steps) for name, steps in json.loads(path.read_bytes())["steps_passed"].items()}
    except (OSError, ValueError, LookupError, TypeError, AttributeError, OverflowError):
        return {}


def _replace(path: Path, text: str) -> None:
    write_text(path, text)
    remove_copies(copies_of(path), but=path)
