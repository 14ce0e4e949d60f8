"""How far students without a nickname have come: for each lesson, the number of steps passed."""

import json
import os
from pathlib import Path

from ..files.storage import write_text


def home_folder() -> Path:
    return Path(os.environ.get("MARK1_HOME") or Path.home() / ".mark1")


def _file() -> Path:
    return home_folder() / "progress.json"


def read_progress() -> dict[str, int]:
    """A missing or damaged file counts as no progress."""
    try:
        stored = json.loads(_file().read_bytes())
        return {name: max(0, int(steps)) for name, steps in stored["steps_passed"].items()}
    except (OSError, ValueError, LookupError, TypeError, AttributeError, OverflowError):
        return {}


def note_progress(lesson: str, steps: int) -> None:
    steps_passed = read_progress()
    steps_passed[lesson] = max(steps, steps_passed.get(lesson, 0))
    write_text(_file(), json.dumps({"format": 1, "steps_passed": steps_passed}))
