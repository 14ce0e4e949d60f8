"""The machine of Figures 9 and 10 of the 1958 paper, which learns random stimuli by rote.

It is not a Mark I: an A-unit's one value may feed many responses, and the retina may be many Mark I retinas side by
side. So it is put together here, with the hardware's own wiring and value systems. There are no motors or end
stops. With one retina, and one response for each A-unit, it answers as the `rival-sets` layout does.
"""

import functools
import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...config.settings import MAX_CLASSES, Settings
from ...errors import Mark1Error
from ...hardware import wiring
from ...hardware.chance import Chance
from ...hardware.motors import STEP
from ...hardware.reinforcement import Reinforcement
from ...hardware.retina import CELLS
from . import formulas
from .given_numbers import Given

TESTS_IN_ALL = 1000  # stimuli scored for Pr, at most, and for Pg
MOST_TESTS = 200  # of one response
BLOCK = 1 << 17  # A-units × stimuli worked on at a time
MOST_ACTIVITY = 500_000_000  # a source set's A-units × all the stimuli, at a byte each
FEWEST_IN_A_SET = 20  # on average, so that none is left empty by chance
PA_TOLERANCE = 0.1  # as a share of the Pa that is asked for

Sides = Sequence[np.ndarray]  # something of the right source set, and the same of its rival


@dataclass(frozen=True)
class Design:
    seed: int
    units: int
    excitatory: int
    inhibitory: int
    threshold: int
    retinas: int
    responses: int
    feeds: int  # how many responses each A-unit feeds
    stimuli: int  # for each response, on average
    spread: float  # the standard deviation of that number, as a share of it

    @functools.cached_property
    def coin(self) -> Chance:
        return Chance(self.seed, "random stimuli")

    def counts(self) -> np.ndarray:
        """How many stimuli each response is taught."""
        luck = Chance(self.seed, "frequencies").bell(self.responses)
        return np.maximum(1, np.rint(self.stimuli * (1 + self.spread * luck))).astype(np.int64)

    def source_sets(self) -> np.ndarray:
        """A row for each response: the A-units that feed it."""
        units = np.arange(self.units)
        if self.feeds == 1:
            return units * self.responses // self.units == np.arange(self.responses)[:, None]
        places = Chance(self.seed, "source sets").uniform(self.responses, units).argsort(axis=1)
        return np.ascontiguousarray((places < self.feeds).T)


@dataclass(frozen=True)
class Showing:
    """What fires for one response's stimuli: a row for each A-unit, and a column for each stimulus."""

    source_set: np.ndarray
    taught: np.ndarray  # the firing of that set, in training
    sides: Sides  # the units that count in a test. One that is in both sets counts for neither
    old: Sides  # their firing for stimuli that were taught,
    new: Sides  # and for new ones


def score(measure: str, settings: Settings, given: Given) -> float:
    """Pr for the measure `train`, and Pg for `test`."""
    if measure not in ("train", "test"):
        raise Mark1Error(f"{given.owner} has random stimuli, so it can measure only 'train', 'test' or a formula.")
    scores = experiment(_design(settings, given), settings.reinforcement.system)
    return scores[measure, settings.response.compare]


@functools.lru_cache(maxsize=8)
def experiment(design: Design, system: str) -> dict[tuple[str, str], float]:
    """Forces every response, freezes the values, and then sets each response against one other.

    Every response counts equally in the scores, however many stimuli it was taught.
    """
    showings = _showings(design)
    values = reinforced(design.units, showings, Reinforcement(system=system))
    scores = {}
    for measure, firing in (("train", [one.old for one in showings]), ("test", [one.new for one in showings])):
        chances = [preferred(values, showing, sides) for showing, sides in zip(showings, firing)]
        scores[measure, "sums"], scores[measure, "means"] = np.mean(chances, axis=0).tolist()
    return scores


def reinforced(units: int, showings: list[Showing], rule: Reinforcement) -> np.ndarray:
    """Each A-unit's value, after every response has been forced once for each of its stimuli."""
    values = np.zeros(units, np.int64)
    for showing in showings:
        members, stimuli = showing.taught.shape
        whole_set = np.ones(members, bool)
        if rule.system == "alpha":  # a unit's gain does not depend on the others, so all stimuli can be done at once
            gain = rule.drive(showing.taught.sum(axis=1), whole_set)
        else:
            gain = np.sum([rule.drive(active, whole_set) for active in showing.taught.T.copy()], axis=0)
        # In the paper's beta, each unit outside the set gains as much as the set's own units do on average.
        outside = stimuli * (rule.beta_total * rule.pulse * STEP // members) if rule.system == "beta" else 0
        values += outside
        values[showing.source_set] += gain - outside
    return values


def preferred(values: np.ndarray, showing: Showing, firing: Sides) -> list[float]:
    """The share of stimuli for which the right source set beats its rival: by their sums, and by their means.

    A tie is half right. As in the formulas, a stimulus that fires no unit of the right set is wrong.
    """
    sums = np.array([np.einsum("u,us->s", values[units], fires) for units, fires in zip(showing.sides, firing)])
    active = np.array([fires.sum(axis=0) for fires in firing])
    means = sums / np.maximum(active, 1)
    return [float(np.mean((1 + np.sign(ours - theirs)) / 2 * (active[0] > 0))) for ours, theirs in (sums, means)]


def s_units(design: Design, series: int, cells: np.ndarray, stimuli: int) -> np.ndarray:
    """For each of these cells, whether it is lit in the first stimuli of a series. Each is the toss of a coin."""
    tosses = design.coin.bits(math.ceil(stimuli / 64), series * design.retinas * CELLS + cells)
    packed = tosses.astype("<u8", copy=False).view(np.uint8)
    return np.unpackbits(packed.ravel()).reshape(*cells.shape, -1).view(np.int8)


def _firing(design: Design, series: int, cells: np.ndarray, stimuli: int) -> np.ndarray:
    """`cells` has a row for each A-unit: where its wires start. So has the result: for which stimuli it fires."""
    fires = np.zeros((len(cells), stimuli), bool)
    step = max(1, BLOCK // max(64, stimuli))
    for first in range(0, len(cells), step):
        lit = s_units(design, series, cells[first : first + step].T.copy(), stimuli)
        excitation = lit[: design.excitatory].sum(axis=0, dtype=np.int8)
        inhibition = lit[design.excitatory :].sum(axis=0, dtype=np.int8)
        fires[first : first + step] = (excitation - inhibition)[:, :stimuli] >= design.threshold
    return fires


@functools.lru_cache(maxsize=1)
def _showings(design: Design) -> list[Showing]:
    board = wiring.at_random(design.units, design.excitatory, design.inhibitory, seed=design.seed)
    retina = Chance(design.seed, "retinas").integers(design.retinas, len(board))
    cells = (retina * CELLS + board.s_unit).reshape(design.units, -1)
    source_sets = design.source_sets()
    tests = min(MOST_TESTS, TESTS_IN_ALL // design.responses)
    showings = []
    for response, count in enumerate(design.counts().tolist()):
        own = source_sets[response]
        rival = source_sets[response - 1]
        sides = np.flatnonzero(own & ~rival), np.flatnonzero(rival & ~own)
        taught = _firing(design, response, cells[own], count)
        again = min(count, tests)
        old = taught[~rival[own], :again], _firing(design, response, cells[sides[1]], again)
        new = [_firing(design, design.responses + response, cells[side], tests) for side in sides]
        showings.append(Showing(np.flatnonzero(own), taught, sides, old, new))
    return showings


def _design(settings: Settings, given: Given) -> Design:
    responses = given.whole("responses", 2, MAX_CLASSES)
    design = Design(
        seed=settings.seed,
        units=settings.a_units,
        excitatory=settings.plugboard.excitatory,
        inhibitory=settings.plugboard.inhibitory,
        threshold=_threshold_for(given.share("pa"), settings, given.owner),
        retinas=given.whole("retinas", 1, 10**6, default=1),
        responses=responses,
        feeds=given.whole("feeds", 1, responses - 1, default=1),
        stimuli=given.whole("stimuli", 1, MOST_ACTIVITY),
        spread=given.number("spread", 0, 1, default=0),
    )
    set_size = design.units * design.feeds / responses
    stimuli = int(design.counts().sum()) + 4 * TESTS_IN_ALL
    if max(set_size * stimuli, design.units * responses * 16) > MOST_ACTIVITY:
        raise Mark1Error(f"{given.owner} is too large. Use fewer A-units, responses or stimuli.")
    if set_size < FEWEST_IN_A_SET or not design.excitatory:
        raise Mark1Error(f"{given.owner} needs excitatory wires, and {FEWEST_IN_A_SET} A-units for each response.")
    return design


def _threshold_for(pa: float, settings: Settings, owner: str) -> int:
    board = settings.plugboard
    chances = {
        threshold: formulas.pa(lit=0.5, excitatory=board.excitatory, inhibitory=board.inhibitory, threshold=threshold)
        for threshold in range(-board.inhibitory, board.excitatory + 1)
    }
    best = min(chances, key=lambda threshold: abs(chances[threshold] - pa))
    if abs(chances[best] - pa) > PA_TOLERANCE * pa:
        raise Mark1Error(
            f"{owner} asks for a Pa of {pa:g}, but the nearest that its wires give is {chances[best]:.3g}."
        )
    return best
