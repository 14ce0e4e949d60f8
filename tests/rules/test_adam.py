"""Adam against the steps as its paper gives them."""

import numpy as np
import pytest

from mark1.rules.adam import Adam


def test_it_takes_the_papers_steps():
    gradients = np.random.default_rng(0).normal(size=(20, 3)) * [0.1, 1, 1000]
    adam = Adam(np.zeros(3))
    w = m = v = 0
    for t, gradient in enumerate(gradients, 1):
        m = 0.9 * m + 0.1 * gradient
        v = 0.999 * v + 0.001 * gradient**2
        w -= 0.01 * m / (1 - 0.9**t) / np.sqrt(v / (1 - 0.999**t))
        adam.update(gradient, rate=0.01)
    assert adam.w == pytest.approx(w, abs=1e-5)
