"""The compiled twin of the hardware, for many trials at once. `hardware/` is the definition.

`abilities` says which machines the twin can stand in for, and `budget` whether it is worth starting.
Neither imports numba.
"""

from ...speed.budget import Budget
from .abilities import can_fire, can_learn

__all__ = ["Budget", "can_fire", "can_learn"]
