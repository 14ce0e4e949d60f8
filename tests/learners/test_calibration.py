import copy

import numpy as np
import pytest
from scipy.special import softmax

from mark1.files.resources import ASSETS
from mark1.learners import Mark1Classifier
from mark1.learners.calibration import best_sharpness
from mark1.training import runs

SMALL = {"association.units": 200}


@pytest.fixture(scope="module")
def digits():
    with np.load(ASSETS / "mnist-sample" / "digits.npz") as sample:
        order = np.random.default_rng(0).permutation(len(sample["y_test"]))
        return sample["x_test"][order], sample["y_test"][order]


def test_the_sharpness_that_made_the_classes_is_found():
    rng = np.random.default_rng(0)
    scores = rng.normal(size=(5000, 3))
    targets = rng.multinomial(1, softmax(2.5 * scores, axis=1)).argmax(axis=1)
    assert best_sharpness(scores, targets) == pytest.approx(2.5, rel=0.06)


def test_confidence_matches_accuracy_on_unseen_pictures(digits):
    x, y = digits
    model = Mark1Classifier(settings=SMALL).fit(x[:120], y[:120])
    odds = model.predict_proba(x[500:])
    assert np.allclose(odds.sum(axis=1), 1)
    assert np.array_equal(model.classes_[odds.argmax(axis=1)], model.predict(x[500:]))
    assert odds.max(axis=1).mean() == pytest.approx(model.score(x[500:], y[500:]), abs=0.08)


def test_labels_that_were_only_learned_by_heart_get_even_odds(digits):
    x, _ = digits
    model = Mark1Classifier(settings=SMALL).fit(x[:60], np.arange(60) % 2)
    assert model.score(x[:60], np.arange(60) % 2) > 0.9
    assert model.predict_proba(x[500:600]).max(axis=1).mean() < 0.65


def test_fit_trains_one_machine_and_the_first_probabilities_train_the_others(digits, monkeypatch):
    x, y = digits
    trained = []
    train = runs.train
    monkeypatch.setattr(runs, "train", lambda trainer: trained.append(train(trainer)))
    model = Mark1Classifier(settings=SMALL).fit(x[:60], y[:60])
    model.predict(x[60:70])
    assert len(trained) == 1
    copied = copy.deepcopy(model)  # as for another process, which gets the machine without its pictures
    odds = model.predict_proba(x[60:70])
    model.predict_proba(x[70:80])
    assert len(trained) == 6
    assert np.array_equal(copied.predict_proba(x[60:70]), odds)
