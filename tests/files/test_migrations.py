"""Bringing the files of earlier formats up to date."""

import json
import zipfile

import numpy as np
import pytest
from helpers import ROOT
from hypothesis import given
from hypothesis import strategies as st

from mark1 import Machine
from mark1.config.experiment import flatten
from mark1.config.settings import Settings
from mark1.files import migrations, storage
from mark1.hardware.state import FAULTS
from mark1.training import snapshot


def test_a_file_holds_the_names_of_format_1():
    machine = Machine("tiny")
    machine.train()
    machine.save("m.mark1")
    with (
        zipfile.ZipFile(ROOT / "tests/fixtures/e803deb/machines/alphabet.mark1") as old,
        zipfile.ZipFile("m.mark1") as new,
    ):
        assert set(new.namelist()) == {*old.namelist(), "memory.fitted.npy", "class_means.npy", "camera_step.npy"}
        then, now = (json.loads(archive.read("manifest.json")) for archive in (old, new))
    assert now.keys() == then.keys() and now["bookmark"].keys() == then["bookmark"].keys()
    assert now["bookmark"]["history"][0].keys() == then["bookmark"]["history"][0].keys()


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


@pytest.mark.parametrize("file", ["e803deb/machines/machine.mark1", "152f8ff/machines/faults.mark1"])
def test_an_old_file_comes_out_with_every_setting_stated_and_its_own_kept(file):
    path = ROOT / "tests" / "fixtures" / file
    with zipfile.ZipFile(path) as archive:
        stored = flatten(json.loads(archive.read("manifest.json"))["settings"])
    with storage.opened(path, "machine") as (facts, _):
        stated = flatten(facts["settings"])
    assert stated.items() >= stored.items()
    assert stated.keys() >= flatten(Settings().model_dump()).keys() - FAULTS.keys()


def test_a_kind_of_file_gets_its_own_steps_in_order_from_its_own_format():
    steps = {1: lambda facts, _: facts["done"].append(1), 2: lambda facts, _: facts["done"].append(2)}
    for number, done in ((1, [1, 2]), (2, [2]), (3, [])):
        facts = {"format": number, "kind": "tagger", "done": []}
        migrations.migrate(facts, {}, steps)
        assert facts == {"format": migrations.FORMAT, "kind": "tagger", "done": done}


@pytest.mark.parametrize(
    ("data", "together"), [({"path": "mine"}, "pages"), ({"source": "none"}, "pages"), ({}, "auto")]
)
def test_an_old_machine_keeps_the_split_of_its_own_pictures(data, together):
    facts = {"format": 2, "kind": "machine", "settings": {"data": data}}
    migrations.migrate(facts, {})
    assert facts["settings"]["data"]["together"] == together
