"""Runs many jobs at once, in worker processes on this computer or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import Any, Protocol

from ..errors import Mark1Error
from ..speed.cores import cores
from ..training.interrupts import deferred_interrupt

MOST_WINDOWS_WORKERS = 61  # a limit of Windows itself
THREAD_LIMITS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")

Work = Callable[..., Any]
OnResult = Callable[[int, Any], None]  # is told a job's number and its result


class Future(Protocol):
    """A job's result that may not be there yet. Python's process pool and Dask each have such a class."""

    def add_done_callback(self, fn: Callable[[Any], None]) -> None: ...

    def result(self) -> Any: ...


def run_jobs(
    work: Work, jobs: Sequence[tuple], on_result: OnResult, workers: int | None = None, scheduler: str | None = None
) -> None:
    """Calls `work(*job)` for each job, and `on_result` as each finishes. No worker outlives the call."""
    count = worker_count(len(jobs), workers)
    if scheduler:
        from .cluster import run_on_cluster

        run_on_cluster(work, jobs, on_result, scheduler)
    elif count > 1:
        _run_in_processes(work, jobs, on_result, count)
    else:
        for number, job in enumerate(jobs):
            on_result(number, work(*job))


def worker_count(jobs: int, workers: int | None) -> int:
    count = max(1, min(jobs, workers or cores()))
    return min(count, MOST_WINDOWS_WORKERS) if sys.platform == "win32" else count


def collect(futures: Sequence[Future], on_result: OnResult, while_waiting: Callable[[], None] = lambda: None) -> None:
    """Hands on each result as it arrives."""
    numbers = {future: number for number, future in enumerate(futures)}
    finished: SimpleQueue[Future] = SimpleQueue()
    for future in futures:
        future.add_done_callback(finished.put)
    while numbers:
        try:
            future = finished.get(timeout=0.5)  # on Windows, Ctrl-C cannot break an endless wait
        except Empty:
            while_waiting()
        else:
            on_result(numbers.pop(future), future.result())


def _run_in_processes(work: Work, jobs: Sequence[tuple], on_result: OnResult, count: int) -> None:
    others = set(multiprocessing.active_children())
    threads = max(1, cores() // count)
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _prepare_worker, (threads,))
    try:
        with deferred_interrupt() as interrupted, _ctrl_c_hidden_from_new_processes():
            futures = [pool.submit(work, *job) for job in jobs]
        if interrupted.is_set():
            raise KeyboardInterrupt
        collect(futures, on_result)
    except BrokenExecutor:
        raise Mark1Error(
            "A worker process was killed, perhaps for lack of memory. Try fewer --workers. "
            "A script that asks for workers must do its work under: if __name__ == '__main__':"
        ) from None
    finally:
        with deferred_interrupt():
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            pool.shutdown()


@contextmanager
def _ctrl_c_hidden_from_new_processes() -> Iterator[None]:
    """A terminal sends Ctrl-C to the workers too. One that is still starting would print a traceback."""
    if sys.platform == "win32":
        yield
        return
    earlier = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, earlier)


def _prepare_worker(threads: int) -> None:
    """Runs in each worker before numpy is loaded, so that numpy too keeps to the worker's share of the cores."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the main process decides when to stop
    os.environ.update(dict.fromkeys(THREAD_LIMITS, str(threads)))
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        with suppress(OSError):
            parent.join()
        os._exit(1)
