"""Undo. Trials repeat exactly, so it is enough to keep a snapshot now and then and replay from it.

One press of BACK undoes one move: a trial, or a change that may erase what was taught, such as ZERO.
"""

from collections import deque
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ..data.slides import DataSet
from ..hardware.trial import Trial
from ..training.snapshot import Snapshot
from ..training.trainer import Trainer
from .monitor import Monitor
from .playback import Playback
from .room import Room
from .selection import Selection

DEPTH = 1000  # moves that can always be undone
INTERVAL = 100  # the most trials between two checkpoints


@dataclass(frozen=True)
class Checkpoint:
    moves: int
    snapshot: Snapshot
    data: DataSet
    undone: str = ""  # what to say on coming back here, if the next move was not a trial


class Undone(NamedTuple):
    trainer: Trainer  # as it was before the last move
    earlier_trial: Trial | None  # the trial before that, if it had to be replayed
    message: str  # empty, if that move was a trial


class History:
    def __init__(self) -> None:
        self.moves = 0  # made at this console
        self.edited = True  # the machine has changed in a way that a replay would not repeat
        self.checkpoints: deque[Checkpoint] = deque()

    def note_edit(self) -> None:
        self.edited = True

    def before_trial(self, trainer: Trainer) -> None:
        if self.edited or self.moves - self.checkpoints[-1].moves >= INTERVAL:
            self._add_checkpoint(trainer)
        self.moves += 1
        self.edited = False

    def before_change(self, trainer: Trainer, undone: str = "") -> None:
        """For a move that a replay of the routine would not repeat. A trial made by hand needs no message."""
        self._add_checkpoint(trainer, undone)
        self.moves += 1
        self.edited = True

    def last_move_was(self, undone: str) -> bool:
        last = self.checkpoints[-1] if self.checkpoints else None
        return last is not None and (last.moves, last.undone) == (self.moves - 1, undone)

    def undo(self) -> Undone | None:
        if not self.checkpoints or self.moves <= self.checkpoints[0].moves:
            return None
        self.moves -= 1
        while self.checkpoints[-1].moves > self.moves:
            self.checkpoints.pop()
        checkpoint = self.checkpoints[-1]
        self.edited = False
        self.checkpoints[-1] = replace(checkpoint, undone="")  # the next move from here may be a trial
        trainer = Trainer.of(checkpoint.snapshot, checkpoint.data)
        trial = None
        for _ in range(self.moves - checkpoint.moves):
            trial = trainer.step()
        return Undone(trainer, trial, checkpoint.undone)

    def _add_checkpoint(self, trainer: Trainer, undone: str = "") -> None:
        if self.checkpoints and self.checkpoints[-1].moves == self.moves:
            self.checkpoints.pop()
        snapshot = self._sharing_arrays(trainer.snapshot())
        self.checkpoints.append(Checkpoint(self.moves, snapshot, trainer.data, undone))
        while len(self.checkpoints) > 1 and self.checkpoints[1].moves <= self.moves - DEPTH:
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


@dataclass(frozen=True)
class MachineCopy:
    """A machine that is put aside, with what the panel showed of it, until `Console.bring_back`."""

    snapshot: Snapshot
    data: DataSet
    task: str
    unsaved: bool
    has_own_work: bool
    playback: Playback
    monitor: Monitor
    selection: Selection
    room: Room

    def trainer(self) -> Trainer:
        """A new one each time."""
        return Trainer.of(self.snapshot, self.data)
