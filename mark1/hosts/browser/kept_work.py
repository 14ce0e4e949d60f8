"""Keeps what is taught on each task as soon as it is taught, and takes in what other tabs teach."""

from pathlib import Path
from time import time

from ...config.experiment import built_ins
from ...console.console import Console
from ...console.events import Change
from ...console.scenes.current import Scene
from ...data.class_folders import safe_name
from ...errors import Mark1Error
from ...files.copies import copies_of, new_copy_of, remove_copies
from ...training.trainer import Trainer
from . import prepared
from .folders import OWN_TASK
from .kept_copy import Counts, KeptCopy, Merger, highest_counts, items_of, recounted

MOVING_SECONDS = 3.0  # between two copies, while nothing changes but dials and cords that are still moving


class KeptWork:
    def __init__(self, home: Path) -> None:
        self._folder = home / "work"
        self.unreadable: set[Path] = set()  # such copies are left as they are
        self._seconds_since_copy = 0.0
        self._forget_machine()

    def _forget_machine(self) -> None:
        """A machine that has just been opened has seen none of the kept work, and so can erase none of it."""
        self._merged: list[Path] = []  # the copies whose work is in the console's machine
        self._counts: Counts | None = None  # as those have them
        self._keys: set[str] = set()  # of the machine's items, when it was last kept
        self._teaching: object = None  # these two tell whether it has changed since. None, if it has no work in it
        self._dials_and_cords: object = None
        self._may_be_behind = True

    def find(self, task: str) -> Trainer | None:
        """For the machine that the page starts with."""
        copies = self._read(task)
        if not copies:
            return None
        self._note_merged(copies)
        merger = Merger(list(copies.values()))
        if merger.is_blank and _comes_with_the_site(task):
            return None
        return merger.machine(prepared.untrained() if prepared.has(task) else None)

    def follow(self, console: Console) -> None:
        """Comes once the console has the machine that was found."""
        if not _comes_with_the_site(console.task):
            console.install(console.trainer, console.task, own_work=True)
        if not console.has_own_work:
            self._forget_machine()
        self._note_machine(console)
        console.changes.listen(Change.MACHINE_OPENED, self._forget_machine)

    def unused_task(self, name: str) -> str:
        """A name for a machine from a file, under which no other work is kept."""
        task = name
        number = 1
        while (copies := self._read(task)) and not Merger(list(copies.values())).is_blank:
            number += 1
            task = f"{name[:90]}-{number}"
        return task

    def keep(self, console: Console, seconds: float, practising: bool) -> None:
        self._seconds_since_copy += seconds
        if console.views.has_machine_aside or not self._has_changed(console):
            return
        is_moving = practising or console.playback.running or console.dragging
        is_too_soon = is_moving and self._seconds_since_copy < MOVING_SECONDS
        if is_too_soon and _teaching(console) == self._teaching:
            return
        if self._counts is None:
            self._counts = highest_counts(list(self._read(console.task).values()))
        snapshot = console.trainer.snapshot()
        keys = set(items_of(snapshot))
        self._counts = recounted(self._counts, there=keys, erased=self._keys - keys)
        path = new_copy_of(self._file(console.task))
        is_blank = not console.has_own_work
        KeptCopy(snapshot, self._counts, time(), is_blank, console.playback.running, practising).write(path)
        remove_copies(self._merged)
        self._merged = [path]
        self._seconds_since_copy = 0.0
        self._note_machine(console)

    def notice_arrivals(self) -> None:
        self._may_be_behind = True

    def catch_up(self, console: Console, practising: bool) -> None:
        """Takes in the copies that it has not seen, unless the user is in the middle of something."""
        if not self._may_be_behind or console.views.has_machine_aside or console.slow_work or console.dragging:
            return
        is_occupied = practising or console.playback.running or console.dialogs.current
        if self._has_changed(console) or (console.has_own_work and is_occupied):
            return
        self._may_be_behind = False
        if set(copies_of(self._file(console.task))) <= {*self._merged, *self.unreadable}:
            return
        if copies := self._read(console.task):
            merger = Merger(list(copies.values()))
            if console.has_own_work or not merger.is_blank:
                trainer = merger.machine(console.trainer)
                trainer.open_pictures()
                console.take_in(trainer, own_work=not merger.is_blank)
            self._note_merged(copies)
            self._note_machine(console)

    def _has_changed(self, console: Console) -> bool:
        if _teaching(console) != self._teaching:
            return True
        return console.has_own_work and _dials_and_cords(console) != self._dials_and_cords

    def _note_machine(self, console: Console) -> None:
        self._keys = set(items_of(console.trainer))
        self._teaching = _teaching(console)
        self._dials_and_cords = _dials_and_cords(console)

    def _note_merged(self, copies: dict[Path, KeptCopy]) -> None:
        self._merged = list(copies)
        self._counts = highest_counts(list(copies.values()))

    def _read(self, task: str) -> dict[Path, KeptCopy]:
        copies = {}
        for path in copies_of(self._file(task)):
            try:
                copies[path] = KeptCopy.read(path)
            except Mark1Error:
                self.unreadable.add(path)
        return copies

    def _file(self, task: str) -> Path:
        return self._folder / f"{safe_name(task)[:100]}.mark1"


def holds_unkept_work(console: Console) -> bool:
    """Drawings taught in a lesson, and points placed by hand, last only as long as the page."""
    if console.scenes.current is Scene.PLANE:
        return not console.lesson and console.scenes.plane.edited and len(console.scenes.plane.points) > 0
    return console.has_lesson_drawings


def _comes_with_the_site(task: str) -> bool:
    return task == OWN_TASK or task in built_ins()


def _teaching(console: Console) -> object:
    trainer = console.trainer
    return (trainer.settings, list(trainer.classes), trainer.examples) if console.has_own_work else None


def _dials_and_cords(console: Console) -> object:
    hardware = console.trainer.hardware
    board = hardware.plugboard
    return [array.tobytes() for array in (hardware.memory.positions, board.s_unit, board.a_unit, board.sign)]
