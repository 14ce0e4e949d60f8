"""Where commands write: reserved first, never mixed with older results, and with users' text kept as text."""

import os
import shutil
import string
import subprocess
import sys
from pathlib import Path
from typing import get_type_hints

import pytest
from helpers import ROOT, picture_folder
from typer.main import get_command

from mark1 import Machine
from mark1.cli.commands import app_for
from mark1.experiments.plots import style
from mark1.i18n.formatting import markdown_text
from mark1.training import runs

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
windows_only = pytest.mark.skipif(os.name != "nt", reason="only Windows has drive letters and forbids these signs")

# Each option that names one file, in a command that would fail later for want of its input.
FILE_OUTPUTS = [
    "panel --screenshot d/f.png",
    "panel --record d/f.gif",
    "languages --new de --out d/f.po",
    "evaluate none.mark1 nowhere --predictions d/f.csv",
    "read none.mark1 none.png --out d/f.png",
    "data show nowhere --out d/f.png",
    "data sheet --labels a,b --out d/f.png",
    "words train --data nowhere --out d/f.mark1",
    "words read none.mark1 none.png --trellis d/f.png",
    "tagger train nowhere --out d/f.mark1",
    "parser train nowhere --out d/f.mark1",
    "parser parse none.mark1 none.txt --picture d/f.svg",
]
FOLDER_OUTPUTS = [
    "train gates --out d",
    "sweep gates --seeds 1 --out d",
    "compare gates --rules perceptron --seeds 1 --out d",
    "reproduce study.yaml --seeds 1 --out d",
    "damage gates.mark1 --vary retina.dead=0,0.5 --draws 2 --out d",
    "export gates.mark1 --out d",
    "export gates.mark1 --format npz --out d",
    "worksheet --out d",
]
TESTED_APART = {("site", "--out"), ("data cut", "--out")}  # the first needs a browser's Python; the second only adds
INPUTS = {
    "--data",
    "--test",
    "--load",
    "--exhibit",
    "--resume",
    "--parts",
    "--lesson",
    "--word-list",
    "--dev",
    "--baseline",
}
INPUTS |= {"--columns-from"}


@pytest.fixture
def inputs():
    Path("study.yaml").write_text(STUDY)
    Machine("gates").save("gates.mark1")


@pytest.fixture
def no_training(monkeypatch):
    monkeypatch.setattr(runs, "train", lambda *_, **__: pytest.fail("the work started"))


def path_options(command, name=""):
    """Every command's name, with each of its options that takes a path."""
    for word, inner in getattr(command, "commands", {}).items():
        yield from path_options(inner, f"{name} {word}".strip())
    for parameter in command.params:
        if parameter.opts[0].startswith("--") and "Path" in str(get_type_hints(command.callback).get(parameter.name)):
            yield name, parameter.opts[0]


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


def test_every_output_of_every_command_is_tried_here():
    found = {(name, option) for name, option in path_options(get_command(app_for([]))) if option not in INPUTS}
    assert len(found) > len(FILE_OUTPUTS)
    for name, option in found - TESTED_APART - {("export", "--picture")}:  # that one is an input
        assert any(line.startswith(f"{name} ") and f" {option} d" in line for line in FILE_OUTPUTS + FOLDER_OUTPUTS)


@pytest.mark.parametrize("command", [*FILE_OUTPUTS, "site --out d"])
def test_a_file_is_not_replaced_unasked(cli, command):
    file = Path(command.split()[-1] if command in FILE_OUTPUTS else "d/index.html")
    file.parent.mkdir()
    file.write_text("mine")
    assert cli(*command.split()).refused(file.name, "--overwrite")
    assert file.read_text() == "mine" and listing("d") == [file.name]
    assert "--overwrite" in cli(*command.split(), "--help").out


def test_a_file_is_replaced_when_asked(cli):
    Path("holiday.png").write_text("mine")
    assert cli("data", "sheet", "--labels", "a,b", "--out", "holiday.png", "--overwrite").status == 0
    assert Path("holiday.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("command", FOLDER_OUTPUTS)
def test_no_file_in_a_folder_is_replaced_unasked(cli, inputs, monkeypatch, command):
    monkeypatch.setattr(style, "encoded", lambda *_: b"a plot")  # drawing is slow
    assert cli(*command.split()).status == 0
    written = [file for file in Path("d").rglob("*") if file.is_file() and file.parent.name != "finished"]
    assert written
    for file in written:
        shutil.rmtree("d")
        file.parent.mkdir(parents=True)
        file.write_text("mine")
        assert cli(*command.split()).refused(file.name, "--overwrite")
        assert file.read_text() == "mine"


@pytest.mark.parametrize("command", [*FILE_OUTPUTS, *FOLDER_OUTPUTS, "site --out d", "data make bars d"])
def test_a_read_only_folder_is_refused_before_the_work(cli, inputs, monkeypatch, command):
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
    assert listing("e") == ["code.csv", "settings.csv", "thresholds.csv", "wipers.csv", "wires.csv"]


def test_a_sweep_that_fails_leaves_no_earlier_winner(cli):
    sweep = ("sweep", "letters", "--set", "data.count=10", "--seeds", 1, "--out", "s", "--overwrite")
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


@windows_only
def test_a_missing_drive_is_named(cli, no_training):
    drive = next(f"{letter}:" for letter in reversed(string.ascii_uppercase) if not os.path.exists(f"{letter}:/"))
    assert cli("train", "gates", "--out", f"{drive}/results").refused(f"no drive {drive}")


@windows_only
@pytest.mark.parametrize("folder", ["why?", "new/a|b"])
def test_a_forbidden_sign_is_refused(cli, no_training, folder):
    assert cli("train", "gates", "--out", folder).refused("Choose another name")
    assert os.listdir() == []


@pytest.mark.skipif(os.name != "posix", reason="Windows reports a name that is too long as one that is missing")
def test_too_long_a_name_is_refused(cli, no_training):
    assert cli("train", "gates", "--out", "new/" + "n" * 300).refused("Choose another name")
    assert os.listdir() == []
