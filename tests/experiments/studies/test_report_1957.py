"""The report of 1957: its worked example and its Table I."""

import numpy as np
import pytest

from mark1 import Mark1Error
from mark1.experiments.studies import worked_example
from mark1.experiments.studies.one_seed import run_seed
from mark1.experiments.studies.study import read_study
from mark1.experiments.studies.verdicts import judge
from mark1.files.resources import STUDIES

STUDY = read_study(STUDIES / "report-1957.yaml")


def findings(beginning, **changes):
    """Of the cases whose names begin so."""
    cases = [case for case in STUDY.cases if case.name.startswith(beginning)]
    claims = [claim for claim in STUDY.claims if claim.case.startswith(beginning)]
    part = STUDY.model_copy(update={"cases": cases, "claims": claims, "set": STUDY.set | changes})
    return {found.case: found for found in judge(part, {(name, x): [value] for name, x, value in run_seed(part, 0)})}


def test_every_stimulus_fires_ten_units_of_each_set_as_the_communality_of_5_in_16_requires():
    firing = worked_example.blocks(worked_example.FIGURE_6) == "X"
    assert firing.reshape(6, 2, 32).sum(axis=2).tolist() == [[10, 10]] * 6


def test_the_machine_gives_the_printed_sums_but_for_three():
    found = findings("(")
    assert len(found) == 2 * (12 + 2)
    assert {case: (one.criterion, one.simulated) for case, one in found.items() if one.verdict != "agrees"} == {
        "(a) sum of R2 for S4": ("mean = 14", "15"),
        "(b) sum of R1 for S5": ("mean = 14", "15"),
        "(b) sum of R1 for S6": ("mean = 14", "15"),
        "(b) values as printed": ("mean = 64", "63"),
    }


def test_the_example_follows_the_machines_settings():
    assert findings("(a) sum of R1 for S1", **{"reinforcement.pulse": 2})["(a) sum of R1 for S1"].mean == 36
    with pytest.raises(Mark1Error, match="two rival R-units"):
        findings("(a) right", **{"response.layout": "source-sets", "reinforcement.rule": "independent"})


def test_equation_5_gives_table_1_and_half_a_percent_more_at_the_lower_pa():
    found = findings("Z")
    ratios = [one.mean / float(one.published) for case, one in found.items() if "Pa 0.01" in case]
    assert [one.verdict for case, one in found.items() if "Pa 0.1" in case] == ["agrees"] * 12
    assert np.allclose(ratios, [1.005] * 12, rtol=0, atol=0.001)
