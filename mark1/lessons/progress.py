"""How far the student has come: for each lesson, the number of steps passed."""

import json
import os
from pathlib import Path

from ..storage import write_text


def _file() -> Path:
    return Path(os.environ.get("MARK1_HOME") or Path.home() / ".mark1") / "progress.json"


def read_progress() -> dict[str, int]:
    try:
        return {name: int(steps) for name, steps in json.loads(_file().read_bytes())["steps_passed"].items()}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}


def note_progress(lesson: str, steps: int) -> None:
    so_far = read_progress()
    write_text(_file(), json.dumps({"format": 1, "steps_passed": so_far | {lesson: max(steps, so_far.get(lesson, 0))}}))
