"""The operator's routine on the compiled twin, a pass at a time."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np

from ...cores import cores
from ..routine import Routine
from .twin import Twin

KEPT_BYTES = 600 << 20  # activity up to this size is computed once, if it is the same on every pass


class Batch:
    def __init__(self, routine: Routine, activity: np.ndarray | None = None) -> None:
        self.routine, self.twin, self._kept = routine, Twin(routine.hardware), activity
        fits = len(routine.slides) * routine.hardware.association.units // 8 <= KEPT_BYTES
        if activity is None and routine.steady and fits:
            self._kept = self.twin.activity(routine.slides.light)

    def show(self, go_on: Callable[[int], bool] = lambda _: True) -> None:
        """Makes the rest of this pass. Between blocks `go_on` is told the trials so far, and may end it early."""
        routine = self.routine
        numbers, first = routine.upcoming(len(routine.slides)), routine.hardware.trials
        told, truth = routine.told(numbers, first), routine.slides.targets[numbers]
        done = right = corrected = 0
        with self.twin.learning():
            for activity, rows in self._blocks(numbers, first):
                responses, corrections = self.twin.learn(activity, rows, told[done : done + len(rows)])
                right += int((responses == truth[done : done + len(rows)]).sum())
                done, corrected = done + len(rows), corrected + corrections
                if not go_on(done):
                    break
        routine.count(done, right, corrected)

    def _blocks(self, numbers: np.ndarray, first_trial: int) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        size, retina = self.twin.block, self.routine.hardware.retina
        starts = range(0, len(numbers), size)

        def prepare(start: int) -> tuple[np.ndarray, np.ndarray]:
            part, trial = numbers[start : start + size], first_trial + start
            if self._kept is not None:
                return self._kept, part
            return self.twin.fire(retina.expose(self.routine.light(part, trial), trial)), np.arange(len(part))

        if self._kept is not None or retina.lag or len(starts) == 1:  # lagging cells cannot run ahead
            yield from map(prepare, starts)
            return
        with ThreadPoolExecutor(cores()) as pool:  # the other cores prepare the next blocks
            ahead: deque[Future] = deque()
            for start in starts:
                ahead.append(pool.submit(prepare, start))
                if len(ahead) > cores():
                    yield ahead.popleft().result()
            yield from (block.result() for block in ahead)
