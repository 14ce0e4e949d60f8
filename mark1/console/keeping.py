"""A machine that is put aside, to be brought back later exactly as it was."""

from dataclasses import dataclass

from ..data.slides import DataSet
from ..training.snapshot import Snapshot
from ..training.trainer import Trainer
from .console import Console


@dataclass(frozen=True)
class KeptMachine:
    snapshot: Snapshot
    data: DataSet
    task: str
    learning: bool  # whether it was in the middle of its training
    unsaved: bool

    @classmethod
    def of(cls, console: Console) -> "KeptMachine":
        trainer = console.trainer
        return cls(trainer.snapshot(), trainer.data, console.task, console.playback.running, console.unsaved)

    def trainer(self) -> Trainer:
        """A new copy each time."""
        return Trainer.of(self.snapshot, self.data)

    def bring_back(self, console: Console) -> None:
        console.install(self.trainer(), self.task)
        if self.unsaved:
            console.mark_unsaved()
        if self.learning:
            console.playback.start()
