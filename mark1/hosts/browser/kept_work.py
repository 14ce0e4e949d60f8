"""Keeps what has been taught on each task, so that it survives a reload."""

import contextlib
from pathlib import Path

from ...config.experiment import built_ins
from ...console.console import Console
from ...data.class_folders import safe_name
from ...errors import Mark1Error
from ...training import snapshot
from ...training.trainer import Trainer


class KeptWork:
    def __init__(self, home: Path) -> None:
        self._folder = home / "work"
        self._kept: object = None  # tells whether the machine has changed since it was last kept

    def find(self, task: str) -> Trainer | None:
        with contextlib.suppress(Mark1Error):
            return Trainer.load(self._file(task))
        return None

    def keep(self, console: Console) -> None:
        """A machine with nothing of the user's in it is not kept, so START AGAIN forgets for good."""
        trainer = console.trainer
        wipers = trainer.hardware.memory.positions.tobytes()
        state = console.task, trainer.settings, trainer.classes, len(trainer.examples), console.wiring_version, wipers
        if state == self._kept:
            return
        self._kept = state
        if console.unsaved or trainer.examples or console.task not in built_ins():
            snapshot.write(self._file(console.task), trainer.snapshot())
        else:
            self._file(console.task).unlink(missing_ok=True)

    def _file(self, task: str) -> Path:
        return self._folder / f"{safe_name(task)[:100]}.mark1"
