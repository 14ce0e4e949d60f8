"""The record of one trial. The panel, the log and the reports read nothing else."""

from dataclasses import dataclass, field

import numpy as np


@dataclass(frozen=True, eq=False)
class Trial:
    number: int  #: trials completed before this one
    light: np.ndarray = field(repr=False)  #: 400 light levels, 0 to 255
    s_units: np.ndarray = field(repr=False)  #: 400 booleans
    a_units: np.ndarray = field(repr=False)  #: one boolean for each A-unit
    sums: np.ndarray  #: one for each R-unit, in steps, before any correction; or its mean, if means compete
    lamps: np.ndarray  #: which R-units were on. Under `halves` each half is an R-unit: a lamp's 0 half, then its 1 half
    response: str | None  #: the class that the lamps name, if any
    target: str | None  #: the class that the trainer gave, if any
    directions: np.ndarray  #: +1, −1 or 0 for each bank, on the first pulse. Under the rule `delta`, its error
    pulses: int = 0  #: how many pulses the motors were given
    moved: dict[int, np.ndarray] = field(default_factory=dict, repr=False)  #: each driven bank's steps
    seconds: float = 0.0  #: how long the motors ran
    volts: np.ndarray = field(kw_only=True)  #: the bus behind each sum. Without a circuit, as perfect parts give it
    forced: tuple[int, bool] | None = None  #: the R-unit that was forced by hand, and whether on
