"""Sparse tables: the same answers as dense ones, and never unpacked."""

import tracemalloc

import numpy as np
import pytest
from scipy import sparse
from sklearn.base import clone

from mark1 import learners as family

MODELS = [
    family.Perceptron(max_iter=4),
    family.Perceptron(max_iter=4, multiclass="argmax", shuffle=True, start="random", random_state=0),
    family.Perceptron(max_iter=4, n_shards=2),
    family.AveragedPerceptron(max_iter=4),
    family.AveragedPerceptron(max_iter=4, average_over="updates", multiclass="argmax"),
    family.Adaline(max_iter=4),
    family.Winnow(max_iter=4),
    family.Winnow(max_iter=4, balanced=False),
    family.PocketPerceptron(max_iter=4, random_state=0),
    family.PocketPerceptron(max_iter=4, ratchet=False, class_weight={0: 2}, random_state=0),
    family.VotedPerceptron(max_iter=4),
    family.VotedPerceptron(max_iter=4, votes="held-out", random_state=0),
    family.DualPerceptron(max_iter=4),
    *(family.KernelPerceptron(max_iter=4, kernel=kernel) for kernel in ("rbf", "poly", "linear")),
    family.KernelPerceptron(max_iter=4, prediction="voted", kernel="poly"),
    family.MinOver(max_updates=300),
    family.AdaTron(max_updates=3000),
    *(family.Maxover(max_updates=100, choice=choice, random_state=0) for choice in ("worst", "random", "nearest")),
]


def thin_table(seed, classes, shape=(60, 300), stored=12):
    """Its columns are in no order, and some cells are listed twice."""
    rng = np.random.default_rng(seed)
    count = shape[0] * stored
    starts = np.arange(0, count + 1, stored, dtype=np.int32)
    columns = rng.integers(0, 300, count, np.int32) * (shape[1] // 300)
    return sparse.csr_matrix((rng.uniform(0.1, 1, count), columns, starts), shape), rng.permutation(shape[0]) % classes


@pytest.mark.parametrize("classes", [2, 6])
@pytest.mark.parametrize("model", [*MODELS, family.SigmaPi(max_iter=2)], ids=str)
def test_sparse_and_dense_tables_give_the_same_answers(model, classes):
    X, y = thin_table(0, classes)
    new, _ = thin_table(1, classes)
    columns = X.indices.copy()
    from_sparse = clone(model).fit(X, y)
    from_dense = clone(model).fit(X.toarray(), y)
    assert (from_sparse.mistakes_, from_sparse.stop_reason_) == (from_dense.mistakes_, from_dense.stop_reason_)
    expected = pytest.approx(from_dense.decision_function(new.toarray()))
    assert from_sparse.decision_function(new) == expected
    assert from_sparse.decision_function(new.toarray()) == expected
    assert from_dense.decision_function(new) == expected
    assert np.array_equal(X.indices, columns)


@pytest.mark.parametrize(
    "model", [*MODELS, family.AssociationLayer(n_units=2), family.Backpropagation(n_units=2, max_iter=2)], ids=str
)
def test_a_wide_table_is_never_unpacked(model):
    clone(model).fit(*thin_table(0, 2))  # so that the compiler's memory is not counted
    X, y = thin_table(0, 2, (300, 30_000))
    tracemalloc.start()
    fitted = clone(model).fit(X, y)
    (fitted.predict if hasattr(model, "predict") else fitted.transform)(X)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 8 * X.shape[0] * X.shape[1] / 10


@pytest.mark.parametrize("model", [model for model in MODELS if hasattr(model, "partial_fit")], ids=str)
def test_partial_fit_may_mix_the_two_forms(model):
    X, y = thin_table(2, 3)
    expected = clone(model).set_params(max_iter=2).fit(X.toarray(), y).decision_function(X)
    for first, second in ((X, X.toarray()), (X.toarray(), X)):
        mixed = clone(model).partial_fit(first, y, [0, 1, 2]).partial_fit(second, y)
        assert mixed.decision_function(X) == pytest.approx(expected)


def test_the_association_layer_has_the_same_units():
    X, _ = thin_table(3, 2)
    layer = family.AssociationLayer(random_state=0)
    assert np.array_equal(layer.fit_transform(X), layer.fit_transform(X.toarray()))


@pytest.mark.parametrize("form", [np.array, sparse.csr_array])
@pytest.mark.parametrize("cores", [2, 3, 16])
def test_units_that_are_shared_among_threads_learn_the_same(monkeypatch, form, cores):
    random = np.random.default_rng(0)
    X = form(random.normal(size=(200, 30)) * (random.random((200, 30)) < 0.3))
    y = random.integers(11, size=200)
    alone = family.AveragedPerceptron(max_iter=3).fit(X, y)
    monkeypatch.setattr("mark1.learners.passes.PRODUCTS_WORTH_THREADS", 0)
    monkeypatch.setattr("mark1.learners.passes.cores", lambda: cores)
    shared = family.AveragedPerceptron(max_iter=3).fit(X, y)
    assert np.array_equal(shared.coef_, alone.coef_)
    assert shared.mistakes_ == alone.mistakes_
