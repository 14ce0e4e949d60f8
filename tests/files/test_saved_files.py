"""The file format: its names, its migrations, and what is said of a damaged file."""

import json
import zipfile

import numpy as np
import pytest
from helpers import ROOT, drawing, picture_folder
from hypothesis import given
from hypothesis import strategies as st

from mark1 import Machine, Mark1Error
from mark1.files import migrations, storage
from mark1.training import snapshot


def rewritten(change):
    """A saved machine whose manifest has been through `change`."""
    Machine("tiny").save("m.mark1")
    with zipfile.ZipFile("m.mark1") as old, zipfile.ZipFile("x.mark1", "w") as new:
        facts = json.loads(old.read("manifest.json"))
        change(facts)
        for name in old.namelist():
            new.writestr(name, json.dumps(facts) if name == "manifest.json" else old.read(name))
    return "x.mark1"


def test_a_file_holds_the_names_of_format_1_and_the_manual_lists_them_all():
    machine = Machine("tiny")
    machine.train()
    machine.save("m.mark1")
    with zipfile.ZipFile(ROOT / "tests/fixtures/release-1/alphabet.mark1") as old, zipfile.ZipFile("m.mark1") as new:
        assert set(new.namelist()) == {*old.namelist(), "memory.fitted.npy"}
        then, now = (json.loads(archive.read("manifest.json")) for archive in (old, new))
        manual = (ROOT / "docs/file-format.md").read_text("utf-8")
        for name in new.namelist():
            assert f"{name.split('.')[-2]}" in manual
    assert now.keys() == then.keys() and now["bookmark"].keys() == then["bookmark"].keys()
    assert now["bookmark"]["history"][0].keys() == then["bookmark"]["history"][0].keys()


def test_there_is_a_step_from_every_earlier_format():
    assert list(migrations.MACHINE_STEPS) == list(range(1, storage.FORMAT))


@given(
    st.sampled_from(["source-sets", "full"]),
    st.sampled_from(["random", "direct"]),
    st.sampled_from([None, True, False]),
    st.integers(2, 9),
    st.integers(4, 70),
)
def test_the_step_from_format_1_fits_the_potentiometers_that_the_settings_did(layout, scheme, bias, classes, units):
    settings = {"response.layout": layout, "plugboard.scheme": scheme, "response.bias": bias}
    machine = Machine(
        "tiny", settings=settings | {"association.units": units, "data.figures": [*"ABCDEFGHI"[:classes]]}
    )
    facts, arrays = snapshot.pack(machine.trainer.snapshot())
    del arrays["memory.fitted"]
    migrations.migrate(facts | {"format": 1, "kind": "machine"}, arrays)
    assert np.array_equal(arrays["memory.fitted"], machine.memory.fitted)


def test_a_key_that_a_file_lacks_takes_its_default():
    assert Machine.load(rewritten(lambda facts: facts["settings"].pop("camera"))).classify(drawing())


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda facts: facts["settings"]["retina"].update(dead=7), "damaged.*retina.dead is 7"),
        (lambda facts: facts["settings"]["response"].update(layout="round"), "damaged.*response.layout"),
        (lambda facts: facts["bookmark"].update(place=-1), "damaged.*place"),
        (lambda facts: facts["bookmark"].update(place=99), "damaged.*bookmark"),
        (lambda facts: facts.pop("classes"), "damaged.*lacks 'classes'"),
        (lambda facts: facts.update(format=0), "damaged"),
    ],
)
def test_a_value_out_of_range_is_named_in_our_words(change, words):
    with pytest.raises(Mark1Error, match=words) as refusal:
        Machine.load(rewritten(change)).train()
    assert "pydantic" not in str(refusal.value) and "\n" not in str(refusal.value)


def test_a_machine_whose_folders_are_now_called_ambiguous_still_resumes():
    for name in ("ring", "cross"):
        picture_folder(f"pics/{name}", {"anna": name, "ben": name})
    with pytest.raises(Mark1Error, match="class_level"):
        Machine(data="pics")
    machine = Machine(data="pics", settings={"data.class_level": 1})
    machine.trainer.relocate({"data.class_level": None})  # as format 1 saved it
    machine.save("m.mark1")
    assert Machine.load("m.mark1").train()["classes"] == ["cross", "ring"]
