"""Choosing a lesson, and starting it where the student stopped."""

from functools import partial

from ..config.experiment import built_ins
from ..console.console import Console
from ..console.dialogs import Menu, Option
from ..resources import LESSONS
from .progress import read_progress
from .script import Lesson, read_lesson
from .session import Session


def choose_lesson(console: Console) -> None:
    """Opens the menu, with the cursor on the first lesson that is not finished."""
    progress = read_progress()
    options: list[Option] = []
    unfinished = []
    for name, summary in built_ins(LESSONS).items():
        lesson = read_lesson(LESSONS / f"{name}.yaml")
        steps_passed = progress.get(name, 0)
        if steps_passed >= len(lesson.steps):
            detail = f"✓ {summary}"
        else:
            detail = f"(at step {steps_passed + 1}) {summary}" if steps_passed else summary
            unfinished.append(len(options))
        options.append(Option(name, partial(begin, console, lesson, place_to_resume(lesson)), detail))
    cursor = min(unfinished, default=0)
    console.dialogs.open(Menu("Lessons", "Each takes five to ten minutes.", options, cursor))


def place_to_resume(lesson: Lesson) -> int:
    steps_passed = read_progress().get(lesson.name, 0)
    return steps_passed if 0 < steps_passed < len(lesson.steps) else 0


def begin(console: Console, lesson: Lesson, start: int) -> None:
    """Leaves the slow setting-up until its message is on the panel."""

    def set_up() -> None:
        console.set_lesson(None)  # if this lesson fails to start, the one before must not go on
        Session(console, lesson, start)

    console.say(f"Setting up '{lesson.title}'...")
    console.defer(set_up)
