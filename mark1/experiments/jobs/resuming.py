"""Does the jobs that an earlier command has not finished."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ...config.settings import Settings
from .cluster import Work
from .finished_runs import FinishedRuns
from .parallel import Workers


@dataclass(eq=False)
class Job:
    settings: Settings
    inputs: dict[str, Any] = field(default_factory=dict)  # all else that its result depends on
    arguments: tuple = ()
    result: Any = None

    @property
    def failed(self) -> bool:
        return isinstance(self.result, dict) and "error" in self.result


def finish(
    work: Work, jobs: Sequence[Job], workers: Workers, finished: FinishedRuns | None, on_done: Callable[[int], None]
) -> int:
    """Fills in each job's result, and returns how many were found finished. `on_done` is told how many are done.

    `work` is given a job's arguments, and then about how many jobs its process has, to tell whether compiling pays.
    """
    wanted = [job for job in jobs if not job.result]
    for job in wanted:
        job.result = finished and finished.find(job.settings, job.inputs)
    waiting = [job for job in wanted if not job.result]
    done = len(jobs) - len(waiting)

    def keep(number: int, result: Any) -> None:
        nonlocal done
        job = waiting[number]
        job.result = result
        if finished and not job.failed:
            finished.keep(job.settings, job.inputs, result)
        done += 1
        on_done(done)

    on_done(done)
    repeats = math.ceil(len(waiting) / workers.count_for(len(waiting)))
    workers.run(work, [(*job.arguments, repeats) for job in waiting], keep)
    return len(wanted) - len(waiting)
