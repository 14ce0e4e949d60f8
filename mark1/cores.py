"""How many threads a piece of work may use."""

import os
import sys


def cores() -> int:
    """This process's share: joblib and Dask tell their workers through OMP_NUM_THREADS."""
    if sys.platform == "emscripten":  # a browser has no threads
        return 1
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    share = os.environ.get("OMP_NUM_THREADS", "")
    return max(1, min(allowed, int(share))) if share.isdigit() else allowed
