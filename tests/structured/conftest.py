import math

import pytest

from mark1.structured.words.handwriting import rendered_words


@pytest.fixture
def take_path(monkeypatch):
    """`take_path("plain")` or `take_path("compiled")` decides for all the work that follows."""
    limits = {"plain": math.inf, "compiled": -1}
    return lambda path: monkeypatch.setattr("mark1.speed.budget.WORTH_SECONDS", limits[path])


@pytest.fixture(scope="session")
def rendered():
    return rendered_words()
