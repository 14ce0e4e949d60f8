"""The classifier's scores follow the stronger half of each lamp."""

import numpy as np
from helpers import random_light

from mark1.learners import Mark1Classifier


def test_the_best_score_is_the_answer_under_halves():
    light, targets = random_light(16), np.arange(16) % 4
    classifier = Mark1Classifier(experiment="demo", settings={"response.layout": "halves", "training.epochs": 30})
    classifier.fit(light, targets)
    assert classifier.predict(light).tolist() == targets.tolist()
    assert classifier.decision_function(light).argmax(axis=1).tolist() == targets.tolist()
