"""The motors and their faults."""

import numpy as np
import pytest

from mark1.hardware.motors import STEP, Motors


def test_motor_imperfections():
    def steps(drives, **faults):
        motors = Motors((1, 4000), **faults)
        return np.array([motors.run(0, np.full(4000, int(d * STEP)), t, 0) for t, d in enumerate(drives)])

    assert steps([0.25] * 8)[:, 0].tolist() == [0, 0, 0, 1, 0, 0, 0, 1]
    assert steps([1, 1, 1, -1, -1, -1, 5], backlash=2)[:, 0].tolist() == [0, 0, 1, 0, 0, -1, 3]
    assert steps([100], speed_spread=0.2).std() == pytest.approx(20, abs=1)
    stalled = steps([1] * 10, stall=0.3)
    assert stalled.mean() == pytest.approx(0.7, abs=0.01) and stalled.any(axis=0).all()
    assert (~steps([1] * 10, jammed_share=0.3).any(axis=0)).sum() == 1200


def test_each_bank_has_stalls_of_its_own():
    motors = Motors((2, 2000), stall=0.5)
    first, second = (motors.run(bank, np.full(2000, STEP), trial=3, pulse=1) for bank in range(2))
    assert np.mean(first == second) == pytest.approx(0.5, abs=0.05)
