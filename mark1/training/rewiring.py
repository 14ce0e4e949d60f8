"""A plugboard that learns. This is an extension: the real machine kept its wiring throughout an experiment.

Between passes the operator looks for slides that fall short of a safe lead. The machine's trouble is the sum of the
squares of those shortfalls. Then, for an A-unit:

1. Work out what its firing is worth on each slide: how much less trouble there is with its vote than without.
2. Try a few of its cords, and lift the one that helps least.
3. Plug that into the cell where it helps most, which may be the cell that it came from.

All the arithmetic is on whole numbers. They are held as floats for the speed of the matrix product, which is exact
below 2⁵³, so every platform moves the same cords.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..answering import inference
from ..answering.wire_tables import wire_table
from ..config.settings import RewiringSettings
from ..hardware.mark1 import Mark1
from ..hardware.retina import CELLS, SIDE

CORDS_TRIED = 3  # always lifting the weakest of all would keep lifting one that has nowhere better to go
GROUPS = 8  # the A-units of a group are rewired side by side. The next group sees what they have already mended
MOST_AT_ONCE = 1 << 21  # A-units × slides

_ROW, _COLUMN = np.divmod(np.arange(CELLS), SIDE)
_DISTANCE = np.maximum(abs(_ROW[:, None] - _ROW), abs(_COLUMN[:, None] - _COLUMN))


@dataclass
class CloseCalls:
    """The slides that fall short of a safe lead, in one decision: a lamp's, or that between rival classes."""

    s_units: np.ndarray  # a row for each slide
    signs: np.ndarray  # a row for each slide: +1 for a bank whose sum should be higher, and −1 for lower
    shortfall: np.ndarray  # in steps
    voters: np.ndarray  # marks the A-units that have a vote in this decision


def safe_lead(margin: int) -> int:
    """Wider than the margin, since the motors have already pushed most slides just past that."""
    return max(1, 5 * margin // 2)


def close_calls(hardware: Mark1, s_units: np.ndarray, sums: np.ndarray, targets: np.ndarray) -> Iterator[CloseCalls]:
    response = hardware.response
    safe = safe_lead(hardware.reinforcement.margin)
    wanted = response.code[targets]
    feeds = hardware.memory.fitted[:, :-1] & ~hardware.association.pulled

    def falling_short(signs: np.ndarray, leads: np.ndarray, voters: np.ndarray) -> CloseCalls:
        close = leads < safe
        shortfall = np.ceil(safe - leads[close])  # a circuit's sums are not whole
        return CloseCalls(s_units[close], signs[close].astype(float), shortfall.astype(float), voters)

    if response.strongest_wins:
        rivals = np.where(wanted, np.iinfo(np.int64).min, sums).argmax(axis=1)
        signs = wanted.astype(np.int8) - response.code[rivals]
        yield falling_short(signs, (signs * sums).sum(axis=1), feeds.any(axis=0))
        return
    leads = response.leads(sums)
    banks_of_each_lamp = np.arange(response.units).reshape(response.lamp_count, -1)
    for banks in banks_of_each_lamp:
        signs = np.zeros(sums.shape, np.int8)
        signs[:, banks] = np.where(wanted[:, banks], 1, -1)
        first = banks[0]  # two halves fall short by the same amount
        yield falling_short(signs, signs[:, first] * leads[:, first], feeds[banks].any(axis=0))


class Rewiring:
    """One visit to the plugboard. `draws` holds a random number for each A-unit, and then one for each wire."""

    def __init__(self, hardware: Mark1, wipers: np.ndarray, settings: RewiringSettings, draws: np.ndarray) -> None:
        board = hardware.plugboard
        self.s_unit = board.s_unit.copy()  # where each cord is plugged in, as the work goes on
        self._sign = board.sign
        self._threshold = hardware.association.threshold
        self._wipers = np.rint(inference.worth(hardware, wipers)).astype(float)
        self._reach = settings.reach
        self._free_jacks = (board.fan_out or len(board)) - np.bincount(board.s_unit, minlength=CELLS)
        self._wires = wire_table(board)
        self._luck = draws[board.units :]
        chosen = np.argsort(draws[: board.units], kind="stable")[: max(1, round(settings.share * board.units))]
        self._chosen = chosen[(self._wires[chosen] >= 0).any(axis=1)]

    def mend(self, calls: CloseCalls) -> None:
        """Moves at most one cord of each chosen A-unit that votes on these slides."""
        units = self._chosen[calls.voters[self._chosen]]
        if not len(units) or not len(calls.shortfall):
            return
        by_cell = np.ascontiguousarray(calls.s_units.T).view(np.int8)
        by_slide = calls.s_units.astype(float)
        groups = max(GROUPS, len(units) * len(by_slide) // MOST_AT_ONCE)
        for group in np.array_split(units, min(groups, len(units))):
            self._mend_group(group, calls, by_cell, by_slide)

    def _mend_group(self, units: np.ndarray, calls: CloseCalls, by_cell: np.ndarray, by_slide: np.ndarray) -> None:
        """Each table here has a row for each of these A-units, and a column for each slide."""
        net_input = np.zeros((len(units), len(by_slide)), np.int16)
        for wires in self._wires[units].T:
            net_input += self._signals(wires, by_cell)
        firing = self._fires(net_input)
        votes = self._wipers[:, units].T @ calls.signs.T
        if_silent = calls.shortfall + votes * firing
        worth = _trouble(if_silent) - _trouble(if_silent - votes)

        lifted = self._least_helpful(units, net_input, worth, by_cell)
        rest = net_input - self._signals(lifted, by_cell)
        switched = self._fires(rest + self._sign[lifted, None]) - self._fires(rest)  # if the new cell is lit
        for wire, help_at_each_cell in zip(lifted, (worth * switched) @ by_slide):
            self._plug(wire, help_at_each_cell)

        firing_now = self._fires(rest + self._signals(lifted, by_cell))
        calls.shortfall -= (votes * (firing_now - firing)).sum(axis=0)

    def _least_helpful(
        self, units: np.ndarray, net_input: np.ndarray, worth: np.ndarray, by_cell: np.ndarray
    ) -> np.ndarray:
        """A wire of each A-unit. A cord helps by what would be lost if it were pulled out."""
        wires = self._wires[units]
        draws = np.where(wires < 0, np.inf, self._luck[wires])
        tried = np.take_along_axis(wires, np.argsort(draws, axis=1, kind="stable")[:, :CORDS_TRIED], axis=1)
        firing = self._fires(net_input)
        helps = np.empty(tried.shape)
        for place, cords in enumerate(tried.T):
            without = self._fires(net_input - self._signals(cords, by_cell))
            helps[:, place] = np.einsum("us,us->u", worth, firing - without)
        helps[tried < 0] = np.inf
        return tried[np.arange(len(units)), helps.argmin(axis=1)]

    def _plug(self, wire: int, help_at_each_cell: np.ndarray) -> None:
        old = self.s_unit[wire]
        open_to_it = (_DISTANCE[old] <= self._reach) & (self._free_jacks > 0)
        helps = np.where(open_to_it, help_at_each_cell, -np.inf)
        new = helps.argmax()
        if helps[new] > help_at_each_cell[old]:
            self.s_unit[wire] = new
            self._free_jacks[old] += 1
            self._free_jacks[new] -= 1

    def _signals(self, wires: np.ndarray, by_cell: np.ndarray) -> np.ndarray:
        """What each of these wires carries on each slide. Wire −1 is no wire."""
        signs = self._sign[wires] * (wires >= 0)
        return by_cell[self.s_unit[wires]] * signs[:, None]

    def _fires(self, net_input: np.ndarray) -> np.ndarray:
        return (net_input >= self._threshold).view(np.int8)


def _trouble(shortfall: np.ndarray) -> np.ndarray:
    return np.square(np.maximum(shortfall, 0))
