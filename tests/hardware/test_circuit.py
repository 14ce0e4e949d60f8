"""The circuit against Kirchhoff's laws, and every way of asking a machine against the circuit."""

import hashlib

import numpy as np
import pytest

from mark1.answering import inference
from mark1.config.build import build
from mark1.config.experiment import load_settings
from mark1.errors import Mark1Error
from mark1.hardware.probe import probe
from mark1.hardware.state import capture, restore
from mark1.machine import Machine
from mark1.training.compiled.abilities import can_learn

LAYOUTS = ["source-sets", "rival-sets", "full", "halves"]
POOR = {"circuit.potentiometer": 300_000, "circuit.tolerance": 0.5, "circuit.off_centre": 2, "circuit.offset": 0.3}
SMALL = {"association.units": 64, "data.count": 5, "training.epochs": 3}
LIGHT = np.random.default_rng(0).integers(0, 160, (12, 400)).astype(np.uint8)


def seeded(changes):
    return build(load_settings("circuit", SMALL | POOR | {"memory.start_spread": 15} | changes), ["a", "b", "c"])


def by_nodal_analysis(machine, closed, bank):
    """One equation for each wiper, and one for the bus: the currents into a node add up to nothing."""
    circuit = machine.circuit
    share = (machine.memory.positions[bank, closed] / machine.memory.travel + 1) / 2
    to_high, to_low = 1 / (circuit.potentiometer * (1 - share)), 1 / (circuit.potentiometer * share)
    to_bus = 1 / circuit.resistors[bank, closed]
    matrix = np.diag([*(to_high + to_low + to_bus), to_bus.sum() + 1 / circuit.load])
    if circuit.means:
        matrix[-1, :-1] = matrix[:-1, -1] = -to_bus
    *wipers, bus = np.linalg.solve(matrix, [*(to_high * (2 + 11) + to_low * (2 - 11)), 0])
    return bus if circuit.means else circuit.feedback * (to_bus @ wipers)


@pytest.mark.parametrize("bus", ["sum", "mean"])
def test_a_bus_obeys_kirchhoff(bus):
    machine = seeded({"circuit.bus": bus, "circuit.load": 150_000, "response.bias": True})
    trial = machine.look(LIGHT[0])
    closed = machine.memory.fitted & np.append(trial.a_units, True)
    assert trial.volts == pytest.approx([by_nodal_analysis(machine, closed[bank], bank) for bank in (0, 1)], abs=1e-6)


@pytest.mark.parametrize("bus, compare", [("sum", "sums"), ("auto", "means")])
def test_good_parts_give_the_ideal_sums_and_volts(bus, compare):
    good = dict.fromkeys(POOR, 0) | {"circuit.potentiometer": 10, "circuit.load": 1e9}
    changes = good | {"circuit.bus": bus, "response.compare": compare, "response.layout": "rival-sets"}
    real, ideal = (seeded(changes | {"circuit.enabled": on}).look(LIGHT[0]) for on in (True, False))
    assert ideal.sums.any()
    assert real.sums == pytest.approx(ideal.sums, abs=0.01)
    assert real.volts == pytest.approx(ideal.volts, abs=1e-3)


def test_a_heavily_loaded_bus_gives_nearly_the_sum():
    meter = dict.fromkeys(POOR, 0) | {"circuit.potentiometer": 10, "circuit.bus": "mean", "circuit.load": 10}
    real, ideal = (seeded(meter | {"circuit.enabled": on}) for on in (True, False))
    assert not real.response.means
    assert real.look(LIGHT[0]).sums == pytest.approx(ideal.look(LIGHT[0]).sums, rel=0.01)


def test_the_seed_deals_out_parts_within_their_tolerance():
    one, same, other = (seeded({"seed": seed, "response.layout": "full"}).circuit for seed in (1, 1, 2))
    assert 50_000 <= one.resistors.min() < 55_000 and 145_000 < one.resistors.max() <= 150_000
    assert 0 < np.abs(one.offsets).max() <= 0.3
    assert np.array_equal(one.resistors, same.resistors) and not np.array_equal(one.resistors, other.resistors)


def test_an_offset_moves_the_verdict_and_not_the_bus():
    machine, plain = (seeded({"circuit.offset": offset, "circuit.off_centre": 0}) for offset in (50, 0))
    for light in LIGHT:
        assert np.array_equal(machine.look(light).volts, plain.look(light).volts)
        assert np.array_equal(machine.look(light).lamps, machine.circuit.offsets > 0)


def test_the_lamp_decides_which_cells_are_on():
    """The threshold of 0.38 is the signal of 0.38 ** (1 / 0.7) × 1000 = 251 lux."""
    levels = np.arange(400).clip(max=255).astype(np.uint8)
    for lux in (0, 300, 1000, 5000):
        assert np.array_equal(seeded({"circuit.lux": lux}).look(levels).s_units, levels / 255 * lux > 251.01)


@pytest.mark.parametrize("bus", ["sum", "mean"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_many_slides_get_exactly_the_sums_of_one(layout, bus):
    machine = seeded({"response.layout": layout, "circuit.bus": bus, "response.bias": True})
    machine.memory.fitted[0, :8] = False
    other_wipers = -machine.memory.positions
    assert np.array_equal(inference.sums(machine, LIGHT), [machine.look(light).sums for light in LIGHT])
    elsewhere = inference.sums(machine, LIGHT, other_wipers)
    machine.memory.park(other_wipers)
    assert np.array_equal(elsewhere, [machine.look(light).sums for light in LIGHT])
    assert inference.sums(machine, LIGHT[:0]).shape == (0, machine.response.units)


def test_the_worth_of_the_closed_potentiometers_adds_up_to_the_sum():
    machine = seeded({"circuit.offset": 0})
    trial = machine.look(LIGHT[0])
    assert inference.worth(machine) @ np.append(trial.a_units, True) == pytest.approx(trial.sums, abs=1e-4)


def test_whatever_moves_a_wiper_moves_the_bus():
    machine = seeded({})
    at_first = capture(machine)

    def check():
        fresh = seeded({"memory.travel": machine.memory.travel})
        restore(fresh, capture(machine))
        assert np.array_equal(machine.look(LIGHT[0]).volts, fresh.look(LIGHT[0]).volts)

    check()
    assert machine.trial(LIGHT[0], 0).pulses
    check()
    machine.memory.positions[1] //= 2
    check()
    machine.memory.travel = 40
    check()
    machine.memory.park(machine.memory.average())
    check()
    restore(machine, at_first)
    check()


def test_the_probe_reads_a_trial_as_it_was_before_the_turn():
    machine = seeded({"retina.noise": 0.3, "retina.lag": 0.5})
    for light in LIGHT[:3]:
        trial = machine.trial(light, 0)
    assert trial.moved
    for unit in range(32):
        read = probe(machine, trial, unit, 0)
        assert read.bus_volts == trial.volts[0]
        assert all(cord.on == (cord.cell_volts > cord.reference_volts) for cord in read.cords)


def test_learning_through_poor_supplies_makes_up_for_them():
    off_centre = {"circuit.off_centre": 3, "data.count": 16}
    through = Machine("circuit", settings=off_centre)
    assert not can_learn(through.settings, through.trainer.hardware)
    assert through.train()["train_accuracy"] == 1
    with pytest.warns(UserWarning, match="no effect on ideal sums"):
        ideal = Machine("circuit", settings=off_centre | {"circuit.enabled": False})
    assert ideal.train()["train_accuracy"] == 1
    ideal.adjust({"circuit.enabled": True})
    assert ideal.evaluate(split="train").accuracy < 0.5


def test_a_saved_machine_keeps_its_circuit_and_a_new_class_leaves_the_old_parts(tmp_path):
    machine = Machine("circuit", settings=SMALL | POOR | {"response.layout": "full", "reinforcement.averaging": True})
    machine.train()
    machine.save(tmp_path / "poor.mark1")
    loaded = Machine.load(tmp_path / "poor.mark1")
    loaded.trainer.add_class("new")
    assert np.array_equal(loaded.trainer.look(LIGHT[0]).volts[:4], machine.trainer.look(LIGHT[0]).volts)
    assert np.array_equal(loaded.circuit.offsets[:4], machine.circuit.offsets)


def test_an_edit_that_would_have_no_effect_is_refused():
    circuit = seeded({}).circuit
    with pytest.raises(AttributeError, match="use adjust"):
        circuit.tolerance = 0.1
    with pytest.raises(ValueError, match="read-only"):
        circuit.resistors[0, 0] = 5


@pytest.mark.parametrize(
    "changes, complaint",
    [
        ({"circuit.bus": "sum", "response.layout": "rival-sets", "response.compare": "means"}, "Set circuit.bus"),
        ({"circuit.bus": "mean", "rewiring.passes": 1}, "rewiring does not go with circuit.bus"),
        ({"circuit.resistor": "100k"}, "should be a number"),
        ({"circuit.tolerance": 5}, "less than or equal to 0.9"),
    ],
)
def test_settings_that_cannot_be_built_are_refused(changes, complaint):
    with pytest.raises(Mark1Error, match=complaint):
        load_settings("circuit", changes)


@pytest.mark.parametrize("bus, digest", [("sum", "4fc0d86f654b4d35"), ("mean", "e1a1085523daa4d5")])
def test_every_platform_gets_the_same_bits(bus, digest):
    machine = seeded({"circuit.bus": bus, "circuit.lux": 830, "retina.spread": 0.2, "retina.noise": 0.05})
    seen = hashlib.sha256(machine.retina.settled(np.resize(np.arange(256, dtype=np.uint8), (1, 400))).tobytes())
    for number in range(60):
        trial = machine.trial((np.arange(400) * (number % 7 + 3) % 151).astype(np.uint8), number % 3)
        seen.update(trial.volts.tobytes() + trial.sums.tobytes())
    assert seen.hexdigest()[:16] == digest
