"""scikit-learn's own checks, and what the estimators do with bad input."""

import numpy as np
import pytest
from sklearn.utils.estimator_checks import check_estimator

from mark1 import Mark1Error
from mark1 import learners as family

ESTIMATORS = [getattr(family, name) for name in family.__all__ if name[0].isupper()]
# Those that scikit-learn's Perceptron is excused, because its result too depends on the order of the examples.
THEIRS = {"check_sample_weight_equivalence_on_dense_data", "check_sample_weight_equivalence_on_sparse_data"}
X = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]])
Y = [0, 0, 0, 1]
ONE_OF_EACH_KIND = [family.Perceptron, family.KernelPerceptron, family.AdaTron, family.Mark1Classifier]


def with_few_passes(rule):
    quick = {"max_iter": 20, "max_updates": 5000, "settings": {"association.units": 64, "training.epochs": 2}}
    return rule(**{key: value for key, value in quick.items() if key in rule().get_params()})


@pytest.mark.filterwarnings("ignore")
@pytest.mark.slow
@pytest.mark.parametrize("rule", ESTIMATORS)
def test_it_fails_only_the_checks_that_scikit_learns_perceptron_fails(rule):
    own = {"check_class_weight_classifiers"} if rule is family.SigmaPi else set()
    assert set(rule.EXPECTED_FAILED_CHECKS) <= THEIRS | own
    model = rule() if rule is family.Mark1Classifier else with_few_passes(rule)
    check_estimator(model, expected_failed_checks=rule.EXPECTED_FAILED_CHECKS)


@pytest.mark.parametrize("rule", ONE_OF_EACH_KIND)
@pytest.mark.parametrize(
    ("table", "labels", "cause"),
    [
        (X, [0, 0, None, 1], "none missing"),
        (X, ["a", "a", None, "b"], "none missing"),
        (X, [0, 0, np.nan, 1], "NaN"),
        (X, [0, 0, [0, 1], 1], "inhomogeneous"),
        (X, [0.1, 0.2, 0.3, 0.4], "continuous"),
        (X, Y[1:], "4 examples and 3 labels"),
        (X, None, "y is None"),
        (X, np.ma.masked_equal([0, 0, 9, 1], 9), "y has masked"),
        (np.ma.masked_equal(X, 1), Y, "X has masked"),
        ([[0, 0], [0], [1, 0], [1, 1]], Y, "inhomogeneous"),
        (X * np.nan, Y, "NaN"),
        (X[:0], [], "0 sample"),
    ],
)
def test_a_bad_table_or_bad_labels_are_refused_with_the_cause(rule, table, labels, cause):
    with pytest.raises(Mark1Error, match=cause):
        rule().fit(table, labels)


@pytest.mark.filterwarnings("ignore::PendingDeprecationWarning")
@pytest.mark.filterwarnings("ignore:.*is blank")
@pytest.mark.parametrize("rule", ONE_OF_EACH_KIND)
def test_a_matrix_and_an_array_with_nothing_masked_are_read(rule):
    expected = with_few_passes(rule).fit(X, Y).decision_function(X)
    for form in (np.matrix, np.ma.array):
        assert np.array_equal(with_few_passes(rule).fit(form(X), Y).decision_function(form(X)), expected)


@pytest.mark.parametrize("rule", ESTIMATORS)
def test_every_parameter_refuses_nonsense(rule):
    for name in rule().get_params():
        for nonsense in ("nonsense", [1, "a"], np.nan):
            with pytest.raises(Mark1Error):
                rule(**{name: nonsense}).fit(X, Y)


def test_none_is_refused_where_it_means_nothing():
    for model in (family.Perceptron(learning_rate=None), family.Adaline(tol=None), family.Winnow(alpha=None)):
        with pytest.raises(Mark1Error, match="is None, but should be a valid number"):
            model.fit(X, Y)


def test_a_parameter_must_be_within_its_range_and_may_be_a_numpy_number():
    family.AdaTron(relaxation=np.float32(1.9), max_updates=np.int64(1)).fit(X, Y)
    for slip in ({"relaxation": 2}, {"relaxation": 0}, {"tol": 1}, {"max_updates": 0}, {"max_updates": "3"}):
        with pytest.raises(Mark1Error, match=f"{next(iter(slip))} is .*, but should be"):
            family.AdaTron(**slip).fit(X, Y)


def test_the_association_layer_names_its_units():
    layer = family.AssociationLayer(n_units=2).fit(X)
    assert layer.get_feature_names_out().tolist() == ["associationlayer0", "associationlayer1"]


def test_other_slips_are_refused_too():
    fitted = family.Perceptron().fit(X, Y)
    slips = {
        "4 examples and 1 labels": lambda: fitted.loss(X, [1]),
        "expecting 2 features": lambda: fitted.predict([[1, 2, 3]]),
        "prediction is 'mean'": lambda: family.KernelPerceptron().fit(X, Y).set_params(prediction="mean").predict(X),
        "kernel should give": lambda: family.KernelPerceptron(kernel=lambda A, B: 1).fit(X, Y),
        "at most 100,000,000": lambda: family.Maxover(max_updates=10**12).fit(X, Y),
        "direction needs": lambda: family.freund_schapire_bound(X, Y, direction=[1, np.nan, 0], gamma=1),
        "differ in size": lambda: family.Mark1Classifier().fit([np.eye(3), np.eye(4)], [0, 1]),
    }
    for cause, slip in slips.items():
        with pytest.raises(Mark1Error, match=cause):
            slip()
