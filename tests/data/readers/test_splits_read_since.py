"""152f8ff passed over the column `split` in a table of pixels, and drew a test part of its own."""

import json
from pathlib import Path

import pytest
from helpers import ROOT

from mark1 import Machine, Mark1Error

TABLES = ROOT / "tests" / "fixtures" / "152f8ff" / "tables"
THEN = json.loads((TABLES / "expected.json").read_bytes())


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["words", "bits"])
def test_its_machine_goes_on_with_the_split_that_it_had(name):
    machine = Machine.load(TABLES / f"{name}.mark1", data=TABLES / f"{name}.csv")
    assert machine.train()["test_accuracy"] == THEN[name]["test_accuracy"]
    machine.save("again.mark1")
    assert Machine.load("again.mark1").evaluate().names == THEN[name]["tested"]


def test_if_its_slides_have_all_changed_it_is_still_tested_on_none_that_it_learned():
    Path("brighter.csv").write_text((TABLES / "words.csv").read_text().replace(",200", ",230").replace(",255", ",250"))
    with pytest.warns(UserWarning, match="new round"):
        tested = Machine.load(TABLES / "words.mark1", data="brighter.csv").evaluate().names
    assert tested and set(tested) <= set(THEN["words"]["tested"])


def test_a_new_machine_takes_the_split_in_words_and_refuses_one_in_numbers():
    assert list(Machine(data=TABLES / "words.csv").trainer.data.test.names) == [f"line {n}" for n in range(42, 52)]
    with pytest.raises(Mark1Error, match="the split '0' is not train, validation or test"):
        Machine(data=TABLES / "bits.csv")


def test_a_table_with_a_split_in_numbers_can_be_scored_whole():
    with pytest.warns(UserWarning, match="40 of these 50"):
        assert Machine.load(TABLES / "bits.mark1").evaluate(TABLES / "bits.csv").split == "all"
