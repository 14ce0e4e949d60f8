"""`mark1 tagger`, with the columns that it reads and writes."""

import io
import sys
from pathlib import Path

import numpy as np
import pytest

from mark1 import Mark1Error
from mark1.structured import (
    Tagger,
    read_corpus,
)

CONLLU = "# text = Lamps glow\n1\tLamps\tlamp\tNOUN\tNNS\tNumber=Plur\t2\tnsubj\t_\t_\n2\tglow\tglow\tVERB\tVBP\t_\t0\troot\t_\t_\n"  # noqa: E501


def test_the_tagger_from_the_command_line(cli, monkeypatch):
    cli("tagger", "train", "sample", "--out", "t.mark1")
    scores = cli("tagger", "evaluate", "t.mark1", "sample-test", "--baseline", "sample", "--json").json
    assert scores["accuracy"] > max(0.8, scores["baseline"]["accuracy"])
    why = cli("tagger", "explain", "t.mark1", "They zorped the box.", "zorped", "--json").json
    assert why["tag"] == "VERB" and not why["known"] and why["score"] > why["rival_score"]
    assert next(w["tag"] - w["rival"] for w in why["weights"] if w["feature"] == "last 2=ed") > 0
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"\n\n" + b"the dial " * 5000)))
    [line] = cli("tagger", "tag", "t.mark1", "--json").json
    assert len(line["tags"]) == 10_000 and line["tags"][:2] == ["DET", "NOUN"]
    assert cli("tagger", "train", "sample", "--out", "t.mark1").refused("--overwrite")
    assert cli("words", "evaluate", "t.mark1").refused("holds a tagger")


def chunks(name):
    """A bundled corpus with a third column, in which each noun and what leads up to it is a span."""
    lines = []
    for words, tags in read_corpus(name):
        for word, tag, before in zip(words, tags, ["", *tags]):
            role = "I-NP" if before in ("DET", "ADJ") else "B-NP"
            lines.append(f"{word} {tag} {role if tag in ('DET', 'ADJ', 'NOUN') else 'O'}")
        lines.append("")
    return "-DOCSTART- -X- O\n\n" + "\n".join(lines)


def test_a_chunker_from_the_command_line(cli):
    Path("set").mkdir()
    Path("set/train.txt").write_text(chunks("sample"))
    Path("set/test.txt").write_text(chunks("sample-test"))
    Path("story.txt").write_text("The old lamp\nglowed.")
    trained = cli("tagger", "train", "set", "--out", "c.mark1", "--dev", "set/test.txt", "--json").json
    assert (trained["scheme"], trained["column"], trained["use_columns"]) == ("IOB2", "3", ["2"])
    scores = cli("tagger", "evaluate", "c.mark1", "set", "--baseline", "set", "--json").json
    assert scores["f1"] == max(trained["dev_scores"]) > scores["baseline"]["f1"]
    assert "F1" in cli("tagger", "evaluate", "c.mark1", "set").out

    lines = cli("tagger", "tag", "c.mark1", "set/test.txt").out.splitlines()
    assert [line.rpartition(" ")[0] for line in lines] == chunks("sample-test").splitlines()
    rows = [line.split() for line in lines[1:] if line]
    assert np.mean([row[2] == row[3] for row in rows]) == scores["accuracy"]

    assert cli("tagger", "tag", "c.mark1", "story.txt").refused("--columns-from")
    assert cli("tagger", "evaluate", "c.mark1", "sample-test").refused("reads column 2")
    Path("no-pos.txt").write_text("".join(f"{row[0]} {row[2]}\n" for row in rows))
    assert cli("tagger", "tag", "c.mark1", "no-pos.txt").refused("here that column holds B-NP")
    with pytest.raises(Mark1Error, match="reads column 2"):
        Tagger.load("c.mark1").tag(["lamp"])

    cli("tagger", "train", "set", "--column", 2, "--out", "p.mark1")
    assert cli("tagger", "evaluate", "p.mark1", "set", "--json").json["accuracy"] > 0.8
    [story] = cli("tagger", "tag", "c.mark1", "story.txt", "--columns-from", "p.mark1", "--json").json
    assert story["tags"] == ["B-NP", "I-NP", "I-NP", "O", "O"]
    why = cli("tagger", "explain", "c.mark1", "The lamp", "lamp", "--columns-from", "p.mark1", "--json").json
    assert "column 2 +0=NOUN" in [weight["feature"] for weight in why["weights"]]

    cli("tagger", "train", "set", "--use-columns", "none", "--out", "w.mark1")
    assert cli("tagger", "tag", "w.mark1", "story.txt").out.startswith("The\tB-NP\n")
    assert cli("tagger", "tag", "c.mark1", "story.txt", "--columns-from", "w.mark1").refused("Train it on that column")


def test_output_has_the_form_of_the_input(cli):
    Path("a.conllu").write_text(CONLLU)
    Path("blank.conllu").write_text(CONLLU.replace("NNS", "_").replace("VBP", "_"))
    Path("slashes.txt").write_text("Lamps/NOUN glow/NOUN\n")
    cli("tagger", "train", "a.conllu", "--column", "xpos", "--out", "x.mark1")
    assert cli("tagger", "tag", "x.mark1", "blank.conllu").out == CONLLU + "\n"
    assert cli("tagger", "tag", "x.mark1", "slashes.txt").out == "Lamps/NNS glow/VBP\n"
    assert cli("tagger", "tag", "x.mark1", "slashes.txt", "--format", "text").out.startswith("Lamps\t")
    assert cli("tagger", "evaluate", "x.mark1", "a.conllu", "--json").json["accuracy"] == 1


def test_tags_are_added_after_a_slash_if_the_last_entry_is_read(cli):
    Path("three.txt").write_text("Lamps/NNS/B-NP glow/VBP/O\n")
    Path("two.txt").write_text("Lamps/NNS glow/VBP\n")
    cli("tagger", "train", "three.txt", "--out", "c.mark1")
    assert cli("tagger", "tag", "c.mark1", "two.txt").out == "Lamps/NNS/B-NP glow/VBP/O\n"


def test_a_test_with_another_set_of_tags_gets_a_warning(cli):
    Path("a.conllu").write_text(CONLLU)
    cli("tagger", "train", "a.conllu", "--out", "u.mark1")
    assert "right column" in cli("tagger", "evaluate", "u.mark1", "a.conllu", "--column", "XPOS").err
    assert "right column" not in cli("tagger", "evaluate", "u.mark1", "a.conllu").err
