"""The machine of Figures 9 and 10 of the 1958 paper, which learns random stimuli by rote.

It is not a Mark I: an A-unit's one value may feed many responses, and the retina may be many Mark I retinas side by
side. So it is put together here, from the hardware's wiring, A-units and value systems. There are no motors or end
stops. With one retina, and one response for each A-unit, it answers as the `rival-sets` layout does.
"""

import functools
from dataclasses import dataclass

import numpy as np

from ...config.settings import MAX_CLASSES, Settings
from ...errors import Mark1Error
from ...hardware import wiring
from ...hardware.association import AssociationUnits
from ...hardware.chance import Chance
from ...hardware.motors import STEP
from ...hardware.reinforcement import Reinforcement
from ...hardware.retina import CELLS
from .. import formulas
from .given import Given

TESTS = 1000  # stimuli scored for Pr, at most, and for Pg
BLOCK = 1 << 18  # A-units × stimuli worked on at a time
MOST_ACTIVITY = 500_000_000  # A-units × stimuli in all, at a byte each
PA_TOLERANCE = 0.1  # as a share of the Pa that is asked for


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

    @property
    def tests(self) -> int:
        return TESTS // self.responses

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
        return np.ascontiguousarray(places.T < self.feeds)


def score(measure: str, settings: Settings, given: Given) -> float:
    """Pr for the measure `train`, and Pg for `test`."""
    if measure not in ("train", "test"):
        raise Mark1Error(f"{given.owner} has random stimuli, so it can measure only 'train', 'test' or a formula.")
    scores = experiment(_design(settings, given), settings.reinforcement.system)
    return scores[measure, settings.response.compare]


@functools.lru_cache(maxsize=8)
def experiment(design: Design, system: str) -> dict[tuple[str, str], float]:
    """Forces every response, freezes the values, and then sets each response against the next.

    Every response counts equally in the scores, however many stimuli it was taught.
    """
    source_sets, taught, new = _prepared(design)
    values = reinforced(source_sets, taught, Reinforcement(system=system))
    scores = {}
    for measure, activities in (("train", taught), ("test", new)):
        wins = [
            preferred(values, source_sets[number], source_sets[number - 1], activity[:, : design.tests])
            for number, activity in enumerate(activities)
        ]
        scores[measure, "sums"], scores[measure, "means"] = np.mean(wins, axis=0).tolist()
    return scores


def reinforced(source_sets: np.ndarray, taught: list[np.ndarray], rule: Reinforcement) -> np.ndarray:
    """Each A-unit's value, after every response has been forced once for each of its stimuli."""
    values = np.zeros(source_sets.shape[1], np.int64)
    for members, activity in zip(source_sets, taught):
        size = int(members.sum())
        whole_set = np.ones(size, bool)
        values[members] += sum(rule.drive(active, whole_set) for active in np.ascontiguousarray(activity[members].T))
        if rule.system == "beta":
            # In the paper's beta, each unit outside the set gains as much as the set's own units do on average.
            values[~members] += activity.shape[1] * (rule.beta_total * rule.pulse * STEP // max(1, size))
    return values


def preferred(values: np.ndarray, right: np.ndarray, rival: np.ndarray, activity: np.ndarray) -> list[float]:
    """The share of stimuli for which the right source set beats its rival: by their sums, and by their means.

    A unit in both sets counts for neither. A tie is half right. As in the formulas, a stimulus that fires no unit
    of the right set is wrong.
    """
    sides = [(values[only], activity[only]) for only in (right & ~rival, rival & ~right)]
    sums = np.array([np.einsum("u,us->s", own_values, firing) for own_values, firing in sides])
    active = np.array([firing.sum(axis=0) for _, firing in sides])
    means = sums / np.maximum(active, 1)
    return [float(np.mean((1 + np.sign(ours - theirs)) / 2 * (active[0] > 0))) for ours, theirs in (sums, means)]


def s_units(seed: int, cells: np.ndarray, stimuli: int) -> np.ndarray:
    """A row for each of these cells: whether it is lit in each stimulus, which is a toss of a coin."""
    tosses = Chance(seed, "random stimuli").bits(-(-stimuli // 64), cells)
    return np.unpackbits(tosses.astype("<u8").view(np.uint8), axis=-1, count=stimuli)


def firing(design: Design, stimuli: int) -> np.ndarray:
    """A row for each A-unit: whether it fires for each stimulus."""
    board = wiring.at_random(design.units, design.excitatory, design.inhibitory, seed=design.seed)
    retina = Chance(design.seed, "retinas").integers(design.retinas, len(board))
    cells = (retina * CELLS + board.s_unit).reshape(design.units, -1)
    active = np.zeros((design.units, stimuli), bool)
    step = max(1, BLOCK // stimuli)
    for first in range(0, design.units, step):
        lit = s_units(design.seed, cells[first : first + step], stimuli).view(np.int8)
        excitation = lit[:, : design.excitatory].sum(axis=1, dtype=np.int8)
        inhibition = lit[:, design.excitatory :].sum(axis=1, dtype=np.int8)
        a_units = AssociationUnits(1, threshold=design.threshold)
        active[first : first + step] = a_units.fire(excitation - inhibition)
    return active


@functools.lru_cache(maxsize=1)
def _prepared(design: Design) -> tuple[np.ndarray, list[np.ndarray], list[np.ndarray]]:
    """The source sets; and for each response, the firing for the stimuli that it is taught and for new ones."""
    sizes = [*design.counts().tolist(), *[design.tests] * design.responses]
    groups = np.split(firing(design, sum(sizes)), np.cumsum(sizes)[:-1], axis=1)
    return design.source_sets(), groups[: design.responses], groups[design.responses :]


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
    if design.units * (int(design.counts().sum()) + TESTS) > MOST_ACTIVITY:
        raise Mark1Error(f"{given.owner} is too large: A-units × stimuli may be at most {MOST_ACTIVITY:,}.")
    return design


def _threshold_for(pa: float, settings: Settings, owner: str) -> int:
    board = settings.plugboard
    chances = {
        threshold: formulas.pa(lit=0.5, excitatory=board.excitatory, inhibitory=board.inhibitory, threshold=threshold)
        for threshold in range(-board.inhibitory, board.excitatory + 1)
    }
    best = min(chances, key=lambda threshold: abs(chances[threshold] - pa))
    if abs(chances[best] - pa) > PA_TOLERANCE * pa:
        raise Mark1Error(f"{owner} asks for a Pa of {pa:g}, but the nearest that its wires give is {chances[best]:.3g}.")
    return best
