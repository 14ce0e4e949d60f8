"""The measures that belong to Rosenblatt's theory: its formulas, and their quantities as found on a machine."""

import numpy as np

from ...config.build import build
from ...config.settings import Settings
from ...errors import Mark1Error
from ...hardware.chance import Chance
from ...hardware.retina import CELLS
from . import formulas
from .given_numbers import Given

FROM_NUMBERS = ("pa", "pc", "pa-formula", "pc-formula", "curve-formula", "recall-formula", "rote-formula", "z-formula")
CONSTANTS = ("pa", "pc_same", "pc_other", "spread_same", "spread_other")
OF_SLIDES = {"pa-slides": "pa", "pc-same": "pc_same", "pc-other": "pc_other"}  # the measures that are a constant
OF_RECALL = ("recall-formula", "own-recall-formula")


def from_numbers(measure: str, settings: Settings, given: Given) -> float:
    """The measures that need no slides."""
    if measure == "z-formula":
        return _z_of_1957(given)
    if measure == "rote-formula":
        return _rote_memory(given)
    if measure in ("curve-formula", "recall-formula"):
        return _curve(measure, {name: given.share(name) for name in CONSTANTS}, given)
    wires = {
        "excitatory": settings.plugboard.excitatory,
        "inhibitory": settings.plugboard.inhibitory,
        "threshold": settings.association.threshold,
    }
    if measure == "pa-formula":
        return formulas.pa(lit=given.share("lit"), **wires)
    if measure == "pc-formula":
        return formulas.pc(lit=given.share("lit"), lost=given.share("lost"), gained=given.share("gained"), **wires)
    first, second = _firing_for_two_stimuli(settings, given)
    if measure == "pc" and not first.any():
        raise Mark1Error(f"{given.owner} fires no A-unit, so Pc is not defined.")
    return float(first.mean() if measure == "pa" else second[first].mean())


def from_activity(measure: str, activity: np.ndarray, targets: np.ndarray, given: Given) -> float:
    """The measures that rest on which A-units fire for the slides of two classes."""
    if not activity.any():
        raise Mark1Error(f"{given.owner} fires no A-unit, so Pc is not defined.")
    found = constants(activity, targets)
    return found[OF_SLIDES[measure]] if measure in OF_SLIDES else _curve(measure, found, given)


def constants(activity: np.ndarray, targets: np.ndarray) -> dict[str, float]:
    """What the learning curve needs to know of a machine and its slides.

    Take a slide, and a unit that fires for it. Pc is the share of a class's slides for which that unit fires too,
    on average, and the spread is that share's standard deviation.
    """
    rates = np.array([activity[targets == number].mean(axis=0) for number in (0, 1)])
    found = {"pa": float(rates.mean())}
    for name, compared in (("same", rates), ("other", rates[::-1])):
        mean = np.average(compared, weights=rates)
        found[f"pc_{name}"] = float(mean)
        found[f"spread_{name}"] = float(np.sqrt(np.average((compared - mean) ** 2, weights=rates)))
    return found


def _curve(measure: str, found: dict[str, float], given: Given) -> float:
    formula = formulas.recall_curve if measure in OF_RECALL else formulas.learning_curve
    stimuli = given.number("stimuli")
    units = given.whole("units", least=2)
    try:
        return formula(stimuli, units=units, **found)
    except (ZeroDivisionError, ValueError):
        raise Mark1Error(f"{given.owner} needs a Pa above 0, and spreads that are possible for its Pc.") from None


def _rote_memory(given: Given) -> float:
    """With random stimuli Pc is Pa. A unit that feeds several responses is reinforced for the stimuli of each."""
    pa = given.share("pa")
    load = given.number("stimuli") * given.whole("feeds", default=1)
    unrelated = {"pa": pa, "pc_same": pa, "pc_other": pa, "spread_same": 0.0, "spread_other": 0.0}
    return _curve("recall-formula", unrelated, Given(given.numbers | {"stimuli": load}, given.owner))


def _z_of_1957(given: Given) -> float:
    try:
        return formulas.z_of_1957(given.whole("stimuli"), units=given.whole("units"), pa=given.share("pa"))
    except ZeroDivisionError:
        raise Mark1Error(f"{given.owner} needs a Pa above 0 and below 1.") from None


def _firing_for_two_stimuli(settings: Settings, given: Given) -> tuple[np.ndarray, np.ndarray]:
    lit = round(given.share("lit") * CELLS)
    lost = round(given.share("lost") * lit)
    gained = round(given.share("gained") * (CELLS - lit))
    hardware = build(settings, [])
    cells = Chance(settings.seed, "stimulus").order(CELLS)
    first = hardware.look(255 * (cells < lit)).a_units
    second = hardware.look(255 * ((cells >= lost) & (cells < lit + gained))).a_units
    return first, second
