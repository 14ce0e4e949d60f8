"""Why the machine gave its whole answer, and how sure it is. Nothing here changes its state.

Each class has a score: its R-unit's sum, or where the lamps spell a word all the sums, each counted for or against as
the class's code says. The lead is the best score less the next best. Each active A-unit adds its own vote to the lead.
"""

from dataclasses import dataclass, field
from enum import Enum, auto

import numpy as np

from ..hardware.chance import Chance
from ..hardware.mark1 import Mark1
from ..hardware.retina import CELLS
from ..hardware.trial import Trial
from .inference import bank_weights, class_signs, scores_of, worth
from .likeness import TaughtActivity

# Leads are measured in spreads. A spread is the usual lead that the same votes would give, if their signs were random.
SLIGHT_LEAD = 0.15
CLEAR_LEAD = 1.5
# A stimulus is strange if its likeness to every slide of the best class is under both of these.
FAMILIAR = 0.62
SHARE_OF_USUAL = 0.72  # of the likeness that is usual for that class's own slides
COPIES = 200  # of the figure, each with other cells darkened, from which the evidence is worked out


class Certainty(Enum):
    UNSURE = auto()
    ONLY_JUST = auto()
    CLEAR = auto()


@dataclass(frozen=True, eq=False)
class Judgement:
    best: int | None  #: the number of the class that it answers, or comes nearest to. None if it has no classes
    rival: int | None  #: the next best. None if there is no other
    shares: np.ndarray  #: from 0 to 1 for each class, in the order of the scores, and adding up to 1
    certainty: Certainty


@dataclass(frozen=True, eq=False)
class Explanation(Judgement):
    evidence: np.ndarray = field(repr=False)  #: for each of the 400 cells, its part in the lead. 0 if it is dark
    most_alike: int | None  #: a slide of `best` among the training slides. None if there is none


def judgement_of(hardware: Mark1, trial: Trial, taught: TaughtActivity) -> Judgement:
    """Quick enough to follow a pen. The trial is a look at the machine as it now stands."""
    classes = hardware.response.classes
    if not classes:
        return Judgement(None, None, np.zeros(0), Certainty.UNSURE)
    scores = class_scores(hardware, trial)
    ranking = np.argsort(-scores, kind="stable").tolist()
    best = ranking[0] if trial.response is None else classes.index(trial.response)
    rival = next((number for number in ranking if number != best), None)
    votes = _votes(hardware, trial, best, rival)[np.append(trial.a_units, True)]
    spread = max(1.0, float(np.linalg.norm(votes)))
    behind = (scores[best] - scores) / spread
    lead = np.inf if rival is None else behind[rival]
    if rival is not None and not votes.any():
        lead = 0  # whatever lead there is comes from the R-units' threshold, and not from anything learned
    odds = np.exp(-behind)
    return Judgement(best, rival, odds / odds.sum(), _certainty(taught, trial, best, lead))


def explanation_of(hardware: Mark1, trial: Trial, taught: TaughtActivity) -> Explanation:
    judged = judgement_of(hardware, trial, taught)
    evidence = np.zeros(CELLS)
    most_alike = None
    if judged.best is not None:
        evidence = _evidence(hardware, trial, _votes(hardware, trial, judged.best, judged.rival))
        most_alike, _ = taught.most_alike(trial.a_units, judged.best)
    return Explanation(judged.best, judged.rival, judged.shares, judged.certainty, evidence, most_alike)


def class_scores(hardware: Mark1, trial: Trial) -> np.ndarray:
    return scores_of(hardware, trial.sums) * vote_scale(hardware, trial)


def vote_scale(hardware: Mark1, trial: Trial) -> int:
    """Takes a mean back to the steps that the votes are counted in. A sum is in those already."""
    response = hardware.response
    return max(1, response.inputs(trial.a_units).sum(axis=1).max()) if response.means else 1


def _votes(hardware: Mark1, trial: Trial, best: int, rival: int | None) -> np.ndarray:
    """What each A-unit adds to the lead when it fires, and last the bias."""
    signs = class_signs(hardware)
    contrast = signs[best] if rival is None else signs[best] - signs[rival]
    contrast = contrast * bank_weights(hardware, trial.a_units)
    banks = np.flatnonzero(contrast)
    return contrast[banks] @ worth(hardware, banks=banks)


def _certainty(taught: TaughtActivity, trial: Trial, best: int, lead: float) -> Certainty:
    if trial.response is None or not trial.light.any() or lead < SLIGHT_LEAD:
        return Certainty.UNSURE
    _, likeness = taught.most_alike(trial.a_units, best)
    if likeness < min(FAMILIAR, SHARE_OF_USUAL * taught.usual_likeness(best)):
        return Certainty.UNSURE
    return Certainty.CLEAR if lead >= CLEAR_LEAD else Certainty.ONLY_JUST


def _evidence(hardware: Mark1, trial: Trial, votes: np.ndarray) -> np.ndarray:
    """The lead that each lit cell adds, on average, to copies of the figure that run from nearly dark to whole.

    Darkening one cell of the whole figure would not do: in a broad stroke its neighbours stand in for it, and it would
    seem to count for nothing. The average is an estimate of the cell's Shapley value, so the cells share out the lead.
    """
    board = hardware.plugboard
    # Two wires between the same pair of units go dark together, so they are taken as one of double strength.
    lit = trial.s_units[board.s_unit] & ~hardware.association.pulled[board.a_unit]
    pairs, pair_of_wire = np.unique(board.a_unit[lit].astype(np.int64) * CELLS + board.s_unit[lit], return_inverse=True)
    units, cells = (numbers.astype(np.intp) for numbers in np.divmod(pairs, CELLS))
    strengths = np.bincount(pair_of_wire, board.sign[lit], len(pairs))

    threshold = hardware.association.threshold
    switched = np.zeros(len(pairs))  # how often the cell starts its A-unit, less how often it stops it
    for copy, draws in enumerate(Chance(0, "evidence").uniform(CELLS, np.arange(COPIES))):
        signals = strengths * (draws[cells] < (copy + 0.5) / COPIES)
        from_other_cells = np.bincount(units, signals, board.units)[units] - signals
        switched += from_other_cells + strengths >= threshold
        switched -= from_other_cells >= threshold
    return np.bincount(cells, votes[units] * switched, CELLS) / COPIES
