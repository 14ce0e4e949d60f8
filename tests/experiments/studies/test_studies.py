"""Studies: the rule for verdicts, and the machines and tasks that only studies use."""

import itertools

import numpy as np
import pytest
from helpers import ROOT
from scipy import ndimage

from mark1 import Mark1Error
from mark1.answering import inference
from mark1.config.build import build
from mark1.config.experiment import built_ins, changed, load_settings
from mark1.experiments.studies import (
    formulas,
    minsky_papert,
    random_stimuli,
    theory,
    verdicts,
)
from mark1.experiments.studies.given_numbers import Given
from mark1.experiments.studies.one_seed import run_seed
from mark1.experiments.studies.study import Study, read_study
from mark1.experiments.studies.verdicts import judge
from mark1.files.resources import STUDIES
from mark1.hardware.reinforcement import Reinforcement

RESULTS = ROOT / "docs" / "history" / "results.md"
WORDS = {"title": "t", "standing": "s", "assumed": "a", "experiment": "letters"}


def study(**keys):
    return Study.model_validate(WORDS | {"cases": [{"name": "c"}], "claims": []} | keys)


def values_of(study, seed):
    return {(case, x): value for case, x, value in run_seed(study, seed)}


def given(**numbers):
    return Given(numbers, "A test")


def design(**changes):
    wiring = {"seed": 1, "units": 200, "excitatory": 5, "inhibitory": 4, "threshold": 2, "retinas": 1}
    return random_stimuli.Design(**wiring | {"responses": 2, "feeds": 1, "stimuli": 30, "spread": 0} | changes)


@pytest.mark.parametrize("name", built_ins(STUDIES))
def test_every_study_has_valid_settings_and_is_on_the_page_as_it_stands(name):
    one = read_study(STUDIES / f"{name}.yaml")
    shared = load_settings(one.experiment, one.set)
    for run in one.runs:
        varied = {one.vary.key: one.xs[-1]} if one.vary and "." in one.vary.key else {}
        assert changed(shared, run.changes | varied)
    page = RESULTS.read_text("utf-8").replace("\\", "")
    assert f"({name})" in page and one.assumed in page and one.remark in page
    assert one.kind == "own" or one.standard_errors == 2


@pytest.mark.parametrize(
    ("means", "across", "without"),
    [
        ([0.5, 0.55], "agrees", "agrees"),
        ([0.1, 0.2], "differs", "differs"),
        ([0.5, 0.9], "not comparable", "differs"),
        ([0.1, 0.9], "not comparable", "differs"),
        ([0.5, 0.595], "unclear", "unclear"),
        ([0.9, 0.605], "unclear", "differs"),
        ([0.9, 0.595], "not comparable", "differs"),
        ([0.605, 0.595], "unclear", "unclear"),
    ],
)
def test_a_verdict_follows_from_all_its_conditions(means, across, without):
    claim = {"published": "p", "case": "c", "least": 0.4, "most": 0.6}
    vary = {"key": "data.shift", "label": "shift", "values": [0, 1]}
    judged = study(vary=vary, standard_errors=2, claims=[claim | {"across": "the shift"}, claim])
    results = {("c", x): [mean - 0.01, mean + 0.01] for x, mean in enumerate(means)}
    assert [finding.verdict for finding in judge(judged, results)] == [across, without]


def test_more_seeds_settle_a_close_call():
    assert verdicts.outcome([0.9, 1.0] * 2, 0.92, None, 2) == "unclear"
    assert verdicts.outcome([0.9, 1.0] * 20, 0.92, None, 2) == "inside"
    assert verdicts.outcome([0.9, 1.0] * 2, 0.92, None, 0) == "inside"


def test_a_difference_is_taken_seed_by_seed_within_a_panel():
    claims = [{"published": "p", "panel": panel, "case": "b", "minus": "a", "least": 0.05} for panel in "xy"]
    named = {"panels": [{"name": "x"}, {"name": "y"}], "cases": [{"name": "a"}, {"name": "b"}]}
    values = {"x: a": [0.1, 0.8], "x: b": [0.2, 0.9], "y: a": [0.2, 0.9], "y: b": [0.2, 0.9]}
    findings = judge(study(**named, claims=claims, standard_errors=2), {(k, None): v for k, v in values.items()})
    assert [finding.verdict for finding in findings] == ["agrees", "differs"]


def test_the_formula_for_pr_gives_the_values_of_figure_9():
    def pr(units, pa):
        return theory.from_numbers("rote-formula", None, given(stimuli=1000, units=units, pa=pa))

    sizes = (100, 1000, 10_000)
    peaks = [max(pr(units, pa / 1000) for pa in range(1, 500)) for units in sizes]
    assert peaks == pytest.approx([0.58, 0.76, 0.99], abs=0.01)
    assert [pr(units, 0.5) for units in sizes] == pytest.approx([0.56, 0.69, 0.95], abs=0.01)


def test_pr_and_pg_share_a_limit():
    paper = {"units": 200, "pa": 0.05, "pc_same": 0.09, "pc_other": 0.06, "spread_same": 0.045, "spread_other": 0.03}
    assert formulas.recall_curve(1, **paper) > 0.99 > 0.7 > formulas.learning_curve(1, **paper)
    assert formulas.recall_curve(np.inf, **paper) == formulas.learning_curve(np.inf, **paper)


def test_measured_constants_are_those_of_every_pair_of_slides():
    activity = np.random.default_rng(0).random((8, 30)) < np.linspace(0.1, 0.6, 30)
    targets = np.arange(8) % 2
    shares = {"same": [], "other": []}
    for slide, unit in zip(*np.nonzero(activity)):
        shares["same"].append(activity[targets == targets[slide], unit].mean())
        shares["other"].append(activity[targets != targets[slide], unit].mean())
    found = theory.constants(activity, targets)
    for name, values in shares.items():
        assert (found[f"pc_{name}"], found[f"spread_{name}"]) == pytest.approx((np.mean(values), np.std(values)))


@pytest.mark.parametrize("compare", ["sums", "means"])
def test_the_papers_machine_answers_as_rival_sets_do(compare):
    small = design()
    keys = {"seed": 1, "association.units": 200, "association.threshold": 2, "memory.travel": 1000}
    keys |= {"plugboard.excitatory": 5, "plugboard.inhibitory": 4, "plugboard.fan_out": 0}
    keys |= {"response.layout": "rival-sets", "response.compare": compare}
    keys |= {"reinforcement.mode": "forced", "reinforcement.rule": "reward"}
    hardware = build(load_settings("letters", keys), ["a", "b"])

    def pictures(series, count):
        return 255 * random_stimuli.s_units(small, series, np.arange(400), count).T[:count].astype(np.uint8)

    def score(first_series, count):
        rights = []
        for target in (0, 1):
            for light in pictures(first_series + target, count):
                trial = hardware.look(light)
                firing = trial.a_units.reshape(2, -1)
                sums = (hardware.memory.positions[:, :-1] * trial.a_units).sum(axis=1)
                strengths = sums / firing.sum(axis=1) if compare == "means" else sums
                rights.append(0.5 if strengths[0] == strengths[1] else trial.response == "ab"[target])
        return np.mean(rights)

    for target in (0, 1):
        for light in pictures(target, 30):
            hardware.trial(light, target)
    scores = random_stimuli.experiment(small, "alpha")
    assert scores["train", compare] == pytest.approx(score(0, 30))
    assert scores["test", compare] == pytest.approx(score(2, random_stimuli.MOST_TESTS))


@pytest.mark.parametrize(
    ("system", "gains"), [("alpha", [1, 0, 0, 0, 0]), ("beta", [16, 0, 0, 0, 4]), ("gamma", [1, *[-1 / 3] * 3, 0])]
)
def test_the_value_systems_are_those_of_the_papers_table(system, gains):
    one_of_four_fires = random_stimuli.Showing(np.arange(4), np.array([[True], [False], [False], [False]]), (), (), ())
    values = random_stimuli.reinforced(5, [one_of_four_fires], Reinforcement(system=system))
    assert values / random_stimuli.STEP == pytest.approx(gains, abs=1e-6)


def test_overlapping_source_sets_follow_the_formula_on_a_large_retina():
    shared = design(units=2000, responses=20, feeds=4, stimuli=50, retinas=2500)
    assert (shared.source_sets().sum(axis=0) == 4).all()
    expected = theory.from_numbers("rote-formula", None, given(stimuli=50, feeds=4, units=337, pa=0.254))
    assert random_stimuli.experiment(shared, "gamma")["train", "means"] == pytest.approx(expected, abs=0.04)


def test_linear_programming_finds_the_104_threshold_functions_of_three_inputs_among_256():
    inputs = np.array(list(itertools.product((False, True), repeat=3)))
    tables = itertools.product((0, 1), repeat=8)
    assert sum(minsky_papert.separable(inputs, np.array(table)) for table in tables) == 104


def test_parity_needs_a_unit_that_sees_every_counted_cell():
    cases = [{"name": "learned", "measure": "train", "pass_mark": 1}, {"name": "possible", "measure": "separable"}]
    keys = {"response.bias": True, "training.epochs": 60, "memory.travel": 1000}
    vary = {"key": "wires", "label": "wires", "values": [2, 3]}
    results = values_of(study(task="parity", set=keys, given={"cells": 4, "counted": 3}, vary=vary, cases=cases), 0)
    assert results == {("learned", 2): 0, ("learned", 3): 1, ("possible", 2): 0, ("possible", 3): 1}


@pytest.mark.parametrize("span", [3, 6, 12, 18])
def test_the_four_figures_are_labelled_rightly_and_no_smaller_window_tells_them_apart(span):
    slides = minsky_papert.connectedness(given(span=span)).train
    pictures = slides.light.reshape(-1, 20, 20)
    assert [ndimage.label(picture)[1] == 1 for picture in pictures] == slides.targets.astype(bool).tolist()

    def most_views(side):
        windows = np.lib.stride_tricks.sliding_window_view(pictures, (side, side), axis=(1, 2))
        return max(len(np.unique(windows[:, y, x], axis=0)) for y, x in np.ndindex(windows.shape[1:3]))

    assert (most_views(span - 1), most_views(span)) == (2, 4)


@pytest.mark.parametrize(("window", "possible"), [(7, False), (12, True)])
def test_connectedness_needs_a_window_that_spans_the_links(window, possible):
    slides = minsky_papert.connectedness(given(span=8)).train
    hardware = build(load_settings("letters", {"plugboard.scheme": "local", "plugboard.window": window}), [])
    assert minsky_papert.separable(inference.activity(hardware, slides.light), slides.targets) == possible


def test_a_case_may_be_scored_on_other_slides():
    cases = [{"name": "sans"}, {"name": "serif", "tested_with": {"data.typefaces": ["serif"]}}]
    results = values_of(study(experiment="alphabet", measure="train", cases=cases), 0)
    assert results["sans", None] == 1 > 0.9 > results["serif", None]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"task": "parity"}, "needs 'cells'"),
        ({"task": "parity", "given": {"cells": 30}}, "from 1 to 10"),
        ({"task": "connectedness", "given": {"span": 4.5}}, "whole number"),
        ({"task": "connectedness", "given": {"span": 4}}, "no test pictures"),
        ({"task": "random", "given": {"responses": 2, "stimuli": 5, "pa": 0.33}}, "nearest that its wires give"),
        ({"task": "random", "given": {"responses": 2, "stimuli": 10**8, "pa": 0.41}}, "too large"),
        ({"task": "random", "given": {"responses": 200, "stimuli": 1, "pa": 0.41}}, "for each response"),
        ({"given": {"stimuli": 500}}, "Raise data.count"),
        ({"measure": "rote-formula", "given": {"stimuli": 5, "units": 5, "pa": 0}}, "Pa above 0"),
        ({"measure": "separable", "set": {"data.figures": ["A", "B", "C"]}}, "exactly two classes"),
        ({"cases": [{"name": "c", "tested_with": {"data.figures": ["A", "B"]}}]}, "other classes"),
    ],
)
def test_a_case_that_cannot_be_run_says_why(keys, message):
    with pytest.raises(Mark1Error, match=message):
        run_seed(study(**keys), 0)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("given: {retina: 4}\nclaims: []", "retinas"),
        ("vary: {key: epochs, label: e, values: [1]}\nclaims: []", "called 'epochs'"),
        ("panels: [{name: x}, {name: x}]\nclaims: []", "two panels"),
        ("claims: [{published: p, case: c, panel: y}]", "no panel 'y'"),
        ("claims: [{published: p, case: [c, d]}]", "no case 'd'"),
        ("claims: [{published: p, case: []}]", "empty list"),
        ("claims: [{published: p, case: c, least: 0.9, most: 0.1}]", "no result could agree"),
    ],
)
def test_a_slip_in_a_file_is_refused_before_anything_runs(line, message, tmp_path):
    file = tmp_path / "s.yaml"
    file.write_text(f"title: t\nstanding: s\nassumed: a\nexperiment: gates\ncases: [{{name: c}}]\n{line}\n")
    with pytest.raises(Mark1Error, match=message):
        read_study(file)


def test_no_studies_is_a_message(cli, monkeypatch, tmp_path):
    monkeypatch.setattr("mark1.cli.reproduce.STUDIES", tmp_path)
    assert cli("reproduce").refused("no studies")


def test_one_answer_is_the_share_of_the_commonest_response():
    cases = [{"name": "taught"}, {"name": "no unit fires", "set": {"association.threshold": 11}}]
    keys = {"data.count": 10, "data.shift": 0, "data.rotation": 0}
    assert values_of(study(measure="one-answer", set=keys, cases=cases), 0) == {
        ("taught", None): 0.5,
        ("no unit fires", None): 1,
    }
