"""Where commands write: claimed first, never mixed with older results, and with users' text kept as text."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT, picture_folder

from mark1.i18n.formatting import markdown_text

STUDY = """
title: "<script>alert(1)</script> a|b"
standing: None
assumed: Nothing
experiment: gates
measure: train
vary: {key: training.epochs, label: $passes$, values: [1, 2]}
cases: [{name: _x}, {name: '$\\y$ | z'}]
claims: [{published: "one|two\\nthree", case: _x, at: 1}]
"""
WRITERS = [
    "train tiny --out d",
    "sweep letters --out d",
    "compare letters --out d",
    "reproduce pa-pc --out d",
    "worksheet --out d",
    "tagger train sample --out d/m.mark1",
    "words train --out d/m.mark1",
    "data make bars d",
    "data show nowhere --out d/sheet.png",
    "evaluate none.mark1 nowhere --predictions d/p.csv",
    "panel --screenshot d/p.png",
]


def listing(folder="."):
    return sorted(path.relative_to(folder).as_posix() for path in Path(folder).rglob("*"))


def test_a_running_command_keeps_its_folder_and_a_killed_one_frees_it(cli):
    script = (
        "from mark1.cli import destinations; "
        "print(destinations.folder(None, 'tiny', ['machine.mark1'], False), flush=True); input()"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        assert Path(other.stdout.readline().decode().strip()) == Path("runs/tiny")
        assert cli("train", "tiny", "--out", "runs/tiny", "--overwrite").refused("Another mark1 command")
        assert "tiny-2" in cli("train", "tiny", "--no-report").out
        assert cli("train", "tiny", "--out", "runs/tiny").refused("Another mark1 command")
        other.kill()
    assert cli("train", "tiny", "--no-report").status == 0
    assert os.listdir() == ["runs"]
    assert listing("runs/tiny") == ["config.yaml", "history.csv", "machine.mark1", "metrics.json"]


@pytest.mark.parametrize("command", WRITERS)
def test_a_read_only_folder_is_refused_before_the_work(cli, monkeypatch, command):
    Path("d").mkdir()
    access = os.access

    def read_only(path, mode, **more):
        return access(path, mode, **more) and not (Path(path).name == "d" and mode & os.W_OK)

    monkeypatch.setattr(os, "access", read_only)
    assert cli(*command.split()).refused("read-only")
    assert listing("d") == []


@pytest.mark.parametrize("command", ["train", "train --out a/b", "sweep", "compare", "sweep --out a/b"])
def test_a_failed_command_leaves_nothing(cli, command):
    assert cli(*command.split(), "--data", "nowhere").refused("nowhere")
    assert listing() == []


def test_a_claimed_folder_among_the_pictures_is_no_class(cli):
    result = cli("train", "--data", picture_folder("pics"), "--out", "pics/run", "--no-report", "--json")
    assert result.json["classes"] == ["cross", "ring"]


def test_overwriting_removes_stale_files_and_nothing_else(cli):
    cli("train", "tiny", "--out", "d")
    Path("d/figures/mine.png").write_text("mine")
    before = listing("d")
    assert cli("train", "--data", "nowhere", "--out", "d", "--overwrite").refused() and listing("d") == before
    again = ("train", "gates", "--out", "d", "--overwrite", "--no-report")
    cli(*again)
    assert [name for name in listing("d") if "figures/" in name or "report" in name] == ["figures/mine.png"]
    Path("d/report.html").write_text("my own report")
    cli(*again)
    assert Path("d/report.html").read_text() == "my own report"

    cli("train", "--data", picture_folder("pics"), "--out", "run", "--no-report")
    assert "activity.csv" in cli("export", "run/machine.mark1", "--data", "pics", "--out", "e").out
    cli("export", "run/machine.mark1", "--out", "e", "--overwrite")
    assert listing("e") == ["wipers.csv", "wires.csv"]


def test_a_sweep_that_fails_leaves_no_earlier_winner(cli):
    sweep = ("sweep", "letters", "--seeds", 1, "--out", "s", "--overwrite")
    assert cli(*sweep).status == 0 and Path("s/best.yaml").exists()
    assert cli(*sweep, "--set", "plugboard.fan_out=1").status == 2
    assert listing("s") == ["finished", "runs.csv", "summary.csv", "sweep.json"]


def test_a_studys_text_stays_text_and_its_old_plots_go(cli):
    Path("old.yaml").write_text(STUDY)
    Path("new.yaml").write_text(STUDY)
    for name in ("old.yaml", "new.yaml"):
        assert cli("reproduce", name, "--seeds", 1, "--out", "r", "--overwrite").status == 0
    assert listing("r") == ["new.png", "new.svg", "results.md", "runs.csv"]
    page = Path("r/results.md").read_text("utf-8")
    assert "<script>" not in page and r"| one\|two three | \_x, \$passes\$ 1 |" in page
    plot = Path("r/new.svg").read_text("utf-8")
    assert "<!-- _x -->" in plot and r"<!-- $\y$ | z -->" in plot


def test_markdown_shows_text_as_typed():
    from markdown_it import MarkdownIt

    text = r"<b>&amp; *a* _b_ `c` [d](e) ![f](g) \| ~~h~~ #"
    [inline] = MarkdownIt().enable("strikethrough").parseInline(markdown_text(text))
    assert [(token.type, token.content) for token in inline.children] == [("text", text)]


def test_redirected_output_is_utf8():
    command = [
        sys.executable,
        "-m",
        "mark1",
        "tagger",
        "tag",
        ROOT / "tests" / "fixtures/e803deb/structured/tagger.mark1",
    ]
    output = subprocess.check_output(
        command, input="café łódź".encode(), env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    )
    assert output.decode("utf-8").split()[::2] == ["café", "łódź"]
