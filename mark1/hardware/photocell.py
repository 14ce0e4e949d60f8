"""A photocell as a resistor. Light lowers its resistance, and a divider turns that into volts.

    +supply ──[ cell ]──┬──[ 10 kΩ ]── 0 V
                        └──▶ the S-unit, which is on above its reference

A cell's signal is the conductance that light gives it, as a share of what the rated light gives. The values are ours.
"""

from decimal import Context, Decimal
from functools import lru_cache

import numpy as np

RATED_LUX = 1000.0  # the white for which the S-units' references are set
LIT_OHMS = 2_500.0  # under that white, the dark current aside
DARK_OHMS = 1_000_000.0
DIVIDER_OHMS = 10_000.0
OPEN_OHMS = 1e12  # a dead cell
SHORTED_OHMS = 1.0  # a stuck one
MICRO = 1e-6


@lru_cache(maxsize=16)
def signals(white_lux: float, exponent: float) -> tuple[float, ...]:
    """For each of the 256 light levels. Decimal powers are the same on every platform, which float powers are not."""
    power = Context(prec=17).power
    shares = (level / 255 * white_lux / RATED_LUX for level in range(256))
    return tuple(float(power(Decimal(str(share)), Decimal(str(exponent)))) for share in shares)


def ohms(signal: np.ndarray) -> np.ndarray:
    return 1 / (1 / DARK_OHMS + np.maximum(signal, 0) / LIT_OHMS)


def microvolts(cell_ohms: np.ndarray, supply: float) -> np.ndarray:
    """At the middle of the divider, in whole microvolts."""
    return np.rint(supply / MICRO * DIVIDER_OHMS / (DIVIDER_OHMS + cell_ohms))
