"""A finished run is found again by a later version, and never under other settings or for other pictures."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

import mark1
from mark1.config import experiment
from mark1.config.schema import Section
from mark1.config.settings import Settings
from mark1.config.wirelist import write_wires
from mark1.experiments.jobs.finished_runs import FinishedRuns
from mark1.files import migrations

pytestmark = pytest.mark.usefixtures("no_plots")
SWEEP = (
    "sweep",
    "letters",
    "--set",
    "data.count=10",
    "--set",
    "training.epochs=2",
    "--seeds",
    1,
    "--workers",
    1,
    "--json",
)


class Weather(Section):
    damp: float = 0.5  # the default is not what older versions did


class Later(Settings):
    weather: Weather = Weather()


def test_a_new_setting_is_filled_in_by_its_migration(monkeypatch):
    FinishedRuns(Path("f")).keep(Settings(), {}, "the result")
    assert FinishedRuns(Path("f")).find(Later(), {}) is None

    def step(facts, arrays):
        facts["settings"]["weather"] = {"damp": 0}

    monkeypatch.setitem(migrations.MACHINE_STEPS, migrations.FORMAT, step)
    monkeypatch.setattr(migrations, "FORMAT", migrations.FORMAT + 1)
    assert FinishedRuns(Path("f")).find(Later(weather={"damp": 0.0}), {}) == "the result"
    assert FinishedRuns(Path("f")).find(Later(), {}) is None


def test_seeds_too_large_for_a_float_stay_apart():
    FinishedRuns(Path("f")).keep(Settings(seed=2**60), {}, "the result")
    assert FinishedRuns(Path("f")).find(Settings(seed=2**60 + 1), {}) is None


def test_a_damaged_run_is_made_again_and_a_users_file_stays():
    FinishedRuns(Path("f")).keep(Settings(), {}, "the result")
    next(Path("f").iterdir()).write_text('{"format": ')
    Path("f/mine.json").write_text("[]")
    finished = FinishedRuns(Path("f"))
    assert finished.find(Settings(), {}) is None
    finished.remove_all()
    assert [file.name for file in Path("f").iterdir()] == ["mine.json"]


def test_a_sweep_goes_on_under_the_defaults_that_it_began_with(cli, monkeypatch):
    first = cli(*SWEEP).json
    locate = experiment.locate
    shutil.copy(locate("letters"), "then.yaml")
    Path("now.yaml").write_text("extends: then.yaml\nmemory: {travel: 3}")
    monkeypatch.setattr(
        experiment, "locate", lambda name, **how: Path("now.yaml") if name == "letters" else locate(name, **how)
    )
    again = cli(*SWEEP, "--seeds", 2)
    assert (again.json["folder"], again.json["resumed"]) == (first["folder"], 1) and "memory.travel" in again.err
    stored = [json.loads(file.read_bytes()) for file in Path(first["folder"], "finished").iterdir()]
    assert [run["settings"]["memory"]["travel"] for run in stored] == [16, 16]
    assert cli(*SWEEP, "--overwrite").json["resumed"] == 0


def test_what_the_user_said_before_is_not_taken_for_a_default(cli):
    first = cli(*SWEEP, "--set", "memory.travel=3").json
    assert cli(*SWEEP, "--out", first["folder"]).refused("memory.travel is 3")
    assert cli(*SWEEP).json["folder"] != first["folder"]


def test_an_edited_experiment_is_another_sweep(cli):
    for travel, status in ((3, 0), (4, 2)):
        Path("mine.yaml").write_text(f"extends: gates\nmemory: {{travel: {travel}}}")
        assert cli("sweep", "mine.yaml", "--seeds", 1, "--out", "s").status == status


def test_other_pictures_or_other_groups_are_other_runs():
    pictures = np.random.default_rng(0).integers(256, size=(2, 16, 20, 20), dtype=np.uint8)
    labels = ["a", "b"] * 8
    groups = np.arange(16) // 2
    settings = {"data.test": 0, "data.validation": 0, "association.units": 8, "training.epochs": 1}
    with pytest.warns(UserWarning, match="no validation pictures"):
        for which, grouping in ((0, groups), (1, groups), (1, groups // 2), (1, groups // 2)):
            mark1.sweep(data=(pictures[which], labels), groups=grouping, settings=settings, seeds=1, out="s")
    assert len(list(Path("s/finished").iterdir())) == 3


def test_edited_wires_are_other_runs(cli):
    command = (*SWEEP, "--set", "plugboard.file=wires.csv")
    resumed = []
    for seed in (0, 0, 1):
        write_wires(Path("wires.csv"), mark1.Machine("letters", seed=seed).plugboard)
        resumed.append(cli(*command).json["resumed"])
    assert resumed == [0, 1, 0]
