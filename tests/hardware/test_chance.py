"""Draws that keep no state."""

import numpy as np

from mark1.hardware.chance import Chance


def test_draws_are_uniform_and_independent_between_trials_and_sources():
    draws = Chance(3, "a").uniform(300, np.arange(300))
    assert np.array_equal(draws[17], Chance(3, "a").uniform(300, 17))
    assert np.abs(np.histogram(draws, 10)[0] - 9000).max() < 400
    for other in (np.roll(draws, 1, 0), np.roll(draws, 1, 1), Chance(3, "b").uniform(300, np.arange(300))):
        assert abs(np.corrcoef(draws.ravel(), other.ravel())[0, 1]) < 0.015
