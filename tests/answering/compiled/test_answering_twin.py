"""The compiled sums equal the readable hardware's."""

import numpy as np
from helpers import hardware, random_light
from hypothesis import given
from hypothesis import strategies as st

from mark1.answering import inference
from mark1.answering.compiled.answering_twin import AnsweringTwin
from mark1.speed.budget import Budget


@given(st.integers(1, 130), st.integers(1, 300), st.sampled_from([1, 5000, 2**15 - 1, 10**9]))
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
    twin = AnsweringTwin(machine)
    twin.block, twin.list_block = 64, 7
    assert np.array_equal(twin.sums(light, machine.memory.positions), [machine.look(x).sums for x in light])


def test_the_activity_of_many_slides_is_the_same_on_both_paths():
    machine = hardware(association__units=70, association__pulled=0.1, retina__spread=0.3, retina__dead=0.1)
    light = np.random.default_rng(0).integers(0, 128, (1100, 400), np.uint8)
    compiled, readable = (inference.activity(machine, light, Budget(repeats)) for repeats in (10**9, 0))
    assert readable.any() and np.array_equal(compiled, readable)
