import pickle

import numpy as np
import pytest
from helpers import drawing

from mark1 import Machine, Mark1Error
from mark1.answering import mistakes as sheet

PICTURES = [np.asarray(drawing(shape, sheet.TILE, 6, nudge)) for nudge in range(3) for shape in ("ring", "cross")]
LABELS = ["ring", "cross"] * 3


@pytest.fixture(scope="module")
def machine():
    machine = Machine(data=(PICTURES, LABELS), settings={"data.test": 0, "association.units": 200})
    machine.train()
    return machine


@pytest.mark.filterwarnings("ignore:.*training data")
def test_the_mistakes_are_listed_and_drawn(machine):
    result = machine.evaluate((PICTURES, ["ring", "ring", "ring", "cross", "cross", "cross"]))
    found = [(one.number, one.name, one.target, one.response) for one in result.mistakes]
    assert found == [(1, "picture 1", "ring", "cross"), (4, "picture 4", "cross", "ring")]
    assert np.array_equal(result.mistakes[1].light.ravel(), machine.look(PICTURES[4]).light)
    top = 2 * sheet.GAP + sheet.LINE
    drawn = np.asarray(result.draw_mistakes().convert("L"))
    assert np.array_equal(drawn[top : top + sheet.TILE, sheet.GAP : sheet.GAP + sheet.TILE], PICTURES[1])
    assert pickle.loads(pickle.dumps(result)).draw_mistakes().size == drawn.shape[::-1]


def test_a_sheet_without_mistakes_has_only_its_title(machine):
    result = machine.evaluate()
    assert result.mistakes == [] and result.draw_mistakes().height < sheet.TILE
    with pytest.raises(Mark1Error, match="whole number"):
        result.draw_mistakes(0)
