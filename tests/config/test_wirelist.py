"""The plugboard as a CSV table."""

from pathlib import Path

import pytest

from mark1 import Machine, Mark1Error


def test_wires_go_to_csv_and_back():
    machine = Machine("tiny")
    machine.plugboard.cut(3)
    machine.save_wires("wires.csv")
    assert list(Machine("tiny", seed=5, settings={"plugboard.file": "wires.csv"}).plugboard) == list(machine.plugboard)
    Path("wires.csv").write_text("s_unit,a_unit,sign\n1,8,1\n")
    with pytest.raises(Mark1Error, match=r"line 2: a_unit is 8.*0 to 7"):
        Machine("tiny", settings={"plugboard.file": "wires.csv"})


def test_a_wire_list_may_have_a_title_but_no_ambiguous_number():
    from mark1.config.wirelist import read_wires

    Path("w.csv").write_text("My wires\nsep=;\nA unit;S unit;Sign\n1.000;7.000;-1.000\n")
    board = read_wires("w.csv", 2000)
    assert (board.s_unit.tolist(), board.a_unit.tolist(), board.sign.tolist()) == ([7], [1], [-1])
    for rows, message in (("7;1.000;1", "ambiguous"), ("7;1", "sign is missing"), ("7,1,1,1", "three numbers")):
        Path("w.csv").write_text(rows)
        with pytest.raises(Mark1Error, match=message):
            read_wires("w.csv", 2000)
