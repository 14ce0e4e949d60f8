"""Rosenblatt's formulas (Psychological Review 65(6), 1958), and one from his report of 1957.

Pa and Pc are exact for wires drawn with replacement.
"""

import math
from collections.abc import Iterator
from statistics import NormalDist

import numpy as np

from ...errors import Mark1Error


def pa(*, lit: float, excitatory: int, inhibitory: int, threshold: int) -> float:
    """The chance that an A-unit fires, when the share `lit` of the retina is lit.

    >>> round(pa(lit=0.2, excitatory=3, inhibitory=1, threshold=2), 6)
    0.0848
    """
    return sum(chance for _, _, chance in _ways_to_fire(lit, excitatory, inhibitory, threshold))


def pc(*, lit: float, lost: float, gained: float, excitatory: int, inhibitory: int, threshold: int) -> float:
    """The chance that a unit which fires for one stimulus also fires for a second.

    The second lacks the share `lost` of the first's lit points, and lights the share `gained` of its dark ones.
    The paper misprints the limits of its sums; these give 1 for identical stimuli.
    """
    first = both = 0.0
    for e, i, chance in _ways_to_fire(lit, excitatory, inhibitory, threshold):
        excitation = np.convolve(_binomial(e, 1 - lost), _binomial(excitatory - e, gained))
        inhibition = np.convolve(_binomial(i, 1 - lost), _binomial(inhibitory - i, gained))
        fires = np.subtract.outer(np.arange(excitatory + 1), np.arange(inhibitory + 1)) >= threshold
        first += chance
        both += chance * float(np.outer(excitation, inhibition)[fires].sum())
    if not first:
        raise Mark1Error("No A-unit can fire for the first stimulus, so Pc is not defined.")
    return both / first


def learning_curve(
    stimuli: float, *, units: int, pa: float, pc_same: float, pc_other: float, spread_same: float, spread_other: float
) -> float:
    """The chance of a right response to a new stimulus, after `stimuli` of each of two classes.

    `units` is the A-units in each source set. `pc_same` and `pc_other` are Pc within and between the classes,
    and the spreads are their standard deviations. `stimuli` may be `math.inf`, for the limit.
    """
    return _chance_of_right(stimuli, 0, units, pa, (pc_same, spread_same), (pc_other, spread_other))


def recall_curve(
    stimuli: float, *, units: int, pa: float, pc_same: float, pc_other: float, spread_same: float, spread_other: float
) -> float:
    """As `learning_curve`, for a stimulus that was among those taught: Pr in place of Pg.

    That stimulus overlaps itself wholly, and not by `pc_same`, which gives its own source set a head start.
    The term is our derivation. It gives the curves of the paper's Figure 9.
    """
    return _chance_of_right(stimuli, 1 - pc_same, units, pa, (pc_same, spread_same), (pc_other, spread_other))


def z_of_1957(stimuli: float, *, units: int, pa: float) -> float:
    """Equation 5 of the report, as printed, for source sets that do not overlap. It gives his Table I.

    It is the lead of the right mean, in standard deviations, after `stimuli` random ones for each response.

    >>> round(z_of_1957(10, units=100, pa=0.1), 1)
    23.6
    """
    active = pa * units
    return 1 / math.sqrt(2 * stimuli / active * (pa**3 - pa**4))


def _chance_of_right(
    stimuli: float, head_start: float, units: int, pa: float, same: tuple[float, float], other: tuple[float, float]
) -> float:
    """`same` and `other` are each a Pc and its spread."""
    c1 = same[0] - other[0]
    c3 = sum((1 / pa - 1) * spread**2 / (units - 1) for _, spread in (same, other))
    c4 = sum((overlap - overlap**2 - spread**2) / (pa * units) for overlap, spread in (same, other))
    z = (c1 + head_start / stimuli) / math.sqrt(c3 + c4 / stimuli or 1e-300) if stimuli else 0
    return (1 - (1 - pa) ** units) * NormalDist().cdf(z)


def _binomial(count: int, chance: float) -> list[float]:
    if not 0 <= chance <= 1 or count < 0:
        raise Mark1Error("Shares run from 0 to 1, and counts of wires from 0.")
    return [math.comb(count, k) * chance**k * (1 - chance) ** (count - k) for k in range(count + 1)]


def _ways_to_fire(lit: float, excitatory: int, inhibitory: int, threshold: int) -> Iterator[tuple[int, int, float]]:
    for e, excited in enumerate(_binomial(excitatory, lit)):
        for i, inhibited in enumerate(_binomial(inhibitory, lit)):
            if e - i >= threshold:
                yield e, i, excited * inhibited
