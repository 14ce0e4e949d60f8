"""mark1 evaluate"""

from pathlib import Path

from helpers import picture_folder

import mark1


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
