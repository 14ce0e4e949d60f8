"""A score on the training text says that it is one."""

from pathlib import Path

import pytest
from helpers import ROOT

from mark1.structured import Parser, Tagger, read_corpus, read_treebank


@pytest.mark.parametrize("kind", ["tagger", "parser"])
def test_training_sentences_in_a_test_are_counted(cli, kind):
    trees = read_treebank("sample")
    for name, part in {"train": trees[:10], "mixed": trees[7:20], "fresh": trees[10:20]}.items():
        Path(name).write_text("".join(tree.conllu() for tree in part), "utf-8")
    cli(kind, "train", "train", "--passes", 1, "--out", "m.mark1")
    assert "10 of these 10 sentences are training data" in cli(kind, "evaluate", "m.mark1", "train").err
    assert "3 of these 13 sentences are training data" in cli(kind, "evaluate", "m.mark1", "mixed", "--json").err
    assert not cli(kind, "evaluate", "m.mark1", "fresh").err


@pytest.mark.filterwarnings("error")
def test_short_sentences_may_recur_but_a_dev_set_may_not_be_the_training_set():
    thanks = [(["Thanks"], ["NOUN"])]
    sentences = read_corpus("sample")[:5] + thanks
    Tagger(passes=1).fit(sentences, dev=read_corpus("sample-test") + thanks * 3)
    with pytest.warns(UserWarning, match="6 of these 6"):
        Tagger(passes=1).fit(sentences, dev=sentences)


def test_a_parser_with_no_hashes_goes_by_its_words():
    parser = Parser.load(ROOT / "tests" / "fixtures" / "152f8ff" / "structured" / "parser.mark1")
    with pytest.warns(UserWarning, match="Every one of these words"):
        parser.evaluate(read_treebank("sample")[:2])
