"""Requests to stop: Ctrl-C (the signal SIGINT), and SIGTERM, which `kill` and batch systems send."""

import _thread
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class StopRequest:
    """A signal handler that raises KeyboardInterrupt, as Ctrl-C does, and remembers which signal came."""

    def __init__(self) -> None:
        self.signal: int | None = None

    def __call__(self, number: int, frame: object) -> None:
        self.signal = number
        raise KeyboardInterrupt


@contextmanager
def handling(signals: Iterable[int], handler: Callable[[int, object], None] | signal.Handlers) -> Iterator[None]:
    """Uses `handler` during the block. A signal that is being ignored stays ignored."""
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
    """Makes both signals raise KeyboardInterrupt in the block.

    Python cannot raise it out of a callback from C, of which numba's compiler makes many. It would print a
    traceback and go on, so the request is made again a moment later.
    """
    earlier_hook = sys.unraisablehook
    retries: list[threading.Timer] = []

    def ask_again(lost: "sys.UnraisableHookArgs") -> None:
        if lost.exc_type is KeyboardInterrupt and stop.signal:
            retries.append(threading.Timer(0.05, _thread.interrupt_main, [stop.signal]))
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
        if isinstance(handler := handlers[number], StopRequest):
            handler.signal = number
        requested.set()

    interrupting = [
        number
        for number, handler in handlers.items()
        if handler is signal.default_int_handler or isinstance(handler, StopRequest)
    ]
    with handling(interrupting, remember):
        yield requested
