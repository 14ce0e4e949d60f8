"""Sweeps and studies that the releases left unfinished go on where they stopped."""

import json
import shutil
from pathlib import Path

import pytest
from helpers import ROOT

pytestmark = pytest.mark.usefixtures("no_plots")
FIXTURES = ROOT / "tests" / "fixtures"
EXPECTED = json.loads((FIXTURES / "152f8ff/sweeps/expected.json").read_bytes())
FIRST_RELEASE = {
    "sweep letters --vary association.units=8,16 --seeds 2": ("sweep-letters-877ad4", 2),
    "sweep digits --set data.limit=5 --vary association.units=8,16 --seeds 1": ("sweep-digits-1c4c7f", 1),
}


def copy(folder):
    shutil.copytree(FIXTURES / folder, ".", dirs_exist_ok=True)


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sweep_of_152f8ff_ends_as_it_would_have(cli, name):
    copy("152f8ff/sweeps")
    expected = EXPECTED[name]
    first = cli(*expected["command"].split(), "--json").json
    assert (Path(first["folder"]), first["resumed"]) == (Path(expected["folder"]), expected["finished"])
    assert first["ranking"] == [pytest.approx(row, abs=1e-4) for row in expected["ranking"]]
    assert len(list(Path(first["folder"], "finished").iterdir())) == expected["runs"]


@pytest.mark.parametrize("command", FIRST_RELEASE)
def test_a_sweep_of_e803deb_goes_on(cli, command):
    copy("e803deb/sweeps")
    folder, finished = FIRST_RELEASE[command]
    first, again = (cli(*command.split(), "--workers", 1, "--json").json for _ in range(2))
    assert (Path(first["folder"]).name, first["resumed"]) == (folder, finished)
    assert (again["folder"], again["resumed"]) == (first["folder"], first["runs"])
    assert all(row["test_accuracy_low"] < row["test_accuracy_mean"] - 0.02 for row in first["ranking"])


@pytest.mark.parametrize("change", ["memory.travel=15", "retina.dither=0.5"])
def test_an_old_run_is_not_used_under_other_settings(cli, change):
    copy("152f8ff/sweeps")
    letters = EXPECTED["letters"]
    command = *letters["command"].split(), "--set", change, "--out", letters["folder"]
    assert cli(*command).refused(change.partition("=")[0])
    assert cli(*command, "--overwrite", "--json").json["resumed"] == 0


def test_a_study_of_152f8ff_runs_only_its_last_seed(cli, monkeypatch):
    from mark1.experiments.studies import reproduce

    copy("152f8ff/reproduce")
    seeds = []
    run_seed = reproduce.run_seed
    monkeypatch.setattr(reproduce, "run_seed", lambda *job: seeds.append(job[1]) or run_seed(*job))
    assert cli(*json.loads(Path("expected.json").read_bytes())["command"].split()).status == 0
    assert len(seeds) == 1 and not Path("results", reproduce.FINISHED).exists()
