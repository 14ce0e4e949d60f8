"""Volts, amps and ohms, written as a meter shows them."""

import math

from ...i18n.language import N_, _, number

Scales = tuple[tuple[float, str], ...]  # each unit's size and how it is written, from the largest down
VOLTS: Scales = ((1, N_("{value} V")), (1e-3, N_("{value} mV")))
AMPS: Scales = ((1e-3, N_("{value} mA")), (1e-6, N_("{value} µA")))
OHMS: Scales = ((1e6, N_("{value} MΩ")), (1e3, N_("{value} kΩ")), (1, N_("{value} Ω")))
MOST_DECIMALS = 3


def volts(value: float, figures: int = 3) -> str:
    return _written(value, VOLTS, figures, plus="+") or _(VOLTS[0][1]).format(value="0")


def amps(value: float, figures: int = 3) -> str:
    return _written(value, AMPS, figures, plus="+") or _(AMPS[-1][1]).format(value="0")


def ohms(value: float) -> str:
    return _written(value, OHMS, 3, plus="") or _(OHMS[-1][1]).format(value="0")


def _written(value: float, scales: Scales, figures: int, plus: str) -> str:
    """Empty if it is too small to show."""
    rounded = abs(float(f"{value:.{figures}g}"))
    size, words = next((scale for scale in scales if rounded >= scale[0]), scales[-1])
    amount = round(rounded / size, MOST_DECIMALS)
    if not amount:
        return ""
    decimals = min(MOST_DECIMALS, max(0, figures - 1 - math.floor(math.log10(amount))))
    return _(words).format(value=("−" if value < 0 else plus) + number(amount, decimals))
