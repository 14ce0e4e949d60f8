"""The report's baseline is plain ridge regression."""

import numpy as np
import pytest
from sklearn.linear_model import Ridge

from mark1.experiments.reports import baseline


def examples(count, width):
    random = np.random.default_rng(0)
    targets = np.arange(count) % 3
    return random.normal(size=(count, width)) + 0.5 * np.eye(3, width)[targets], targets


def ridge_for(inputs):
    return Ridge(alpha=baseline.SHRINKAGE * inputs.var(axis=0).sum())


def test_the_baseline_is_scikit_learns_ridge_regression():
    inputs, targets = examples(5000, 6)
    targets[:500] = 0  # so that the bias matters
    expected = ridge_for(inputs).fit(inputs, np.eye(3)[targets]).predict(inputs + 0.1).argmax(axis=1)
    assert baseline.answers(inputs, targets, inputs + 0.1).tolist() == expected.tolist()


@pytest.mark.parametrize("width", [5, 60])
def test_left_out_answers_are_those_of_a_fit_without_each_example(width):
    inputs, targets = examples(30, width)
    expected = []
    for one in range(30):
        others = np.arange(30) != one
        fit = ridge_for(inputs).fit(inputs[others], np.eye(3)[targets[others]])
        expected.append(fit.predict(inputs[[one]]).argmax())
    assert baseline.left_out_answers(inputs, targets).tolist() == expected
