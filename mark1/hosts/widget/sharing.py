"""Keeps a console and a program's `Machine` on one trainer, whichever of them changes it."""

import warnings
import zlib
from pathlib import Path
from typing import Protocol

from ...console import navigation
from ...console.actions import run
from ...console.console import Console
from ...console.events import Change
from ...console.views import ViewName
from ...errors import Mark1Error
from ...hardware.state import capture
from ...training.trainer import Trainer
from ..browser import limits

TASK = "machine"  # SAVE names its files after this
# The cell says which machine is shown, so the panel has no key that would put another in its place.
REPLACING_CONTROLS = {"task", "load", "drawings", "lessons", "june"}
ABSENT = limits.ABSENT | REPLACING_CONTROLS | {"webcam", "sound"}
CHART_GROWTH = 1.3  # while a cell trains, the chart gains a point whenever the trials have grown by this factor


class Owner(Protocol):
    """A `Machine`."""

    trainer: Trainer


class SharedMachine:
    def __init__(self, machine: Owner) -> None:
        self.machine = machine
        machine.trainer.notice_edits()
        machine.trainer.open_pictures()
        self.console = Console(machine.trainer, TASK, Path.cwd(), absent=ABSENT)
        self.show_next_slide()
        self.hand_over()

    @property
    def is_aside(self) -> bool:
        """Whether the room is running a machine of its own, as this one would not fit its racks."""
        return self.console.views.has_machine_aside

    @property
    def is_rebuilt(self) -> bool:
        """Whether the program's machine has other parts than the console last saw."""
        return self.machine.trainer.hardware is not self._hardware

    def hand_over(self) -> None:
        """Follows the console's work. BACK and START AGAIN make a new trainer, which the program must have too."""
        if not self.is_aside:
            self.machine.trainer = self.console.trainer.in_place_of(self.machine.trainer)
        self._hardware = self.machine.trainer.hardware
        self._wipers = self._hardware.memory.positions.copy()
        self._seen = _fingerprint(self.machine.trainer)

    def is_behind(self) -> bool:
        """Whether a cell, or another panel, has changed the machine."""
        try:
            self.machine.trainer.notice_edits()
        except Mark1Error as refusal:  # the value has been put back, so the program would never hear of it
            warnings.warn(str(refusal), stacklevel=1)
        return _fingerprint(self.machine.trainer) != self._seen

    def catch_up(self, gliding: bool) -> None:
        """From here on, neither BACK nor START AGAIN goes back past the program's work."""
        console = self.console
        trainer = self.machine.trainer
        if self.is_aside or (console.view is ViewName.ROOM and not navigation.is_of_1960(trainer)):
            navigation.open_view(console, ViewName.CABINETS)
        console.messages.clear()  # it spoke of the state before
        if self.is_rebuilt:
            console.install(trainer, TASK)
            self.show_next_slide()
        else:
            console.take_in(trainer, own_work=False)
            console.changes.announce(Change.MACHINE_OPENED)
            if gliding:
                run.turn_dials_from(console, self._wipers)
            else:
                self.show_next_slide()
        self.hand_over()

    def write_chart(self) -> None:
        """A whole training may fit between two frames, and its curve would then be a straight line."""
        chart = self.console.chart
        trainer = self.machine.trainer
        if not (self.is_aside or self.is_rebuilt) and trainer.hardware.trials > CHART_GROWTH * chart.points[-1].trials:
            chart.forget_activity()
            chart.write(trainer)

    def show_next_slide(self) -> None:
        """Unless the monitor holds a drawing, or is the simple view's pad."""
        console = self.console
        if console.monitor.picture is None and console.view is not ViewName.SIMPLE:
            for slide in console.trainer.routine.upcoming(1).tolist():
                console.present(console.trainer.hardware.look(console.slides.light[slide]), slide)


def _fingerprint(trainer: Trainer) -> object:
    """Parts are plain arrays, and tell nobody when they are changed."""
    checksums = [zlib.crc32(array.tobytes()) for array in capture(trainer.hardware).values()]
    return trainer, trainer.hardware, trainer.settings, trainer.examples, len(trainer.bookmark.history), checksums
