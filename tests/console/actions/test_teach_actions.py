"""Teaching by hand in the cabinets."""

import numpy as np
import pytest
from helpers import console_for

from mark1.console.actions import show, teach
from mark1.console.operating import choose, operate
from scripts.benchmarks import measure_drawings


@pytest.mark.slow
@pytest.mark.parametrize("names", measure_drawings.SETS)
def test_five_drawings_of_each_class_are_enough(names):
    assert measure_drawings.generated(names, 0, tries=15) >= 0.9


def test_a_new_class_adds_a_zeroed_bank_or_asks_to_regroup(taught):
    console = taught("a", "b")
    before = console.trainer.hardware.memory.positions.copy()
    teach.add_class(console, "c")
    assert before.any() and np.array_equal(console.trainer.hardware.memory.positions, [*before, 0 * before[0]])

    console = console_for("letters")
    teach.add_class(console, "Q")
    assert console.dialogs.current and console.trainer.classes == ["E", "X"]
    choose(console, 0)
    assert console.trainer.hardware.response.units == 2 and console.playback.running


def test_the_tray_turns_back_when_its_last_page_is_emptied(taught):
    console = taught("a")
    for _ in range(12):
        show.stroke(console, (0.2, 0.2), (0.8, 0.8))
        operate(console, "teach", 0)
    assert console.selection.tray_page == 1
    operate(console, "remove")
    assert console.selection.tray_page == 0
