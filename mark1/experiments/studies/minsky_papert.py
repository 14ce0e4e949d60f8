"""Minsky and Papert's two tasks, and a test of whether any setting of the wipers could do them."""

import itertools

import numpy as np

from ...config.settings import Settings
from ...data.slides import DataSet, Slides
from ...errors import Mark1Error
from ...hardware.chance import Chance
from ...hardware.plugboard import Plugboard
from ...hardware.retina import CELLS, SIDE
from .given_numbers import Given

MOST_PARITY_CELLS = 10  # there are two to this power of slides
TOP, MIDDLE, BOTTOM = 6, 10, 14  # the rows of a figure's three bars
LINK_WIDTH = 2


def parity(given: Given) -> DataSet:
    """Every pattern of the first few cells. Is an odd number lit, among those that are counted?"""
    cells = given.whole("cells", 1, MOST_PARITY_CELLS)
    counted = given.whole("counted", 1, cells, default=cells)
    patterns = np.array(list(itertools.product((0, 1), repeat=cells)))
    light = np.zeros((len(patterns), CELLS), np.uint8)
    light[:, :cells] = 255 * patterns
    return _data_set("parity", ["even", "odd"], light, patterns[:, :counted].sum(axis=1) % 2)


def parity_wiring(settings: Settings, given: Given) -> Plugboard:
    """Each A-unit has from one to `wires` wires, from different cells of the pattern, with random signs."""
    cells = given.whole("cells", 1, MOST_PARITY_CELLS)
    wires = given.whole("wires", 1, cells)
    units = np.arange(settings.a_units)
    counts = 1 + Chance(settings.seed, "wire counts").integers(wires, len(units))
    places = Chance(settings.seed, "wires").uniform(cells, units).argsort(axis=1)
    a_unit, s_unit = np.nonzero(places < counts[:, None])
    sign = 2 * Chance(settings.seed, "signs").integers(2, len(a_unit)) - 1
    return Plugboard(len(units), s_unit, a_unit, sign)


def connectedness(given: Given) -> DataSet:
    """Three bars, with a link at each end that joins the middle bar to the top one or to the bottom one.

        █████████    █████████    █████████    █████████
        ██     ██    ██                  ██
        █████████    █████████    █████████    █████████
                            ██    ██           ██     ██
        █████████    █████████    █████████    █████████
          apart      connected    connected      apart

    `span` is the side of the smallest window that holds a part of both links. With `one_end`, the question
    is only whether the left link is up.
    """
    span = given.whole("span", 3, SIDE - 2 * (LINK_WIDTH - 1))
    length = span + 2 * (LINK_WIDTH - 1)
    left = (SIDE - length) // 2
    right = left + length
    ends = np.array(list(itertools.product((False, True), repeat=2)))
    pictures = np.zeros((len(ends), SIDE, SIDE), np.uint8)
    pictures[:, [TOP, MIDDLE, BOTTOM], left:right] = 255
    for picture, links in zip(pictures, ends):
        for column, is_up in zip((left, right - LINK_WIDTH), links):
            rows = slice(TOP, MIDDLE) if is_up else slice(MIDDLE, BOTTOM)
            picture[rows, column : column + LINK_WIDTH] = 255
    light = pictures.reshape(-1, CELLS)
    if given.whole("one_end", 0, 1, default=0):
        return _data_set("one end", ["down", "up"], light, ends[:, 0])
    return _data_set("connectedness", ["apart", "connected"], light, ends[:, 0] != ends[:, 1])


def separable(activity: np.ndarray, targets: np.ndarray) -> bool:
    """Whether any weights and threshold put every slide in the right one of two classes.

    This is a linear programme, and uses no learning rule: it asks for weights with target × sum ≥ 1 on each slide.
    """
    from scipy.optimize import linprog

    distinct_units = {column.tobytes(): column for column in activity.T}
    inputs = np.column_stack([*distinct_units.values(), np.ones(len(activity))])
    signs = np.where(targets, 1, -1)
    nothing_to_minimise = np.zeros(inputs.shape[1])
    result = linprog(nothing_to_minimise, -signs[:, None] * inputs, -np.ones(len(signs)), bounds=(None, None))
    solved, impossible = 0, 2
    if result.status not in (solved, impossible):
        raise Mark1Error(f"The test of separability came to no answer: {result.message}")
    return bool(result.status == solved)


def _data_set(title: str, classes: list[str], light: np.ndarray, targets: np.ndarray) -> DataSet:
    return DataSet(title, classes, Slides(light, targets.astype(np.int64)))
