"""mark1 export"""

import csv
from pathlib import Path

import numpy as np
from helpers import picture_folder

import mark1


def table(path):
    return list(csv.DictReader(Path(path).read_text("utf-8").splitlines()))


def test_exported_numbers_rebuild_the_machines_answers(cli):
    cli("train", "--data", picture_folder("pics"), "--set", "association.units=40", "--out", "run", "--no-report")
    for kind in ("csv", "npz"):
        assert cli("export", "run/machine.mark1", "--data", "pics", "--format", kind, "--out", "e").status == 0
    arrays, machine = np.load("e/export.npz"), mark1.Machine.load("run/machine.mark1")
    activity = np.array([[int(row[f"a{i}"]) for i in range(40)] for row in table("e/activity.csv")])
    wipers = np.array([int(row["position"]) for row in table("e/wipers.csv")]).reshape(2, 40)
    assert np.array_equal(activity, arrays["activity"]) and np.array_equal(wipers, arrays["positions"][:, :40])
    assert np.array_equal(activity @ wipers.T, [machine.look(f"pics/{name}").sums for name in arrays["files"]])
    assert len(table("e/wires.csv")) == 240


def test_exported_arrays_hold_the_two_ends_of_each_wire(cli):
    machine = mark1.Machine("tiny")
    machine.save("m.mark1")
    cli("export", "m.mark1", "--format", "npz", "--out", "e")
    with np.load("e/export.npz") as arrays:
        for name in ("s_unit", "a_unit", "sign"):
            assert np.array_equal(arrays[name], getattr(machine.plugboard, name))
