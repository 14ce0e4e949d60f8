"""The parts, against textbook rules, formulas and their own limits."""

import ast

import numpy as np
import pytest
from helpers import ROOT, assert_same_state, drill, hardware, random_light
from hypothesis import given
from hypothesis import strategies as st

from mark1.hardware import wiring
from mark1.hardware.motors import STEP

seeds = st.integers(0, 2**32)


def naive_activity(machine, light):
    net = [0] * machine.association.units
    lit = (light > 127).tolist()
    for s_unit, a_unit, sign in machine.plugboard.table().tolist():
        net[a_unit] += sign * lit[s_unit]
    return np.array([int(value >= machine.association.threshold) for value in net])


@given(seeds, st.sampled_from(["direct", "random", "local", "poisson"]), st.integers(1, 3))
def test_ideal_wipers_equal_a_textbook_perceptron_after_every_trial(seed, scheme, rate):
    machine = hardware(
        seed=seed, plugboard__scheme=scheme, association__units=30, response__bias=True, reinforcement__pulse=rate
    )
    weights = np.zeros(machine.association.units + 1, int)
    for light, target in zip(random_light(25, seed), np.random.default_rng(seed).integers(2, size=25)):
        x, y = np.append(naive_activity(machine, light), 1), 2 * target - 1
        if y * (weights @ x) <= 0:
            weights += rate * y * x
        machine.trial(light, target)
        assert machine.memory.positions[0].tolist() == weights.tolist()


@given(seeds, st.integers(0, 9))
def test_rival_rule_and_average_equal_a_naive_multiclass_perceptron(seed, margin):
    machine = hardware(
        "abcd",
        seed=seed,
        association__units=20,
        response__layout="full",
        reinforcement__rule="rival",
        reinforcement__margin=margin,
    )
    weights, history = np.zeros((4, 20), int), []
    for light, target in zip(random_light(30, seed), np.random.default_rng(seed).integers(4, size=30)):
        x = naive_activity(machine, light)
        sums = weights @ x
        rival = max((c for c in range(4) if c != target), key=lambda c: sums[c])
        if sums[target] - sums[rival] <= margin:
            weights[target] += x
            weights[rival] -= x
        history.append(weights.copy())
        assert machine.trial(light, target).response == "abcd"[sums.argmax()]
        assert np.array_equal(machine.memory.positions[:, :-1], weights)
    assert np.abs(machine.memory.average()[:, :-1] - np.mean(history, axis=0)).max() <= 0.5


@pytest.mark.parametrize(
    ("lit", "lost", "gained", "x", "y", "theta", "pa", "pc"),
    [
        (80, 20, 20, 3, 1, 2, 0.084800, 0.571123),
        (200, 40, 40, 5, 5, 1, 0.376953, 0.644962),
        (100, 40, 40, 10, 10, 4, 0.033781, 0.200879),
    ],
)
def test_activity_matches_rosenblatts_pa_and_pc(lit, lost, gained, x, y, theta, pa, pc):
    board, cells = wiring.at_random(200_000, x, y), np.random.default_rng(0).permutation(400)
    first, second = board.carry(cells < lit) >= theta, board.carry((cells >= lost) & (cells < lit + gained)) >= theta
    assert first.mean() == pytest.approx(pa, abs=4 * (pa / len(first)) ** 0.5)
    assert second[first].mean() == pytest.approx(pc, abs=4 * (pc * (1 - pc) / first.sum()) ** 0.5)


@given(seeds, st.sampled_from(["alpha", "beta", "gamma"]), st.integers(1, 5), st.integers(1, 9))
def test_wipers_never_pass_an_end_stop(seed, system, travel, pulse):
    machine = hardware(
        "abc",
        memory__travel=travel,
        memory__speed_spread=0.3,
        memory__start_spread=99,
        reinforcement__system=system,
        reinforcement__pulse=pulse,
        reinforcement__mode="forced",
    )
    for light in random_light(15, seed):
        machine.trial(light, seed % 3)
        assert np.abs(machine.memory.positions).max() == travel
        assert not machine.memory.positions[~machine.memory.fitted].any()
    assert np.abs(machine.memory.voltages).max() == pytest.approx(11)


@given(seeds, st.sampled_from(["source-sets", "full"]))
def test_gamma_keeps_each_sets_total(seed, layout):
    machine = hardware("abcde", reinforcement__system="gamma", response__layout=layout, memory__travel=10_000)
    drill(machine, 20, seed)
    assert machine.memory.positions.any()
    assert not (machine.memory.positions.astype(int) * STEP + machine.motors.remainder).sum(axis=1).any()


def test_beta_shares_a_fixed_gain():
    machine = hardware(reinforcement__system="beta", reinforcement__beta_total=500)
    machine.trial(random_light(1)[0], 1)
    assert machine.memory.positions.sum() + machine.motors.remainder.sum() / STEP == pytest.approx(500, abs=1e-4)


@pytest.mark.parametrize(("system", "theta"), [("alpha", 99), ("beta", 99), ("gamma", 99), ("gamma", -99)])
def test_nothing_moves_with_no_unit_active_or_all_under_gamma(system, theta):
    machine = hardware(reinforcement__system=system, association__threshold=theta)
    drill(machine, 5)
    assert not machine.memory.positions.any() and not machine.motors.remainder.any() and machine.seconds == 0


def test_historic_layout_has_one_potentiometer_for_each_a_unit_and_a_binary_code():
    response = hardware("abcdefghijklmnopqrstuvwxyz").response
    assert response.fitted.sum() == 512 and response.fitted.sum(axis=0).max() == 1 and response.units == 5
    assert response.decide(np.array([[1, 1, 0, 0, 1], [-1, 0, 0, 7, 0], [1, 1, 1, 1, 1]])).tolist() == [25, 2, -1]


def test_modes():
    light = random_light(1)[0]
    forced, corrective = hardware(reinforcement__mode="forced"), hardware()
    for _ in range(5):
        forced.trial(light, 1)
        corrective.trial(light, 1)
    assert (forced.memory.positions.max(), corrective.memory.positions.max()) == (5, 1)
    assert (forced.seconds, corrective.seconds) == pytest.approx((0.5, 0.1))

    forced.reinforcement.mode, forced.reinforcement.pulse_limit = "corrective", 4
    assert forced.trial(light, 0).pulses == 4  # the limit
    assert forced.trial(light, 0).pulses == 2 and forced.look(light).response == "a"  # until it flips

    one, other = hardware(reinforcement__mode="spontaneous"), hardware(reinforcement__mode="spontaneous")
    one.trial(light, 0)
    other.trial(light, 1)
    assert one.memory.positions.any()
    assert_same_state(one, other)  # the trainer is not heard


def test_slow_decay_is_exponential_and_not_rounded_away():
    machine = hardware(reinforcement__decay=0.001, association__threshold=99, association__units=2)
    machine.memory.turn_by_hand(0, 0, 100)
    drill(machine, 700)
    assert machine.memory.positions[0, 0] == pytest.approx(100 * 0.999**700, abs=1)


def test_pulled_units_never_fire():
    assert hardware(association__threshold=-99, association__pulled=0.25).look(random_light(1)[0]).a_units.sum() == 384


def test_noise_does_not_rewire_and_looking_changes_nothing():
    faults = {"retina__noise": 0.3, "retina__lag": 0.2, "memory__stall": 0.1}
    watched, unwatched = hardware(**faults), hardware(**faults)
    assert list(watched.plugboard) == list(hardware().plugboard) != list(hardware(seed=1).plugboard)
    for light in random_light(20):
        assert np.array_equal(watched.look(light).s_units, watched.look(light).s_units)
        watched.trial(light, 1)
        unwatched.trial(light, 1)
    assert_same_state(watched, unwatched)


def test_no_array_is_left_to_the_default_integer():
    """That has 32 bits in a browser, where a pulse would overflow."""
    place_of_the_type = {"arange": 3, "zeros": 1, "ones": 1, "empty": 1, "full": 2, "array": 1}
    for path in (ROOT / "mark1" / "hardware").glob("*.py"):
        for call in (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)):
            module, _, name = ast.unparse(call.func).rpartition(".")
            if module == "np" and name in place_of_the_type:
                types = call.args[place_of_the_type[name] :] + [k.value for k in call.keywords if k.arg == "dtype"]
                assert types and ast.unparse(types[0]) != "int", f"{path.name}, line {call.lineno}"
