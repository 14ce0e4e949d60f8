"""The whole machine as a scikit-learn classifier: scores, file names and single settings."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from helpers import drawing
from sklearn.base import clone
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import Pipeline

from mark1 import Machine, Mark1Error
from mark1.learners import Mark1Classifier

SHAPES = ("ring", "cross", "ell")
Y = np.array(SHAPES * 4)
STACK = np.stack([np.asarray(drawing(shape, 40, 3, nudge)) for nudge in range(4) for shape in SHAPES])


@pytest.fixture
def files():
    for number, shape in enumerate(Y):
        drawing(shape, 40 + 8 * (number % 2), 3, number // 3).save(f"{number}.png")
    return [f"{number}.png" for number in range(len(Y))]


def test_the_scores_are_the_machines_sums():
    model = Mark1Classifier().fit(STACK, Y)
    assert np.array_equal(model.decision_function(STACK), [model.machine_.look(picture).sums for picture in STACK])
    pair = Mark1Classifier().fit(STACK[Y != "ell"], Y[Y != "ell"])
    leads = [np.diff(pair.machine_.look(picture).sums)[0] for picture in STACK]
    assert np.array_equal(pair.decision_function(STACK), leads)


@pytest.mark.parametrize("classes", [2, 3])
def test_in_the_historic_layout_it_agrees_with_the_lamps(classes):
    chosen = np.isin(Y, SHAPES[:classes])
    model = Mark1Classifier(experiment="demo").fit(STACK[chosen], Y[chosen])
    assert model.predict(STACK[chosen]).tolist() == [model.machine_.classify(picture) for picture in STACK[chosen]]


def test_file_names_in_any_container_train_the_same_machine(files):
    machine = Machine(data=(files, Y), settings={"data.test": 0})
    machine.train()
    series = pd.Series(files, index=range(12, 0, -1))
    for X in (files, tuple(map(Path, files)), np.array(files), series, series.to_frame("file")):
        model = Mark1Classifier().fit(X, Y)
        assert np.array_equal(model.machine_.memory.positions, machine.memory.positions)
        assert model.score(X, Y) == 1
    assert model.score(STACK, Y) == 1
    assert Mark1Classifier().fit(STACK, Y).score(files, Y) == 1


def test_bad_file_names_are_named(files):
    for X, cause in (
        ([*files[1:], "gone.png"], r"gone\.png.*\)\.$"),
        ([*files[1:], None], "position 11"),
        ("a", "list"),
    ):
        with pytest.raises(Mark1Error, match=cause):
            Mark1Classifier().fit(X, Y)
    with pytest.raises(ValueError, match="inconsistent"):
        Mark1Classifier().fit(files[1:], Y)


@pytest.mark.parametrize("name", ["association__units", "association.units", "settings__association__units"])
def test_a_grid_search_addresses_single_settings(files, name):
    given = {"training": {"epochs": 2}}
    steps = Pipeline([("mark1", Mark1Classifier(settings=given))])
    search = GridSearchCV(steps, {f"mark1__{name}": np.array([1, 200])}, cv=2, error_score="raise").fit(files, Y)
    best = search.best_estimator_[0]
    assert (best.machine_.association.units, best.machine_.settings.training.epochs) == (200, 2)
    assert clone(best).settings == {"training.epochs": 2, "association.units": 200}
    assert given == {"training": {"epochs": 2}}


def test_a_misspelt_or_idle_setting_is_refused():
    with pytest.raises(Mark1Error, match="association__units"):
        Mark1Classifier().set_params(association__unit=5)
    with pytest.raises(Mark1Error, match="no effect"):
        Mark1Classifier().set_params(data__limit=5)


def test_on_a_meter_the_highest_score_is_the_machines_answer():
    keys = {"response.layout": "meter", "response.level": 600, "response.bias": True, "reinforcement.rule": "delta"}
    model = Mark1Classifier(settings=keys).fit(STACK, Y)
    answers = [model.machine_.look(picture).response for picture in STACK]
    assert model.classes_[model.decision_function(STACK).argmax(axis=1)].tolist() == answers
    assert set(answers) == set(SHAPES)
