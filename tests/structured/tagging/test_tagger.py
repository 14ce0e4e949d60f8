"""The tagger, its features, and its baseline."""

import itertools
from unittest import mock

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mark1 import Mark1Error
from mark1.structured import (
    TEMPLATES,
    HiddenMarkovModel,
    Tagger,
    Words,
    read_corpus,
)
from mark1.structured.chain.linear_chain import PATIENCE, unpacked
from mark1.structured.tagging.templates import column_templates
from mark1.structured.tagging.word_features import find_features


def test_the_hidden_markov_model_counts_and_decodes_the_same_as_a_chain():
    counted = HiddenMarkovModel([(["a", "b"], ["X", "Y"]), (["a"], ["X"])], pseudo_count=1)
    assert counted.start.tolist() == [0.75, 0.25] and counted.emission[0].tolist() == [0.6, 0.2]
    model = HiddenMarkovModel(read_corpus("sample"))
    chain = model.chain()
    for words, _ in [*read_corpus("sample-test"), ([], [])]:
        assert model.tag(words) == [model.tags[t] for t in chain.best(chain.scores(model.features(words)))]


def test_own_templates_discovery_and_mistakes():
    sentences = [([word], ["P" if word == word[::-1] else "N"]) for word in ["aba", "abb", "cc", "cd", "deed", "dead"]]
    mine = {"mirror": lambda words, i: str(words[i] == words[i][::-1])}
    assert {pair[:2] for pair in Tagger(templates=TEMPLATES | mine).discover(sentences, 2)} == {
        ("mirror=True", "P"),
        ("mirror=False", "N"),
    }
    tagger = Tagger(templates=TEMPLATES | mine, keep=2).fit([*sentences, ([], [])])
    tagger.save("t.mark1")
    assert np.count_nonzero(tagger.chain.emission) == 2 and tagger.tag([]) == []
    assert Tagger.load("t.mark1", templates=TEMPLATES | mine).tag(["zz"]) == ["P"]
    for work, cause in (
        (lambda: Tagger.load("t.mark1"), "mirror"),
        (lambda: Tagger().tag(["a"]), "not trained"),
        (lambda: tagger.tag([""]), "empty"),
    ):
        with pytest.raises(Mark1Error, match=cause):
            work()


def test_unknown_word_accuracy_scores_only_the_unknown_words():
    tagger = Tagger(templates={"bias": TEMPLATES["bias"]}).fit([(["a"], ["X"])])  # it can only answer X
    scores = tagger.evaluate([(["a", "a", "b", "c", "d", "e"], ["X", "X", "X", "Y", "Y", "Y"])])
    assert scores.items() >= {"n": 6, "accuracy": 0.5, "n_unknown": 4, "unknown_word_accuracy": 0.25}.items()
    assert tagger.evaluate([(["a", "a"], ["X", "X"])])["unknown_word_accuracy"] is None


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


def test_an_unknown_word_is_tagged_as_the_words_seen_once_were():
    common = [(["the"], ["DET"])] * 3
    rare = [(["cat"], ["NOUN"]), (["dog"], ["NOUN"])]
    assert HiddenMarkovModel(common + rare).tag(["zebra"]) == ["NOUN"]
