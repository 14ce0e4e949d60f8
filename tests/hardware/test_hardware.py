"""The parts, against textbook rules, formulas and their own limits."""

import ast

import numpy as np
import pytest
from helpers import ROOT, assert_same_state, drill, hardware, random_light
from hypothesis import given
from hypothesis import strategies as st

from mark1.hardware import wiring
from mark1.hardware.chance import Chance
from mark1.hardware.motors import STEP, Motors
from mark1.hardware.retina import Retina

seeds = st.integers(0, 2**32)


def naive_activity(machine, light):
    net = [0] * machine.association.units
    for s_unit, a_unit, sign in machine.plugboard:
        net[a_unit] += sign * int(light[s_unit] > 127)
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


def test_photocell_imperfections():
    grey = np.full((200, 400), 51, np.uint8)  # 0.2, just under the threshold of 0.25
    assert not Retina().expose(grey, 0).any()
    assert Retina(exponent=0.8).expose(grey, 0).all()  # 0.2^0.8 = 0.276
    assert Retina(noise=0.05).expose(grey, 0).mean() == pytest.approx(0.16, abs=0.015)  # one deviation
    spread = Retina(spread=0.25).expose(grey, 0)
    assert spread.mean() == pytest.approx(0.16, abs=0.05) and (spread == spread[0]).all()
    assert Retina(stuck=0.1).expose(grey, 0)[0].sum() == 40
    assert Retina(dead=0.1).expose(grey * 5, 0)[0].sum() == 360
    flash = np.array([[255] * 400, [0] * 400, [0] * 400], np.uint8)
    assert Retina(lag=0.6).expose(flash, 0)[:, 0].tolist() == [True, False, False]  # 0.4, 0.24
    assert Retina(lag=0.5, threshold=0.2).expose(flash, 0)[:, 0].tolist() == [True, True, False]  # 0.5, 0.25, 0.125


def test_motor_imperfections():
    def steps(drives, **faults):
        motors = Motors((1, 4000), **faults)
        return np.array([motors.run(0, np.full(4000, int(d * STEP)), t, 0) for t, d in enumerate(drives)])

    assert steps([0.25] * 8)[:, 0].tolist() == [0, 0, 0, 1, 0, 0, 0, 1]
    assert steps([1, 1, 1, -1, -1, -1, 5], backlash=2)[:, 0].tolist() == [0, 0, 1, 0, 0, -1, 3]
    assert steps([100], speed_spread=0.2).std() == pytest.approx(20, abs=1)
    stalled = steps([1] * 10, stall=0.3)
    assert stalled.mean() == pytest.approx(0.7, abs=0.01) and stalled.any(axis=0).all()
    assert (~steps([1] * 10, jammed=0.3).any(axis=0)).sum() == 1200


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


def test_wiring_schemes():
    local = wiring.at_random(300, 3, 2, window=5)
    for unit in range(300):
        rows, columns = np.divmod(local.s_unit[local.wires_to(unit)], 20)
        assert np.ptp(rows) < 5 and np.ptp(columns) < 5 and local.sign[local.wires_to(unit)].sum() == 1
    poisson = wiring.at_random(20_000, 4, 0, poisson=True)
    counts = np.bincount(poisson.a_unit)
    assert (counts.mean(), counts.var()) == pytest.approx((4, 4), abs=0.15)
    assert np.bincount(wiring.at_random(512, 15, 15).s_unit).max() > 40
    assert np.bincount(wiring.at_random(512, 15, 15, fan_out=40).s_unit).max() == 40
    with pytest.raises(ValueError, match="do not fit"):
        wiring.at_random(512, 20, 20, fan_out=40)


def test_wires_can_be_edited_and_a_refused_edit_changes_nothing():
    board = wiring.direct()
    board.move(0, 7)
    board.reverse(1)
    board.cut(2)
    board.plug(9, 2, -1)
    assert [board[0], board[1], board[2], board[-1]] == [(7, 0, 1), (1, 1, -1), (3, 3, 1), (9, 2, -1)]
    with pytest.raises(ValueError, match="0 to 399"):
        board.move(0, 400)
    assert board[0] == (7, 0, 1)


def test_draws_are_uniform_and_independent_between_trials_and_sources():
    draws = Chance(3, "a").uniform(300, np.arange(300))
    assert np.array_equal(draws[17], Chance(3, "a").uniform(300, 17))
    assert np.abs(np.histogram(draws, 10)[0] - 9000).max() < 400
    for other in (np.roll(draws, 1, 0), np.roll(draws, 1, 1), Chance(3, "b").uniform(300, np.arange(300))):
        assert abs(np.corrcoef(draws.ravel(), other.ravel())[0, 1]) < 0.015


def test_no_array_is_left_to_the_default_integer():
    """That has 32 bits in a browser, where a pulse would overflow."""
    place_of_the_type = {"arange": 3, "zeros": 1, "ones": 1, "empty": 1, "full": 2, "array": 1}
    for path in (ROOT / "mark1" / "hardware").glob("*.py"):
        for call in (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)):
            name = ast.unparse(call.func).removeprefix("np.")
            if name in place_of_the_type:
                types = call.args[place_of_the_type[name] :] + [k.value for k in call.keywords if k.arg == "dtype"]
                assert types and ast.unparse(types[0]) != "int", f"{path.name}, line {call.lineno}"
