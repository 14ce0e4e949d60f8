"""The means and comparisons of many runs, against simulated experiments whose truth is known."""

import numpy as np
import pytest
from scipy import stats

from mark1.statistics import intervals
from mark1.statistics.run_scores import (
    RunScore,
    ScoredPictures,
    against_the_best,
    difference,
    mean_interval,
    what_it_covers,
)

REPEATS = 400


def interval_of(right, groups=None):
    return intervals.share_interval(right.mean(), len(right), intervals.of_share(right, groups))


def run_of(right, seed=0, fold=None, folds=0, pictures="the same"):
    sample = ScoredPictures(len(right) * (folds or 1), 0.5, None, pictures, folds)
    return RunScore(sample, seed, fold, right.mean(), intervals.of_share(right), right)


def covered(found, truth):
    return np.mean([low <= truth <= high for low, high in found])


def test_more_seeds_do_not_hide_a_small_test_part():
    right = np.arange(40) < 36
    assert mean_interval([run_of(right, seed) for seed in range(20)]) == pytest.approx(interval_of(right))


def test_the_mean_of_several_seeds_is_covered():
    random = np.random.default_rng(0)

    def experiment():
        hardness = random.random(200)  # every machine meets the same pictures
        return mean_interval([run_of(hardness < random.normal(0.75, 0.04), seed) for seed in range(3)])

    assert 0.93 <= covered([experiment() for _ in range(REPEATS)], 0.75) <= 0.995


def test_the_mean_of_folds_is_covered_for_a_learner_that_really_learns():
    """The learner names the nearer class mean, so its accuracy on all possible pictures has a formula."""
    random = np.random.default_rng(0)
    centre = np.full(10, 0.25)
    fold_of = np.arange(100) % 5
    found, truths = [], []
    for _ in range(REPEATS):
        patterns = centre + random.normal(size=(100, 10))
        weights = [patterns[fold_of != fold].mean(axis=0) for fold in range(5)]
        runs = [run_of(patterns[fold_of == fold] @ weights[fold] > 0, 0, fold, 5) for fold in range(5)]
        found.append(mean_interval(runs))
        truths += [stats.norm.cdf(centre @ w / np.linalg.norm(w)) for w in weights]
    assert covered(found, np.mean(truths)) >= 0.95
    assert np.mean([high - low for low, high in found]) < 0.45


def test_a_paired_comparison_is_the_paired_t_test():
    random = np.random.default_rng(1)
    first = random.random(300) < 0.8
    second = first ^ (random.random(300) < 0.2)
    found = difference([run_of(first)], [run_of(second)])
    expected = stats.ttest_rel(first * 1.0, second * 1.0)
    assert found.paired and found.p_value == pytest.approx(expected.pvalue, rel=1e-4)
    assert (found.low, found.high) == pytest.approx(expected.confidence_interval())

    unpaired = difference([run_of(first)], [run_of(second, pictures="others")])
    assert not unpaired.paired and unpaired.high - unpaired.low > found.high - found.low


def test_equally_good_settings_seldom_seem_to_differ_and_a_real_gap_is_found():
    random = np.random.default_rng(0)

    def setting(ease, skill):
        return [run_of(ease + random.normal(0, 0.15, len(ease)) + skill > 0.2, seed) for seed in range(3)]

    def p_values(skills):
        ease = random.random(300)
        rows = against_the_best([setting(ease, skill) for skill in skills])
        return [row["p_adjusted"] for row in rows if row["p_adjusted"] is not None]

    assert np.mean([min(p_values([0] * 5)) < 0.05 for _ in range(100)]) <= 0.05
    assert np.mean([p_values([0, 0.1])[0] < 0.05 for _ in range(50)]) > 0.8


def test_equal_answers_are_no_proof_of_equal_settings():
    right = np.arange(20) < 18
    found = difference([run_of(right)], [run_of(right)])
    assert found.p_value == pytest.approx(1) and found.low < -0.05 and found.high > 0.05


def test_an_interval_says_what_it_leaves_out():
    right = np.arange(20) < 18
    assert what_it_covers([run_of(right)], "test").endswith("but not the choice of training pictures or the seed")
    everything = [run_of(right, seed, fold, 2) for seed in range(2) for fold in range(2)]
    assert "but not" not in what_it_covers(everything, "test")


def test_the_adjusted_p_allows_for_every_pair_of_settings():
    right = [np.arange(200) < hits for hits in (180, 170, 168, 165)]
    best, *others, failed = against_the_best([*([run_of(one)] for one in right), []])
    assert best["p_adjusted"] is failed["p_adjusted"] is None
    assert [row["p_adjusted"] / row["p_value"] for row in others] == pytest.approx([6] * 3)  # four make six pairs
