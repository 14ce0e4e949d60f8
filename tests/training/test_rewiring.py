"""The plugboard that learns."""

from itertools import pairwise

import numpy as np
import pytest
from helpers import assert_same_state, hardware, random_light

from mark1 import Machine, Mark1Error
from mark1.answering import inference
from mark1.config.build import wire
from mark1.config.settings import RewiringSettings
from mark1.hardware.chance import Chance
from mark1.training.rewiring import Rewiring, close_calls, safe_lead

SMALL = {
    "data.classes": ["3", "5", "8"],
    "data.limit": 30,
    "camera.background": "keep",
    "camera.pen": 0,
    "association.units": 40,
    "reinforcement.margin": 20,
    "training.epochs": 6,
    "rewiring.passes": 4,
}


def small(**changes):
    return Machine("digits", settings=SMALL | {key.replace("__", "."): value for key, value in changes.items()})


@pytest.mark.parametrize("layout", ["source-sets", "halves", "rival-sets", "full"])
@pytest.mark.parametrize("sign", [1, -1])
def test_a_cord_goes_where_trying_every_cell_finds_the_least_trouble(layout, sign):
    machine = hardware(
        "ab",
        response__layout=layout,
        association__units=12,
        association__threshold=0 if sign < 0 else 1,
        plugboard__excitatory=int(sign > 0),
        plugboard__inhibitory=int(sign < 0),
        memory__start_spread=9,
        reinforcement__margin=4,
    )
    board = machine.plugboard
    light = random_light(60)
    targets = np.arange(60) % 2
    first_sums = inference.sums(machine, light)

    def trouble(slides):
        sums = inference.sums(machine, light)
        for_b = sums[:, 0] if layout == "source-sets" else sums[:, 1] - sums[:, 0]
        shortfall = safe_lead(4) - np.where(targets, for_b, -for_b)
        return shortfall if slides is None else (np.maximum(shortfall[slides], 0) ** 2).sum()

    close = trouble(None) > 0
    draws = Chance(0, "test").uniform(24)
    unit = draws[:12].argmin()
    rewiring = Rewiring(machine, machine.memory.positions, RewiringSettings(share=0.01, reach=19), draws)
    (calls,) = close_calls(machine, machine.retina.glance(light), first_sums, targets)
    rewiring.mend(calls)

    assert np.flatnonzero(rewiring.s_unit != board.s_unit).tolist() == [unit]
    troubles = []
    for cell in range(400):
        board.move(unit, cell)
        troubles.append(trouble(close))
    assert troubles[rewiring.s_unit[unit]] == min(troubles) == (np.maximum(calls.shortfall, 0) ** 2).sum()


def test_the_useless_cord_is_the_one_that_moves():
    """Cell 0 tells the classes apart, and cell 399 is never lit."""
    machine = hardware("ab", association__units=1, plugboard__excitatory=2, plugboard__inhibitory=0)
    machine.plugboard.move(0, 0)
    machine.plugboard.move(1, 399)
    machine.memory.positions[0, 0] = 5
    machine.reinforcement.margin = 4
    light = np.zeros((3, 400), np.uint8)
    light[0, 0] = light[1, 7] = 255
    rewiring = Rewiring(machine, machine.memory.positions, RewiringSettings(reach=19), np.zeros(3))
    for calls in close_calls(machine, light > 0, inference.sums(machine, light), np.array([1, 1, 0])):
        rewiring.mend(calls)
    assert rewiring.s_unit.tolist() == [0, 7]


def test_cords_keep_to_the_plugboard_and_to_their_reach():
    machine = small(plugboard__scheme="random", plugboard__fan_out=1, rewiring__reach=2, rewiring__share=0.5)
    board = machine.plugboard
    first = wire(machine.trainer.settings)
    seen = [board.s_unit.copy()]
    machine.train(on_epoch=lambda _: seen.append(board.s_unit.copy()))
    moves = [np.flatnonzero(before != after) for before, after in pairwise(seen)]
    assert [bool(len(moved)) for moved in moves] == [False, True, True, True, True, False]
    for before, after, moved in zip(seen, seen[1:], moves):
        assert np.bincount(after).max() == 1
        assert np.abs(np.array(np.divmod(before, 20)) - np.divmod(after, 20)).max() <= 2
        assert len(set(board.a_unit[moved])) == len(moved) <= 20
    assert np.array_equal(board.a_unit, first.a_unit) and np.array_equal(board.sign, first.sign)


@pytest.mark.slow
def test_it_does_better_on_new_slides_than_the_wiring_that_it_started_from():
    settings = {"data__classes": [], "data__limit": 100, "training__epochs": 10}
    fixed, rewired = (small(**settings, rewiring__passes=passes).train()["test_accuracy"] for passes in (0, 8))
    assert rewired > fixed + 0.08


@pytest.mark.parametrize("trials", [89, 90, 91, 225])
def test_a_run_that_is_saved_and_resumed_ends_as_an_unbroken_one(tmp_path, trials):
    whole, broken = small(training__jitter_shift=1), small(training__jitter_shift=1)
    whole.train()
    for _ in range(trials):
        broken.trainer.step()
    broken.save(tmp_path / "m.mark1")
    resumed = Machine.load(tmp_path / "m.mark1")
    resumed.train()
    assert_same_state(resumed.trainer.hardware, whole.trainer.hardware)
    assert resumed.trainer.bookmark.history == whole.trainer.bookmark.history


def test_raising_the_passes_afterwards_is_the_same_as_asking_for_them_at_once():
    whole, extended = small(), small(training__epochs=2)
    whole.train()
    extended.train()
    extended.adjust({"training.epochs": 6})
    extended.train()
    assert_same_state(extended.trainer.hardware, whole.trainer.hardware)


def test_zero_forgets_the_learned_wiring_too():
    machine = small()
    machine.train()
    learned = machine.plugboard.s_unit
    machine.trainer.zero()
    assert np.array_equal(machine.plugboard.s_unit, wire(machine.trainer.settings).s_unit)
    machine.train()
    assert np.array_equal(machine.plugboard.s_unit, learned)


def test_patience_keeps_only_wipers_that_belong_to_the_last_wiring():
    machine = small(data__validation=0.3, training__patience=1, training__epochs=30, rewiring__passes=12)
    metrics = machine.train()
    since = [epoch.validation_accuracy for epoch in machine.trainer.bookmark.history[12:]]
    assert metrics["stop_reason"] == "patience" and metrics["validation_accuracy"] == max(since)


@pytest.mark.parametrize(
    "changes",
    [
        {"plugboard__scheme": "direct"},
        {"reinforcement__mode": "spontaneous"},
        {"response__layout": "rival-sets", "response__compare": "means"},
    ],
)
def test_machines_that_cannot_be_rewired_say_so(changes):
    with pytest.raises(Mark1Error, match="rewiring does not go with"):
        small(**changes)


def test_units_with_no_cords_or_unequal_counts_are_no_trouble():
    machine = small(plugboard__scheme="poisson", plugboard__excitatory=1, plugboard__inhibitory=1)
    before = machine.plugboard.s_unit.copy()
    machine.train()
    assert (machine.plugboard.s_unit != before).any()
