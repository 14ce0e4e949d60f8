"""The compiled twin equals the readable hardware, bit for bit."""

import subprocess
import sys
from functools import cache
from unittest import mock

import numpy as np
import pytest
from helpers import assert_same_state, hardware, random_light
from hypothesis import HealthCheck, given, reject, settings
from hypothesis import strategies as st

from mark1 import Machine, Mark1Error
from mark1.answering.wire_tables import can_fire
from mark1.camera import jitter
from mark1.config.build import build
from mark1.config.experiment import changed, flatten
from mark1.config.settings import Settings, TrainingSettings
from mark1.data.slides import DataSet, Slides
from mark1.hardware.chance import Chance
from mark1.hardware.motors import Motors
from mark1.speed.budget import Budget
from mark1.training import runs
from mark1.training.compiled import abilities
from mark1.training.compiled.batch import Batch
from mark1.training.compiled.jitter_kernel import distort
from mark1.training.trainer import Trainer

pick = st.sampled_from
# Values that reach the twin's corners, or keep a run small. All other keys get theirs from the schema.
CORNERS = {
    "reinforcement.pulse_limit": [1, 4],
    "reinforcement.margin": [0, 7],
    "response.threshold": [0, -2, 3],
    "memory.travel": [2, 9, 2**15 - 1, 2**15, 10**9],
    "memory.start_spread": [0, 5, 10**9],
    "association.units": [5, 64, 131],
    "association.threshold": [1, 2, 0, -99, 99],
    "plugboard.excitatory": [3, 10],
    "plugboard.inhibitory": [0, 10],
    "plugboard.fan_out": [0, 1000],
    "response.units": [0, 0, 5, 8],
    "response.sources": [[], [], ["0 2", "1", "3-4"]],
    "response.words": [{}, {}, {"0": "011", "1": "100", "2": "111"}],
    "rewiring.passes": [0, 0, 1],
    "rewiring.slides": [20, 1000],
    "training.epochs": [2],
    "training.patience": [0, 1],
}


@cache
def schema_of(section):
    return (type(getattr(Settings(), section)) if section else Settings).model_json_schema()


def values_from_the_schema():
    """For each key that acts on a trial: every choice; or the default, then two values within its limits."""
    values = {}
    for key, default in flatten(Settings().model_dump()).items():
        section, _, name = key.rpartition(".")
        field = schema_of(section)["properties"][name]
        least, most = field.get("minimum"), field.get("maximum")
        choices = field.get("enum") or field.get("items", {}).get("enum")
        if key.startswith(("data.", "camera.")) or key == "plugboard.file":
            continue
        if key in CORNERS or choices:
            values[key] = CORNERS.get(key, choices)
        elif least is None:
            values[key] = [default, True, False]
        else:
            values[key] = [default, *(type(default)(least + (most - least) * share) for share in (0.003, 0.3))]
    return values


VALUES = values_from_the_schema()
FAULTS = [key for key, values in VALUES.items() if isinstance(values[0], float)]


@st.composite
def declared_settings(draw):
    """Only a few faults at a time, so that the twin's short cut for ideal motors is tried too."""
    faults = draw(st.sets(pick(FAULTS), max_size=4))
    changes = {}
    for key, values in VALUES.items():
        if key in faults or key not in FAULTS:
            changes[key] = draw(pick([value for value in values if abilities.declares(key, value)]))
    try:
        return changed(Settings(), changes)
    except Mark1Error:  # two choices that do not go together
        reject()


@pytest.mark.parametrize("machines", [30, pytest.param(400, marks=pytest.mark.slow)])
def test_both_paths_give_identical_wipers_counts_and_machine_time(machines):
    drawn = given(declared_settings(), pick([2, 3, 5, 19]), st.integers(0, 999))
    settings(max_examples=machines, suppress_health_check=list(HealthCheck))(drawn(compare_both_paths))()


def compare_both_paths(chosen, classes, seed):
    slides = Slides(random_light(30, seed), np.arange(30) % classes, [""] * 30)
    data = DataSet("", [str(number) for number in range(classes)], slides, slides)
    try:
        readable, fast = (Trainer(chosen, build(chosen, data.classes), data) for _ in range(2))
    except Mark1Error:  # too few R-units or A-units for these classes
        reject()
    runs.train(readable, on_trial=lambda _: None)

    fast.routine.show(3)  # the twin takes over in mid-pass
    with mock.patch.multiple("mark1.training.compiled.batch", KEPT_FIRINGS=seed % 2 * 10**9, TRIALS_AT_ONCE=20):
        batch = Batch(fast.routine)
        batch.twin.block, batch.twin.list_block = 8, 4
        batch.show(lambda done: done < 16)  # and is interrupted
    while not fast.routine.stop_reason:
        batch.show()
    fast.routine.finish()
    assert_same_state(fast.hardware, readable.hardware)
    assert fast.bookmark.history == readable.bookmark.history and fast.hardware.seconds == readable.hardware.seconds


@given(pick([0, 0.7, 10]), pick([0, 8, 45]), pick([0, 0.07, 0.5]), pick([0, 1.2, 5]), st.integers(0, 999))
def test_compiled_jitter_gives_the_same_light(shift, rotation, size, bend, seed):
    training = TrainingSettings(jitter_shift=shift, jitter_rotation=rotation, jitter_size=size, jitter_bend=bend)
    light = np.random.default_rng(seed).integers(0, 256, (100, 400), np.uint8)
    by = jitter.distortions(training, Chance(seed, "jitter"), np.arange(100))
    assert np.array_equal(distort(light, by), jitter.distort(light, by))


def test_every_choice_in_the_schema_is_either_compared_above_or_left_to_the_readable_path():
    left = {key for key, values in VALUES.items() for value in values if not abilities.declares(key, value)}
    own_parts = {"reinforcement.own_rule", "reinforcement.own_system", "memory.own_motor", "memory.own_potentiometer"}
    assert left == {"memory.stall", "circuit.enabled", "reinforcement.rule", "response.layout", *own_parts}
    for key, only in (("reinforcement.rule", "delta"), ("response.layout", "meter")):
        assert [value for value in VALUES[key] if not abilities.declares(key, value)] == [only]


def test_what_the_twin_does_not_declare_is_left_to_the_readable_path():
    assert abilities.can_learn(Settings(), hardware())
    assert not abilities.can_learn(changed(Settings(), {"memory.stall": 0.1}), hardware(memory__stall=0.1))
    assert not can_fire(hardware(plugboard__excitatory=100, plugboard__inhibitory=28))

    third_rule, own_motors, stray_wiper = hardware(), hardware(), hardware()
    third_rule.reinforcement.rule = "third"
    own_motors.motors = type("Sticky", (Motors,), {})(own_motors.memory.fitted.shape)
    stray_wiper.memory.positions[0, 0] = 40_000
    assert not any(abilities.can_learn(Settings(), machine) for machine in (third_rule, own_motors, stray_wiper))


def test_an_edit_between_passes_reaches_both_paths():
    def trained(repeats):
        machine = Machine("letters", settings={"training.epochs": 4})
        machine.trainer.budget = Budget(repeats)
        machine.train(on_epoch=lambda epoch: machine.association.pulled[: 50 * epoch.epoch].fill(True))
        return machine.trainer.hardware

    assert_same_state(trained(repeats=10**6), trained(repeats=0))


@pytest.mark.slow
def test_a_large_run_works_without_numba():
    script = """
import sys; sys.modules["numba"] = None
import mark1, mark1.speed.budget
machine = mark1.Machine("letters")
machine.trainer.budget = mark1.speed.budget.Budget(repeats=10**6)
print(machine.train()["train_accuracy"])"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["1.0"]


@pytest.mark.slow
def test_only_a_large_run_starts_the_compiler():
    script = """
import sys, mark1
for epochs in (2, 40):
    mark1.Machine("digits", settings={"training.epochs": epochs}).train()
    print("numba" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["False", "True"]
