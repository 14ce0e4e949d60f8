"""The chain against brute force and the general perceptron, and its compiled twin."""

import itertools
from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mark1.hardware.chance import Chance
from mark1.rules import viterbi
from mark1.rules.chain import emission_scores
from mark1.structured import Chain, StructuredPerceptron
from mark1.structured.chain import compiled_chain
from mark1.structured.chain.linear_chain import BLOCK, packed, train_chain
from mark1.structured.stopping import NothingLearned

seeds = st.integers(0, 10_000)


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
    assert total(chain.best(scores)) == pytest.approx(total(ranked[0]))
    assert len({tuple(p) for p, _ in best}) == len(best)
    assert [s for _, s in best] == pytest.approx([total(p) for p, _ in best]) == [total(p) for p in ranked[:7]]
    assert total(chain.best_of(scores, [[0] * 9, *ranked[::-2]])) == pytest.approx(total(ranked[::-2][-1]))


@given(seeds)
def test_the_chain_trains_as_the_general_perceptron_does(seed):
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
    fast = train_chain(*packed(X.reshape(-1, 2)), [4] * 8, Y.ravel(), (6, 3), passes=3, margin=0, seed=0)
    for part in ("start", "transition", "emission"):
        assert getattr(fast, part) == pytest.approx(getattr(expected, part))


@given(seeds, st.integers(0, 12), st.integers(2, 5), st.booleans())
def test_the_twin_decodes_bit_for_bit(seed, length, labels, ties):
    random = np.random.default_rng(seed)
    start, transition, emission = (random.normal(size=shape) for shape in (labels, (labels, labels), (30, labels)))
    if ties:
        start, transition, emission = map(np.round, (start, transition, emission))
    places = [random.integers(30, size=random.integers(20)) for _ in range(length)]
    scores = emission_scores(emission, places)
    assert np.array_equal(scores, compiled_chain.emission_scores(emission, *packed(places)))
    path = viterbi.best_path(start, transition, scores)
    assert np.array_equal(path, compiled_chain.best_path(start, transition, scores))


def random_training(random, sequences):
    lengths = random.integers(1, 6, sequences).tolist()
    features, starts = packed(random.integers(9, size=random.integers(5)) for _ in range(sum(lengths)))
    return partial(train_chain, features, starts, lengths, random.integers(3, size=sum(lengths)), (9, 3), seed=0)


def weights_of(chain):
    return np.vstack([chain.start, chain.transition, chain.emission])


@pytest.mark.parametrize(("margin", "link_step", "limited"), [*itertools.product([0, 0.1, 3], [1, 3], [False, True])])
def test_the_twin_trains_bit_for_bit(take_path, margin, link_step, limited):
    random = np.random.default_rng(link_step)
    train = random_training(random, 20)
    allowed = random.random((9, 3)) < 0.6 if limited else None
    results = []
    for path in ("plain", "compiled"):
        take_path(path)
        results.append(weights_of(train(passes=3, margin=margin, link_step=link_step, allowed=allowed)))
    assert np.array_equal(*results)


def test_a_training_that_is_stopped_within_a_pass_keeps_the_mean_so_far():
    count = BLOCK + 50
    places = np.arange(count)[:, None]  # each sequence is one place, with a feature of its own
    answers = itertools.chain([False], itertools.repeat(True))
    train = partial(train_chain, *packed(places), [1] * count, np.ones(count, int), (count, 2), passes=9, seed=0)
    chain = train(margin=10**6, should_stop=lambda: next(answers))
    # With such a margin every trial corrects, so the weight of trial t is 1 from then on.
    expected = np.zeros(count)
    expected[Chance(0, "order").order(count, 0)[:BLOCK]] = 1 - np.arange(BLOCK) / BLOCK
    assert chain.emission[:, 1] == pytest.approx(expected)
    with pytest.raises(NothingLearned):
        train(margin=0, should_stop=lambda: True)
