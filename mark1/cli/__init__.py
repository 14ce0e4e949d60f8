"""The `mark1` command. This file starts and stops it, and commands.py lists what it can do."""

import atexit
import gc
import io
import signal
import sys

from ..training.interrupts import StopRequest, stopping_on_request, uninterrupted

SIGNAL_STATUS = 128  # by custom, a program that a signal stops exits with this plus the signal's number
YOUNG_OBJECTS = 50_000  # that may gather before Python looks for garbage among them


def main(arguments: list[str] | None = None) -> None:
    if arguments is None:  # this process is ours
        # Python would search the libraries' objects for garbage again and again as they load, and on the way out.
        gc.set_threshold(YOUNG_OBJECTS)
        atexit.register(gc.freeze)
    stop = StopRequest()
    try:
        with stopping_on_request(stop):
            _set_encodings()
            with uninterrupted():  # a library that is stopped halfway through loading may crash
                from .commands import run
            run(arguments)
    except KeyboardInterrupt:
        sys.exit(SIGNAL_STATUS + (stop.signal or signal.SIGINT))
    except BaseException:
        # Libraries turn KeyboardInterrupt into errors of their own. After a request to stop, those are no news.
        if stop.signal is None:
            raise
    if stop.signal is not None:
        sys.exit(SIGNAL_STATUS + stop.signal)


def _set_encodings() -> None:
    """Files and pipes get UTF-8. A terminal keeps its own encoding, and gets escapes for what it cannot show."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
