"""mark1 export"""

import csv
import json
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


def test_the_tables_alone_rebuild_the_answers_of_a_faulty_machine(cli):
    faults = {"retina.dead": 0.1, "retina.stuck": 0.1, "retina.spread": 0.2, "association.pulled": 0.3}
    knobs = {"retina.dither": 0.5, "association.threshold": 2, "response.threshold": -4, "memory.start_spread": 9}
    machine = mark1.Machine(
        data=picture_folder("private"),
        settings=faults | knobs | {"response.layout": "source-sets", "reinforcement.rule": "independent"},
    )
    machine.save("m.mark1")
    for kind in ("csv", "npz"):
        assert cli("export", "m.mark1", "--format", kind, "--out", "e").status == 0
    arrays = np.load("e/export.npz")
    for light in np.random.default_rng(0).integers(128, size=(20, 400), dtype=np.uint8):
        s_units = light >= arrays["least_light"]
        excitation = np.bincount(arrays["a_unit"], s_units[arrays["s_unit"]] * arrays["sign"])
        fires = (excitation >= arrays["a_threshold"]) & ~arrays["pulled"]
        sums = arrays["positions"] @ np.append(fires, True)
        look = machine.trainer.look(light)
        assert np.array_equal(sums, look.sums) and np.array_equal(sums > arrays["r_threshold"], look.lamps)

    s_rows, a_rows, r_rows = ([row for row in table("e/thresholds.csv") if row["layer"] == layer] for layer in "SAR")
    assert [int(row["least_light"]) for row in s_rows] == arrays["least_light"].tolist()
    assert [float(row["threshold"]) for row in s_rows] == arrays["s_threshold"].tolist()
    assert [row["fault"] == "dead" for row in s_rows] == arrays["dead"].tolist()
    assert [(row["threshold"], row["fault"] == "pulled") for row in a_rows] == [("2", out) for out in arrays["pulled"]]
    assert [row["threshold"] for row in r_rows] == ["-4"]
    assert table("e/code.csv") == [{"class": "cross", "r0": "0"}, {"class": "ring", "r0": "1"}]
    settings = {row["key"]: row["value"] for row in table("e/settings.csv")}
    assert (settings["response.threshold"], settings["camera.frame"]) == ("-4", "true")
    assert json.loads(arrays["settings"].item())["retina.dither"] == 0.5
    assert "private" not in str(settings) + arrays["settings"].item()


def test_a_meters_levels_are_exported_and_a_program_for_it_is_refused(cli):
    mark1.Machine("adaline").save("a.mark1")
    for kind in ("csv", "spice"):
        assert cli("export", "a.mark1", "--format", kind, "--out", "e").status == 0
    assert [(row["class"], row["r0"]) for row in table("e/code.csv")] == [("T", "60"), ("G", "0"), ("F", "-60")]
    assert '* "T": 0.103125' in Path("e/machine.cir").read_text("utf-8")  # 60/64 of 11 V, through a gain of 0.01
    assert cli("export", "a.mark1", "--format", "c", "--out", "c").refused("meter", "response.layout=full")
