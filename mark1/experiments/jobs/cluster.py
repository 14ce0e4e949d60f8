"""Runs jobs on a Dask cluster: a scheduler that hands work to workers on other computers."""

import logging
import time
import warnings
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, suppress
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Any

from ...errors import Mark1Error, reason

if TYPE_CHECKING:
    from distributed import Client, Future

PATIENCE_SECONDS = 10.0  # for the scheduler to answer, and for a cluster with no workers to get one
CHECK_SECONDS = 0.5  # between looks at the cluster, while no result comes

Work = Callable[..., Any]
OnResult = Callable[[int, Any], None]  # is told a job's number and its result


def run_on_cluster(work: Work, jobs: Sequence[tuple], on_result: OnResult, address: str) -> None:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise Mark1Error("--scheduler needs the 'cluster' extra: pip install \".[cluster]\" in the checkout.") from None
    with ExitStack() as afterwards:
        log = logging.getLogger("distributed")
        afterwards.callback(log.setLevel, log.level)
        log.setLevel(logging.CRITICAL + 1)  # Dask logs a traceback for each fault that we report in a sentence
        try:
            client = Client(address, timeout=PATIENCE_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise Mark1Error(f"--scheduler: no Dask scheduler answers at {address} ({reason(error)}).") from None
        try:
            _collect(client, _submit(client, work, jobs), on_result, address)
        except Mark1Error:
            raise
        except KilledWorker:
            raise Mark1Error("A run killed each Dask worker that tried it, perhaps for lack of memory.") from None
        except Exception as error:
            if isinstance(error, OSError | CancelledError) or client.status != "running":
                raise Mark1Error(f"The connection to the Dask scheduler at {address} was lost.") from None
            raise Mark1Error(
                f"The Dask cluster at {address} could not do the work ({reason(error).splitlines()[0]}). "
                "Its scheduler and workers need this same version of mark1."
            ) from None
        finally:
            with suppress(OSError, CancelledError):  # a scheduler that is gone cannot be told goodbye
                client.close(timeout=2)


def _submit(client: "Client", work: Work, jobs: Sequence[tuple]) -> list["Future"]:
    """An argument that several jobs share, such as the slides, is sent only once."""
    arguments = {id(argument): argument for job in jobs for argument in job if not isinstance(argument, int)}
    uses = Counter(id(argument) for job in jobs for argument in job)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Sending large graph")
        shared = {key: client.submit(_same, value, pure=False) for key, value in arguments.items() if uses[key] > 1}
        return [
            client.submit(work, *(shared.get(id(argument), argument) for argument in job), pure=False) for job in jobs
        ]


def _collect(client: "Client", futures: list["Future"], on_result: OnResult, address: str) -> None:
    """Hands on each result as it arrives."""
    numbers = {future: number for number, future in enumerate(futures)}
    finished: SimpleQueue[Future] = SimpleQueue()
    for future in futures:
        future.add_done_callback(finished.put)
    last_had_workers = time.monotonic()
    while numbers:
        try:
            future = finished.get(timeout=CHECK_SECONDS)
        except Empty:
            if client.status != "running":
                raise ConnectionError from None
            if client.nthreads():
                last_had_workers = time.monotonic()
            elif time.monotonic() - last_had_workers > PATIENCE_SECONDS:
                advice = f"Start one: dask worker {address}"
                raise Mark1Error(f"The Dask cluster at {address} has no workers. {advice}") from None
        else:
            on_result(numbers.pop(future), future.result())


def _same(value: object) -> object:
    return value
