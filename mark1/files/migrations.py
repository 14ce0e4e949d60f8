"""Brings a saved file from any earlier format up to the present one, a format at a time.

A step writes into the file what it left unsaid, so that the rest of the code knows only the present format, and any
default is free to change. It works only on the file's own facts and arrays, and imports nothing from the rest of the
package, so that an old file always turns into the same machine. Never change a step that has been released.
"""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

Facts = dict[str, Any]
Arrays = dict[str, np.ndarray]
Steps = Mapping[int, Callable[[Facts, Arrays], None]]  # for a format's number, the step from it to the next

FORMAT = 3
KINDS_WITH_A_MACHINE = ("machine", "word reader")

# The keys that a file of format 1 or 2 may lack, with the values that it meant by saying nothing.
UNSAID_IN_FORMAT_2: dict[str, dict[str, Any]] = {
    "data": {"label_column": None, "class_level": None, "freehand": False, "inputs": 2},
    "camera": {
        "background": "keep",
        "pen": 0.0,
        "tones": "ink",
        "sharpen": 0.0,
        "colour": False,
        "own_step": None,
        "choose": [],
    },
    "retina": {"dither": 0.0},
    "plugboard": {"own_wiring": None},
    "memory": {"own_motor": None, "own_potentiometer": None},
    "response": {
        "level": 0,
        "units": 0,
        "sources": [],
        "code": "shortest",
        "words": {},
        "reading": "exact",
        "compare": "sums",
    },
    "circuit": {
        "enabled": False,
        "bus": "auto",
        "supply": 11.0,
        "off_centre": 0.0,
        "potentiometer": 10_000.0,
        "resistor": 100_000.0,
        "tolerance": 0.0,
        "feedback": 1000.0,
        "load": 10_000_000.0,
        "offset": 0.0,
        "lux": 1000.0,
    },
    "reinforcement": {"rate": 0.5, "own_rule": None, "own_system": None},
    "rewiring": {"passes": 0, "share": 1.0, "reach": 3, "slides": 20_000},
}


def migrate(facts: Facts, arrays: Arrays, own_steps: Steps | None = None) -> None:
    """`own_steps` are those of this kind of file, for the formats in which it changed."""
    if facts["format"] not in range(1, FORMAT + 1):
        raise ValueError(f"there is no format {facts['format']}")
    for number in range(facts["format"], FORMAT):
        if facts["kind"] in KINDS_WITH_A_MACHINE and number in MACHINE_STEPS:
            MACHINE_STEPS[number](facts, arrays)
        if own_steps and number in own_steps:
            own_steps[number](facts, arrays)
    facts["format"] = FORMAT


def _from_format_1(facts: Facts, arrays: Arrays) -> None:
    """Format 2 stores where potentiometers are fitted. In format 1 that followed from the settings."""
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


def _from_format_2(facts: Facts, arrays: Arrays) -> None:
    """Format 3 states every setting, and holds each class's mean slide and a sample of an own camera step, if known."""
    settings = facts["settings"]
    for section, unsaid in UNSAID_IN_FORMAT_2.items():
        settings[section] = unsaid | settings.get(section, {})
    data = settings["data"]
    built_in = not data.get("path") and data.get("source") != "none"  # in which there are no groups to find
    data.setdefault("together", "auto" if built_in else "pages")
    arrays["class_means"] = np.zeros((0, 400), np.uint8)
    arrays["camera_step"] = np.zeros((0, 20, 20), np.float32)


MACHINE_STEPS: Steps = {1: _from_format_1, 2: _from_format_2}
