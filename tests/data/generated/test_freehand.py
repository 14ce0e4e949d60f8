import hashlib

import numpy as np
import pytest

from mark1 import Mark1Error
from mark1.config.settings import DataSettings
from mark1.data.generated import figures, freehand


def drawn(**settings):
    return figures.figures(DataSettings(**{"figures": list(freehand.FREEHAND), "freehand": True, **settings})).stack


def test_freehand_figures_are_the_same_on_every_computer():
    """A saved machine knows its slides by their fingerprint, so they may never change."""
    assert hashlib.sha256(drawn(count=20, rotation=20).tobytes()).hexdigest()[:16] == "ebb4ec6079d13b7f"


def test_a_figure_depends_on_the_seed_and_its_number_alone(monkeypatch):
    pictures = drawn(count=9)
    assert len(np.unique(pictures, axis=0)) == 36
    assert not np.array_equal(pictures, drawn(count=9, seed=1))
    monkeypatch.setattr(figures, "FREEHAND_BATCH", 2)
    assert np.array_equal(pictures[:20], drawn(count=5))


def test_the_series_agree_with_the_sine_and_cosine():
    turns = np.linspace(-3, 3, 601)
    exact = np.column_stack([np.cos(2 * np.pi * turns), np.sin(2 * np.pi * turns)])
    assert np.allclose(freehand._direction(turns), exact, atol=1e-4)


def test_freehand_figures_obey_size_shift_and_noise():
    inked = drawn(count=10, size=8) > 0
    longer_side = np.maximum(inked.any(axis=1).sum(axis=1), inked.any(axis=2).sum(axis=1))
    assert np.all((longer_side >= 16) & (longer_side <= 21))  # two pixels to a cell, and the pen
    assert not inked[:, :8].any()
    assert drawn(count=10, size=8, shift=5)[:, :8].any()
    assert (drawn(count=10, size=8, noise=0.2)[:, :8] > 0).mean() == pytest.approx(0.2, abs=0.03)


def test_a_figure_that_cannot_be_drawn_freehand_is_refused():
    with pytest.raises(Mark1Error, match="cannot draw 'E'"):
        drawn(figures=["circle", "E"])
