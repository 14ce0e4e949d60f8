"""Runs jobs on all cores through joblib, or on a Dask cluster."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from typing import Any

import joblib

from ..errors import Mark1Error, reason
from ..stimuli.slides import DataSet, Slides


def in_parallel(
    work: Callable[..., Any], jobs: Sequence[tuple], workers: int | None = None, scheduler: str | None = None
) -> Iterator[tuple[int, Any]]:
    """Yields each job's number and result as it finishes."""
    with ExitStack() as stack:
        if scheduler:
            stack.enter_context(_client(scheduler))
            stack.enter_context(joblib.parallel_config("dask"))
        count = 1 if len(jobs) < 2 and not scheduler else workers or -1
        parallel = joblib.Parallel(count, return_as="generator_unordered", batch_size=1)
        yield from parallel(joblib.delayed(_numbered)(number, work, job) for number, job in enumerate(jobs))


def travelling(data: DataSet) -> DataSet:
    """The slides alone: a worker needs neither names nor open files."""
    parts = {
        name: Slides(getattr(data, name).light, getattr(data, name).targets) for name in ("train", "validation", "test")
    }
    return replace(data, **parts)  # type: ignore[arg-type]


def _numbered(number: int, work: Callable[..., Any], job: tuple) -> tuple[int, Any]:
    return number, work(*job)


def _client(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise Mark1Error("--scheduler needs the 'cluster' extra: pip install \".[cluster]\" in the checkout.") from None
    try:
        return Client(address, timeout=10)
    except (OSError, ValueError) as error:
        raise Mark1Error(f"--scheduler: no Dask scheduler answers at {address} ({reason(error)}).") from None
