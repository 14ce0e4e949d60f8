"""How many threads a piece of work may use."""

import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

MOST_THREADS = 4  # for work that is partly Python, which only one thread can run at a time


def cores() -> int:
    """This process's share: joblib and Dask tell their workers through OMP_NUM_THREADS."""
    if sys.platform == "emscripten":  # a browser has no threads
        return 1
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    share = os.environ.get("OMP_NUM_THREADS", "")
    return max(1, min(allowed, int(share))) if share.isdigit() else allowed


@contextmanager
def parallel_map() -> Iterator[Callable[..., Iterator[Any]]]:
    """A `map` that starts at once, on several cores. With one core it starts no thread, for a browser has none."""
    if cores() == 1:
        yield map
        return
    pool = ThreadPoolExecutor(min(cores(), MOST_THREADS))
    try:
        yield pool.map
    finally:
        pool.shutdown(cancel_futures=True)
