"""A machine that is put aside, with what the panel showed of it. `Console.bring_back` puts it back as it was."""

from dataclasses import dataclass

from ..data.slides import DataSet
from ..training.snapshot import Snapshot
from ..training.trainer import Trainer
from .monitor import Monitor
from .playback import Playback
from .selection import Selection


@dataclass(frozen=True)
class MachineCopy:
    snapshot: Snapshot
    data: DataSet
    task: str
    unsaved: bool
    playback: Playback
    monitor: Monitor
    selection: Selection

    def trainer(self) -> Trainer:
        """A new one each time."""
        return Trainer.of(self.snapshot, self.data)
