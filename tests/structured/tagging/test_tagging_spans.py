"""Spans, other columns and dev sets, against brute force, a naive version and seqeval."""

import itertools
import re
from pathlib import Path
from unittest import mock

import numpy as np
import pytest
from helpers import ROOT
from hypothesis import given
from hypothesis import strategies as st
from test_corpora import CONLLU

from mark1 import Mark1Error
from mark1.structured import TEMPLATES, Chain, StructuredPerceptron, Tagger, Words, read_corpus
from mark1.structured.chain.linear_chain import PATIENCE, unpacked
from mark1.structured.tagging.scoring import tagging_scores
from mark1.structured.tagging.spans import find_scheme, find_spans, mark_spans
from mark1.structured.tagging.templates import column_templates
from mark1.structured.tagging.word_features import find_features

# Each grammar again, as a regular expression over tags such as "B-x " and "O ".
GRAMMARS = {
    "IOB1": r"(O |I-(.) ([IB]-\2 )*)*",
    "IOB2": r"(O |B-(.) (I-\2 )*)*",
    "BIOES": r"(O |S-. |B-(.) (I-\2 )*E-\2 )*",
}


def tag_set(scheme):
    return ["O", *(f"{role}-{kind}" for role in ("BIES" if scheme == "BIOES" else "BI") for kind in "xy")]


def lawful(scheme, length):
    every = itertools.product(tag_set(scheme), repeat=length)
    return [list(tags) for tags in every if re.fullmatch(GRAMMARS[scheme], " ".join(tags) + " ")]


@pytest.mark.parametrize("scheme", GRAMMARS)
def test_decoding_finds_the_best_lawful_tags(scheme):
    random = np.random.default_rng(0)
    tagger = Tagger(templates={"word": TEMPLATES["word"]}, passes=1)
    tagger.fit([(list("abc"), tags) for tags in lawful(scheme, 3)])
    assert tagger.scheme == scheme
    tagger.save("t.mark1")
    tagger = Tagger.load("t.mark1")
    count = len(tagger.tags)
    for length in (1, 2, 3, 4):
        paths = [[tagger.tags.index(tag) for tag in tags] for tags in lawful(scheme, length)]
        for _ in range(10):
            chain = tagger._chain = Chain(*(random.normal(size=shape) for shape in (count, (count, count), (3, count))))
            words = random.choice(list("abc"), length).tolist()
            found = [tagger.tags.index(tag) for tag in tagger.tag(words)]
            scores = chain.scores([[tagger._rows[f"word={word}"]] for word in words])
            best = chain.best_of(scores, paths)
            assert found in paths and chain.score(scores, found) == pytest.approx(chain.score(scores, best))


@pytest.mark.parametrize("scheme", GRAMMARS)
def test_span_scores_are_those_of_seqeval(scheme):
    metrics = pytest.importorskip("seqeval.metrics", reason="seqeval is not installed")
    random = np.random.default_rng(0)
    for _ in range(20):  # random tags, so most break the grammar
        truths, guesses = random.choice(tag_set(scheme), (2, 8, 6)).tolist()
        ours = tagging_scores([(tags, tags) for tags in truths], guesses, set())
        theirs = metrics.classification_report(truths, guesses, output_dict=True, zero_division=0)
        for name, scores in [("micro avg", ours), *ours["by_span"].items()]:
            expected = [theirs[name][key] for key in ("precision", "recall", "f1-score")]
            assert [scores[key] for key in ("precision", "recall", "f1")] == pytest.approx(expected)


def test_scores_worked_out_by_hand():
    truth = ["B-x", "I-x", "O", "B-y", "B-y"]
    scores = tagging_scores([(truth, truth)], [["B-x", "O", "O", "B-y", "O"]], set())
    assert [scores[key] for key in ("precision", "recall", "f1")] == pytest.approx([1 / 2, 1 / 3, 2 / 5])
    assert scores["by_tag"]["O"] == pytest.approx({"precision": 1 / 3, "recall": 1, "f1": 1 / 2, "n": 1})


def test_which_tags_mark_spans():
    assert not any(map(mark_spans, (["NOUN", "VERB"], ["O", "S", "E", "N"], ["O"], ["M", "S"])))
    assert find_scheme([list("BMES")]) == find_scheme([["B-x", "L-x", "U-x"]]) == "BIOES"
    assert find_spans(["B-a-b", "L-a-b", "U-a-b"]) == [("a-b", 0, 2), ("a-b", 2, 3)]
    with pytest.warns(UserWarning, match="1 tag.s. break the grammar of IOB2"):
        assert find_scheme([["B-x", "I-x"]] * 20 + [["O", "I-x"]]) == "IOB2"
    with pytest.warns(UserWarning, match="no grammar"):
        assert find_scheme([["B-x"], ["I-x"]] * 5) is None
    assert Tagger().fit([(["a", "b"], ["B-x", "E-x"])]).tag(["a"]) == ["O"]


@given(st.lists(st.lists(st.sampled_from(["a", "a b", "b", "b a", "A-1", "(edge)", "Éé"]), max_size=5), max_size=4))
def test_features_found_at_once_are_those_found_word_by_word(sentences):
    sentences = [Words(words, {"2": words[::-1]}) for words in sentences]
    tagger = Tagger(templates=TEMPLATES | column_templates("2"))
    expected = [tagger.features(words, i) for words in sentences for i in range(len(words))]
    names, numbers, starts = find_features(tagger.templates, sentences)
    assert [[names[number] for number in place] for place in unpacked(numbers, starts)] == expected
    assert names == list(dict.fromkeys(itertools.chain(*expected)))


def test_a_dev_set_stops_training_at_the_best_pass():
    train, dev = read_corpus("sample"), read_corpus("sample-test")
    stopped = Tagger(passes=50).fit(train, dev=dev)
    best = int(np.argmax(stopped.dev_scores)) + 1
    assert len(stopped.dev_scores) == best + PATIENCE
    assert stopped.evaluate(dev)["accuracy"] == max(stopped.dev_scores)
    assert np.array_equal(stopped.chain.emission, Tagger(passes=best).fit(train).chain.emission)
    assert stopped.tag_all([[], *(words for words, _ in dev)]) == [[], *(stopped.tag(words) for words, _ in dev)]


def test_rare_features_give_way_when_there_is_no_room():
    with (
        mock.patch("mark1.structured.tagging.tagger.MAX_WEIGHTS", 4),
        pytest.warns(UserWarning, match="commonest 2 of 3"),
    ):
        tagger = Tagger(templates={"word": TEMPLATES["word"]}).fit([(list("cabab"), list("XXYXY"))])
    assert list(tagger._rows) == ["word=a", "word=b"] and tagger.tag(["b", "a"]) == ["Y", "X"]


def test_curly_quotes_are_tagged_as_straight_ones():
    tagger = Tagger().fit([(["n't"], ["A"]), (["n-t"], ["B"]), (["n`t"], ["B"]), (["n.t"], ["B"])])
    assert tagger.tag(["n’t"]) == ["A"] and tagger.explain(["n’t"], 0)["known"]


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


def features(x, y):
    return [(y, ("letter", letter), np.int64(place)) for place, letter in enumerate(x)]


def argmax(x, weights):
    return max("PQ", key=lambda y: sum(weights[feature] for feature in features(x, y)))


def test_the_general_perceptron_shuffles_and_saves():
    X, Y = ["aa", "ab", "ba", "bb", "ca", "cb"], list("PPPQQQ")
    seen = []
    StructuredPerceptron(features, lambda x, w: seen.append(x) or "P", max_iter=2, shuffle=True).fit(X, Y)
    assert sorted(seen[:6]) == sorted(seen[6:]) == X and X != seen[:6] != seen[6:]
    one, same, other = (StructuredPerceptron(features, argmax, shuffle=True, random_state=n) for n in (1, 1, 2))
    assert one.fit(X, Y).weights_ == same.fit(X, Y).weights_ != other.fit(X, Y).weights_
    one.save("m.mark1")
    loaded = StructuredPerceptron.load("m.mark1", features, argmax)
    assert vars(loaded) == vars(one) and loaded.predict([*X, "zz"]) == [*Y, "P"]
    with pytest.raises(Mark1Error, match="cannot be saved"):
        StructuredPerceptron(lambda x, y: [frozenset(y)], argmax).fit(X, Y).save("m.mark1")


def test_a_stored_tagger_of_names_and_a_stored_perceptron_answer_as_they_did():
    folder = ROOT / "tests" / "fixtures" / "format-2"
    tagger = Tagger.load(folder / "names.mark1")
    words = Words(["Wightman", "left", "New", "York"], {"2": ["NNP", "VBD", "NNP", "NNP"]})
    assert (tagger.scheme, tagger.tag(words)) == ("IOB2", ["B-PER", "O", "B-LOC", "I-LOC"])
    model = StructuredPerceptron.load(folder / "structured.mark1", print, print)
    assert (model.weights_, model.random_state) == ({(1, "a"): 0, (2, "a"): -1, (2, "b"): 1}, 3)
