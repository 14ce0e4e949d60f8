from ..console.student.store import Store
from ..files.user_folders import home_folder


def read_progress() -> dict[str, int]:
    return Store(home_folder()).shared_progress()


def note_progress(lesson: str, steps: int) -> None:
    Store(home_folder()).note_progress(lesson, steps)
