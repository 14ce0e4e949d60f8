"""The network against scikit-learn's, and on tables of awkward sizes."""

import numpy as np
import pytest
from scipy import sparse
from sklearn import datasets
from sklearn.metrics import log_loss
from sklearn.neural_network import MLPClassifier

from mark1 import Mark1Error
from mark1.learners import Backpropagation
from mark1.learners.scaling import Scaling

RINGS = datasets.make_circles(600, noise=0.1, factor=0.5, random_state=0)
IRIS = datasets.load_iris(return_X_y=True)
TASKS = {
    "rings": RINGS,
    "wine, unscaled": datasets.load_wine(return_X_y=True),
    "digits": datasets.load_digits(return_X_y=True),
}


def network(**parameters):
    return Backpropagation(random_state=0, **parameters)


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize("task", TASKS)
def test_it_is_within_two_points_of_scikit_learn(task):
    X, y = TASKS[task]
    ours, theirs = (
        model.fit(X[::2], y[::2]).score(X[1::2], y[1::2]) for model in (network(), MLPClassifier(random_state=0))
    )
    assert ours >= theirs - 0.02


@pytest.mark.parametrize("activation", ["relu", "tanh", "logistic"])
@pytest.mark.parametrize("task", [RINGS, IRIS], ids=["two classes", "three"])
def test_its_weights_give_the_same_probabilities_in_scikit_learns_network(task, activation):
    X, y = 100 * task[0] + 1000, task[1]
    ours = network(n_units=7, activation=activation).fit(X, y)
    theirs = MLPClassifier((7,), activation=activation).partial_fit(X, y, classes=np.unique(y))
    theirs.coefs_, theirs.intercepts_ = ours.coefs_, ours.intercepts_
    assert ours.predict_proba(X) == pytest.approx(theirs.predict_proba(X))


@pytest.mark.parametrize("task", [RINGS, IRIS], ids=["two classes", "three"])
def test_the_curves_are_of_the_weighted_loss_and_the_mistakes(task):
    X, y = task
    weights = np.random.default_rng(0).uniform(1, 9, len(y))
    still = network(learning_rate=1e-12, max_iter=2, batch_size=50).fit(X, y, weights)
    assert still.loss_curve_ == pytest.approx([log_loss(y, still.predict_proba(X), sample_weight=weights)] * 2, 1e-5)
    assert still.mistakes_ == [np.sum(still.predict(X) != y)] * 2
    assert still.n_updates_ == 2 * len(y) / 50


def test_it_stops_when_the_loss_has_settled():
    model = network(max_iter=1000).fit(*RINGS)
    assert model.converged_ and len(model.loss_curve_) == model.n_iter_ < 1000
    assert model.loss_curve_[-1] < model.loss_curve_[0] / 10
    assert network(max_iter=200, tol=0).fit(*RINGS).stop_reason_ == "max_iter"


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_matrix])
@pytest.mark.parametrize(("times", "plus"), [(1e-9, 0), (1e60, 0), (1, 1e9), ([1, 1e4], [-50, 0])])
def test_the_units_of_the_columns_hardly_matter(times, plus, form):
    X, y = form(RINGS[0] * times + plus), RINGS[1]
    assert network().fit(X, y).score(X, y) > 0.95


def test_a_blank_table_gives_the_shares_of_the_classes():
    model = network().fit(np.zeros((4, 2)), [0, 0, 0, 1])
    assert model.predict_proba([[0, 0]])[0] == pytest.approx([0.75, 0.25], abs=0.05)


@pytest.mark.parametrize("seed", range(5))
def test_a_sparse_table_is_scaled_as_a_dense_one_and_stays_sparse(seed):
    rng = np.random.default_rng(seed)
    X = rng.uniform(1, 2, (40, 30)) * 10 ** rng.uniform(-2, 3, 30) * (rng.random((40, 30)) < rng.random(30) ** 3)
    thin = sparse.csr_array(X)
    scaled = Scaling.of(thin).table(thin)
    assert scaled.toarray() == pytest.approx(Scaling.of(X).table(X), rel=1e-5)
    assert scaled.nnz <= 2 * thin.nnz


def test_a_seed_repeats_and_overflow_is_refused():
    model = network().fit(*IRIS)
    curve = model.loss_curve_
    assert curve == network().fit(*IRIS).loss_curve_ != Backpropagation(random_state=1).fit(*IRIS).loss_curve_
    with pytest.raises(Mark1Error, match="overflowed"):
        model.fit(IRIS[0] * 1e200, IRIS[1])
    with pytest.raises(Mark1Error, match="overflowed"):
        model.set_params(learning_rate=1e30).fit(*IRIS)
    assert model.loss_curve_ == curve
