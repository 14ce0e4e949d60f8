"""The operator's routine on the compiled twin, a pass at a time."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import TypeVar

import numpy as np

from ...answering.compiled.answering_twin import pieces
from ...answering.compiled.firing import Lists
from ...speed.cores import cores
from ..routine import Routine
from .jitter_kernel import distort
from .twin import Twin

KEPT_BYTES = 600 << 20  # activity up to this size is computed once, if it is the same on every pass
KEPT_FIRINGS = 1 << 24  # and with so few firings in all, the lists of firing units are made once too
TRIALS_AT_ONCE = 16384  # from those lists, between two chances to stop
MOST_HELPERS = 8  # more would only wait for the core that learns

T = TypeVar("T")


class Batch:
    def __init__(self, routine: Routine, activity: np.ndarray | None = None) -> None:
        self.routine = routine
        self._lay_out(activity)

    def _lay_out(self, activity: np.ndarray | None = None) -> None:
        routine = self.routine
        self.twin = Twin(routine.hardware)
        self._kept = activity
        fits = len(routine.slides) * routine.hardware.association.units // 8 <= KEPT_BYTES
        if activity is None and routine.steady and fits:
            self._kept = self.twin.activity(routine.slides.light)
        self._kept_lists = None
        if self._kept is not None and _firings_in(self._kept) <= KEPT_FIRINGS:
            self._kept_lists = self.twin.firing(self._kept, np.arange(len(self._kept)))

    def show(self, go_on: Callable[[int], bool] = lambda _: True) -> None:
        """Makes the rest of this pass. Between blocks `go_on` is told the trials so far, and may end it early."""
        routine = self.routine
        if routine.rewire_if_due(distort):
            self._lay_out()
        numbers = routine.upcoming(len(routine.slides))
        first = routine.hardware.trials
        told = routine.told(numbers, first)
        truth = routine.slides.targets[numbers]
        done = right = corrected = 0
        with self.twin.learning():
            for lists, rows in self._blocks(numbers, first):
                part = slice(done, done + len(rows))
                responses, corrections = self.twin.learn(lists, rows, told[part])
                right += int((responses == truth[part]).sum())
                done = part.stop
                corrected = corrected + corrections
                if not go_on(done):
                    break
        routine.count(done, right, corrected)

    def _blocks(self, numbers: np.ndarray, first_trial: int) -> Iterator[tuple[Lists, np.ndarray]]:
        """Lists of firing units, and which of them the next trials take."""
        if self._kept_lists:
            return ((self._kept_lists, rows) for rows in pieces(numbers, TRIALS_AT_ONCE))
        return ((lists, np.arange(len(lists.starts) - 1)) for lists in self._fresh_lists(numbers, first_trial))

    def _fresh_lists(self, numbers: np.ndarray, first_trial: int) -> Iterator[Lists]:
        """Each trial needs the one before, so one core learns. The others prepare the next blocks."""
        twin = self.twin
        retina = self.routine.hardware.retina
        if self._kept is not None:
            yield from _ahead(partial(twin.firing, self._kept), pieces(numbers, twin.list_block), cores() - 1)
            return

        def fire(places: np.ndarray) -> np.ndarray:
            trial = first_trial + int(places[0])
            return twin.fire(retina.expose(self.routine.light(numbers[places], trial, distort), trial))

        helpers = 0 if retina.lag else cores()  # lagging cells cannot run ahead
        for activity in _ahead(fire, pieces(np.arange(len(numbers)), twin.block), helpers):
            for rows in pieces(np.arange(len(activity)), twin.list_block):
                yield twin.firing(activity, rows)


def _firings_in(activity: np.ndarray) -> int:
    return int(np.bitwise_count(activity.view(np.uint64)).sum())


def _ahead(work: Callable[[np.ndarray], T], blocks: list[np.ndarray], helpers: int) -> Iterator[T]:
    """`map`, with some threads working a few blocks in advance."""
    if not helpers or len(blocks) == 1:
        yield from map(work, blocks)
        return
    helpers = min(helpers, MOST_HELPERS)
    with ThreadPoolExecutor(helpers) as pool:
        waiting: deque[Future[T]] = deque()
        for block in blocks:
            waiting.append(pool.submit(work, block))
            if len(waiting) > helpers + 1:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)
