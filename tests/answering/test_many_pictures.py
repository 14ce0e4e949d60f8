"""Many answers at once."""

import numpy as np
import pytest
from helpers import drawing

from mark1 import Machine, Mark1Error

NAMES = ["ring", "cross"]


@pytest.fixture
def machine():
    pictures = [drawing(shape, nudge=nudge) for shape in ("ring", "cross") for nudge in range(6)]
    machine = Machine(data=(pictures, [name for name in NAMES for _ in range(6)]))
    machine.train()
    return machine


def test_many_pictures_get_the_answers_that_each_gets_alone(machine):
    machine.adjust({"retina.noise": 0.8})
    pictures = [drawing(shape, nudge=nudge) for shape in ("ring", "ell", "cross") for nudge in range(8)]
    expected = [machine.classify(picture) for picture in pictures]
    stack = np.stack(pictures)
    rows = stack.reshape(len(stack), -1)
    pictures[0].save("first.png")
    assert set(expected) == set(NAMES)
    for many in (["first.png", *pictures[1:]], iter(pictures), stack, rows, rows.view(np.matrix)):
        assert machine.classify_many(many) == expected
    assert machine.classify_many([]) == []


def test_one_picture_is_not_taken_for_many_nor_many_for_one(machine):
    for one in ("ring.png", drawing(), np.array(drawing()), np.array(drawing().convert("RGB"))):
        with pytest.raises(Mark1Error, match="classify"):
            machine.classify_many(one)
    with pytest.raises(Mark1Error, match="classify_many"):
        machine.classify([drawing(), drawing()])
    with pytest.raises(Mark1Error, match=r"missing\.png"):
        machine.classify_many([drawing(), "missing.png"])
