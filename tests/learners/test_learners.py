"""The family, each rule against something independent."""

import itertools

import numpy as np
import pytest
from helpers import drawing
from hypothesis import given
from hypothesis import strategies as st
from joblib import parallel_config
from scipy import optimize, sparse
from sklearn import linear_model
from sklearn.datasets import make_circles
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline

from mark1 import Machine, Mark1Error
from mark1 import learners as family

TABLE_RULES = [
    getattr(family, name)
    for name in family.__all__
    if name[0].isupper() and name not in ("AssociationLayer", "Mark1Classifier")
]
CORNERS = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])
seeds = st.integers(0, 10_000)


def seeded(rule, **parameters):
    model = rule(**parameters)
    return model.set_params(random_state=0) if "random_state" in model.get_params() else model


def integers(seed, classes=2, rows=30):
    random = np.random.default_rng(seed)
    return random.integers(-4, 5, (rows, 5)) * (random.random((rows, 5)) < 0.7), random.permutation(rows) % classes


def separable(seed):
    random = np.random.default_rng(seed)
    X, w = random.normal(size=(60, 3)), random.normal(size=3)
    side = X @ w / np.linalg.norm(w) + 0.3
    return X[abs(side) > 0.25], np.sign(side[abs(side) > 0.25])


def naive_weights(X, y, passes):
    """The weights after every trial, and which trials were mistakes."""
    w, history, mistakes = np.zeros(X.shape[1] + 1), [], []
    for x, label in list(zip(np.column_stack([X, np.ones(len(X))]), 2 * y - 1)) * passes:
        mistakes.append(label * (w @ x) <= 0)
        w = w + mistakes[-1] * label * x
        history.append(w)
    return np.array(history), np.array(mistakes)


def weights(model):
    return np.column_stack([model.coef_, model.intercept_])


@pytest.mark.parametrize("rule", TABLE_RULES)
def test_gates_sparse_input_and_bad_numbers(rule):
    for truth in ("0001", "0111", "1110"):
        model = seeded(rule).fit(CORNERS, list(truth))
        assert "".join(model.predict(CORNERS)) == truth and len(model.mistakes_) == model.n_iter_ and model.stop_reason_
    X, y = integers(0, 3)
    model = seeded(rule)
    model.set_params(**{key: 30 for key in ("max_iter", "max_updates") if key in model.get_params()})
    expected = model.fit(X / 4, y).decision_function(X)
    assert not model.converged_ or rule in (family.KernelPerceptron, family.SigmaPi)
    close = pytest.approx(expected, abs=1e-4 if rule is family.Backpropagation else None)  # it has single precision
    assert model.fit(sparse.csr_array(X / 4), y).decision_function(sparse.csr_array(X)) == close
    with pytest.raises(ValueError, match="NaN"):
        model.fit(X * np.nan, y)
    if rule not in (family.Winnow, family.Adaline):  # these two scale their own steps
        with np.errstate(all="ignore"), pytest.raises(ValueError, match=r"overflow|infinity"):
            model.fit(X * 1e200, y)


def test_the_textbook_example():
    X, y = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]
    primal, dual = family.Perceptron().fit(X, y), family.DualPerceptron().fit(X, y)
    assert weights(primal).tolist() == weights(dual).tolist() == [[1, 1, -3]] and dual.alpha_.tolist() == [[2, 0, 5]]
    assert primal.converged_ and primal.loss(X, y) == 0 and primal.loss(X, [1, -1, -1]) == 4
    assert family.Perceptron(max_errors=1).fit(X, y).stop_reason_ == "max_errors"


@given(seeds, st.sampled_from([2, 4]))
def test_primal_dual_linear_kernel_and_scikit_learn_agree(seed, classes):
    X, y = integers(seed, classes)
    peer = linear_model.Perceptron(max_iter=4, tol=None, shuffle=False).fit(X, y)
    for model in (family.Perceptron(max_iter=4), family.DualPerceptron(max_iter=4)):
        assert np.array_equal(weights(model.fit(X, y)), weights(peer))
    kernel = family.KernelPerceptron(kernel="linear", max_iter=4).fit(X, y)
    assert np.array_equal(kernel.decision_function(X), peer.decision_function(X))


@given(seeds)
def test_averaged_and_voted_equal_naive_versions(seed):
    X, y = integers(seed)
    (history, mistakes), extended = naive_weights(X, y, 3), np.column_stack([X, np.ones(len(X))])
    assert weights(family.AveragedPerceptron(max_iter=3).fit(X, y))[0] == pytest.approx(history.mean(axis=0))
    over_updates = family.AveragedPerceptron(max_iter=3, average_over="updates").fit(X, y)
    assert weights(over_updates)[0] == pytest.approx(history[mistakes].mean(axis=0))
    votes = np.sign(extended @ history.T).sum(axis=1)
    assert np.array_equal(family.VotedPerceptron(max_iter=3).fit(X, y).decision_function(X), votes)
    kernel = family.KernelPerceptron(kernel=lambda A, B: A @ B.T + 1, max_iter=3, max_errors=None).fit(X, y)
    assert np.array_equal(kernel.set_params(prediction="voted").decision_function(X), votes)
    assert kernel.set_params(prediction="averaged").decision_function(X) == pytest.approx(extended @ history.mean(0))

    model = seeded(family.VotedPerceptron, votes="held-out", max_iter=2).fit(X, y)
    held = np.isin(np.arange(len(y)), model.held_out_)
    history, mistakes = naive_weights(X[~held], y[~held], 2)
    opinions = np.sign(extended @ history[mistakes].T)
    accuracy = (opinions[held] == 2 * y[held, None] - 1).mean(axis=0)
    assert model.decision_function(X) == pytest.approx(opinions @ accuracy)


@pytest.mark.parametrize("rule", [rule for rule in TABLE_RULES if hasattr(rule, "partial_fit")])
def test_partial_fit_makes_one_pass(rule):
    (X, y), model = integers(1, 3), rule()
    for _ in range(2):
        model.partial_fit(X, y, classes=[0, 1, 2])
    assert np.array_equal(model.decision_function(X), rule(max_iter=2).fit(X, y).decision_function(X))


@pytest.mark.parametrize("workers", ["threading", pytest.param("loky", marks=pytest.mark.slow)])
def test_shards_are_mixed_after_each_pass_and_threads_change_nothing(workers):
    X, y = integers(2)
    histories = [naive_weights(X[shard::3], y[shard::3], 1)[0] for shard in range(3)]
    mixed = family.Perceptron(max_iter=1, n_shards=3).fit(X, y)
    assert weights(mixed)[0] == pytest.approx(np.mean([history[-1] for history in histories], axis=0))
    with parallel_config(workers):
        averaged = family.AveragedPerceptron(max_iter=1, n_shards=3, n_jobs=2).fit(X, y)
    assert weights(averaged)[0] == pytest.approx(np.vstack(histories).mean(axis=0))
    assert family.Perceptron(n_shards=4).fit(*separable(0)).score(*separable(0)) == 1
    X, y = np.random.default_rng(0).integers(9, size=(3000, 500)), np.arange(3000) % 10
    peer = linear_model.Perceptron(max_iter=1, tol=None, shuffle=False).fit(X, y)
    assert np.array_equal(weights(family.Perceptron(max_iter=1).fit(X, y)), weights(peer))


@given(seeds)
def test_with_the_ratchet_the_pockets_error_never_rises(seed):
    X, y = integers(seed)
    model = family.PocketPerceptron(max_iter=30, random_state=seed).fit(X, y)
    assert (np.diff(model.pocket_errors_) <= 0).all()
    assert model.pocket_errors_[-1] == ((2 * y - 1) * model.decision_function(X) <= 0).sum()


@pytest.mark.parametrize("seed", range(4))
def test_margins_against_a_quadratic_program(seed):
    X, y = separable(seed)
    sigma = np.column_stack([X, np.ones(len(y))]) * y[:, None]
    constraint = optimize.LinearConstraint(sigma, lb=1)
    exact = (
        optimize.minimize(lambda w: w @ w, np.ones(4), constraints=constraint, method="SLSQP", tol=1e-10).fun ** -0.5
    )
    assert family.margin(X, y) == pytest.approx(exact, rel=1e-5)
    for rule in (family.MinOver, family.AdaTron):
        model = rule().fit(X, y)
        assert model.converged_ and (sigma @ weights(model)[0]).min() == pytest.approx(exact, rel=0.01)


@given(seeds)
def test_no_run_exceeds_its_bound(seed):
    X, y = separable(seed)
    run = family.Perceptron(shuffle=True, random_state=seed).fit(X, y)
    assert family.is_separable(X, y) and run.converged_ and run.n_updates_ <= family.novikoff_bound(X, y)
    y[:3] *= -1
    bound = family.freund_schapire_bound(X, y, direction=weights(run), gamma=0.7)
    assert family.Perceptron(max_iter=1).fit(X, y).n_updates_ <= bound


def test_bounds_by_hand():
    assert family.novikoff_bound([[1], [-1]], [1, 0]) == pytest.approx(2)
    assert family.freund_schapire_bound([[1], [-1]], [1, 0], direction=[5, 0], gamma=2) == pytest.approx(2)
    assert not family.is_separable(CORNERS, [0, 1, 1, 0]) and family.novikoff_bound(CORNERS, [0, 1, 1, 0]) == np.inf


@pytest.mark.slow
def test_wendemuths_table_1():
    X = np.array(list(itertools.product([-1, 1], repeat=10)))
    labels = np.random.default_rng(0).integers(2, size=(6, 1024))
    published = [(family.Maxover(max_updates=20_000), 0.569), (family.Adaline(max_iter=60), 0.542)]
    published += [
        (family.PocketPerceptron(ratchet=ratchet, max_iter=30), share)
        for ratchet, share in ((True, 0.546), (False, 0.515))
    ]
    for model, share in published:
        assert np.mean([model.set_params(random_state=0).fit(X, y).score(X, y) for y in labels]) == pytest.approx(
            share, abs=0.02
        )


@pytest.mark.parametrize("choice", ["worst", "random", "nearest"])
def test_each_of_maxovers_choices_separates(choice):
    assert seeded(family.Maxover, choice=choice).fit(*separable(1)).score(*separable(1)) == 1


@given(seeds, st.integers(1, 4))
def test_winnows_bound_on_sparse_disjunctions(seed, literals):
    X = np.random.default_rng(seed).random((200, 128)) < 0.15
    model = family.Winnow(alpha=2, balanced=False).fit(X, X[:, :literals].any(axis=1))
    assert model.converged_ and model.n_updates_ <= 2 + 3 * literals * (1 + 7)


def test_adaline_tends_to_least_squares_and_says_when_it_diverges():
    X, y = integers(3)
    exact = np.linalg.lstsq(np.column_stack([X, np.ones(len(y))]), 2 * y - 1, rcond=None)[0]
    assert weights(family.Adaline().fit(X, y))[0] == pytest.approx(exact, abs=0.01)
    with pytest.raises(Mark1Error, match="overflowed"):
        family.Adaline(learning_rate=5).fit(X, y)


@pytest.mark.parametrize("form", [np.array, sparse.csr_array])
def test_adaline_learns_the_bias_beside_large_inputs(form):
    X, y = integers(3)
    y[:20] = 1
    exact = linear_model.LinearRegression().fit(100 * X, 2 * y - 1)
    assert family.Adaline(max_iter=200).fit(form(100 * X), y).intercept_[0] == pytest.approx(exact.intercept_, abs=0.03)


def test_parity_needs_the_right_order_and_kernels_learn_xor():
    X = np.array(list(itertools.product([0, 1], repeat=4)))
    assert [family.SigmaPi(degree=degree).fit(X, X.sum(axis=1) % 2).converged_ for degree in (3, 4)] == [False, True]
    for kernel in ("poly", "rbf"):
        assert family.KernelPerceptron(kernel=kernel).fit(CORNERS, [0, 1, 1, 0]).score(CORNERS, [0, 1, 1, 0]) == 1


def test_rings_become_separable_as_units_are_added():
    X, y = make_circles(120, factor=0.5, noise=0.04, random_state=0)
    layers = [seeded(family.AssociationLayer, n_units=units) for units in (3, 200)]
    assert [family.is_separable(layer.fit_transform(X), y) for layer in layers] == [False, True]
    search = GridSearchCV(
        make_pipeline(layers[0], family.Perceptron(max_iter=30)), {"associationlayer__n_units": [3, 200]}
    )
    assert search.fit(X, y).best_params_ == {"associationlayer__n_units": 200}


def test_the_classifier_and_the_layer_equal_the_machine():
    X = np.stack([np.asarray(drawing(shape, 40, 3, nudge)) for nudge in range(4) for shape in ("ring", "cross", "ell")])
    y = ["ring", "cross", "ell"] * 4
    machine, classifier = Machine(data=(X, y), settings={"data.test": 0}), family.Mark1Classifier().fit(X, y)
    machine.train()
    assert np.array_equal(classifier.machine_.memory.positions, machine.memory.positions)
    assert classifier.predict(X.reshape(12, -1)).tolist() == [machine.classify(picture) for picture in X] == y
    assert np.array_equal(
        family.AssociationLayer(machine=machine).fit_transform(X), [machine.look(x).a_units for x in X]
    )


ONLINE_RULES = [rule for rule in TABLE_RULES if hasattr(rule, "partial_fit")]


@pytest.mark.parametrize("rule", ONLINE_RULES)
def test_partial_fit_recovers_from_a_refusal_and_keeps_its_classes(rule):
    X, y = integers(1, 3)
    model = rule()
    for classes, cause in (([0, 1], "label 2 is not among"), ([0], "only one class"), (None, "must be passed")):
        with pytest.raises(Mark1Error, match=cause):
            model.partial_fit(X, y, classes=classes)
        assert vars(model) == vars(rule())
    model.partial_fit(X, y, classes=[0, 1, 2])
    with pytest.raises(Mark1Error, match=r"\[0, 1, 2, 3\], which is not the same"):
        model.partial_fit(X, y, classes=[0, 1, 2, 3])
    model.partial_fit(X, y, classes=[2, 1, 0])
    assert np.array_equal(model.decision_function(X), rule(max_iter=2).fit(X, y).decision_function(X))


@pytest.mark.parametrize("rule", ONLINE_RULES)
def test_a_pass_that_overflows_halfway_changes_nothing(rule):
    X, y = integers(1, 3, rows=600)
    huge = X.astype(float)
    huge[-40:] *= 1e200
    model, untouched = (seeded(rule, shuffle=True).partial_fit(X, y, classes=[0, 1, 2]) for _ in range(2))
    with np.errstate(all="ignore"), pytest.raises(ValueError, match=r"overflow|infinity"):
        model.partial_fit(huge, y)
    assert np.array_equal(
        model.partial_fit(X, y).decision_function(X), untouched.partial_fit(X, y).decision_function(X)
    )
    assert model.mistakes_ == untouched.mistakes_


@pytest.mark.parametrize("rule", [*TABLE_RULES, family.Mark1Classifier])
def test_a_refused_fit_leaves_the_estimator_as_it_was(rule):
    model = seeded(rule)
    with pytest.raises(Mark1Error, match="only one class"):
        model.fit(CORNERS, [1, 1, 1, 1])
    assert vars(model) == vars(seeded(rule))
    answers = model.fit(CORNERS, [0, 0, 0, 1]).predict(CORNERS)
    with pytest.raises(Mark1Error, match="only one class"):
        model.fit(np.eye(3), [7, 7, 7])
    assert np.array_equal(model.predict(CORNERS), answers)


def test_a_refused_layer_is_not_fitted():
    layer = family.AssociationLayer()
    with np.errstate(all="ignore"), pytest.raises(Mark1Error, match="overflowed"):
        layer.fit(CORNERS * 1e200)
    assert vars(layer) == vars(family.AssociationLayer())


@pytest.mark.parametrize("rule", [rule for rule in TABLE_RULES if "shuffle" in rule().get_params()])
def test_shuffle_visits_the_examples_in_the_seeds_order(rule):
    X, y = integers(4)
    order = np.random.RandomState(0).permutation(len(X))
    shuffled = seeded(rule, shuffle=True, max_iter=1).fit(X, y).decision_function(X)
    assert shuffled == pytest.approx(rule(max_iter=1).fit(X[order], y[order]).decision_function(X))
    assert shuffled != pytest.approx(rule(max_iter=1).fit(X, y).decision_function(X))


@pytest.mark.parametrize("gamma", [0.1, 2.0])
def test_the_rbf_kernel_by_hand(gamma):
    model = family.KernelPerceptron(gamma=gamma).fit([[0], [3]], [1, 0])
    assert model.decision_function([[1]]) == pytest.approx([np.exp(-gamma * 1**2) - np.exp(-gamma * 2**2)])
