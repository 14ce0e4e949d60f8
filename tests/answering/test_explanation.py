"""The explanation of a whole answer is true of the machine, in either layout."""

import itertools
import math

import numpy as np
import pytest

from mark1 import Machine
from mark1.answering import likeness
from mark1.answering.explanation import Certainty
from mark1.hardware.state import capture
from mark1.training.explaining import explain, judge
from mark1.training.trainer import Trainer

DARK = np.zeros(400, np.uint8)
THREE_IN_A_CODE = {"data.figures": ["circle", "square", "triangle"], "response.threshold": 7, "response.bias": True}
MACHINES = {
    "full": ("welcome", {"data.count": 12, "association.pulled": 0.1}),
    "historic": ("demo", {}),
    "a spare code": ("demo", THREE_IN_A_CODE),
}


def trained(name, settings):
    machine = Machine(name, settings=settings)
    machine.train()
    return machine.trainer


@pytest.fixture(params=MACHINES, scope="module")
def trained_once(request):
    return trained(*MACHINES[request.param])


@pytest.fixture
def trainer(trained_once):
    return Trainer.of(trained_once.snapshot(), trained_once.data)


def lead(trainer, light, best, rival):
    sums = trainer.look(light).sums - trainer.hardware.response.threshold
    if trainer.hardware.response.full:
        return sums[best] - sums[rival]
    for_best, for_rival = (np.where(trainer.hardware.response.code[number], sums, -sums) for number in (best, rival))
    return for_best.sum() - for_rival.sum()


def bar(across):
    picture = np.full((60, 60), 255, np.uint8)
    picture[28:32, 10:50] = 0
    return picture if across else picture.T


def test_evidence_is_near_the_shapley_value_found_by_switching_cells_off(trainer):
    patch = [row * 20 + column for row in (8, 9) for column in range(8, 12)]
    light = DARK.copy()
    light[patch] = 255
    why = explain(trainer, light)
    exact = np.zeros(400)
    for lit in itertools.product([0, 1], repeat=8):
        light[patch] = 255 * np.array(lit)
        value = lead(trainer, light, why.best, why.rival)
        for cell, on in zip(patch, lit):
            exact[cell] += (value if on else -value) / (8 * math.comb(7, sum(lit) - on))
    assert exact.any()
    assert np.abs(why.evidence - exact).max() <= 0.2 * np.abs(exact).max()


def test_switching_off_the_cells_that_counted_moves_the_lead_their_way(trainer):
    for light in trainer.data.test.light[:4]:
        why = explain(trainer, light)
        whole = lead(trainer, light, why.best, why.rival)
        assert not why.evidence[~trainer.look(light).s_units].any()
        assert lead(trainer, light * (why.evidence <= 0), why.best, why.rival) < 0 <= whole
        assert lead(trainer, light * (why.evidence >= 0), why.best, why.rival) > whole


def test_the_best_class_is_the_machines_answer_and_has_the_longest_bar(trainer):
    noise = np.random.default_rng(0).integers(0, 100, (30, 400), dtype=np.uint8)
    for light in [*trainer.data.test.light, *noise]:
        trial = trainer.look(light)
        judged = judge(trainer, trial)
        if trial.response is None:
            assert judged.certainty is Certainty.UNSURE
        else:
            assert trainer.classes[judged.best] == trial.response
        assert judged.best != judged.rival
        assert judged.shares[[judged.rival, judged.best]].tolist() == sorted(judged.shares)[-2:]
        assert judged.shares.sum() == pytest.approx(1)


def test_the_most_alike_slide_is_found_again_after_a_change_of_wiring(trainer):
    slides = trainer.routine.slides
    for _ in range(2):
        taught = [trainer.look(light).a_units for light in slides.light]
        for light in trainer.data.test.light:
            why = explain(trainer, light)
            fired = trainer.look(light).a_units
            alike = np.array([(fired & other).sum() / (fired | other).sum() for other in taught])
            assert slides.targets[why.most_alike] == why.best
            assert alike[why.most_alike] == alike[slides.targets == why.best].max()
        trainer.hardware.plugboard.s_unit[:] = trainer.hardware.plugboard.s_unit[::-1].copy()


def test_explaining_changes_nothing(trainer):
    before = capture(trainer.hardware)
    explain(trainer, trainer.data.test.light[0])
    np.testing.assert_equal(capture(trainer.hardware), before)


def test_it_is_not_sure_in_the_dark_or_before_it_has_learned(trainer):
    assert explain(trainer, DARK).certainty is Certainty.UNSURE
    trainer.zero()
    assert explain(trainer, trainer.data.train.light[0]).certainty is Certainty.UNSURE


def test_a_machine_is_explained_from_no_class_to_two():
    machine = Machine("drawings")
    trainer = machine.trainer
    why = explain(trainer, trainer.light(bar(True)))
    assert (why.best, why.rival, why.most_alike, why.certainty) == (None, None, None, Certainty.UNSURE)
    machine.teach(bar(True), "across")
    why = explain(trainer, trainer.light(bar(True)))
    assert (why.best, why.rival, why.most_alike, why.shares.tolist()) == (0, None, 0, [1])
    machine.teach(bar(False), "down")
    machine.train()
    why = explain(trainer, trainer.light(bar(False)))
    assert (why.best, why.rival, why.most_alike, why.certainty) == (1, 0, 1, Certainty.CLEAR)


def test_a_machine_whose_pictures_are_gone_is_explained_without_them(tmp_path):
    trainer = trained("demo", {})
    light = trainer.data.train.light[0]
    best = explain(trainer, light).best
    Machine.from_trainer(trainer).save(tmp_path / "saved.mark1")
    loaded = Machine.load(tmp_path / "saved.mark1").trainer
    loaded.relocate({"data.path": str(tmp_path / "gone")})
    why = explain(loaded, light)
    assert (why.best, why.most_alike) == (best, None)


def test_a_large_data_set_is_sampled_from_every_class(monkeypatch):
    trainer = trained("demo", {})
    monkeypatch.setattr(likeness, "MOST_COMPARED", 512 * 16)  # every fourth slide, of four classes in turn
    slides = trainer.routine.slides
    found = {explain(trainer, light).most_alike for light in slides.light}
    assert len(found) <= 16
    assert set(slides.targets[list(found)]) == {0, 1, 2, 3}
