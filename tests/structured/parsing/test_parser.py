"""The dependency parser: its treebanks, its training, its files and its commands."""

import gzip
import io
import itertools
import json
import sys
import zipfile
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from unittest import mock
from xml.etree import ElementTree

import conllu
import numpy as np
import pytest
from PIL import Image

from mark1 import Mark1Error
from mark1.structured import (
    Parser,
    Tree,
    read_treebank,
)
from mark1.structured.parsing import beam, features
from mark1.structured.parsing.parser import FINENESS
from mark1.structured.parsing.trees import MAX_WORDS

# Model-written. A multiword token, an empty node, a crossing arc (6 hangs from 2), and a word with a space in it.
SPANISH = """\
# sent_id = uno
# text = Vengo del mar.
1 Vengo venir VERB v Person=1 0 root 0:root _
2-3 del _ _ _ _ _ _ _ _
2 de de ADP s _ 4 case 4:case _
3 el el DET d _ 4 det 4:det _
4 mar mar NOUN n _ 1 obl:arg 1:obl SpaceAfter=No
4.1 vengo venir VERB v _ _ _ 1:conj _
5 . . PUNCT f _ 1 punct 1:punct _

1 Un uno DET d _ 2 det _ _
2 barco barco NOUN n _ 3 nsubj _ _
3 llegó llegar VERB v _ 0 root _ _
4 ayer ayer ADV r _ 3 advmod _ _
5 de de ADP s _ 6 case _ _
6 Nueva~York _ PROPN n _ 2 nmod _ _

1 l' le DET d _ 2 det _ SpaceAfter=No
2 aigua _ NOUN n _ 0 root _ _
"""


def is_tree(heads):
    reached = heads
    for _ in heads:
        reached = [word and heads[word - 1] for word in reached]
    return heads.count(0) == 1 and not any(reached)


def tabbed(text):
    lines = (line if line.startswith("#") else line.replace(" ", "\t").replace("~", " ") for line in text.split("\n"))
    return "\n".join(lines)


def written(text, name="es.conllu"):
    Path(name).write_text(tabbed(text), "utf-8")
    return name


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    path = tmp_path_factory.mktemp("parser") / "sample.mark1"
    Parser().fit(read_treebank("sample")).save(path)
    return path


def test_multiword_tokens_and_empty_nodes_are_read_as_conllu_reads_them():
    trees = read_treebank(written(SPANISH))
    for tree, sentence in zip(trees, conllu.parse(tabbed(SPANISH)), strict=True):
        words = [word for word in sentence if isinstance(word["id"], int)]
        columns = [[word[name] for word in words] for name in ("form", "upos", "xpos", "head", "deprel")]
        assert [tree.words, tree.tags, tree.fine_tags, tree.heads, tree.labels] == columns
    assert trees[0].conllu().startswith("# text = Vengo del mar.\n")
    Path("again.conllu").write_text("".join(tree.conllu() for tree in trees), "utf-8")
    assert read_treebank("again.conllu") == trees


@pytest.mark.parametrize(
    ("misc", "text"), [("CorrectSpaceAfter=No", "l' aigua"), ("Gloss=the|SpaceAfter=No|X=y", "l'aigua")]
)
def test_misc_is_read_as_a_list_of_attributes(misc, text):
    tree = read_treebank(written(SPANISH.replace("det _ SpaceAfter=No", f"det _ {misc}")))[-1]
    assert tree.conllu().startswith(f"# text = {text}\n")


def test_a_folder_gzip_and_windows_line_ends_give_the_same_trees():
    Path("bank").mkdir()
    Path("bank/es-ud-train.conllu.gz").write_bytes(
        gzip.compress(tabbed(SPANISH).replace("\n", "\r\n").encode("utf-8-sig"))
    )
    written(SPANISH.split("\n\n")[1], "bank/es-ud-test.conllu")
    trees = read_treebank(written(SPANISH))
    assert read_treebank("bank") == trees
    assert read_treebank("bank", "test") == trees[1:2]


@pytest.mark.parametrize(
    "old, new, line, cause",
    [
        ("r _ 3 advmod", "r _ 9 advmod", 14, "up to 6"),
        ("r _ 3 advmod", "r _ _ advmod", 14, "HEAD column"),
        ("r _ 3 advmod", "r _ -1 advmod", 14, "HEAD column"),
        ("r _ 3 advmod", "r _ 0 advmod", 14, "one root"),
        ("r _ 3 advmod", "r _ 4 advmod", 14, "circle"),
        ("v _ 0 root", "v _ 4 root", 13, "circle"),
        ("r _ 3 advmod", "r _ 3 _", 14, "label"),
        ("r _ 3 advmod", "r 3 advmod", 14, "9 column"),
        ("4 ayer", "7 ayer", 14, "4 was due"),
        ("\n\n1 Un", "\n1 Un", 10, "blank line"),
        ("2-3 del", "2-9 del", 4, "range"),
    ],
)
def test_a_bad_treebank_is_refused_with_the_line_and_the_cause(cli, old, new, line, cause):
    file = written(SPANISH.replace(old, new))
    assert cli("parser", "train", file, "--out", "m").refused(f"es.conllu, line {line}:", cause)
    assert not Path("m").exists()


def test_a_sentence_past_the_limit_is_refused_and_one_at_it_is_parsed(cli, model, take_path):
    take_path("compiled")
    rows = "".join(f"{i + 1} w _ X _ _ {i} dep _ _\n" for i in range(MAX_WORDS + 1))
    assert cli("parser", "evaluate", model, written(rows)).refused("line 1:", "limit is 1,000")
    assert cli("parser", "parse", model, "the dial " * 501).refused("1,002 words", "limit is 1,000")
    assert is_tree(Parser.load(model).parse(["the", "dial"] * 500).heads)


def test_it_learns_another_language_and_its_contractions(cli):
    facts = cli("parser", "train", written("\n".join([SPANISH] * 4)), "--out", "es.mark1", "--json").json
    assert (facts["n_sentences"], facts["n"], facts["n_crossing"]) == (12, 52, 4)
    scores = cli("parser", "evaluate", "es.mark1", written(SPANISH), "--json").json
    assert scores["uas"] == scores["las"] == 12 / 13  # all but the crossing arc
    first, second, third = conllu.parse(cli("parser", "parse", "es.mark1", "Vengo del mar.\nDel mar\nL’aigua").out)
    assert [(word["id"], word["form"], word["xpos"], word["head"]) for word in first[:4]] == [
        (1, "Vengo", "v", 0),
        ((2, "-", 3), "del", None, None),
        (2, "de", "s", 4),
        (3, "el", "d", 4),
    ]
    assert first.metadata["text"] == "Vengo del mar."
    assert [word["form"] for word in [*second, *third]] == ["Del", "De", "el", "mar", "L’", "aigua"]


def test_a_treebank_without_tags_trains_with_a_warning():
    trees = [replace(tree, tags=["_"] * len(tree.words)) for tree in read_treebank("sample")]
    with pytest.warns(UserWarning, match="only words"):
        parser = Parser().fit(trees)
    with pytest.warns(UserWarning, match="40 of these 40 sentences are training data"):
        assert parser.evaluate(trees)["las"] > 0.95


def test_scores_agree_with_an_independent_count_of_the_output(cli, model):
    trees = read_treebank("sample-test")
    trees[0].labels[0] += ":subtype"
    trees[1].labels[0] = "obj"
    trees[2].heads[0] = 3
    Path("true.conllu").write_text("".join(tree.conllu() for tree in trees), "utf-8")
    truth = conllu.parse(Path("true.conllu").read_text("utf-8"))
    output = conllu.parse(cli("parser", "parse", model, "true.conllu").out)
    marks = defaultdict(list)
    for true, guess in zip(itertools.chain(*truth), itertools.chain(*output), strict=True):
        marks["uas"].append(true["head"] == guess["head"])
        marks["las"].append(marks["uas"][-1] and true["deprel"] == guess["deprel"])
        marks["las_without_subtypes"].append(marks["uas"][-1] and true["deprel"].split(":")[0] == guess["deprel"])
    scores = cli("parser", "evaluate", model, "true.conllu", "--json").json
    assert {name: scores[name] for name in marks} == pytest.approx({name: np.mean(marks[name]) for name in marks})
    assert 0.7 < scores["las"] < scores["las_without_subtypes"] < scores["uas"] < 1
    untagged = [replace(tree, tags=["_"] * len(tree.words)) for tree in trees]
    assert Parser.load(model).evaluate(untagged) == scores


def test_parsing_conllu_keeps_its_words_empty_nodes_and_comments(cli, model):
    output = conllu.parse(cli("parser", "parse", model, written(SPANISH, "any-name")).out)
    for ours, given in zip(output, conllu.parse(tabbed(SPANISH)), strict=True):
        kept = ("id", "form", "lemma", "feats", "deps", "misc")
        rows = [[word[name] for name in kept] for word in given]
        assert [[word[name] for name in kept] for word in ours] == rows
        assert ours.metadata == given.metadata
        assert is_tree([word["head"] for word in ours if isinstance(word["id"], int)])


def test_text_comes_from_a_file_an_argument_or_standard_input(cli, model, monkeypatch):
    text = "The motor didn't turn. We waited!"
    Path("my story.txt").write_text(text)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    [output] = {cli("parser", "parse", model, *source).out for source in (["my story.txt"], [text], [])}
    sentences = conllu.parse(output)
    assert [sentence.metadata["text"] for sentence in sentences] == ["The motor didn't turn.", "We waited!"]
    assert [sentence.to_tree().token["form"] for sentence in sentences] == ["turn", "waited"]
    as_json = cli("parser", "parse", model, text, "--json").json
    assert [tree["heads"] for tree in as_json] == [[word["head"] for word in sentence] for sentence in sentences]
    assert len(cli("parser", "parse", model, text, "--format", "lines", "--json").json) == 1
    assert cli("parser", "parse", model, "my stroy.txt").refused("no file")
    assert cli("parser", "parse", model, " ").refused("no words")


def test_the_picture_shows_every_word_and_label(cli, model):
    [tree] = cli("parser", "parse", model, "We paid $ 5 for <b> and $x$", "--picture", "a.svg", "--json").json
    texts = [element.text for element in ElementTree.parse("a.svg").iter("{http://www.w3.org/2000/svg}text")]
    assert sorted(texts) == sorted(tree["words"] + tree["tags"] + tree["labels"])
    result = cli("parser", "parse", model, "猫 sat. " + "We sat. " * 8, "--picture", "a.png")
    assert "8 of 9" in result.err and ".svg" in result.err
    with Image.open("a.png") as picture:
        assert picture.height > picture.width
    assert cli("parser", "parse", model, "We sat.", "--picture", "a.jpg").refused(".png")
    assert cli("parser", "parse", model, "We sat.", "--picture", "a.svg").refused("--overwrite")


def test_training_repeats_and_saving_changes_nothing(model):
    trees = read_treebank("sample")
    fresh, loaded = Parser().fit(trees), Parser.load(model)
    np.testing.assert_array_equal(fresh._model.weights, loaded._model.weights)
    sentences = [tree.words for tree in read_treebank("sample-test")]
    assert fresh.parse_all(sentences) == [loaded.parse(words) for words in sentences]
    assert (Parser(seed=1).fit(trees)._model.weights != fresh._model.weights).any()


@pytest.mark.parametrize(
    "change", [{"bits": 20}, {"bits": -1}, {"bits": 60}, {"actions": [[0, ""]]}, {"templates": ["s9.word"]}]
)
def test_a_damaged_model_is_refused(cli, model, change):
    with zipfile.ZipFile(model) as whole, zipfile.ZipFile("damaged", "w") as damaged:
        for name in whole.namelist():
            content = whole.read(name)
            damaged.writestr(name, json.dumps(json.loads(content) | change) if name.endswith(".json") else content)
    assert cli("parser", "parse", "damaged", "We sat.").refused("damaged")


@pytest.mark.parametrize(
    "misuse, cause",
    [
        (lambda _: Parser().parse(["a"]), "not trained"),
        (lambda _: Parser().fit([]), "at least one Tree"),
        (lambda _: Parser().fit("sample"), "read_treebank"),
        (lambda _: Parser(beam=0).fit(read_treebank("sample")), "beam is 0"),
        (lambda _: Parser().fit([Tree(["a"], ["X"], [0], ["root"])]), "single word"),
        (lambda _: Parser().fit([Tree(["a", "b"], ["X", "X"], [0], ["root"])]), "Sentence 1"),
        (lambda parser: parser.parse("We sat."), "list of words"),
        (lambda parser: parser.parse([]), "at least one word"),
        (lambda parser: parser.parse(["a\tb"]), "tab"),
    ],
)
def test_misuse_from_python_is_named(model, misuse, cause):
    with pytest.raises(Mark1Error, match=cause):
        misuse(Parser.load(model))


@pytest.mark.slow
def test_a_little_of_a_real_treebank_goes_a_long_way(shared):
    trees = read_treebank(shared / "ud-english-ewt", "dev")
    scores = Parser(beam=4, passes=3).fit(trees[::4]).evaluate(trees[1::8])
    assert scores["uas"] > 0.62 and scores["las"] > 0.55


def test_it_trains_on_the_tags_of_taggers_that_never_saw_the_sentence():
    """Each word occurs once, and its tag is a toss of a coin. Only a tagger that has seen the word can know it."""
    random = np.random.default_rng(0)
    words = ["".join(letters) for letters in random.choice(list("abcdefghijklmnopqrstuvwxyz"), (120, 8))]
    tags = random.choice(["NOUN", "VERB"], 120).tolist()
    trees = [Tree(words[i : i + 2], tags[i : i + 2], [2, 0], ["dep", "root"]) for i in range(0, 120, 2)]
    with mock.patch("mark1.structured.parsing.parser.encode", wraps=features.encode) as encode:
        parser = Parser(beam=1, passes=1).fit(trees)
    trained_on = [tag for call in encode.call_args_list for tag in call.args[1]]
    assert 0.3 < np.mean(np.equal(trained_on, tags)) < 0.7
    assert [tag for tree in parser.parse_all([tree.words for tree in trees]) for tag in tree.tags] == tags


@pytest.mark.parametrize("trials", [4, 9], ids=["stopped", "whole"])
def test_it_keeps_the_mean_of_its_weights_after_each_trial(take_path, trials):
    after_each = []
    learn = beam.learn

    def learn_and_note(model, *arguments):
        learn(model, *arguments)
        after_each.append(model.weights.copy())

    take_path("plain")
    with mock.patch.object(beam, "learn", learn_and_note):
        parser = Parser(beam=2, passes=3).fit(
            read_treebank("sample")[:3], should_stop=lambda: len(after_each) == trials
        )
    parser.save("parser.mark1")
    assert len(after_each) == trials and (after_each[0] != after_each[-1]).any()
    assert np.abs(np.load("parser.mark1")["weights"] - FINENESS * np.mean(after_each, axis=0)).max() < 0.501
