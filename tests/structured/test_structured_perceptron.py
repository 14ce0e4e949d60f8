"""The general structured perceptron."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mark1 import Mark1Error
from mark1.learners import AveragedPerceptron, Perceptron
from mark1.structured import StructuredPerceptron

seeds = st.integers(0, 10_000)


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


def test_a_structured_perceptron_that_fails_is_not_half_trained():
    model = StructuredPerceptron(lambda x, y: [1 / x], lambda x, w: 0)
    with pytest.raises(ZeroDivisionError):
        model.fit([1, 0], [0, 0])
    assert not hasattr(model, "mistakes_") and not hasattr(model, "weights_")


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
