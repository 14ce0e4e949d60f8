"""The lists from which a plugboard is wired: regular ones, and pseudo-random ones."""

import numpy as np

from .chance import Chance
from .errors import Mark1Error
from .plugboard import Plugboard
from .retina import CELLS, SIDE

MOST_ATTEMPTS = 3000  # at finding a free jack for every wire
BLOCKS_ACROSS = {across**2: across for across in range(1, SIDE + 1) if SIDE % across == 0}  # by their number in all


def direct() -> Plugboard:
    """One wire from each cell to an A-unit of its own: the textbook single-layer perceptron."""
    return blocks(CELLS)


def blocks(units: int) -> Plugboard:
    """The retina is cut into equal squares, and all the cells of a square excite one A-unit."""
    if units not in BLOCKS_ACROSS:
        raise Mark1Error(
            f"plugboard.scheme 'blocks' cannot cut the retina into {units:,} equal squares. "
            f"Set association.units to one of these: {', '.join(map(str, BLOCKS_ACROSS))}."
        )
    across = BLOCKS_ACROSS[units]
    cells = np.arange(CELLS, dtype=np.int32)
    row, column = (place * across // SIDE for place in np.divmod(cells, SIDE))
    return Plugboard(units, cells, row * across + column, np.ones(CELLS, np.int8))


def blocks_across(board: Plugboard) -> int:
    """How many squares stand in a row, if the board is wired just as `blocks` wires it. Otherwise 0."""
    if board.units not in BLOCKS_ACROSS or len(board) != CELLS:
        return 0
    in_order = board.table()[np.argsort(board.s_unit)]
    return BLOCKS_ACROSS[board.units] if np.array_equal(in_order, blocks(board.units).table()) else 0


def from_table(table: np.ndarray) -> Plugboard:
    """A row for each A-unit, with the number of wires from each cell. Inhibitory ones count below zero."""
    a_unit, s_unit = np.nonzero(table)
    counts = table[a_unit, s_unit]
    s_unit, a_unit, sign = (np.repeat(each, np.abs(counts)) for each in (s_unit, a_unit, np.sign(counts)))
    return Plugboard(len(table), s_unit, a_unit, sign)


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
    each_unit = np.arange(units, dtype=np.int32)
    counts = np.full((units, 2), [excitatory, inhibitory], np.intp)
    if poisson:
        luck = Chance(seed, "wire counts").uniform(2, each_unit)
        counts = np.column_stack([_poisson(excitatory, luck[:, 0]), _poisson(inhibitory, luck[:, 1])])
    a_unit = np.repeat(each_unit, counts.sum(axis=1))
    sign = np.repeat(np.tile(np.array([1, -1], np.int8), units), counts.ravel())
    top, left = Chance(seed, "windows").integers(SIDE - window + 1, 2, each_unit).T
    cells = Chance(seed, "wires")

    s_unit = np.zeros(len(sign), np.int32)
    loose = np.arange(len(sign), dtype=np.intp)
    # Wires that find their S-unit full are drawn again, unless there are too few jacks in all.
    attempts = MOST_ATTEMPTS if len(sign) <= fan_out * CELLS else 1
    for attempt in range(attempts):
        row, column = np.divmod(cells.integers(window**2, len(loose), attempt), window)
        s_unit[loose] = (top[a_unit[loose]] + row) * SIDE + left[a_unit[loose]] + column
        loose = _without_a_jack(s_unit, fan_out)
        if not len(loose):
            return Plugboard(units, s_unit, a_unit, sign, fan_out)
    raise Mark1Error(
        f"plugboard.fan_out: {len(sign):,} wires do not fit on S-units with {fan_out} jacks each. "
        "Use fewer wires, or set it to 0."
    )


def _poisson(mean: int, luck: np.ndarray) -> np.ndarray:
    chances = np.exp(-mean) * np.cumprod(np.r_[1, mean / np.arange(1, 4 * mean + 20, dtype=np.float64)])
    return np.searchsorted(np.cumsum(chances), luck, side="right")


def _without_a_jack(s_unit: np.ndarray, fan_out: int) -> np.ndarray:
    """The wires that came to an S-unit after its last jack was taken."""
    if not fan_out:
        return np.zeros(0, np.intp)
    queue = np.argsort(s_unit, kind="stable")
    place = np.arange(len(queue), dtype=np.intp) - np.searchsorted(s_unit[queue], s_unit[queue])
    return queue[place >= fan_out]
