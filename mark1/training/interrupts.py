"""Requests to stop: Ctrl-C (SIGINT), `kill` or a batch system (SIGTERM), and closing the terminal (SIGHUP)."""

import _thread
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

HANG_UP = getattr(signal, "SIGHUP", None)  # Windows has none
STOP_SIGNALS = [number for number in (signal.SIGINT, signal.SIGTERM, HANG_UP) if number]
OUTPUT_DESCRIPTORS = (1, 2)  # standard output and standard error
RETRY_SECONDS = 0.05


class StopRequest:
    """A signal handler that raises KeyboardInterrupt, as Ctrl-C does, and remembers which signal came."""

    def __init__(self) -> None:
        self.signal: int | None = None

    def __call__(self, number: int, frame: object) -> None:
        if self.accept(number):
            raise KeyboardInterrupt

    def accept(self, number: int) -> bool:
        """Whether this is a new request. A closing terminal signals twice, and must not stop the saving with that."""
        if number == HANG_UP:
            _discard_output()
            if self.signal:
                return False
        self.signal = number
        return True


def _discard_output() -> None:
    """Writing to a closed terminal fails, and so does a pipe to a program that ended with it. A file is still there."""
    with open(os.devnull, "wb") as nowhere:
        for descriptor in OUTPUT_DESCRIPTORS:
            if not os.path.isfile(descriptor):
                os.dup2(nowhere.fileno(), descriptor)


@contextmanager
def handling(signals: Iterable[int], handler: Callable[[int, object], None] | signal.Handlers) -> Iterator[None]:
    """Uses `handler` during the block. A signal that is being ignored, as under `nohup`, stays ignored."""
    earlier = {}
    if threading.current_thread() is threading.main_thread():  # no other thread may set a handler
        for number in signals:
            if signal.getsignal(number) not in (signal.SIG_IGN, None):
                earlier[number] = signal.signal(number, handler)
    try:
        yield
    finally:
        for number, earlier_handler in earlier.items():
            signal.signal(number, earlier_handler)


@contextmanager
def stopping_on_request(stop: StopRequest) -> Iterator[None]:
    """Makes each of the signals raise KeyboardInterrupt in the block.

    Python cannot raise it out of a callback from C, of which numba's compiler makes many. It would print a
    traceback and go on, so the request is made again a moment later.
    """
    earlier_hook = sys.unraisablehook
    retries: list[threading.Timer] = []

    def ask_again(lost: "sys.UnraisableHookArgs") -> None:
        if lost.exc_type is KeyboardInterrupt and stop.signal:
            retries.append(threading.Timer(RETRY_SECONDS, _thread.interrupt_main, [stop.signal]))
            stop.signal = None  # so that it counts as new
            retries[-1].start()
        else:
            earlier_hook(lost)

    with handling(STOP_SIGNALS, stop):
        sys.unraisablehook = ask_again
        try:
            yield
        finally:
            sys.unraisablehook = earlier_hook
            for retry in retries:
                retry.cancel()


@contextmanager
def deferred_interrupt() -> Iterator[threading.Event]:
    """Yields an event that is set where KeyboardInterrupt would have been raised.

    Training checks it between two trials, where the machine can be saved. A script's own handlers are left alone.
    """
    requested = threading.Event()
    handlers: dict[int, object] = {number: signal.getsignal(number) for number in STOP_SIGNALS}

    def remember(number: int, frame: object) -> None:
        handler = handlers[number]
        if not isinstance(handler, StopRequest) or handler.accept(number):
            requested.set()

    interrupting = [
        number
        for number, handler in handlers.items()
        if handler is signal.default_int_handler or isinstance(handler, StopRequest)
    ]
    with handling(interrupting, remember):
        yield requested


@contextmanager
def uninterrupted() -> Iterator[None]:
    """A request to stop takes effect only when the block is done."""
    with deferred_interrupt() as interrupted:
        yield
    if interrupted.is_set():
        raise KeyboardInterrupt
