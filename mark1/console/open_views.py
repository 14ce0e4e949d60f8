"""Which view and which lesson are open, and what to go back to after the lesson or the close-up."""

from dataclasses import replace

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

    @property
    def in_demonstration(self) -> bool:
        return bool(self.lesson and self.lesson.is_demonstration)

    @property
    def unsaved_aside(self) -> MachineCopy | None:
        """Taught work that waits for the room or a demonstration to be left. A lesson saves it before it begins."""
        machine = self.machine_before_lessons if self.in_demonstration else self.machine_outside_room
        return machine if machine and machine.unsaved else None

    def mark_aside_saved(self) -> None:
        if self.machine_outside_room:
            self.machine_outside_room = replace(self.machine_outside_room, unsaved=False)
        elif self.machine_before_lessons:
            self.machine_before_lessons = replace(self.machine_before_lessons, unsaved=False)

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
