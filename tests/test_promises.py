"""What has been released keeps working. Add to these; never change them."""

import json

import pytest
from helpers import ROOT, drawing

import mark1
import mark1.learners
import mark1.structured

FORMAT_1 = ROOT / "tests" / "fixtures" / "format-1"
EXPECTED = json.loads((FORMAT_1 / "expected.json").read_text())


def test_a_format_1_machine_answers_and_resumes():
    machine = mark1.Machine.load(FORMAT_1 / "machine.mark1")
    assert machine.look(drawing("ell")).sums.tolist() == EXPECTED["sums"]
    machine.train()
    assert machine.memory.positions.tolist() == EXPECTED["resumed"]


def test_format_1_models_answer():
    tagger = mark1.structured.Tagger.load(FORMAT_1 / "tagger.mark1")
    assert tagger.tag(["She", "zorped", "the", "old", "dial", "."]) == EXPECTED["tags"]
    reading = mark1.structured.WordReader.load(FORMAT_1 / "reader.mark1").read([drawing("ring"), drawing("cross")])
    assert reading.alternatives[0] == (EXPECTED["reading"][0], pytest.approx(EXPECTED["reading"][1]))


def test_public_names():
    assert {"Machine", "Trial", "Epoch", "Evaluation", "Mark1Error", "pa", "pc", "learning_curve"} <= set(mark1.__all__)
    for module in (mark1, mark1.learners, mark1.structured):
        assert all(hasattr(module, name) for name in module.__all__)
