"""Reports, exports, downloads, sweeps, formulas and studies."""

import csv
import functools
import hashlib
import http.server
import io
import math
import re
import threading
from pathlib import Path

import numpy as np
import pytest
from helpers import picture_folder, starts_dask
from PIL import Image

import mark1
from mark1.data.readers import public_sets
from mark1.experiments.sweeps import grid

SWEEP = ["sweep", "letters", "--set", "data.count=20", "--vary", "association.units=8,200", "--seeds", 2, "--json"]


def table(path):
    return list(csv.DictReader(Path(path).read_text("utf-8").splitlines()))


def without_times(path):
    return [row | {"train_seconds": 0} for row in table(path)]


def test_the_report_is_self_contained_escaped_and_says_what_is_wrong(cli):
    np.savez("d.npz", images=np.eye(16).reshape(16, 4, 4), labels=["<b>", "$\\x$ 中"] * 8)
    result = cli("train", "--data", "d.npz", "--set", "association.threshold=50", "--out", "run")
    page = Path("run/report.html").read_text("utf-8")
    assert "No A-unit ever fires" in page and "association.threshold" in result.out and "Glyph" not in result.err
    assert "<td>&lt;b&gt;</td>" in page and "<td><b>" not in page and "taken for" in page
    assert {source[:5] for source in re.findall(r'(?:src|href)="([^"]*)', page)} == {"data:"}
    assert len(list(Path("run/figures").glob("*.svg"))) == len(list(Path("run/figures").glob("*.png"))) == 4
    assert [row["trials"] for row in table("run/history.csv")][:2] == ["12", "24"]


@pytest.mark.parametrize(
    ("change", "advice"),
    [
        ("memory.travel=1", "memory.travel"),
        ("association.threshold=-99", "Raise association.threshold"),
        ("retina.dead=1", "retina is dark"),
        ("data.shift=7", "memorised"),
    ],
)
def test_findings(cli, change, advice):
    assert advice in cli("train", "letters", "--set", change, "--no-report").out
    assert "Note" not in cli("train", "letters", "--no-report").out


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


def test_a_machine_shows_itself_in_a_notebook():
    machine = mark1.Machine("letters")
    before = machine._repr_png_()
    machine.train()
    assert Image.open(io.BytesIO(machine._repr_png_())).width > 200 and machine._repr_png_() != before


def test_make_and_show(cli):
    cli("data", "make", "shapes", "d", "--count", 10)
    shown = cli("data", "show", "d", "--json").json
    assert (shown["train"], shown["test"]) == ([8] * 3, [2] * 3) and Image.open(shown["sheet"]).height > 300
    assert cli("data", "make", "shapes", "d").refused("not empty")


def test_downloads_are_checked_and_kept(cli, monkeypatch):
    Path("site").mkdir()
    for name in public_sets.FILES:
        Path("site", name).write_text(name)
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory="site")
    monkeypatch.setattr(http.server.SimpleHTTPRequestHandler, "log_message", lambda *_: None)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setitem(public_sets.SOURCES, "mnist", (address, public_sets.SOURCES["mnist"][1]))
        assert cli("data", "get", "mnist").refused("checksum") and not list(Path("home").rglob("*.gz"))
        assert cli("data", "get", "mnist", "--mirror", f"{address}/nowhere").refused("404")
        checksums = " ".join(hashlib.md5(name.encode()).hexdigest() for name in public_sets.FILES)
        monkeypatch.setitem(public_sets.SOURCES, "mnist", (address, checksums))
        folder = Path(cli("data", "get", "mnist").out.strip())
        server.shutdown()
    assert sorted(file.read_text() for file in folder.iterdir()) == sorted(public_sets.FILES)
    assert cli("data", "get", "mnist").status == 0  # from the cache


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


def test_a_killed_sweep_resumes(cli, monkeypatch):
    calls, one_run = [], grid.one_run

    def dying(*job):
        calls.append(job)
        if len(calls) == 4:
            raise KeyboardInterrupt
        return one_run(*job)

    monkeypatch.setattr(grid, "one_run", dying)
    assert cli(*SWEEP, "--workers", 1).status == 130
    assert cli(*SWEEP, "--workers", 1).json["resumed"] == 3 and len(calls) == 5


def test_a_failing_run_does_not_lose_the_others(cli):
    result = cli(*SWEEP, "--vary", "plugboard.fan_out=1,40", "--workers", 1, "--out", "s")
    assert result.json["failed"] == 2 and "fan_out" in result.err
    assert [bool(row["error"]) for row in table("s/runs.csv")] == [False] * 4 + [True] * 2 + [False] * 2
    assert cli(*SWEEP, "--out", "s").refused("--overwrite")
    assert cli("sweep", "letters", "--vary", "association.unit=1,2").refused("units")


@pytest.mark.parametrize(
    ("light", "wires", "pa", "pc"),
    [
        ((0.2, 0.25, 0.0625), (3, 1, 2), 0.084800, 0.571123),
        ((0.5, 0.2, 0.2), (5, 5, 1), 0.376953, 0.644962),
        ((0.25, 0.4, 2 / 15), (10, 10, 4), 0.033781, 0.200879),
        ((0.5, 0, 0), (5, 5, 1), 0.376953, 1),
    ],
)
def test_pa_and_pc(light, wires, pa, pc):
    wiring = dict(zip(("excitatory", "inhibitory", "threshold"), wires))
    assert mark1.pa(lit=light[0], **wiring) == pytest.approx(pa, abs=1e-6)
    assert mark1.pc(**dict(zip(("lit", "lost", "gained"), light)), **wiring) == pytest.approx(pc, abs=1e-6)


def test_figure_11s_limits():
    constants = {"pa": 0.05, "pc_same": 0.09, "pc_other": 0.06, "spread_same": 0.045, "spread_other": 0.03}
    limits = [mark1.learning_curve(math.inf, units=units, **constants) for units in (100, 200, 500)]
    assert limits == pytest.approx([0.892, 0.9637, 0.9978], abs=5e-4)
    assert mark1.learning_curve(0, units=500, **constants) == pytest.approx(0.5)


def test_verdicts_follow_the_criteria(cli):
    Path("s.yaml").write_text("""
title: Gates
standing: None
assumed: Nothing
experiment: gates
measure: train
cases: [{name: and}, {name: xor, set: {data.gate: xor, training.epochs: 5}}]
claims:
  - {published: a, case: and, least: 1}
  - {published: b, case: xor, minus: and, least: -0.1}
  - {published: c, case: xor}
""")
    [report] = cli("reproduce", "s.yaml", "--seeds", 2, "--workers", 1, "--json").json
    assert [finding["verdict"] for finding in report["findings"]] == ["agrees", "differs", "not comparable"]


def test_damage_after_training_is_scored_and_the_file_is_kept(cli):
    cli("train", "--data", picture_folder("pics", count=10), "--out", "run", "--no-report")
    saved = Path("run/machine.mark1").read_bytes()
    machine = mark1.Machine.load("run/machine.mark1")
    machine.adjust({"retina.dead": 0.99})
    evaluate = ("evaluate", "run/machine.mark1", "pics", "--json")
    damaged = cli(*evaluate, "--set", "retina.dead=0.99").json
    assert damaged["accuracy"] == machine.evaluate("pics").accuracy < cli(*evaluate).json["accuracy"]
    assert Path("run/machine.mark1").read_bytes() == saved
    for harmless_or_erasing in ("memory.jammed=0.5", "association.units=8"):
        assert cli(*evaluate, "--set", harmless_or_erasing).refused("only while a machine is built or trained")
