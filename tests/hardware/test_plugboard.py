"""The wires: drawing them, and editing them."""

import numpy as np
import pytest
from helpers import hardware

from mark1 import Machine, Mark1Error
from mark1.hardware import wiring


def test_wiring_schemes():
    local = wiring.at_random(300, 3, 2, window=5)
    for unit in range(300):
        rows, columns = np.divmod(local.s_unit[local.wires_to(unit)], 20)
        assert np.ptp(rows) < 5 and np.ptp(columns) < 5 and local.sign[local.wires_to(unit)].sum() == 1
    poisson = wiring.at_random(20_000, 4, 0, poisson=True)
    counts = np.bincount(poisson.a_unit)
    assert (counts.mean(), counts.var()) == pytest.approx((4, 4), abs=0.15)
    assert np.bincount(wiring.at_random(512, 15, 15).s_unit).max() > 40
    assert np.bincount(wiring.at_random(512, 15, 15, fan_out=40).s_unit).max() == 40
    with pytest.raises(ValueError, match="do not fit"):
        wiring.at_random(512, 20, 20, fan_out=40)


def test_wires_can_be_edited_and_a_refused_edit_changes_nothing():
    board = wiring.direct()
    board.move(0, 7)
    board.reverse(1)
    board.cut(2)
    board.plug(9, 2, -1)
    assert [board[0], board[1], board[2], board[-1]] == [(7, 0, 1), (1, 1, -1), (3, 3, 1), (9, 2, -1)]
    with pytest.raises(ValueError, match="0 to 399"):
        board.move(0, 400)
    assert board[0] == (7, 0, 1)


def test_random_wiring_keeps_to_the_fan_out():
    free = hardware().plugboard
    limit = int(np.bincount(free.s_unit).max()) - 2
    assert np.bincount(hardware(plugboard__fan_out=limit).plugboard.s_unit).max() == limit


@pytest.mark.parametrize(
    ("method", "arguments"),
    [
        *[("cut", [wire]) for wire in (32, -33, 1.5, "1", None)],
        *[("move", pair) for pair in ([32, 0], [0, 400], [0, -1], [0, 2**32], [0, 10**30], [0, 2.5])],
        ("reverse", [99]),
        *[("plug", wire) for wire in ([0, 8, 1], [0, 0, 0], [0, 0, 257])],
    ],
)
def test_a_wire_out_of_range_is_refused_in_our_words(method, arguments):
    board = Machine("tiny").plugboard
    before = list(board)
    with pytest.raises(Mark1Error):
        getattr(board, method)(*arguments)
    assert list(board) == before


def test_wire_minus_one_is_the_last():
    board = Machine("tiny").plugboard
    wires = list(board)
    board.move(-1, 7)
    board.reverse(-1)
    assert list(board) == [*wires[:-1], (7, wires[-1].a_unit, -wires[-1].sign)]


def test_blocks_cut_the_retina_into_squares_in_reading_order():
    board = wiring.blocks(16)
    light = np.zeros((20, 20), bool)
    light[5:10, 10:15] = True  # the second row's third square
    assert board.carry(light.ravel()).tolist() == [0] * 6 + [25] + [0] * 9
    assert wiring.blocks_across(board) == 4
    board.move(0, 399)
    assert wiring.blocks_across(board) == wiring.blocks_across(wiring.at_random(16, 25, 0)) == 0
    with pytest.raises(Mark1Error, match="1, 4, 16, 25, 100, 400"):
        wiring.blocks(9)
