"""The plain rules against their compiled forms, bit for bit, and the plain margin against SciPy's."""

from functools import partial
from unittest import mock

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse
from sklearn.metrics.pairwise import polynomial_kernel, rbf_kernel

from mark1 import learners
from mark1.learners import compiled_rules
from mark1.rules import (
    adaline,
    adatron,
    dual,
    kernel,
    maxover,
    minover,
    multiclass,
    perceptron,
    pocket,
    winnow,
)
from mark1.rules.averaged import Average
from mark1.rules.margin import margin
from mark1.rules.patterns import patterns
from mark1.rules.sigma_pi import products

seeds = st.integers(0, 10_000)
class_counts = st.sampled_from([2, 3])
forms = pytest.mark.parametrize("form", [np.asarray, sparse.csr_array], ids=["dense", "sparse"])
PASSES = 3


def table(seed, classes, rows=25):
    random = np.random.default_rng(seed)
    shape = (rows, random.integers(1, 40))
    return random.normal(size=shape) * (random.random(shape) < 0.7), random.permutation(rows) % classes


def signs(y):
    """The labels as each unit sees them."""
    return [np.where(y == label, 1, -1) for label in ([1] if y.max() == 1 else range(y.max() + 1))]


def weights(model):
    return np.column_stack([model.coef_, model.intercept_])


def trained(update, X, y, passes=PASSES):
    w = np.zeros(X.shape[1] + 1)
    for _ in range(passes):
        for x, label in zip(X, y):
            update(w, x, label)
    return w


@forms
@given(seeds, class_counts)
def test_perceptron(form, seed, classes):
    X, y = table(seed, classes)
    model = learners.Perceptron(learning_rate=0.3, max_iter=PASSES).fit(form(X), y)
    assert np.array_equal(weights(model), [trained(partial(perceptron.update, rate=0.3), X, s) for s in signs(y)])


@forms
@given(seeds)
def test_multiclass(form, seed):
    X, y = table(seed, 4)
    plain = np.zeros((4, X.shape[1] + 1))
    for x, label in list(zip(X, y)) * PASSES:
        multiclass.update(plain, x, label, 0.3)
    model = learners.Perceptron(multiclass="argmax", learning_rate=0.3, max_iter=PASSES)
    assert np.array_equal(weights(model.fit(form(X), y)), plain)


@given(seeds, class_counts)
def test_adaline(seed, classes):
    X, y = table(seed, classes)
    model = learners.Adaline(learning_rate=0.01, max_iter=PASSES).fit(X, y)
    assert np.array_equal(weights(model), [trained(partial(adaline.update, rate=0.01), X, s) for s in signs(y)])


@forms
@given(seeds, class_counts, st.sampled_from(["trials", "updates"]))
def test_averaged(form, seed, classes, over):
    X, y = table(seed, classes)
    X = np.round(X * 256) / 256  # the twin adds the same terms in another order, so the sums must be exact
    model = learners.AveragedPerceptron(average_over=over, max_iter=PASSES).fit(form(X), y)
    for found, labels in zip(weights(model), signs(y)):
        w = np.zeros(X.shape[1] + 1)
        average = Average(w)
        for x, label in list(zip(X, labels)) * PASSES:
            if perceptron.update(w, x, label) or over == "trials":
                average.add(w)
        assert np.array_equal(found, average.mean())


@forms
@given(seeds)
def test_voted(form, seed):
    X, y = table(seed, 2)
    w = np.zeros(X.shape[1] + 1)
    votes = np.zeros(len(X))
    for x, label in list(zip(X, 2 * y - 1)) * PASSES:
        perceptron.update(w, x, label)
        votes += np.sign(X @ w[:-1] + w[-1])
    assert np.array_equal(learners.VotedPerceptron(max_iter=PASSES).fit(form(X), y).decision_function(X), votes)


@forms
@given(seeds, st.integers(1, 4))
def test_sigma_pi(form, seed, degree):
    X, y = table(seed, 2)
    X = np.round(4 * X[:, :5]) / 4  # so that a product is the same in any order
    model = learners.SigmaPi(degree=degree, max_iter=PASSES).fit(form(X), y)
    assert np.array_equal(weights(model)[0], trained(perceptron.update, products(X, degree), 2 * y - 1))


COMPILED_AS_WRITTEN = {
    "dual": (partial(learners.DualPerceptron, max_iter=PASSES), "dual.dual_pass", dual.train_pass),
    "kernel": (partial(learners.KernelPerceptron, max_iter=PASSES), "dual.dual_pass", dual.train_pass),
    "minover": (partial(learners.MinOver, max_updates=80), "widest_margin.train_minover", minover.train),
    "adatron": (partial(learners.AdaTron, max_updates=80), "widest_margin.train_adatron", adatron.train),
}
for switch in (True, False):
    COMPILED_AS_WRITTEN[f"pocket, ratchet {switch}"] = (
        partial(learners.PocketPerceptron, ratchet=switch, max_iter=PASSES, random_state=0),
        "pocket.pocket_pass",
        pocket.train_pass,
    )
    COMPILED_AS_WRITTEN[f"winnow, balanced {switch}"] = (
        partial(learners.Winnow, balanced=switch, max_iter=PASSES),
        "winnow.winnow_pass",
        winnow.train_pass,
    )
for choice in ("worst", "random", "nearest"):
    COMPILED_AS_WRITTEN[f"maxover, {choice}"] = (
        partial(learners.Maxover, choice=choice, max_updates=80, random_state=0),
        "widest_margin.train_maxover",
        maxover.train,
    )


@pytest.mark.parametrize("name", COMPILED_AS_WRITTEN)
@given(seeds, class_counts)
def test_compiling_a_rule_changes_no_bit(name, seed, classes):
    estimator, compiled, plain = COMPILED_AS_WRITTEN[name]
    assert getattr(compiled_rules, compiled.split(".")[1]).py_func is plain
    X, y = table(seed, classes)
    fast = estimator().fit(X, y)
    with mock.patch(f"mark1.learners.{compiled}", side_effect=plain) as used:
        slow = estimator().fit(X, y)
    assert used.called
    assert (fast.mistakes_, fast.n_updates_, fast.stop_reason_) == (slow.mistakes_, slow.n_updates_, slow.stop_reason_)
    assert np.array_equal(fast.decision_function(X), slow.decision_function(X))


@given(seeds)
def test_kernels_against_scikit_learn(seed):
    X, _ = table(seed, 2)
    assert kernel.rbf(X, X[:9], 0.2) == pytest.approx(rbf_kernel(X, X[:9], 0.2))
    assert kernel.polynomial(X, X[:9], 3) == pytest.approx(polynomial_kernel(X, X[:9], 3, gamma=1))


@pytest.mark.parametrize("seed", range(24))
def test_the_margin_against_scipy(seed):
    random = np.random.default_rng(seed)
    X = random.uniform(-1, 1, (random.integers(4, 120), random.integers(1, 5)))
    if seed % 2:
        X = np.round(X * 3) / 3  # points that repeat, and points in line
    side = X @ random.normal(size=X.shape[1])
    y = np.where(side > (side.min() + side.max()) / 2, 1, -1)
    if seed % 3 == 0:
        y[0] *= -1
    assert margin(patterns(X, y)) == pytest.approx(learners.margin(X, y), rel=1e-6, abs=0)


def test_the_ratchet_refuses_weights_that_are_only_as_good():
    sigma = np.array([[1.0], [-1.0]])  # any weight but zero gets exactly one of these wrong
    kept = np.array([-1.0])
    record = pocket.Record(run=0, pocket_run=1, pocket_errors=1)
    pocket.train_pass(sigma, np.array([0, 0, 0]), np.array([1.0]), kept, record, ratchet=True)
    assert kept.tolist() == [-1]
