"""The compiled twin equals the readable hardware, bit for bit."""

import subprocess
import sys

import numpy as np
from helpers import assert_same_state, hardware, random_light
from hypothesis import given, settings
from hypothesis import strategies as st

from mark1.config.build import build
from mark1.config.experiment import changed
from mark1.config.settings import Settings
from mark1.stimuli.slides import DataSet, Slides
from mark1.training import compiled, runs
from mark1.training.compiled.batch import Batch
from mark1.training.compiled.twin import Twin
from mark1.training.trainer import Trainer

pick = st.sampled_from
CHOICES = {
    "reinforcement.mode": ["corrective", "corrective", "forced", "spontaneous"],
    "reinforcement.system": ["alpha", "alpha", "beta", "gamma"],
    "reinforcement.pulse": [1, 3, 1000],
    "reinforcement.pulse_limit": [1, 4],
    "reinforcement.margin": [0, 7],
    "reinforcement.averaging": [False, True],
    "response.threshold": [0, -2, 3],
    "response.bias": [False, True],
    "memory.travel": [2, 9, 2**15 - 1, 2**15, 10**9],
    "memory.start_spread": [0, 5, 10**9],
    "association.units": [5, 64, 131],
    "association.threshold": [1, 2, 0, -99, 99],
    "plugboard.scheme": ["random", "local", "poisson", "direct"],
    "training.order": ["random", "cyclic"],
    "training.patience": [0, 1],
}
FAULTS = {
    "retina.noise": 0.2,
    "retina.lag": 0.3,
    "retina.dead": 0.1,
    "retina.stuck": 0.1,
    "retina.spread": 0.5,
    "association.pulled": 0.3,
    "memory.speed_spread": 0.4,
    "memory.backlash": 2,
    "memory.jammed": 0.3,
    "reinforcement.decay": 0.03,
    "training.trainer_error": 0.2,
    "training.jitter_shift": 1,
    "training.jitter_bend": 1,
}
LAYOUTS = [("source-sets", "independent"), ("full", "independent"), ("full", "rival")]


@settings(max_examples=300)
@given(
    st.fixed_dictionaries({key: pick(values) for key, values in CHOICES.items()}),
    st.sets(pick(list(FAULTS)), max_size=4),
    pick(LAYOUTS),
    pick([2, 3, 5, 19]),
    st.integers(0, 999),
)
def test_both_paths_give_identical_wipers_counts_and_machine_time(choices, faults, layout, classes, seed):
    changes = choices | {key: FAULTS[key] for key in faults} | {"seed": seed, "training.epochs": 2}
    chosen = changed(Settings(), changes | {"response.layout": layout[0], "reinforcement.rule": layout[1]})
    slides = Slides(random_light(30, seed), np.arange(30) % classes, [""] * 30)
    data = DataSet("", [str(number) for number in range(classes)], slides, slides)
    readable, fast = (Trainer(chosen, build(chosen, data.classes), data) for _ in range(2))
    runs.train(readable, on_trial=lambda _: None)

    fast.routine.show(3)  # the twin takes over in mid-pass
    batch = Batch(fast.routine)
    batch.twin.block, batch.twin.list_block = 8, 4
    batch.show(lambda done: done < 16)  # and is interrupted
    while not fast.routine.stop_reason:
        batch.show()
    fast.routine.finish()
    assert_same_state(fast.hardware, readable.hardware)
    assert fast.mark.history == readable.mark.history and fast.hardware.seconds == readable.hardware.seconds


@given(st.integers(1, 200), st.integers(1, 300), pick([1, 5000, 2**15 - 1, 10**9]))
def test_compiled_sums_equal_looking(slides, units, spread):
    machine = hardware(
        "abcdefghijklmnopq",
        response__layout="full",
        association__units=units,
        association__pulled=0.1,
        memory__travel=10**9,
        memory__start_spread=spread,
        response__bias=True,
        retina__noise=0.1,
    )
    light = random_light(slides)
    twin = Twin(machine)
    twin.block, twin.list_block = 64, 7
    assert np.array_equal(twin.sums(light, machine.memory.positions), [machine.look(x).sums for x in light])


def test_what_the_twin_does_not_cover_is_left_to_the_readable_path():
    assert compiled.can_learn(Settings(), hardware())
    assert not compiled.can_fire(hardware(plugboard__excitatory=100, plugboard__inhibitory=28))


def test_only_a_large_run_starts_the_compiler():
    script = """
import sys, mark1
for epochs in (2, 40):
    mark1.Machine("digits", settings={"training.epochs": epochs}).train()
    print("numba" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["False", "True"]
