"""Runs many jobs at once, in worker processes on this computer or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
import time
import warnings
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack, closing, contextmanager
from typing import Any, NamedTuple

from ...errors import Mark1Error
from ...speed.cores import cores
from ...training.interrupts import uninterrupted
from .cluster import OnResult, Work, run_on_cluster

IDLE_SECONDS = 2  # after which a worker with nothing to do ends
WATCH_SECONDS = 0.5  # between a worker's looks at whether its parent is still there
TIDYING_SECONDS = 5  # the longest that a stop waits for joblib to free its locks


class Workers(NamedTuple):
    """No worker process outlives the one that starts it."""

    most: int | None = None  # processes; by default, one for each core
    scheduler: str | None = None  # the address of a cluster, which then does the work

    def count_for(self, jobs: int) -> int:
        return max(1, min(jobs, self.most or cores()))

    def run(self, work: Work, jobs: Sequence[tuple], on_result: OnResult) -> None:
        """Calls `work(*job)` for each job, and `on_result` as each finishes."""
        if self.scheduler:
            run_on_cluster(work, jobs, on_result, self.scheduler)
        elif (count := self.count_for(len(jobs))) > 1:
            _run_in_processes(work, jobs, on_result, count)
        else:
            for number, job in enumerate(jobs):
                on_result(number, work(*job))


def _run_in_processes(work: Work, jobs: Sequence[tuple], on_result: OnResult, count: int) -> None:
    from joblib import Parallel, delayed, parallel_config

    with parallel_config(
        "loky",
        inner_max_num_threads=max(1, cores() // count),
        idle_worker_timeout=IDLE_SECONDS,
        initializer=_prepare_worker,
        initargs=(os.getpid(), os.getcwd()),  # joblib uses its workers again only if these are the same
    ):
        # A batch of one is kept as soon as it is done. Shared memory would hand the workers read-only arrays.
        pool = Parallel(count, return_as="generator_unordered", batch_size=1, max_nbytes=None)
    unfinished = len(jobs)
    try:
        with warnings.catch_warnings(), ExitStack() as afterwards:
            warnings.filterwarnings("ignore", module="joblib")  # that a stop has cancelled some jobs
            with uninterrupted(), _ctrl_c_hidden_from_new_processes():
                results = pool(delayed(_numbered)(number, work, job) for number, job in enumerate(jobs))
                afterwards.enter_context(closing(results))
            for number, result in results:
                on_result(number, result)
                unfinished -= 1
    except BrokenExecutor:
        raise Mark1Error("A worker process was killed, perhaps for lack of memory. Try fewer --workers.") from None
    finally:
        if unfinished:
            _wait_for_tidying()


def _wait_for_tidying() -> None:
    """A thread frees the locks of stopped workers. If Python ended meanwhile, it would report them as leaked."""
    for thread in threading.enumerate():
        if thread.name == "QueueFeederThread":
            thread.join(TIDYING_SECONDS)


def _numbered(number: int, work: Work, job: tuple) -> tuple[int, Any]:
    return number, work(*job)


@contextmanager
def _ctrl_c_hidden_from_new_processes() -> Iterator[None]:
    """A terminal sends Ctrl-C to the workers too. One that is still starting would print a traceback."""
    if sys.platform == "win32":
        yield
        return
    # The first lock starts a helper process of Python's. If that happened later, it would undo the blocking.
    multiprocessing.get_context("spawn").Lock()
    earlier = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, earlier)


def _prepare_worker(parent: int, folder: str) -> None:
    os.chdir(folder)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides when to stop
    threading.Thread(target=_exit_with, args=(parent,), daemon=True).start()


def _exit_with(parent: int) -> None:
    """A parent that is killed cannot stop its workers."""
    import psutil

    while parent in (process.pid for process in psutil.Process().parents()):
        time.sleep(WATCH_SECONDS)
    os._exit(1)
