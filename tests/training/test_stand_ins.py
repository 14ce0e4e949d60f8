"""A machine whose pictures are gone can be taught, and does not forget."""

from dataclasses import replace

import numpy as np
import pytest
from helpers import drawing, random_light

from mark1 import Machine, Mark1Error
from mark1.answering.evaluation import accuracy
from mark1.data.slides import Slides
from mark1.training import runs, snapshot
from mark1.training.examples import make_example
from mark1.training.explaining import explain
from mark1.training.practice import TRIALS, Practice
from mark1.training.provenance import Provenance
from mark1.training.trainer import Trainer


@pytest.fixture(scope="module")
def digits():
    settings = {"data.classes": [*"01347"], "data.limit": 100, "data.validation": 0.3, "training.epochs": 3}
    machine = Machine("digits", seed=3, settings=settings)
    machine.train()
    return machine.trainer


def without_its_pictures(trainer, means=True):
    saved = trainer.snapshot()
    if not means:  # as in the files of earlier formats
        saved = replace(saved, provenance=Provenance(saved.provenance.fingerprint, saved.provenance.hashes))
    snapshot.write("m.mark1", saved)
    opened = Trainer.load("m.mark1")
    opened.relocate({"data.path": "moved away"})
    assert not opened.open_pictures()
    return opened


@pytest.mark.parametrize("label", ["cross", "1"])
@pytest.mark.parametrize(("means", "most_lost"), [(True, 0.03), (False, 0.06)])
def test_teaching_does_not_make_it_forget(digits, label, means, most_lost):
    trainer = without_its_pictures(digits, means)
    if label not in trainer.classes:
        trainer.add_class(label)
    example = make_example(np.asarray(drawing("cross")), label, trainer.settings.camera)
    Practice(trainer, example).go_on(TRIALS)
    assert trainer.look(example.light).response == label
    unseen = digits.data.validation
    assert accuracy(trainer.hardware, unseen) > accuracy(digits.hardware, unseen) - most_lost


@pytest.mark.parametrize("means", [True, False])
def test_each_class_has_a_picture_that_is_most_like_its_own_slides(digits, means):
    trainer = without_its_pictures(digits, means)
    slides = digits.data.validation
    true = np.array([slides.light[slides.targets == number].mean(axis=0) for number in range(5)])
    likeness = np.corrcoef([trainer.class_picture(number) for number in range(5)], true - true.mean(axis=0))[:5, 5:]
    assert likeness.argmax(axis=1).tolist() == [0, 1, 2, 3, 4]


def test_stand_ins_are_answered_rightly_so_they_are_never_scored(digits):
    trainer = without_its_pictures(digits)
    assert accuracy(trainer.hardware, trainer.data.train) == 1
    with pytest.raises(Mark1Error, match="not found"):
        runs.evaluate(trainer)


def test_a_class_of_few_different_slides_leaves_no_mean_that_would_show_them():
    light = random_light(9)
    slides = Slides(light[[0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8]], np.array([0] * 5 + [1] * 6))
    many, few = Provenance.of(slides).class_means
    assert np.array_equal(many, light[:5].mean(axis=0)) and not few.any()


def test_pictures_that_were_read_from_the_wipers_do_not_drift_as_the_wipers_move(digits):
    trainer = without_its_pictures(digits, means=False)
    picture = trainer.class_picture(0)
    trainer.hardware.memory.positions[0] *= -1
    assert np.array_equal(Trainer.of(trainer.snapshot()).class_picture(0), picture)


def test_no_answer_is_explained_by_a_stand_in(digits):
    light = digits.data.validation.light[0]
    assert explain(digits, light).most_alike is not None
    assert explain(without_its_pictures(digits), light).most_alike is None
