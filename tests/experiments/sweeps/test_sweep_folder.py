"""Sweeps from the command line."""

import csv
from pathlib import Path

import pytest
from helpers import picture_folder, starts_dask

from mark1.experiments.sweeps import grid_runs

SWEEP = [
    "sweep",
    "letters",
    "--set",
    "data.count=20",
    "--set",
    "training.epochs=3",
    "--vary",
    "association.units=8,200",
    "--seeds",
    2,
    "--json",
]


def test_folds_on_the_command_line_resume_and_do_not_mix_with_a_single_split(cli, no_plots):
    picture_folder("pics", count=9)
    picture_folder("exam", count=4)
    command = ("sweep", "--data", "pics", "--test", "exam", "--vary", "association.units=8,64", "--seeds", 1)
    command += ("--workers", 1, "--out", "s", "--set", "training.epochs=2")
    first = cli(*command, "--folds", 3, "--json").json
    assert first["runs"] == 6 and "3 folds of 18 pictures" in first["covers"] and "8 test pictures" in first["covers"]
    again = cli(*command, "--folds", 3, "--json").json
    assert again["resumed"] == 6 and again["ranking"] == first["ranking"]
    assert cli(*command).refused("--overwrite")
    assert cli(*command, "--folds", 3).out.count("commonest class") == 1


def test_two_experiments_are_compared_in_pairs(cli, no_plots):
    picture_folder("pics", count=9)
    options = "--data", "pics", "--folds", 3, "--seeds", 1, "--workers", 1, "--json"
    options += "--set", "training.epochs=2", "--set", "association.units=64"
    _, second = cli("sweep", "images", "--versus", "drawings", *options).json["ranking"]
    assert second["paired"] and second["difference_low"] <= second["difference"] <= 0


def table(path):
    return list(csv.DictReader(Path(path).read_text("utf-8").splitlines()))


def without_times(path):
    return [row | {"train_seconds": 0} for row in table(path)]


@pytest.mark.slow
@starts_dask
def test_a_sweep_is_the_same_on_one_worker_two_and_a_cluster(cli):
    from distributed import LocalCluster

    ranking = cli(*SWEEP, "--workers", 1, "--out", "one").json["ranking"]
    assert [row["association.units"] for row in ranking] == [200, 8]
    cli(*SWEEP, "--workers", 2, "--out", "two")
    with LocalCluster(n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address=None) as cluster:
        assert cli(*SWEEP, "--scheduler", cluster.scheduler_address, "--out", "dask").json["failed"] == 0
    assert without_times("one/runs.csv") == without_times("two/runs.csv") == without_times("dask/runs.csv")
    assert Path("one/sweep.svg").read_bytes() == Path("two/sweep.svg").read_bytes()
    best = cli("train", "one/best.yaml", "--json", "--no-report").json
    assert best["test_accuracy"] == float(table("one/runs.csv")[2]["test_accuracy"])


def test_a_killed_sweep_resumes(cli, no_plots, monkeypatch):
    calls, one_run = [], grid_runs.one_run

    def dying(*job):
        calls.append(job)
        if len(calls) == 4:
            raise KeyboardInterrupt
        return one_run(*job)

    monkeypatch.setattr(grid_runs, "one_run", dying)
    assert cli(*SWEEP, "--workers", 1).status == 130
    assert cli(*SWEEP, "--workers", 1).json["resumed"] == 3 and len(calls) == 5


def test_a_failing_run_does_not_lose_the_others(cli, no_plots):
    result = cli(*SWEEP, "--vary", "plugboard.fan_out=1,40", "--workers", 1, "--out", "s")
    assert result.json["failed"] == 2 and "fan_out" in result.err
    assert [bool(row["error"]) for row in table("s/runs.csv")] == [False] * 4 + [True] * 2 + [False] * 2
    assert cli(*SWEEP, "--out", "s").refused("--overwrite")
    assert cli("sweep", "letters", "--vary", "association.unit=1,2").refused("units")
