"""Undo. Trials repeat exactly, so it is enough to keep a snapshot now and then and replay from it."""

from collections import deque
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ..data.slides import DataSet
from ..hardware.trial import Trial
from ..training.snapshot import Snapshot
from ..training.trainer import Trainer

DEPTH = 1000  # trials that can always be undone
INTERVAL = 100  # the most trials between two checkpoints


@dataclass(frozen=True)
class Checkpoint:
    trials: int
    snapshot: Snapshot
    data: DataSet


class Undone(NamedTuple):
    trainer: Trainer  # as it was before the last trial
    earlier_trial: Trial | None  # the trial before that, if it had to be replayed


class History:
    def __init__(self) -> None:
        self.trials = 0  # made at this console
        self.edited = True  # the machine has changed in a way that a replay would not repeat
        self.checkpoints: deque[Checkpoint] = deque()

    def note_edit(self) -> None:
        self.edited = True

    def before_trial(self, trainer: Trainer) -> None:
        if self.edited or self.trials - self.checkpoints[-1].trials >= INTERVAL:
            self._add_checkpoint(trainer)
        self.trials += 1
        self.edited = False

    def undo(self) -> Undone | None:
        if not self.checkpoints or self.trials <= self.checkpoints[0].trials:
            return None
        self.trials -= 1
        self.edited = False
        while self.checkpoints[-1].trials > self.trials:
            self.checkpoints.pop()
        checkpoint = self.checkpoints[-1]
        trainer = Trainer.of(checkpoint.snapshot, checkpoint.data)
        trial = None
        for _ in range(self.trials - checkpoint.trials):
            trial = trainer.step()
        return Undone(trainer, trial)

    def _add_checkpoint(self, trainer: Trainer) -> None:
        if self.checkpoints and self.checkpoints[-1].trials == self.trials:
            self.checkpoints.pop()
        snapshot = self._sharing_arrays(trainer.snapshot())
        self.checkpoints.append(Checkpoint(self.trials, snapshot, trainer.data))
        while len(self.checkpoints) > 1 and self.checkpoints[1].trials <= self.trials - DEPTH:
            self.checkpoints.popleft()

    def _sharing_arrays(self, snapshot: Snapshot) -> Snapshot:
        """Arrays that have not changed since the last checkpoint are kept only once."""
        if not self.checkpoints:
            return snapshot
        state = dict(snapshot.state)
        for name, earlier in self.checkpoints[-1].snapshot.state.items():
            if name in state and np.array_equal(earlier, state[name]):
                state[name] = earlier
        return replace(snapshot, state=state)
