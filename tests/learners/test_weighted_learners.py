"""`sample_weight` and `class_weight`, against scikit-learn, formulas and the unweighted rules."""

import inspect

import numpy as np
import pytest
from scipy import sparse
from sklearn import linear_model

from mark1 import Mark1Error
from mark1 import learners as family
from mark1.learners.estimator import WeightedLearner

CLASSIFIERS = [rule for name in family.__all__ if hasattr(rule := getattr(family, name), "predict")]
WEIGHTED = [rule for rule in CLASSIFIERS if issubclass(rule, WeightedLearner)]
PEER = {"max_iter": 3, "tol": None, "shuffle": False}


def task(classes):
    """Whole numbers and quarters, so that every sum is exact."""
    rng = np.random.default_rng(classes)
    return rng.integers(-4, 5, (40, 5)).astype(float), rng.integers(0, classes, 40), rng.integers(1, 9, 40) / 4


def quick(rule, **parameters):
    return rule(max_iter=3, random_state=0, **parameters)


@pytest.mark.parametrize("classes", [2, 5])
def test_weights_scale_the_corrections_as_in_scikit_learn(classes):
    X, y, weights = task(classes)
    expected = linear_model.Perceptron(**PEER).fit(X, y, sample_weight=weights).decision_function(X)
    alike = [quick(family.Perceptron), quick(family.DualPerceptron), quick(family.SigmaPi, degree=1)]
    for model in (*alike, quick(family.KernelPerceptron, kernel="linear")):
        for table in (X, sparse.csr_array(X)):
            assert np.array_equal(model.fit(table, y, weights).decision_function(X), expected)


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("class_weight", [{0: 3}, "balanced"])
def test_class_weights_as_in_scikit_learn(class_weight, classes):
    X, y, _ = task(classes)
    X += np.random.default_rng(0).normal(size=X.shape)
    expected = linear_model.Perceptron(**PEER, class_weight=class_weight).fit(X, y).decision_function(X)
    alike = [quick(family.Perceptron), quick(family.DualPerceptron), quick(family.KernelPerceptron, kernel="linear")]
    for model in alike:
        assert model.set_params(class_weight=class_weight).fit(X, y).decision_function(X) == pytest.approx(expected)


def test_each_units_held_out_votes_are_shares_of_its_own_weights():
    X, y, _ = task(3)
    together = quick(family.VotedPerceptron, votes="held-out", class_weight={0: 4, 1: 2, 2: 8}).fit(X, y)
    for unit, weight in enumerate((4, 2, 8)):
        alone = quick(family.VotedPerceptron, votes="held-out").fit(X, y == unit, np.where(y == unit, weight, 1))
        assert together.votes_[unit] == pytest.approx(alone.votes_[0])


def test_a_class_of_weight_zero_is_dropped_and_argmax_weighs_both_of_its_corrections():
    X, y, _ = task(3)
    dropped = quick(family.Perceptron, class_weight={1: 0}).fit(X, y)
    assert np.array_equal(dropped.coef_, quick(family.Perceptron).fit(X, y, y != 1).coef_)
    argmax = family.Perceptron(multiclass="argmax", class_weight={2: 3}).partial_fit([[2.0]], [2], [0, 1, 2])
    assert argmax.coef_.tolist() == [[-6], [0], [6]]


def test_averaging_voting_and_argmax_by_hand():
    X, y, weights = task(2)
    extended = np.column_stack([X, np.ones(len(X))])
    history = [np.zeros(6)]
    for x, label, weight in list(zip(extended, 2 * y - 1, weights)) * 3:
        history.append(history[-1] + (label * (history[-1] @ x) <= 0) * weight * label * x)
    scores = extended @ np.transpose(history[1:])
    assert quick(family.AveragedPerceptron).fit(X, y, weights).decision_function(X) == pytest.approx(scores.mean(1))
    assert np.array_equal(quick(family.VotedPerceptron).fit(X, y, weights).decision_function(X), np.sign(scores).sum(1))
    argmax = family.Perceptron(multiclass="argmax").partial_fit([[2.0]], [2], [0, 1, 2], sample_weight=[3])
    assert argmax.coef_.tolist() == [[-6], [0], [6]]


def test_winnow_takes_a_weight_as_a_power():
    model = family.Winnow(alpha=2, balanced=False).partial_fit([[1, 0, 0]], [1], [0, 1], sample_weight=[3])
    assert model.coef_.tolist() == [[8, 1, 1]]


def test_adaline_tends_to_weighted_least_squares():
    X, y, weights = task(2)
    peer = linear_model.LinearRegression().fit(X, 2 * y - 1, weights**2)
    assert family.Adaline().fit(X, y, weights**2).coef_[0] == pytest.approx(peer.coef_, abs=0.005)


def test_the_pocket_counts_weighted_errors():
    X, y, weights = task(2)
    model = family.PocketPerceptron(max_iter=20, random_state=0).fit(X, y, weights)
    assert model.pocket_errors_[-1] == weights @ ((2 * y - 1) * model.decision_function(X) <= 0)


@pytest.mark.parametrize("rule", WEIGHTED)
def test_one_changes_nothing_zero_drops_and_a_class_weight_multiplies(rule):
    X, y, weights = task(3)
    kept = weights > 0.5
    without = quick(rule).fit(X[kept], y[kept]).decision_function(X)
    assert np.array_equal(quick(rule).fit(X, y, kept).decision_function(X), without)
    y %= 2
    by_hand = quick(rule).fit(X, y, weights * np.where(y == 1, 4, 1)).decision_function(X)
    by_class = quick(rule, class_weight={"b": 4}).fit(X, np.array(list("abc"))[y], weights).decision_function(X)
    assert np.array_equal(by_class, by_hand)
    assert not np.array_equal(by_class, quick(rule).fit(X, y, weights).decision_function(X))


def test_attributes_keep_the_places_of_dropped_examples():
    X, y, _ = task(2)
    odd = np.arange(len(y)) % 2
    alpha = quick(family.DualPerceptron).fit(X, y, odd).alpha_[0]
    assert alpha[1::2].any() and not alpha[::2].any()
    assert odd[quick(family.VotedPerceptron, votes="held-out").fit(X, y, odd).held_out_].all()


@pytest.mark.parametrize(
    ("sample_weight", "class_weight", "cause"),
    [
        ([1, -1, 1], None, "negative"),
        ([1, np.nan, 1], None, "NaN"),
        ([1, 1], None, "each of 3"),
        (list("abc"), None, "numbers"),
        (0, None, "all zero"),
        ([1, 0, 0], None, "Only one class"),
        (None, "balance", "'balanced'"),
        (None, {"1": 2}, "not among the classes"),
        (None, {1: -2}, "from 0"),
    ],
)
def test_bad_weights_are_refused(sample_weight, class_weight, cause):
    with pytest.raises(Mark1Error, match=cause):
        family.Perceptron(class_weight=class_weight).fit([[0], [1], [2]], [0, 1, 1], sample_weight)


def test_partial_fit_cannot_balance():
    with pytest.raises(Mark1Error, match="as a dict"):
        family.Perceptron(class_weight="balanced").partial_fit([[0], [1]], [0, 1], [0, 1])


def test_the_other_rules_do_not_pretend():
    others = set(CLASSIFIERS) - set(WEIGHTED)
    assert others == {family.MinOver, family.AdaTron, family.Maxover, family.Mark1Classifier}
    for rule in others:
        assert "sample_weight" not in inspect.signature(rule.fit).parameters
        assert "class_weight" not in rule().get_params()
