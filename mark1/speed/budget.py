"""The one rule for when to compile. Starting the compiler costs seconds, so small work stays on the readable path."""

from . import compiler

WORTH_SECONDS = 3.0


class Budget:
    """Lets the readable path be used until it has cost as much as starting the compiler would.

    Keep one for work that comes in many small pieces, which then add up.
    `repeats` is how many times the process expects to do the same work, as in a sweep.
    """

    def __init__(self, repeats: int = 1) -> None:
        self._repeats = repeats
        self._asked_for = 0.0

    def worth_it(self, seconds: float) -> bool:
        """Whether to compile, for work that would take this long on the readable path."""
        self._asked_for += seconds * self._repeats
        return self._asked_for > WORTH_SECONDS and compiler.available()

    def covers(self, seconds: float) -> bool:
        """Whether this much more work would still be left to the readable path."""
        return self._asked_for + seconds * self._repeats <= WORTH_SECONDS
