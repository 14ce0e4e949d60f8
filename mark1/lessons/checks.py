"""A step's checks, such as `trials >= 3`: a fact, a sign and a value."""

import operator
import re
from functools import lru_cache
from typing import NamedTuple

from ..console.console import Console
from ..errors import nearest
from .facts import FACTS, written

CHECK = re.compile(r"(\w+) *(>=|<=|!=|=|>|<) *(.+)")
NUMBER = re.compile(r"[-+]?\d*\.?\d+")
SIGNS = {">=": operator.ge, "<=": operator.le, "!=": operator.ne, "=": operator.eq, ">": operator.gt, "<": operator.lt}
EQUALITIES = ("=", "!=")
SYNONYMS = {"true": "yes", "false": "no"}


class Check(NamedTuple):
    fact: str
    sign: str
    wanted: str

    def holds(self, console: Console) -> bool:
        value = FACTS[self.fact].read(console)
        compare = SIGNS[self.sign]
        if isinstance(value, bool):
            wanted = self.wanted.lower()
            return self.sign in EQUALITIES and compare(written(self.fact, value), SYNONYMS.get(wanted, wanted))
        if isinstance(value, int | float) and NUMBER.fullmatch(self.wanted):
            return compare(value, float(self.wanted))
        return self.sign in EQUALITIES and compare(written(self.fact, value), self.wanted)


@lru_cache(maxsize=256)  # the panel asks many times in each frame
def parse_check(text: str) -> Check:
    match = CHECK.fullmatch(text)
    if not match:
        raise ValueError(f"'{text}' should be a fact, a sign and a value, as in 'trials >= 3'.")
    check = Check(*match.groups())
    if check.fact not in FACTS:
        raise ValueError(f"there is no fact '{check.fact}'. {nearest(check.fact, FACTS)}")
    if check.sign not in EQUALITIES and not NUMBER.fullmatch(check.wanted):
        raise ValueError(f"'{text}' should compare with a number.")
    return check
