"""Saving whole or not at all, and what is said of a damaged file."""

import json
import os
import zipfile
from pathlib import Path

import numpy as np
import pytest

from mark1 import Machine, Mark1Error


def rewritten(change, without=None):
    """A saved machine whose manifest has been through `change`."""
    Machine("tiny").save("m.mark1")
    with zipfile.ZipFile("m.mark1") as old, zipfile.ZipFile("x.mark1", "w") as new:
        facts = json.loads(old.read("manifest.json"))
        change(facts)
        for name in set(old.namelist()) - {without}:
            new.writestr(name, json.dumps(facts) if name == "manifest.json" else old.read(name))
    return "x.mark1"


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda facts: facts["settings"]["retina"].update(dead=7), "damaged.*retina.dead is 7"),
        (lambda facts: facts["settings"]["response"].update(layout="round"), "damaged.*response.layout"),
        (lambda facts: facts["bookmark"].update(place=-1), "damaged.*place"),
        (lambda facts: facts["bookmark"].update(place=99), "damaged.*bookmark"),
        (lambda facts: facts.pop("classes"), "damaged.*lacks 'classes'"),
        (lambda facts: facts.update(format=0), "damaged"),
        (lambda facts: facts.update(format=93), "newer format 93"),
        (lambda facts: facts["settings"]["association"].update(units=9), "damaged"),
        (lambda facts: facts["settings"]["camera"].pop("fill"), "damaged.*lacks 'camera.fill'"),
    ],
)
def test_a_value_out_of_range_is_named_in_our_words(change, words):
    with pytest.raises(Mark1Error, match=words) as refusal:
        Machine.load(rewritten(change)).train()
    assert "pydantic" not in str(refusal.value) and "\n" not in str(refusal.value)


def test_damaged_foreign_and_newer_files_are_told_apart():
    Machine("tiny").save("m.mark1")
    Path("cut.mark1").write_bytes(Path("m.mark1").read_bytes()[:900])
    Path("text.mark1").write_text("hello")
    np.savez("other.npz", a=[1])
    for name, message in (("cut.mark1", "damaged"), ("text.mark1", "not a mark1"), ("other.npz", "not a mark1")):
        with pytest.raises(Mark1Error, match=message):
            Machine.load(name)


def test_a_full_disk_leaves_the_earlier_file_whole(monkeypatch):
    machine = Machine("tiny")
    machine.save("m.mark1")
    before = Path("m.mark1").read_bytes()
    machine.train()

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Mark1Error, match="No space left"):
        machine.save("m.mark1")
    assert Path("m.mark1").read_bytes() == before and os.listdir() == ["m.mark1"]


@pytest.mark.parametrize("name", ["memory.positions", "motors.jammed"])
def test_a_missing_array_is_damage(name):
    with pytest.raises(Mark1Error, match=f"damaged.*{name}"):
        Machine.load(rewritten(lambda facts: None, without=f"{name}.npy"))
