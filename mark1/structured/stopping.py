"""Ending a training early, as Ctrl-C asks. Training looks between two trials, and keeps what it has learned."""

from collections.abc import Callable

ShouldStop = Callable[[], bool]


class NothingLearned(KeyboardInterrupt):
    """A training was asked to stop before its first trial, so it has no weights to keep."""


def never() -> bool:
    return False
