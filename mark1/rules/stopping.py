"""Why MinOver, AdaTron or Maxover stopped."""

from enum import IntEnum


class Stop(IntEnum):
    CONVERGED = 0
    MAX_NORM = 1  # the weights grew past their limit
    MAX_UPDATES = 2
