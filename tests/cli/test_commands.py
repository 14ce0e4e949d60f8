import csv
import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import drawing, picture_folder
from PIL import Image

from mark1 import Machine, Mark1Error


def test_from_a_folder_to_answers(cli):
    picture_folder("pics", {"=1+1": "ring", "[bold]": "cross"}, 10)
    metrics = cli("train", "--data", "pics", "--out", "run", "--json").json
    assert metrics == json.loads(Path("run/metrics.json").read_text())
    assert (metrics["n_train"], metrics["n_test"], metrics["test_accuracy"]) == (16, 4, 1)
    again = cli("train", "run/config.yaml", "--out", "again", "--no-report", "--json").json
    assert again | {"train_seconds": 0} == metrics | {"train_seconds": 0}

    everything = cli("evaluate", "run/machine.mark1", "pics", "--predictions", "p.csv")
    assert "all of pics" in everything.out and "[bold]" in everything.out and "training data" in everything.err
    assert list(csv.reader(Path("p.csv").read_text().splitlines()))[1] == ["'=1+1/0.png", "'=1+1", "'=1+1", "1"]
    held_out = cli("evaluate", "run/machine.mark1", "pics", "--split", "test", "--json")
    assert held_out.json["confusion"] == [[2, 0], [0, 2]] and not held_out.err

    shutil.rmtree("pics")
    drawing("cross", 300, 12).save("new.png")
    [answer] = cli("classify", "run/machine.mark1", "new.png", "--json").json
    assert (answer["file"], answer["label"]) == ("new.png", "[bold]") and answer["sums"][1] > answer["sums"][0]


def test_a_separate_test_set(cli):
    metrics = cli(
        "train", "--data", picture_folder("a"), "--test", picture_folder("b", count=3), "--no-report", "--json"
    ).json
    assert (metrics["n_train"], metrics["n_test"]) == (10, 6)


def test_an_earlier_run_is_never_overwritten_unasked(cli):
    assert cli("train", "tiny", "--no-report").status == cli("train", "tiny", "--no-report").status == 0
    assert sorted(path.name for path in Path("runs").iterdir()) == ["tiny", "tiny-2"]
    assert cli("train", "tiny", "--out", "runs/tiny").refused("--overwrite")
    assert cli("train", "tiny", "--out", "runs/tiny", "--overwrite").status == 0
    assert cli("train", "--resume", "runs/tiny/machine.mark1", "--seed", 3).refused("seed cannot change")


def test_retina(cli):
    drawing().save("p.png")
    lines = cli("retina", "p.png").out.splitlines()
    assert [len(line) for line in lines] == [20] * 20 and set("".join(lines)) == {"#", "."}
    Image.new("L", (9, 9)).save("blank.png")
    blank = cli("retina", "blank.png")
    assert "#" not in blank.out and "blank.png is blank" in blank.err


def test_list(cli):
    assert {"demo", "tiny", "gates", "letters", "alphabet", "digits", "images"} <= set(
        cli("list", "--json").json["experiments"]
    )


@pytest.mark.parametrize(
    ("command", "word"),
    [
        ("train leters", "letters"),
        ("train images", "--data"),
        ("train --data nowhere", "nowhere"),
        ("train --set units", "KEY=VALUE"),
        ("train --set association.units=many", "association.units"),
        ("train --set seed.x=1", "seed"),
        ("train --seed -1", "seed"),
        ("train --set training.patience=2", "data.validation"),
        ("train --set data.figures=circel,square", "circle"),
        ("evaluate none.mark1 .", "none.mark1"),
        ("classify . x.png", "machine"),
        ("train empty.yaml", "is empty"),
        ("retina .", "cannot be read"),
    ],
)
def test_mistakes_get_one_message_and_status_2(cli, command, word):
    Path("empty.yaml").touch()
    assert cli(*command.split()).refused(word)


def test_an_input_is_never_replaced_by_an_output(cli):
    picture_folder("pics")
    Path("list.csv").write_text("".join(f"{path},{path.parent.name}\n" for path in Path("pics").glob("*/*")))
    cli("train", "--data", "pics", "--out", "run", "--no-report")
    before = {path: path.read_bytes() for path in map(Path, ("list.csv", "pics/ring/0.png", "run/machine.mark1"))}
    assert cli("evaluate", "run/machine.mark1", "list.csv", "--predictions", "./list.csv").refused("input")
    assert cli("evaluate", "run/machine.mark1", "pics", "--predictions", "run/machine.mark1").refused(".csv")
    assert cli("data", "show", "pics", "--out", "pics/ring/0.png").refused("input")
    assert cli("panel", "--data", "pics", "--screenshot", "pics/ring/0.png").refused("input")
    assert cli("tagger", "train", "sample", "--out", "list.csv").refused("list.csv exists")
    assert all(path.read_bytes() == content for path, content in before.items())


def test_a_flattering_score_or_an_idle_key_is_pointed_out(cli):
    picture_folder("pics", count=10)
    assert "flatters" not in cli("train", "--data", "pics", "--no-report").out
    assert "20 of the 20 test pictures" in cli("train", "--data", "pics", "--test", "pics", "--no-report").out
    assert "data.noise has no effect" in cli("train", "--data", "pics", "--set", "data.noise=.1", "--no-report").err
    assert not cli("train", "tiny", "--set", "data.noise=.1", "--no-report").err
    assert cli("evaluate", "runs/images/machine.mark1", "pics", "--split", "val").refused("data.validation at 0")


def test_another_sweep_in_the_same_folder_is_named_by_its_difference(cli):
    sweep = ("sweep", "letters", "--vary", "association.units=8", "--seeds", 1, "--workers", 1, "--out", "s")
    assert cli(*sweep).status == 0
    assert cli(*sweep, "--set", "memory.travel=7").refused("memory.travel is", "not 7")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [({"settings": ["seed=1"]}, "dictionary"), ({"data": np.zeros((3, 9, 9))}, "pair"), ({"data": ["a", "b"]}, "pair")],
)
def test_a_script_gets_clear_errors_too(arguments, words):
    with pytest.raises(Mark1Error, match=words):
        Machine(**arguments)


def test_a_sweep_does_not_replace_a_file_that_only_shares_its_name(cli):
    Path("sweep.json").write_text('{"mine": 1}')
    assert cli("sweep", "letters", "--seeds", 1, "--workers", 1, "--out", ".").refused("--overwrite")
    assert Path("sweep.json").read_text() == '{"mine": 1}'
