import csv
import json
import shutil
from pathlib import Path

import pytest
from helpers import drawing, picture_folder
from PIL import Image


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
        ("retina .", "cannot be read"),
    ],
)
def test_mistakes_get_one_message_and_status_2(cli, command, word):
    assert cli(*command.split()).refused(word)
