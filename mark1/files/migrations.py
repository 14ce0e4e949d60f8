"""Brings a saved file from any earlier format up to the present one, a format at a time.

A step works only on the file's own facts and arrays. It imports nothing from the rest of the package,
whose rules may change, so that an old file always turns into the same machine.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

Facts = dict[str, Any]
Arrays = dict[str, np.ndarray]


def _from_format_1(facts: Facts, arrays: Arrays) -> None:
    """Format 2 stores where potentiometers are fitted. In format 1 that followed from the settings."""
    if facts["kind"] not in ("machine", "word reader"):
        return
    response = facts["settings"]["response"]
    plugboard = facts["settings"]["plugboard"]
    banks, columns = arrays["memory.positions"].shape
    fitted = np.ones((banks, columns), bool)
    if response["layout"] == "source-sets":
        source_set = np.arange(columns - 1, dtype=np.int64) * banks // (columns - 1)
        fitted[:, :-1] = source_set == np.arange(banks)[:, None]
    direct = plugboard["scheme"] == "direct" and not plugboard["file"]
    fitted[:, -1] = direct if response["bias"] is None else response["bias"]
    arrays["memory.fitted"] = fitted
    arrays["motors.jammed"] = arrays["motors.jammed"].astype(bool)  # it was float in a machine with no classes


STEPS: dict[int, Callable[[Facts, Arrays], None]] = {1: _from_format_1}  # from this format to the next
FORMAT = max(STEPS) + 1


def migrate(facts: Facts, arrays: Arrays) -> None:
    while facts["format"] < FORMAT:
        STEPS[facts["format"]](facts, arrays)
        facts["format"] += 1
