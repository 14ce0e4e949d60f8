"""What the commands of the structured models share: a request to stop, their outputs, and the limits of their input."""

import io
import signal
import sys
from contextlib import nullcontext
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT, picture_folder

TRAININGS = {
    "tagger": "tagger train sample --passes {passes}",
    "parser": "parser train sample --beam 2 --passes {passes}",
    "words": "words train --data own --language none --set association.units=99 --set training.epochs={passes}",
}


@pytest.fixture
def signal_during(monkeypatch):
    """The signal is sent when that kind of work first reports its progress."""
    picture_folder("own", {"o": "ring", "x": "cross", "l": "ell"}, 3)

    def arrange(work, number):
        def progress(reported, done, total):
            if reported == work:
                signal.raise_signal(number)

        monkeypatch.setattr("mark1.cli.structured_models.progress_bars", lambda: nullcontext(progress))

    return arrange


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize(("kind", "weights"), [("tagger", "emission"), ("words", "alone.emission")])
def test_after_one_pass_the_model_of_one_pass_is_saved(cli, signal_during, kind, weights, number):
    assert cli(*TRAININGS[kind].format(passes=1).split(), "--out", "one.mark1").status == 0
    signal_during("Training", number)
    result = cli(*TRAININGS[kind].format(passes=900).split(), "--out", "stopped.mark1", "--json")
    assert (result.status, result.out) == (128 + number, "")
    assert "saved as stopped.mark1" in result.err
    with np.load("one.mark1") as one, np.load("stopped.mark1") as stopped:
        assert one[weights].any() and np.array_equal(one[weights], stopped[weights])


@pytest.mark.slow
def test_a_stopped_parser_is_saved_and_parses(cli, signal_during):
    signal_during("Training", signal.SIGINT)
    result = cli(*TRAININGS["parser"].format(passes=900).split(), "--out", "stopped.mark1")
    assert result.status == 130 and "saved as stopped.mark1" in result.err
    assert cli("parser", "evaluate", "stopped.mark1", "sample", "--json").json["uas"] > 0.3


@pytest.mark.parametrize(("kind", "work"), [("tagger", "Finding features"), ("parser", "Tagging UPOS")])
def test_a_model_that_has_learned_nothing_replaces_nothing(cli, signal_during, kind, work):
    Path("old.mark1").write_text("earlier work")
    signal_during(work, signal.SIGINT)
    result = cli(*TRAININGS[kind].format(passes=1).split(), "--out", "old.mark1", "--overwrite")
    assert result.status == 130 and "no model to save" in result.err
    assert Path("old.mark1").read_text() == "earlier work"


@pytest.mark.parametrize("kind", ["tagger", "parser"])
def test_a_model_never_replaces_its_corpus_but_may_lie_beside_it(cli, kind):
    rows = "1\tLamps\t_\tNOUN\t_\t_\t2\tnsubj\t_\t_\n2\tglow\t_\tVERB\t_\t_\t0\troot\t_\t_\n"
    Path("train.conllu").write_text(rows)
    Path("model.mark1").touch()
    assert cli(kind, "train", ".", "--out", "train.conllu", "--overwrite").refused("input")
    assert cli(kind, "train", ".", "--out", "model.mark1", "--overwrite").status == 0


class Endless(io.RawIOBase):
    def __init__(self, unit):
        self.unit = unit
        self.given = 0

    def readable(self):
        return True

    def readinto(self, buffer):
        self.given += len(buffer)
        assert self.given < 1_000_000, "it reads on past the limit"
        buffer[:] = (self.unit * len(buffer))[: len(buffer)]
        return len(buffer)


@pytest.mark.parametrize("command", ["tagger tag", "parser parse"])
def test_input_past_a_limit_is_refused(cli, monkeypatch, command):
    monkeypatch.setattr("mark1.cli.structured_models.MAX_INPUT_BYTES", 1000)
    monkeypatch.setattr("mark1.cli.structured_models.MAX_INPUT_WORDS", 100)
    monkeypatch.setattr("mark1.structured.tagging.plain_text.MAX_CHARACTERS", 500)
    arguments = [*command.split(), ROOT / "tests/fixtures/152f8ff/structured" / f"{command.split()[0]}.mark1"]
    for unit in (b"word\n", b"word "):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(Endless(unit))))
        assert cli(*arguments).refused("standard input", "limit of 1,000 bytes")
    for text, limit in {"a b\n" * 51: "100 words", "a," * 251: "500 characters", "a" * 1001: "1,000 bytes"}.items():
        Path("text.txt").write_text(text)
        assert cli(*arguments, "text.txt").refused("limit", limit)
