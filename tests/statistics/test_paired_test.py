"""The one test of whether a machine is better than another."""

import numpy as np
import pytest
from scipy import stats

from mark1.statistics.paired_test import paired_test, unpaired_test


def test_it_is_students_paired_test():
    first, second = np.random.default_rng(0).random((2, 300))
    found, expected = paired_test(first, second), stats.ttest_rel(first, second)
    assert (found.p_value, found.low, found.high) == pytest.approx((expected.pvalue, *expected.confidence_interval()))


def test_a_gain_on_one_writers_pictures_is_not_clear():
    writers = np.arange(5).repeat(20)
    first, second = np.ones(100, bool), writers != 0
    assert paired_test(first, second).is_clear_gain()
    assert not paired_test(first, second, writers).is_clear_gain()


def test_a_clear_gain_is_no_loss_and_is_large_enough():
    better, worse = np.arange(1000) < 900, np.arange(1000) < 870
    assert paired_test(better, worse).is_clear_gain(0.02)
    assert not paired_test(better, worse).is_clear_gain(0.05)
    assert not paired_test(worse, better).is_clear_gain()


def test_two_pictures_prove_nothing():
    assert not paired_test(np.ones(2), np.zeros(2)).is_clear_gain()


def test_unmatched_shares_are_compared_as_by_chi_squared():
    expected = stats.chi2_contingency([[520, 480], [960, 1040]], correction=False).pvalue
    assert unpaired_test(0.52, 1000, 0.48, 2000).p_value == pytest.approx(expected, rel=0.02)
