"""Which view and which lesson are open, and what to go back to after the lesson or the close-up."""

from .lesson import LessonInProgress
from .undo import MachineCopy
from .views import ViewName


class OpenViews:
    def __init__(self) -> None:
        self.current = ViewName.CABINETS
        self.lesson: LessonInProgress | None = None
        self.before_lesson = self.current
        self.before_close_up = self.current
        self.machine_before_lessons: MachineCopy | None = None
        self.machine_outside_room: MachineCopy | None = None  # the visitor's, while the room runs its own
        self.rooms_machine: MachineCopy | None = None  # the room's own, between two visits

    @property
    def has_machine_aside(self) -> bool:
        """Whether the machine on show is a lesson's or the room's, and not the visitor's."""
        return bool(self.machine_before_lessons or self.machine_outside_room)

    def swap_machines(self, outside_room: MachineCopy | None, rooms: MachineCopy | None) -> None:
        self.machine_outside_room = outside_room
        self.rooms_machine = rooms

    def open(self, view: ViewName) -> None:
        if view is ViewName.UNIT and self.current is not view:
            self.before_close_up = self.current
        self.current = view

    def leave_close_up(self) -> None:
        if self.current is ViewName.UNIT:
            self.current = self.before_close_up

    def set_lesson(self, lesson: LessonInProgress | None) -> None:
        self.lesson = lesson

    def put_aside(self, machine: MachineCopy) -> None:
        """Keeps the visitor's machine and, unless one lesson follows another, the view that they were in."""
        self.machine_before_lessons = machine
        if not self.lesson:
            self.before_lesson = self.current

    def forget_machine(self) -> None:
        self.machine_before_lessons = None
