"""From the runs to a verdict on each claim. No verdict is written by hand."""

import itertools
import math
from dataclasses import dataclass
from statistics import fmean

from ...i18n.formatting import mean_and_spread, percent
from ...statistics.intervals import spread
from .study import Claim, Results, Run, Study, run_name

ROUNDING = 1e-12  # so that a mean which is exactly on a limit is not put outside it


@dataclass(frozen=True)
class Condition:
    """One of the panels, cases and values that a claim covers."""

    case: str
    x: float | None
    mean: float
    std: float
    outcome: str  # inside, below or above the criterion, or unclear; empty if there is no criterion


@dataclass(frozen=True)
class Finding:
    published: str
    case: str
    mean: float  # in the first condition
    std: float
    simulated: str
    criterion: str
    verdict: str
    reason: str
    conditions: list[Condition]


def judge(study: Study, results: Results) -> list[Finding]:
    return [_judge_claim(study, claim, results) for claim in study.claims]


def outcome(values: list[float], least: float | None, most: float | None, standard_errors: float) -> str:
    """Where the mean of the seeds' values lies, allowing for its uncertainty."""
    if least is None and most is None:
        return ""
    doubt = standard_errors * spread(values) / math.sqrt(len(values))
    low = fmean(values) - doubt
    high = fmean(values) + doubt
    floor = -math.inf if least is None else least - ROUNDING
    ceiling = math.inf if most is None else most + ROUNDING
    if high < floor:
        return "below"
    if low > ceiling:
        return "above"
    return "inside" if floor <= low and high <= ceiling else "unclear"


def verdict(outcomes: list[str], sides: set[str], condition_is_unknown: bool) -> str:
    """`sides` is where the means themselves lie, with no allowance for their uncertainty."""
    clear = set(outcomes) - {"unclear"}
    if clear == {""} or (condition_is_unknown and clear and len(sides) > 1):
        return "not comparable"
    misses = bool(clear - {"inside"})
    if misses and not condition_is_unknown:
        return "differs"
    if "unclear" in outcomes:
        return "unclear"
    return "differs" if misses else "agrees"


def summary(run: Run, values: list[float]) -> str:
    if run.counts_seeds:
        return f"{sum(values):.0f} of {len(values)}"
    if not run.is_share:
        return _plain(values)
    if run.is_formula and not spread(values):
        return percent(values[0])
    return mean_and_spread(fmean(values), spread(values))


def _plain(values: list[float]) -> str:
    mean = _rounded(fmean(values), figures=4)
    return f"{mean} ± {_rounded(spread(values), figures=2)}" if len(set(values)) > 1 else mean


def _rounded(value: float, figures: int) -> str:
    """A large number is written out, with no exponent."""
    rounded = float(f"{value:.{figures}g}")
    return f"{rounded:,.15g}"


def _judge_claim(study: Study, claim: Claim, results: Results) -> Finding:
    runs = {run.name: run for run in study.runs}
    in_shares = runs[run_name(study.panels_of(claim)[0], claim.cases[0])].is_share
    conditions = []
    sides = set()
    shown = []  # for each condition, the mean that is judged, and how to print it
    for panel, case, x in itertools.product(study.panels_of(claim), claim.cases, study.xs_of(claim)):
        name = run_name(panel, case)
        values = judged = results[name, x]
        text = summary(runs[name], values)
        if claim.is_on_a_difference:
            others = results[run_name(panel, claim.minus or case), x if claim.minus_at is None else claim.minus_at]
            judged = [value - other for value, other in zip(values, others)]
            text = f"{100 * fmean(judged):+z.1f} ± {100 * spread(judged):.1f}" if in_shares else _plain(judged)
        found = outcome(judged, claim.least, claim.most, study.standard_errors)
        sides.add(outcome(judged, claim.least, claim.most, 0))
        conditions.append(Condition(name, x, fmean(values), spread(values), found))
        shown.append((fmean(judged), text))
    extremes = " to ".join(dict.fromkeys(text for _, text in (min(shown), max(shown))))
    outcomes = [condition.outcome for condition in conditions]
    return Finding(
        published=claim.published,
        case=_covered(study, claim),
        mean=conditions[0].mean,
        std=conditions[0].std,
        simulated=f"{extremes} points" if claim.is_on_a_difference and in_shares else extremes,
        criterion=_criterion(claim, in_shares),
        verdict=verdict(outcomes, sides, bool(claim.across)),
        reason=_reason(outcomes, claim.across),
        conditions=conditions,
    )


def _covered(study: Study, claim: Claim) -> str:
    panels = study.panels_of(claim)
    all_panels = claim.panel is None and len(panels) > 1
    text = run_name("every panel" if all_panels else "; ".join(panels), "; ".join(claim.cases))
    if not study.vary:
        return text
    xs = [f"{x:,.10g}" for x in study.xs_of(claim)]
    values = f"{xs[0]} to {xs[-1]}" if claim.at is None and len(xs) > 2 else ", ".join(xs)
    return f"{text}, {study.vary.label} {values}"


def _criterion(claim: Claim, in_shares: bool) -> str:
    others = [f"'{claim.minus}'"] if claim.minus else []
    if claim.minus_at is not None:
        others.append(f"the value at {claim.minus_at:g}")
    subject = f"difference from {', '.join(others)}" if others else "mean"
    scale, unit = (100, " points" if others else "%") if in_shares else (1, "")
    signed = (("=", claim.least),) if claim.least == claim.most else (("≥", claim.least), ("≤", claim.most))
    limits = [f"{sign} {scale * limit:.5g}" for sign, limit in signed if limit is not None]
    return f"{subject} {' and '.join(limits)}{unit}" if limits else "none"


def _reason(outcomes: list[str], across: str) -> str:
    words = {"inside": "met in", "below": "below in", "above": "above in", "unclear": "too close to call in"}
    counts = ", ".join(f"{text} {outcomes.count(key)}" for key, text in words.items() if key in outcomes)
    sentences = [f"{counts.capitalize()} of {len(outcomes)}."] if counts and len(outcomes) > 1 else []
    if across:
        sentences.append(f"Not given: {across}.")
    return " ".join(sentences)
