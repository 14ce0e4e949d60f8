"""Intervals, against SciPy and against simulated experiments whose truth is known."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from mark1.statistics import intervals

REPEATS = 400


def interval_of(right, groups=None):
    return intervals.share_interval(right.mean(), len(right), intervals.of_share(right, groups))


def covered(found, truth):
    return np.mean([low <= truth <= high for low, high in found])


@given(st.integers(1, 3000), st.floats(0, 1))
def test_an_accuracys_interval_is_wilsons(count, share):
    hits = round(count * share)
    expected = stats.binomtest(hits, count).proportion_ci(method="wilson")
    assert interval_of(np.arange(count) < hits) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize(("freedom", "printed"), [(1, 12.706), (4, 2.776), (30, 2.042), (np.inf, 1.960)])
def test_students_t_is_that_of_the_printed_tables(freedom, printed):
    assert intervals.critical_t(freedom) == pytest.approx(printed, abs=1e-3)
    assert intervals.p_value(-printed, freedom) == pytest.approx(0.05, abs=1e-4)


def test_two_causes_combine_as_in_welchs_test():
    random = np.random.default_rng(0)
    one, other = random.normal(0, 1, 5), random.normal(1, 3, 12)
    both = intervals.combined(intervals.of_mean(one), intervals.of_mean(other))
    expected = stats.ttest_ind(one, other, equal_var=False)
    assert both.freedom == pytest.approx(expected.df)
    assert (one.mean() - other.mean()) / both.variance**0.5 == pytest.approx(expected.statistic)


def test_an_interval_must_count_drawers_where_their_drawings_fail_together():
    random = np.random.default_rng(0)
    drawers = np.arange(12).repeat(40)
    samples = [random.random(len(drawers)) < random.beta(4, 1, 12)[drawers] for _ in range(REPEATS)]
    assert 0.92 <= covered([interval_of(right, drawers) for right in samples], 0.8) <= 0.99
    assert covered([interval_of(right) for right in samples], 0.8) < 0.7
