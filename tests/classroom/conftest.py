import numpy as np
import pytest
from class_rigs import running, stand_in_site

from scripts.benchmarks.benchmark_class import CLASSES


@pytest.fixture
def folder(tmp_path):
    return stand_in_site(tmp_path / "class")


@pytest.fixture
def room(folder):
    with running(folder) as room:
        room.teacher.ask("teacher/plan", {"classes": CLASSES})
        yield room


@pytest.fixture
def chance():
    return np.random.default_rng(0)
