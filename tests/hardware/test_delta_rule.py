"""The delta rule in whole steps, against the rule on the blackboard and against least squares."""

import numpy as np
import pytest
from helpers import assert_same_state, drawing, drill, hardware, random_light

from mark1 import Machine, parts
from mark1.answering import inference
from mark1.config.experiment import load_settings
from mark1.config.idle_keys import warn_of_idle_keys
from mark1.errors import Mark1Error
from mark1.hardware.mark1 import Forced
from mark1.hardware.motors import STEP
from mark1.rules import adaline

FINE_STEPS = {"response__level": 10**5, "memory__travel": 10**7}
LAYOUTS = [
    {"response__layout": "source-sets", "response__threshold": 40},
    {"response__layout": "halves"},
    {"response__layout": "halves", "response__compare": "means"},
    {"response__layout": "rival-sets", "response__compare": "means"},
    {"response__layout": "full"},
    {"response__layout": "full", "circuit__enabled": True, "circuit__potentiometer": 10},
    {"response__layout": "meter"},
]


def by_delta(classes="abc", **changes):
    usual = {"reinforcement__rule": "delta", "association__units": 48, "response__bias": True}
    return hardware(classes, **usual | changes)


@pytest.mark.parametrize("rate", [0.1, 1])
def test_the_motors_follow_the_rule_on_the_blackboard(rate):
    machine = by_delta(response__layout="meter", reinforcement__rate=rate, **FINE_STEPS)
    w = np.zeros(49)
    for trial in drill(machine, 100):
        x = trial.a_units.astype(float)
        if trial.pulses:
            adaline.update(w, x, {"a": 1, "b": 0, "c": -1}[trial.target], rate / (x.sum() + 1))
    assert machine.corrections > 80
    np.testing.assert_allclose(machine.memory.positions[0] / 10**5, w, atol=1e-4)


def test_it_tends_to_least_squares_where_no_wipers_fit_every_slide():
    """Each slide counts for less the more dials share its error."""
    machine = by_delta("ab", response__layout="meter", association__units=4, reinforcement__rate=0.01, **FINE_STEPS)
    light = random_light(30)
    targets = np.random.default_rng(1).integers(2, size=30)
    for _ in range(200):
        for slide, target in zip(light, targets):
            machine.trial(slide, target)
    inputs = np.column_stack([inference.activity(machine, light), np.ones(30)])
    weight = inputs.sum(axis=1) ** -0.5
    best = np.linalg.lstsq(inputs * weight[:, None], (1 - 2 * targets) * weight, rcond=None)[0]
    assert np.abs(best).max() > 0.3
    np.testing.assert_allclose(machine.memory.positions[0] / 10**5, best, atol=0.03)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_at_rate_1_a_trial_cancels_its_error(layout):
    machine = by_delta(reinforcement__rate=1, **FINE_STEPS, **layout)
    trial = drill(machine, 10)[-1]
    target = "abc".index(trial.target)
    banks = np.flatnonzero(trial.directions)
    after = machine.look(trial.light)
    assert len(banks) and after.response == trial.target
    np.testing.assert_allclose(after.sums[banks], machine.levels[target, banks], atol=30)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_forcing_moves_one_bank_and_spontaneous_training_backs_the_answer(layout):
    light = random_light(1)[0]
    machine = by_delta(**layout)
    assert list(machine.trial(light, Forced(0, True)).moved) == [0]
    assert machine.look(light).sums[0] > 0

    machine = by_delta(reinforcement__mode="spontaneous", memory__start_spread=20, **layout)
    answer = machine.look(light).response
    for target in (0, 1, 2) * 3:
        machine.trial(light, target)
    assert machine.look(light).response == answer


def test_the_levels_lie_about_the_threshold():
    machine = by_delta("ab", response__level=30, response__threshold=5)
    assert machine.levels.tolist() == [[-25], [35]]


def test_fractions_of_a_step_are_kept():
    machine = Machine("adaline")
    machine.step()
    turned = machine.memory.positions + machine.motors.remainder / STEP
    assert sorted(turned[0]) == pytest.approx([0] * 10 + [60 / 7] * 7, abs=1e-4)


def test_a_meter_is_read_by_the_nearest_level_and_its_scores_agree():
    machine = by_delta("TGF", response__layout="meter")
    sums = np.array([[500], [31], [30], [29], [-30], [-31]])
    assert machine.response.decide(sums).tolist() == [0, 0, 0, 1, 1, 2]
    five = by_delta("abcde", response__layout="meter", response__level=100)
    sums = np.arange(-150, 150)[:, None] + 0.5
    assert (inference.scores_of(five, sums).argmax(axis=1) == five.response.decide(sums)).all()


def test_adaline_brings_widrows_patterns_to_their_levels_and_stops():
    machine = Machine("adaline")
    assert machine.memory.fitted.sum() == 17
    assert machine.evaluate(split="train").squared_error == (60**2 + 0 + 60**2) / 3
    assert machine.train()["stop_reason"] == "converged"
    result = machine.evaluate(split="train")
    wanted = [{"T": 60, "G": 0, "F": -60}[label] for label in machine.slides()[1]]
    assert np.abs(result.sums[:, 0] - wanted).max() <= 3
    assert Machine("tiny").evaluate(split="train").squared_error is None


def test_a_saved_adaline_goes_on_exactly(tmp_path):
    machine = Machine("adaline")
    for _ in range(8):
        machine.step()
    machine.save(tmp_path / "a.mark1")
    loaded = Machine.load(tmp_path / "a.mark1")
    machine.train()
    loaded.train()
    assert_same_state(machine.trainer.hardware, loaded.trainer.hardware)


def test_a_meter_with_hundreds_of_dials_can_reach_its_levels():
    shapes = ["ring", "cross", "ell"] * 4
    pictures = [np.asarray(drawing(shape, 40, 3, number // 3)) for number, shape in enumerate(shapes)]
    meter = {"response.layout": "meter", "response.bias": True, "reinforcement.rule": "delta"}
    machine = Machine(data=(pictures, shapes), settings=meter | {"data.test": 0, "camera.choose": []})
    assert machine.train()["train_accuracy"] == 1


def test_least_squares_barely_parts_and_however_long_the_travel():
    """The dark slide has only the bias to share its error, so it counts for 61 times as much as that with both lit."""
    roomy = {"reinforcement.rule": "delta", "reinforcement.rate": 0.05, "response.level": 600, "memory.travel": 10**4}
    machine = Machine("gates", settings=roomy)
    machine.train()
    inputs = np.column_stack([machine.activity("train"), np.ones(4)])
    weight = inputs.sum(axis=1) ** -0.5
    best = inputs @ np.linalg.lstsq(inputs * weight[:, None], 600 * np.array([-1, -1, -1, 1]) * weight, rcond=None)[0]
    assert 0 < best[-1] < 0.02 * 600
    np.testing.assert_allclose(machine.evaluate(split="train").sums[:, 0], best, atol=61)  # a step of every wiper
    wired = Machine("gates", settings={"reinforcement.rule": "delta", "plugboard.scheme": "random"})
    assert wired.train()["train_accuracy"] == 1


def test_it_learns_digits():
    machine = Machine("digits", settings={"reinforcement.rule": "delta", "data.limit": 60, "training.epochs": 2})
    assert machine.train()["test_accuracy"] > 0.85


def test_a_users_own_delta_rule_gets_the_levels_and_plain_pulses():
    @parts.rule
    def widrow_hoff(sums, levels, active):
        return 0.5 * (levels - sums) / active.sum(axis=1)

    own = Machine("adaline", settings={"reinforcement.own_rule": widrow_hoff})
    assert own.step().moved[0].sum() == 7 * (30 // 7)
    assert own.train()["train_accuracy"] == 1


@pytest.mark.parametrize("changes", [{"reinforcement.rule": "independent"}, {"rewiring.passes": 1}])
def test_what_a_meter_cannot_do_is_refused(changes):
    with pytest.raises(Mark1Error, match="meter"):
        load_settings("adaline", changes)


@pytest.mark.parametrize(("name", "key"), [("adaline", "reinforcement.pulse"), ("tiny", "reinforcement.rate")])
def test_a_key_of_another_rule_is_warned_of(name, key):
    with pytest.warns(UserWarning, match="no effect"):
        warn_of_idle_keys(load_settings(name), [key])
