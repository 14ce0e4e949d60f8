"""The photocells."""

import numpy as np
import pytest

from mark1.hardware.retina import Retina


def test_photocell_imperfections():
    grey = np.full((200, 400), 51, np.uint8)  # 0.2, just under the threshold of 0.25
    assert not Retina().expose(grey, 0).any()
    assert Retina(exponent=0.8).expose(grey, 0).all()  # 0.2^0.8 = 0.276
    assert Retina(noise=0.05).expose(grey, 0).mean() == pytest.approx(0.16, abs=0.015)  # one deviation
    spread = Retina(spread=0.25).expose(grey, 0)
    assert spread.mean() == pytest.approx(0.16, abs=0.05) and (spread == spread[0]).all()
    assert Retina(stuck_share=0.1).expose(grey, 0)[0].sum() == 40
    assert Retina(dead_share=0.1).expose(grey * 5, 0)[0].sum() == 360
    flash = np.array([[255] * 400, [0] * 400, [0] * 400], np.uint8)
    assert Retina(lag=0.6).expose(flash, 0)[:, 0].tolist() == [True, False, False]  # 0.4, 0.24
    assert Retina(lag=0.5, threshold=0.2).expose(flash, 0)[:, 0].tolist() == [True, True, False]  # 0.5, 0.25, 0.125
