"""The pseudo-random lists from which a plugboard is wired."""

import numpy as np

from .chance import Chance
from .plugboard import Plugboard
from .retina import CELLS, SIDE


def direct() -> Plugboard:
    """One wire from each cell to an A-unit of its own: the textbook single-layer perceptron."""
    return Plugboard(CELLS, np.arange(CELLS), np.arange(CELLS), np.ones(CELLS))


def at_random(
    units: int,
    excitatory: int,
    inhibitory: int,
    *,
    seed: int = 0,
    window: int = SIDE,
    poisson: bool = False,
    fan_out: int = 0,
) -> Plugboard:
    """Each A-unit draws its cells, with replacement, from one random square `window` of the retina.

    With `poisson` the two counts are means, and differ from unit to unit.
    """
    counts = np.tile([excitatory, inhibitory], (units, 1))
    if poisson:
        luck = Chance(seed, "wire counts").uniform(2, np.arange(units))
        counts = np.column_stack([_poisson(excitatory, luck[:, 0]), _poisson(inhibitory, luck[:, 1])])
    a_unit = np.repeat(np.arange(units), counts.sum(axis=1))
    sign = np.repeat(np.tile([1, -1], units), counts.ravel())
    top, left = Chance(seed, "windows").integers(SIDE - window + 1, 2, np.arange(units)).T
    cells = Chance(seed, "wires")

    s_unit = np.zeros(len(sign), int)
    loose = np.arange(len(sign))
    for attempt in range(3000 if len(sign) <= fan_out * CELLS else 1):
        row, column = np.divmod(cells.integers(window**2, len(loose), attempt), window)
        s_unit[loose] = (top[a_unit[loose]] + row) * SIDE + left[a_unit[loose]] + column
        loose = _without_a_jack(s_unit, fan_out)
        if not len(loose):
            return Plugboard(units, s_unit, a_unit, sign, fan_out)
    raise ValueError(f"{len(sign):,} wires do not fit on S-units with {fan_out} jacks each")


def _poisson(mean: int, luck: np.ndarray) -> np.ndarray:
    chances = np.exp(-mean) * np.cumprod(np.r_[1, mean / np.arange(1, 4 * mean + 20)])
    return np.searchsorted(np.cumsum(chances), luck, side="right")


def _without_a_jack(s_unit: np.ndarray, fan_out: int) -> np.ndarray:
    """The wires that came to an S-unit after its last jack was taken."""
    if not fan_out:
        return np.zeros(0, int)
    queue = np.argsort(s_unit, kind="stable")
    place = np.arange(len(queue)) - np.searchsorted(s_unit[queue], s_unit[queue])
    return queue[place >= fan_out]
