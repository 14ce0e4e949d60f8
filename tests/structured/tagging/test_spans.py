"""Spans and their scores, against brute force and seqeval."""

import itertools
import re

import numpy as np
import pytest

from mark1.structured import TEMPLATES, Chain, Tagger
from mark1.structured.tagging.scoring import tagging_scores
from mark1.structured.tagging.spans import find_scheme, find_spans, mark_spans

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
