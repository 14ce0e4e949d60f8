"""A number as a person types it, such as 0,5 or −3 or 50%, and whether it is near enough to the right one."""

import math
import re
from dataclasses import dataclass
from typing import NamedTuple

PER_CENT = "%"
LONGEST_NUMBER = 20  # characters
ROUNDING_ERROR = 1e-9  # as a share of the number: without it, 0.4 would not be within 0.1 of 0.3
# Every dash is a minus. The last two are the Greek mu and the letter u, which are both typed for micro.
LOOK_ALIKES = str.maketrans("−–—‐‑－％μu", "------%µµ")
AMOUNT = re.compile(
    r"(?P<sign>[-+]?) ?"
    r"(?P<digits>\d{1,3}(?:[ ,]\d{3})+(?:[.,]\d*)?|\d+[.,]?\d*|[.,]\d+)"
    r"(?:[eE](?P<power>[-+]?\d\d?)| ?/ ?(?P<divisor>[1-9]\d*))?"
    r" ?(?P<unit>%|[^\W\d_]*)"
)
THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d*)?")


class Amount(NamedTuple):
    readings: list[float]  # 1,250 has two: a thousand and more, or one and a quarter
    unit: str
    decimals: int


def read_amount(text: str) -> Amount:
    """Raises ValueError if it is not one number, with at most a unit after it."""
    match = AMOUNT.fullmatch(" ".join(text.translate(LOOK_ALIKES).split()))
    digits = match["digits"].replace(" ", "") if match else ""
    spellings = [digits.replace(",", "")] if THOUSANDS.fullmatch(digits) else []
    if digits.count(",") + digits.count(".") <= 1:
        spellings.append(digits.replace(",", "."))
    if not match or not spellings or len(digits) > LONGEST_NUMBER:
        raise ValueError(f"'{text}' should be a number, such as 3, -0.5 or 50%.")
    divisor = int(match["divisor"] or 1)
    readings = [float(f"{match['sign']}{each}e{match['power'] or 0}") / divisor for each in spellings]
    return Amount(readings, match["unit"], decimals=len(spellings[0].partition(".")[2]))


@dataclass(frozen=True)
class Target:
    """The right answer to a question."""

    value: float  # in its unit, so that 50% is 50
    unit: str
    tolerance: float  # in the same unit

    @classmethod
    def of(cls, number: str, within: str = "", rounded: bool = False) -> "Target":
        """From a lesson's two keys. A `rounded` number stands for all that round to it."""
        amount = read_amount(number)
        value = amount.readings[0]
        allowed = read_amount(within or "0")
        tolerance = allowed.readings[0]
        if tolerance < 0:
            raise ValueError(f"'{within}' should not be below zero.")
        if tolerance and amount.unit == PER_CENT and allowed.unit != PER_CENT:
            raise ValueError(f"the number is in per cent, so '{within}' should be too, as in 2%.")
        if allowed.unit == PER_CENT and amount.unit != PER_CENT:
            tolerance *= abs(value) / 100
        elif allowed.unit not in ("", amount.unit):
            raise ValueError(f"'{within}' should have the unit of '{number}'.")
        half_a_digit = 0.5 * 10**-amount.decimals if rounded else 0
        return cls(value, amount.unit, max(tolerance, half_a_digit))

    def judge(self, typed: str) -> tuple[str, bool]:
        """What was meant, written one way for the whole class, and whether it is right. Raises ValueError."""
        readings = self._in_own_unit(read_amount(typed))
        right = [reading for reading in readings if self._is_near(reading)]
        meant = (right or readings)[0] + 0.0  # which turns −0 into 0
        unit = self.unit if self.unit in ("", PER_CENT) else f" {self.unit}"
        return f"{meant:.10g}{unit}".replace("-", "−"), bool(right)

    def _in_own_unit(self, amount: Amount) -> list[float]:
        readings = amount.readings
        if self.unit == PER_CENT and not amount.unit:  # both 50 and 0.5 may mean 50%
            shares = [100 * reading for reading in readings if abs(reading) <= 1]
            return shares + readings
        if amount.unit == PER_CENT and not self.unit:
            return [reading / 100 for reading in readings]
        if amount.unit not in ("", self.unit):
            raise ValueError(f"'{amount.unit}' is not the unit of the answer.")
        return readings

    def _is_near(self, reading: float) -> bool:
        distance = abs(reading - self.value)
        return math.isclose(reading, self.value) or distance <= self.tolerance * (1 + ROUNDING_ERROR)
