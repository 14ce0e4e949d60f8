"""Sweeps that the releases left unfinished go on where they stopped."""

import json
import shutil
from pathlib import Path

import pytest
from helpers import ROOT

pytestmark = pytest.mark.usefixtures("no_plots")
FIXTURES = ROOT / "tests" / "fixtures"
EXPECTED = json.loads((FIXTURES / "152f8ff/sweeps/expected.json").read_bytes())


def copy(folder):
    shutil.copytree(FIXTURES / folder, ".", dirs_exist_ok=True)


@pytest.mark.parametrize("name", ["letters", "folds"])
def test_a_sweep_of_152f8ff_ends_as_it_would_have(cli, name):
    copy("152f8ff/sweeps")
    expected = EXPECTED[name]
    first = cli(*expected["command"].split(), "--json").json
    assert (Path(first["folder"]), first["resumed"]) == (Path(expected["folder"]), expected["finished"])
    assert first["ranking"] == [pytest.approx(row, abs=1e-4) for row in expected["ranking"]]
    assert len(list(Path(first["folder"], "finished").iterdir())) == expected["runs"]


def test_a_sweep_of_e803deb_gets_intervals_and_is_found_again_once_migrated(cli):
    copy("e803deb/sweeps")
    command = "sweep", "letters", "--vary", "association.units=8,16", "--seeds", 1, "--workers", 1, "--json"
    first, again = cli(*command).json, cli(*command).json
    assert Path(first["folder"]).name == "sweep-letters-877ad4" and first["resumed"] > 0
    assert (again["folder"], again["resumed"]) == (first["folder"], first["runs"])
    assert all(row["test_accuracy_low"] < row["test_accuracy_mean"] - 0.1 for row in first["ranking"])


@pytest.mark.parametrize("change", ["memory.travel=15", "retina.dither=0.5"])
def test_an_old_run_is_not_used_under_other_settings(cli, change):
    copy("152f8ff/sweeps")
    letters = EXPECTED["letters"]
    command = *letters["command"].split(), "--set", change, "--out", letters["folder"]
    assert cli(*command).refused(change.partition("=")[0])
    assert cli(*command, "--overwrite", "--json").json["resumed"] == 0
