"""The worked example in Appendix II of Rosenblatt's report of 1957, run on the simulated machine.

It has 64 A-units, which feed two rival responses, and six stimuli. The report gives no retina: it only marks the
A-units that fire for each stimulus. So here each A-unit has one cord, from a photocell of its own.
"""

import numpy as np

from ...config.build import build
from ...config.experiment import changed
from ...config.settings import Settings
from ...errors import Mark1Error
from ...hardware.mark1 import Mark1
from ...hardware.plugboard import Plugboard
from ...hardware.retina import CELLS
from .given_numbers import Given

MEASURES = ("example-sum", "example-values", "example-right")
A_UNITS = 64
RESPONSES = ["R1", "R2"]
TRAININGS = [(0, 0, 0, 1, 1, 1), (1, 1, 1, 0, 0, 0)]  # the response that each stimulus is forced to

# Each block of these figures shows R1's 32 A-units, and beside them R2's.
# An X fires. The print leaves out the sixth row of S4, which follows from Figure 7.
FIGURE_6 = """
    S1          S2          S3          S4          S5          S6
    OXOO OXOO   XOXO XOXO   XOOO XOXO   OXOX XOOO   OOXO XOXO   XOOX OOXO
    OOOO OXXO   OOXO OXOX   OOXO OOOX   OOOX OXOO   OOOX OOXX   OOXO XXOX
    XOXX OXOO   OXOO OOOO   XXOO OXXO   OXOX OOXO   OOOO OOOX   XOXO OOXX
    OOXO OOXO   OOOX OOXX   OOXO OOOO   OOXO OOOX   OXOX OOOO   OXOX OXOO
    OXOO OXOX   OXXO OOOO   OXOO OOXO   OOXO OOOO   OOXX OXXO   OOOX OOXO
    OOOX XOXO   XOOO OXOX   XOOX OXOO   XOOX OXOX   OOOO OOXO   OXOX OXOO
    XOXO XOOO   OOOO XOOO   XOXO XOOX   OOOO OXOX   XOXX XOOO   OOOO OOOO
    OXOO OOOO   OXXO OOXO   OOOO OOXO   OOXO XOOX   OXOO OXOO   OOOO OOOX
"""
# The printed value of each A-unit after each training.
FIGURE_7 = """
    (a)         (b)
    2110 2020   1112 2120
    0020 1212   0012 0212
    2211 0022   1111 0210
    0021 0101   0112 0021
    0310 0120   0022 0111
    2002 0211   1102 1211
    2020 1101   1011 3001
    0210 1102   0110 0020
"""


def measure(name: str, settings: Settings, given: Given) -> float:
    """After one of the trainings: a sum, the count of values that are as printed, or the count of right responses."""
    training = given.whole("training", 1, len(TRAININGS)) - 1
    hardware = machine(settings)
    if hardware.response.units != len(RESPONSES):
        raise Mark1Error(f"{given.owner} needs two rival R-units. Set response.layout to 'halves', with one lamp.")
    for light, target in zip(stimuli(), TRAININGS[training]):
        hardware.trial(light, target)

    looks = [hardware.look(light) for light in stimuli()]
    if name == "example-sum":
        look = looks[given.whole("stimulus", 1, len(looks)) - 1]
        return float(look.sums[given.whole("response", 1, len(RESPONSES)) - 1])
    if name == "example-right":
        return float(sum(look.response == RESPONSES[target] for look, target in zip(looks, TRAININGS[training])))
    values = hardware.memory.positions[:, :A_UNITS].sum(axis=0)  # each A-unit is in only one bank
    return float(np.count_nonzero(values == blocks(FIGURE_7)[training].astype(np.int64)))


def machine(settings: Settings) -> Mark1:
    each = np.arange(A_UNITS)
    one_cord_each = Plugboard(A_UNITS, s_unit=each, a_unit=each, sign=np.ones(A_UNITS))
    sized = changed(settings, {"association.units": A_UNITS, "association.threshold": 1})
    return build(sized, RESPONSES, one_cord_each)


def stimuli() -> np.ndarray:
    firing = blocks(FIGURE_6) == "X"
    light = np.zeros((len(firing), CELLS), np.uint8)
    light[:, :A_UNITS] = 255 * firing
    return light


def blocks(figure: str) -> np.ndarray:
    """A row for each block of the figure, with a character for each A-unit: R1's first, and then R2's."""
    _titles, *lines = figure.strip().splitlines()
    source_sets = zip(*(line.split() for line in lines))
    return np.array([list("".join(rows)) for rows in source_sets]).reshape(-1, A_UNITS)
