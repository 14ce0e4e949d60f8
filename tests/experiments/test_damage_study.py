import csv
from pathlib import Path

import numpy as np
import pytest

import mark1
from mark1.hardware.state import FAULTS, capture
from mark1.training.damage import _drawn_again, damaged

SETTINGS = {"data.figures": ["E", "X", "O", "T"], "data.count": 250, "data.shift": 1, "training.epochs": 2}


@pytest.fixture(scope="module")
def machine():
    machine = mark1.Machine("letters", settings=SETTINGS | {"association.units": 60})
    machine.train()
    return machine


def test_the_interval_holds_most_machines_that_are_damaged_by_hand(machine):
    before = capture(machine.trainer.hardware)
    table = mark1.damage(machine, {"retina.dead": [0, 0.5]})
    assert all(np.array_equal(value, before[name]) for name, value in capture(machine.trainer.hardware).items())
    sound, broken = table
    assert sound["worst"] == sound["best"] == machine.evaluate().accuracy
    assert (sound["accuracy_low"], sound["accuracy_high"]) == pytest.approx(machine.evaluate().interval)
    by_hand = []
    for seed in range(60):
        machine.retina.dead[:] = np.random.default_rng(seed).permutation(400) < 200
        by_hand.append(machine.evaluate().accuracy)
    machine.retina.dead[:] = False
    assert np.mean([broken["accuracy_low"] < one < broken["accuracy_high"] for one in by_hand]) >= 0.9
    assert broken["accuracy_high"] - broken["accuracy_low"] < 7 * np.std(by_hand)
    assert broken["mean_low"] < np.mean(by_hand) < broken["mean_high"]
    assert table.paired(0, 0.5).low > 0


def test_a_draw_mends_no_cell_that_was_dead_in_training():
    trainer = mark1.Machine("letters", settings={"retina.dead": 0.1}).trainer
    _, hardware = damaged(trainer, {"retina.dead": 0.3})
    dead = _drawn_again(FAULTS["retina.dead"], hardware, trainer.hardware, seed=5)
    assert dead.sum() == 120 and dead[trainer.hardware.retina.dead].all()
    assert (dead != hardware.retina.dead).any()


def test_the_command_writes_each_draw_and_refuses_what_is_no_damage(machine, cli):
    machine.save("m.mark1")
    vary = ("--vary", "association.pulled=0.2,0.6", "--vary", "retina.spread=0,1")
    rows = cli("damage", "m.mark1", *vary, "--draws", "4", "--out", "out", "--json").json["rows"]
    runs = list(csv.DictReader(Path("out/runs.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [len(rows), len(runs)] == [4, 16]
    assert rows[3]["accuracy_mean"] == pytest.approx(np.mean([float(run["accuracy"]) for run in runs[12:]]))
    assert Path("out/damage.png").read_bytes().startswith(b"\x89PNG")
    assert cli("damage", "m.mark1", "--vary", "memory.jammed=0.5").refused("only while a machine is built or trained")


def test_evaluate_gives_the_interval_of_the_study(machine, cli):
    machine.save("m.mark1")
    test = machine.trainer.data.test
    np.savez("other.npz", images=test.light.reshape(-1, 20, 20), labels=np.array(machine.classes)[test.targets])
    figures = cli("evaluate", "m.mark1", "other.npz", "--set", "retina.spread=1", "--json").json
    [row] = mark1.damage("m.mark1", {"retina.spread": [1]}, data="other.npz")
    assert figures["interval"] == [row["accuracy_low"], row["accuracy_high"]]
    assert figures["draws"][0] == figures["accuracy"] and len(set(figures["draws"])) > 5


def test_each_draw_has_resistors_of_its_own_and_ideal_sums_have_none(machine):
    with pytest.raises(mark1.Mark1Error, match="no effect on ideal sums"):
        damaged(machine.trainer, {"circuit.tolerance": 0.5})
    wired = mark1.Machine("letters", settings=SETTINGS | {"association.units": 60, "circuit.enabled": True})
    wired.train()
    [row] = mark1.damage(wired, {"circuit.tolerance": [0.5]})
    assert row["worst"] < row["best"]
