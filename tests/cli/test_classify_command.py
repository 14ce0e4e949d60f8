"""`mark1 classify` answers each picture of a set that has no labels."""

import shutil
from pathlib import Path

import numpy as np
from helpers import drawing

from mark1 import Machine

SHAPES = ["ring", "ell", "ring"]


def test_a_folder_a_zip_and_a_csv_file(cli):
    machine = Machine(data=([drawing(shape, 28, 2) for shape in ("ring", "ell") * 10], ["ring", "ell"] * 10))
    machine.train()
    machine.save("m.mark1")
    pictures = [drawing(shape, 28, 2) for shape in SHAPES]
    Path("new").mkdir()
    for number, picture in enumerate(pictures):
        picture.save(f"new/{number}.png")
    shutil.make_archive("new", "zip", "new")
    header = ",".join(f"pixel{number}" for number in range(784))
    np.savetxt("new.csv", np.reshape(pictures, (3, -1)), "%d", ",", header=header, comments="")

    answers = cli("classify", "m.mark1", "new", "new.zip", "new.csv", "--json").json
    assert [answer["label"] for answer in answers] == SHAPES * 3
    assert Path(answers[1]["file"]) == Path("new/1.png")
    assert len({answer["file"] for answer in answers}) == 9
