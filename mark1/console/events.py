"""The changes that the console announces, so that whatever depends on its machine or its view can follow."""

from collections import defaultdict
from collections.abc import Callable
from enum import Enum, auto


class Change(Enum):
    MACHINE_REPLACED = auto()  # by a file, a task, a lesson, or a copy that was put aside
    MACHINE_OPENED = auto()  # the operator has gone on to a machine of their choice
    WORK_TAKEN_IN = auto()  # the machine has changed in another window
    VIEW_CHANGED = auto()


class Changes:
    def __init__(self) -> None:
        self._listeners: dict[Change, list[Callable[[], object]]] = defaultdict(list)

    def listen(self, change: Change, listener: Callable[[], object]) -> None:
        self._listeners[change].append(listener)

    def forget_listeners(self) -> None:
        self._listeners.clear()

    def announce(self, change: Change) -> None:
        for listener in self._listeners[change]:
            listener()
