"""The structured perceptron, the chain against brute force, the tagger and the word reader."""

import gzip
import io
import itertools
import sys
from pathlib import Path
from unittest import mock

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFont

from mark1 import Mark1Error
from mark1.files.resources import FONTS
from mark1.hardware.chance import Chance
from mark1.learners import AveragedPerceptron, Perceptron
from mark1.structured import TEMPLATES, Chain, HiddenMarkovModel, StructuredPerceptron, Tagger, read_corpus
from mark1.structured.chain.linear_chain import packed, train_chain
from mark1.structured.tagging.corpus import tokenise
from mark1.structured.words.handwriting import read_words, rendered_words
from mark1.structured.words.reader import held_out

seeds = st.integers(0, 10_000)
CONLLU = "# text = vámonos\n1-2\tvámonos{0}\n1\tvamos\t_\tVERB{1}\n2\tnos\t_\t代名詞{1}\n2.1\tx{0}\n\n\n".format(
    "\t_" * 8, "\t_" * 6
)


@given(seeds, st.booleans())
def test_with_flat_labels_it_is_the_multiclass_perceptron(seed, average):
    X, y = np.random.default_rng(seed).integers(-3, 4, (20, 3)), np.arange(20) % 4

    def features(x, label):
        return {(label, i): value for i, value in enumerate([*x, 1])}

    def argmax(x, w):
        return max(range(4), key=lambda label: sum(w[f] * value for f, value in features(x, label).items()))

    ours = StructuredPerceptron(features, argmax, learning_rate=0.5, average=average, max_iter=3).fit(X, y)
    flat = (AveragedPerceptron if average else Perceptron)(multiclass="argmax", learning_rate=0.5, max_iter=3).fit(X, y)
    table = np.array([[ours.weights_[label, i] for i in range(4)] for label in range(4)])
    assert table == pytest.approx(np.column_stack([flat.coef_, flat.intercept_]))


@given(seeds, st.integers(1, 4), st.integers(1, 3))
def test_viterbi_n_best_and_word_lists_against_brute_force(seed, length, labels):
    random = np.random.default_rng(seed)
    chain = Chain(*(random.normal(size=shape) for shape in (labels, (labels, labels), (5, labels))))
    places = random.integers(5, size=(length, 2))

    def total(path):
        links = chain.start[path[0]] + sum(chain.transition[a, b] for a, b in itertools.pairwise(path))
        return links + sum(chain.emission[f, label] for features, label in zip(places, path) for f in features)

    ranked = sorted(map(list, itertools.product(range(labels), repeat=length)), key=total, reverse=True)
    scores, best = chain.scores(places), chain.n_best(chain.scores(places), 7)
    assert total(chain.best(scores)) == pytest.approx(total(ranked[0])) and len({tuple(p) for p, _ in best}) == len(
        best
    )
    assert [s for _, s in best] == pytest.approx([total(p) for p, _ in best]) == [total(p) for p in ranked[:7]]
    assert total(chain.best_of(scores, [[0] * 9, *ranked[::-2]])) == pytest.approx(total(ranked[::-2][-1]))


@pytest.mark.parametrize("long_training", [0, 10**9], ids=["compiled", "plain"])
@given(seeds)
def test_the_chain_trains_as_the_general_perceptron_does(long_training, seed):
    random = np.random.default_rng(seed)
    X, Y = random.integers(6, size=(8, 4, 2)), random.integers(3, size=(8, 4))

    def features(x, y):
        return [*(("link", a, b) for a, b in zip([3, *y], y)), *(("emit", f, b) for fs, b in zip(x, y) for f in fs)]

    def as_chain(w):
        links, emission = (
            [[w[kind, a, b] for b in range(3)] for a in range(n)] for kind, n in (("link", 4), ("emit", 6))
        )
        return Chain(links[3], links[:3], emission)

    order = np.concatenate([Chance(0, "order").order(8, done) for done in range(3)])  # three passes, as one long one
    general = StructuredPerceptron(features, lambda x, w: as_chain(w).best(as_chain(w).scores(x)), max_iter=1)
    expected = as_chain(general.fit(X[order], Y[order]).weights_)
    with mock.patch("mark1.structured.chain.linear_chain.LONG_TRAINING", long_training):
        fast = train_chain(*packed(X.reshape(-1, 2)), [4] * 8, Y.ravel(), (6, 3), passes=3, margin=0, seed=0)
    for part in ("start", "transition", "emission"):
        assert getattr(fast, part) == pytest.approx(getattr(expected, part))


def test_the_hidden_markov_model_counts_and_decodes_the_same_as_a_chain():
    counted = HiddenMarkovModel([(["a", "b"], ["X", "Y"]), (["a"], ["X"])], pseudo_count=1)
    assert counted.start.tolist() == [0.75, 0.25] and counted.emission[0].tolist() == [0.6, 0.2]
    model = HiddenMarkovModel(read_corpus("sample"))
    chain = model.chain()
    for words, _ in [*read_corpus("sample-test"), ([], [])]:
        assert model.tag(words) == [model.tags[t] for t in chain.best(chain.scores(model.features(words)))]


def test_corpus_forms():
    Path("a.conllu.gz").write_bytes(gzip.compress(CONLLU.replace("\n", "\r\n").encode("utf-8-sig")))
    Path("b.txt").write_text("\nvamos VERB\nnos\t代名詞 ", "utf-8")
    assert read_corpus("a.conllu.gz") == read_corpus("b.txt") == [(["vamos", "nos"], ["VERB", "代名詞"])]
    for text, cause in (("#\tSYM\na\tB\tC", "line 2"), ("a\tB\n\tC", "line 2: the word"), ("\n", "no tagged")):
        Path("c.txt").write_text(text)
        with pytest.raises(Mark1Error, match=f"c.txt.*{cause}"):
            read_corpus("c.txt")
    assert tokenise("Dr. Who didn't pay 3.50. It's हिन्दी!") == [
        ["Dr.", "Who", "did", "n't", "pay", "3.50", "."],
        ["It", "'s", "हिन्दी", "!"],
    ]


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


def test_words_are_read_from_one_picture(cli):
    trained = cli("words", "train", "--out", "w.mark1", "--set", "association.units=1024", "--json").json
    assert trained["test_accuracy"] >= trained["letter_by_letter_accuracy"] > 0.85
    assert cli("words", "evaluate", "w.mark1", "--json").json["accuracy"] == trained["test_accuracy"]
    picture = Image.new("L", (400, 100), "white")
    font = ImageFont.truetype(FONTS / "ibm-plex-mono/IBMPlexMono-Regular.ttf", 60)
    ImageDraw.Draw(picture).text((20, 5), "bright", "black", font)
    picture.save("w.png")
    assert cli("words", "read", "w.mark1", "w.png", "--trellis", "t.png", "--json").json["in_context"] == "bright"
    Path("list.txt").write_text("Blight\nyellow\nno\n")
    assert cli("words", "read", "w.mark1", "w.png", "--word-list", "list.txt", "--json").json["in_context"] == "blight"
    Image.new("L", (9, 9)).save("blank.png")
    assert Path("t.png").exists() and cli("words", "read", "w.mark1", "blank.png").refused("blank")


def test_letter_files_and_whole_words():
    rows = [f"{i}\t{c}\t0\t{i // 2}\t{i % 2}\t{i // 2}\t" + "\t".join("01" * 64) for i, c in enumerate("onto")]
    Path("letter.data").write_text("\n".join(rows))
    assert [(word.text, word.fold) for word in read_words(".")] == [("on", 0), ("to", 1)]
    Path("letter.data").write_text("\n".join(rows)[:-2])
    with pytest.raises(Mark1Error, match="line 4"):
        read_words(".")
    training, test = held_out(rendered_words(), 0, whole_words=True)
    assert test and not {word.text for word in training} & {word.text for word in test}


def test_two_columns_from_a_spreadsheet():
    Path("c.tsv").write_text('"Word"\t"Tag"\n"He"\t"PRON"\n""""\tPUNCT\n"\tPUNCT\n')
    assert read_corpus("c.tsv") == [(["He", '"', '"'], ["PRON", "PUNCT", "PUNCT"])]
    Path("c.tsv").write_text("".join(f"{t}\t{w}\n" for sentence in read_corpus("sample") for w, t in zip(*sentence)))
    with pytest.raises(Mark1Error, match="Put the word first"):
        read_corpus("c.tsv")


def test_unknown_word_accuracy_scores_only_the_unknown_words():
    tagger = Tagger(templates={"bias": TEMPLATES["bias"]}).fit([(["a"], ["X"])])  # it can only answer X
    scores = tagger.evaluate([(["a", "a", "b", "c", "d", "e"], ["X", "X", "X", "Y", "Y", "Y"])])
    assert scores.items() >= {"n": 6, "accuracy": 0.5, "n_unknown": 4, "unknown_word_accuracy": 0.25}.items()
    assert tagger.evaluate([(["a"], ["X"])])["unknown_word_accuracy"] is None


def test_a_structured_perceptron_that_fails_is_not_half_trained():
    model = StructuredPerceptron(lambda x, y: [1 / x], lambda x, w: 0)
    with pytest.raises(ZeroDivisionError):
        model.fit([1, 0], [0, 0])
    assert not hasattr(model, "mistakes_") and not hasattr(model, "weights_")
