import pytest

from mark1.experiments.plots import style


@pytest.fixture
def no_plots(monkeypatch):
    """Drawing a plot takes longer than a small sweep does."""
    monkeypatch.setattr(style, "encoded", lambda *_: b"a plot")
