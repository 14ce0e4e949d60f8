"""Which view and which lesson are open, and what to go back to after the lesson."""

from .lesson import LessonInProgress
from .undo import MachineCopy
from .views import ViewName


class OpenViews:
    def __init__(self) -> None:
        self.current = ViewName.CABINETS
        self.lesson: LessonInProgress | None = None
        self.before_lesson = self.current
        self.machine_before_lessons: MachineCopy | None = None

    def open(self, view: ViewName) -> None:
        self.current = view

    def set_lesson(self, lesson: LessonInProgress | None) -> None:
        self.lesson = lesson

    def put_aside(self, machine: MachineCopy) -> None:
        """Keeps the visitor's machine and, unless one lesson follows another, the view that they were in."""
        self.machine_before_lessons = machine
        if not self.lesson:
            self.before_lesson = self.current

    def forget_machine(self) -> None:
        self.machine_before_lessons = None
