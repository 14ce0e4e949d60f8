"""The plugboard: a list of wires, each from one S-unit to one A-unit.

    S-unit ●───────────● A-unit      sign +1 excites, −1 inhibits

Two wires may join the same pair of jacks, and then they count twice.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from .declarations import Part, array, knob
from .errors import Mark1Error, whole_number
from .retina import CELLS


class Wire(NamedTuple):
    s_unit: int
    a_unit: int
    sign: int


@dataclass(eq=False)
class Plugboard(Part):
    units: int  # A-units
    s_unit: np.ndarray = array(given=True, editable=True)
    a_unit: np.ndarray = array(given=True, editable=True)
    sign: np.ndarray = array(given=True, editable=True)
    fan_out: int = knob("plugboard.fan_out")  # the most wires that one S-unit may feed, or 0 for no limit

    def __post_init__(self) -> None:
        self.s_unit = np.asarray(self.s_unit, np.int32)
        self.a_unit = np.asarray(self.a_unit, np.int32)
        self.sign = np.asarray(self.sign, np.int8)
        self.check()

    def carry(self, s_units: np.ndarray) -> np.ndarray:
        """Excitation minus inhibition, as it arrives at each A-unit."""
        return np.bincount(self.a_unit, s_units[self.s_unit] * self.sign, self.units).astype(np.int32)

    def table(self) -> np.ndarray:
        """A row for each wire: its S-unit, its A-unit and its sign."""
        return np.column_stack([self.s_unit, self.a_unit, self.sign])

    def __len__(self) -> int:
        return len(self.sign)

    def __getitem__(self, wire: int) -> Wire:
        return Wire(int(self.s_unit[wire]), int(self.a_unit[wire]), int(self.sign[wire]))

    def wires_to(self, a_unit: int) -> np.ndarray:
        """The numbers of the wires that end at this A-unit."""
        return np.flatnonzero(self.a_unit == a_unit)

    def plug(self, s_unit: int, a_unit: int, sign: int) -> None:
        self._replace(len(self), [Wire(s_unit, a_unit, sign)])

    def move(self, wire: int, s_unit: int) -> None:
        wire = self._existing(wire)
        self._replace(wire, [self[wire]._replace(s_unit=s_unit)])

    def reverse(self, wire: int) -> None:
        wire = self._existing(wire)
        self._replace(wire, [self[wire]._replace(sign=-self[wire].sign)])

    def cut(self, wire: int) -> None:
        self._replace(self._existing(wire), [])

    def check(self) -> None:
        if not self.s_unit.shape == self.a_unit.shape == self.sign.shape == (len(self),):
            raise Mark1Error("Every wire needs an S-unit, an A-unit and a sign.")
        self._check_ends(self.s_unit, self.a_unit, self.sign)
        load = np.bincount(self.s_unit, minlength=CELLS)
        if self.fan_out and load.max() > self.fan_out:
            raise Mark1Error(f"S-unit {load.argmax()} has only {self.fan_out} jacks (plugboard.fan_out).")

    def _check_ends(self, s_unit: np.ndarray | int, a_unit: np.ndarray | int, sign: np.ndarray | int) -> None:
        if np.any((s_unit < 0) | (s_unit >= CELLS)):
            raise Mark1Error(f"S-units are numbered from 0 to {CELLS - 1}.")
        if np.any((a_unit < 0) | (a_unit >= self.units)):
            raise Mark1Error(f"A-units are numbered from 0 to {self.units - 1}.")
        if np.any(abs(sign) != 1):
            raise Mark1Error("A wire's sign is +1 or -1.")

    def _existing(self, wire: int) -> int:
        """As in a list, −1 is the last wire."""
        wire = whole_number(wire, "A wire's number")
        if not -len(self) <= wire < len(self):
            raise Mark1Error(f"There is no wire {wire}. The plugboard has {len(self):,}, numbered from 0.")
        return wire % len(self)

    def _replace(self, number: int, by: list[Wire]) -> None:
        for wire in by:
            self._check_ends(*(whole_number(end, "Each of s_unit, a_unit and sign") for end in wire))
        table = self.table()
        s_unit, a_unit, sign = np.vstack([table[:number], *by, table[number + 1 :]]).T
        # Built aside first, so that a refused wire leaves this board as it was.
        board = replace(self, s_unit=s_unit, a_unit=a_unit, sign=sign)
        self.s_unit = board.s_unit
        self.a_unit = board.a_unit
        self.sign = board.sign
