"""The R-units of 1957: two halves for each lamp, of which the stronger wins and cuts the other off."""

from fractions import Fraction

import numpy as np
import pytest
from helpers import assert_same_state, drill, hardware, random_light

from mark1 import Machine, Mark1Error
from mark1.answering import inference
from mark1.answering.reading import lead_of
from mark1.hardware.mark1 import Forced
from mark1.training import runs
from mark1.training.damage import damaged

RULES = ["independent", "rival", "reward"]


def halves(classes="abcd", **changes):
    return hardware(classes, **{"response__layout": "halves", "association__units": 80} | changes)


def by_hand(wipers, **changes):
    """One lamp, whose halves have one A-unit each. Both always fire."""
    machine = halves("ab", association__units=2, association__threshold=-20, **changes)
    machine.memory.positions[[0, 1], [0, 1]] = wipers
    return machine


def wipers_of(machine):
    return machine.memory.positions[:, :2].diagonal().tolist()


@pytest.mark.parametrize("compare", ["sums", "means"])
def test_each_digit_is_that_of_the_stronger_half_whatever_the_threshold(compare):
    machine = halves(response__compare=compare, response__threshold=5, memory__start_spread=2)
    light = random_light(60)
    ties = 0
    for slide, number in zip(light, machine.response.decide(inference.sums(machine, light))):
        look = machine.look(slide)
        strengths = []
        for bank in range(4):
            units = [unit for unit in range(20 * bank, 20 * bank + 20) if look.a_units[unit]]
            total = int(machine.memory.positions[bank, units].sum())
            strengths.append(Fraction(total, max(1, len(units))) if compare == "means" else total)
        high, low = strengths[1] > strengths[0], strengths[3] > strengths[2]
        ties += strengths[0] == strengths[1]
        assert look.response == "abcd"[2 * high + low] == "abcd"[number]
        assert look.lamps.tolist() == [not high, high, not low, low]
    assert ties


@pytest.mark.parametrize("mode", ["corrective", "forced", "spontaneous"])
@pytest.mark.parametrize("system", ["alpha", "beta", "gamma"])
def test_one_lamp_learns_by_reward_as_two_rival_sets_do(mode, system):
    keys = {"reinforcement__mode": mode, "reinforcement__system": system, "reinforcement__rule": "reward"}
    paired, rivals = (halves("ab", response__layout=layout, **keys) for layout in ("halves", "rival-sets"))
    for machine in (paired, rivals):
        drill(machine)
    assert paired.memory.positions.any()
    assert_same_state(paired, rivals)


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("mode", ["forced", "spontaneous"])
def test_a_half_that_loses_and_is_not_forced_does_not_learn(rule, mode):
    machine = by_hand([3, 5], reinforcement__rule=rule, reinforcement__mode=mode)
    machine.trial(random_light(1)[0], 1)
    assert wipers_of(machine) == [3, 6]


@pytest.mark.parametrize(("rule", "after"), [("independent", [1, 4]), ("rival", [1, 4]), ("reward", [1, 5])])
def test_on_an_error_the_right_half_is_forced_and_only_reward_spares_the_wrong_one(rule, after):
    machine = by_hand([0, 5], reinforcement__rule=rule)
    machine.trial(random_light(1)[0], 0)
    assert wipers_of(machine) == after


def test_a_lead_within_the_margin_cuts_nothing_off():
    machine = by_hand([3, 5], reinforcement__rule="rival", reinforcement__margin=4)
    machine.trial(random_light(1)[0], 1)
    assert wipers_of(machine) == [2, 6]


@pytest.mark.parametrize("forced", [Forced(0, True), Forced(1, False)])
def test_forcing_by_hand_rewards_the_half_that_is_made_to_win_until_it_does(forced):
    machine = by_hand([2, 5], reinforcement__pulse_limit=20)
    machine.trial(random_light(1)[0], forced)
    assert wipers_of(machine) == [6, 5]


def test_forcing_moves_the_cut_off_to_the_other_half():
    machine = by_hand([0, 5], reinforcement__rule="reward")
    trial = machine.trial(random_light(1)[0], 0)
    assert machine.response.cut_off(trial.lamps).tolist() == [True, False, False]
    assert machine.response.cut_off(trial.lamps, trial.directions).tolist() == [False, True, False]
    assert not hardware().response.cut_off(np.array([False])).any()


def test_own_words_and_source_sets():
    words = {"a": "10", "b": "01", "c": "11"}
    machine = halves("abc", response__words=words, response__sources=["0-9", "70-79", "10-39", "40"])
    assert machine.memory.fitted.sum(axis=1).tolist() == [10, 10, 30, 1]
    sums = np.array([[0, 1, 1, 0], [1, 0, 0, 1], [0, 1, 0, 1], [1, 0, 1, 0]])
    assert [machine.response.name(row) for row in sums] == ["a", "b", "c", None]


def test_the_lead_of_an_answer_is_the_gap_between_the_halves():
    machine = by_hand([3, 4])
    assert lead_of(machine, machine.look(random_light(1)[0])) == (1, 5.0)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"response__sources": ["0", "1", "2"]}, "two source sets for each lamp"),
        ({"response__sources": ["0", "1"], "response__units": 2}, "number of lamps is given as 2"),
        ({"response__sources": ["0", "1"]}, "no code for 'c'"),
        ({"association__units": 3}, "too small"),
    ],
)
def test_halves_that_cannot_be_built_are_refused(changes, message):
    with pytest.raises(Mark1Error, match=message):
        halves(**changes)


@pytest.mark.parametrize("rule", ["independent", "rival"])
def test_it_learns_letters_and_keeps_them_through_a_new_class(rule):
    keys = {"response.layout": "halves", "reinforcement.rule": rule, "response.units": 2, "data.count": 30}
    machine = Machine("letters", settings=keys)
    machine.train()
    assert runs.evaluate(machine.trainer, part="train").accuracy == 1
    before = machine.memory.positions.copy()
    machine.trainer.add_class("new")
    assert np.array_equal(machine.memory.positions, before)
    with pytest.raises(Mark1Error, match="threshold"):
        damaged(machine.trainer, {"response.threshold": 3})
