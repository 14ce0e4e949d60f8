"""Undo. Trials repeat exactly, so it is enough to keep a snapshot now and then and replay from it."""

from collections import deque
from dataclasses import dataclass, replace

import numpy as np

from ..hardware.trial import Trial
from ..stimuli.slides import DataSet
from ..training.snapshot import Snapshot
from ..training.trainer import Trainer

DEPTH = 1000  # trials that can always be undone
INTERVAL = 100


@dataclass(frozen=True)
class _Page:
    count: int
    snapshot: Snapshot
    data: DataSet


class Logbook:
    def __init__(self) -> None:
        self.count = 0  # trials made at this console
        self.edited = True  # something other than the routine has touched the machine since the last page
        self.pages: deque[_Page] = deque()

    def before_trial(self, trainer: Trainer) -> None:
        if self.edited or self.count - self.pages[-1].count >= INTERVAL:
            if self.pages and self.pages[-1].count == self.count:
                self.pages.pop()
            self.pages.append(_Page(self.count, self._shared(trainer.snapshot()), trainer.data))
            while len(self.pages) > 1 and self.pages[1].count <= self.count - DEPTH:
                self.pages.popleft()
        self.count, self.edited = self.count + 1, False

    def undo(self) -> tuple[Trainer, Trial | None] | None:
        """The trainer as it was before the last trial, and the trial before that if it was replayed."""
        if not self.pages or self.count <= self.pages[0].count:
            return None
        self.count, self.edited = self.count - 1, False
        while self.pages[-1].count > self.count:
            self.pages.pop()
        page, trial = self.pages[-1], None
        trainer = Trainer.of(page.snapshot, page.data)
        for _ in range(self.count - page.count):
            trial = trainer.step()
        return trainer, trial

    def _shared(self, snapshot: Snapshot) -> Snapshot:
        """Arrays that have not changed since the last page are kept only once."""
        last = self.pages[-1].snapshot.state if self.pages else snapshot.state
        return replace(
            snapshot, state={k: last[k] if np.array_equal(last[k], v) else v for k, v in snapshot.state.items()}
        )
