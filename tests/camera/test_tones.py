"""The keys for photographs: camera.tones, camera.sharpen and retina.dither."""

from fractions import Fraction
from math import floor

import numpy as np
import pytest

from mark1 import Machine
from mark1.camera.framing import photograph
from mark1.config.settings import CameraSettings
from mark1.hardware.retina import Retina
from mark1.speed.budget import Budget
from mark1.training import runs

GREY = {"camera.tones": "grey", "camera.sharpen": 1, "retina.threshold": 0.4, "retina.dither": 0.9}


def through(picture, **camera):
    return photograph(picture[None], CameraSettings(**{"polarity": "light"} | camera))[0].reshape(20, 20).astype(int)


def noise(seed, side=20):
    return np.random.default_rng(seed).integers(0, 256, (side, side), np.uint8)


def above_the_mean(light):
    """One cell at a time, in exact fractions."""
    near = [[min(19, max(0, place + step)) for step in range(-2, 3)] for place in range(20)]
    sums = [[int(light[np.ix_(near[y], near[x])].sum()) for x in range(20)] for y in range(20)]
    return light - np.vectorize(Fraction)(np.array(sums, object), 25)


@pytest.mark.parametrize("level, lit", [(0, 0), (30, 1), (100, 2), (160, 3), (255, 4)])
def test_a_lighter_grey_lights_more_cells_of_each_square(level, lit):
    retina = Retina(threshold=0.4, dither=0.9)  # thresholds of 0.04, 0.28, 0.52 and 0.76
    light = np.full((1, 400), level, np.uint8)
    for s_units in (retina.glance(light), retina.expose(light, 0)):
        assert (s_units.reshape(10, 2, 10, 2).sum(axis=(1, 3)) == lit).all()


@pytest.mark.parametrize("side", [20, 200, 1000])
def test_grey_keeps_every_shade_at_any_size_and_exposure(side):
    ramp = np.tile(np.repeat(60 + 5 * np.arange(20), side // 20), (side, 1)).astype(np.uint8)
    expected = np.tile(np.linspace(0, 255, 20), (20, 1))
    assert np.abs(through(ramp, tones="grey") - expected).max() < 4
    assert np.abs(through(ramp, tones="grey", polarity="dark") - expected[:, ::-1]).max() < 4
    assert (through(ramp + 90, tones="grey", background="paper", pen=2) == through(ramp, tones="grey")).all()


def test_grey_finds_which_way_round_a_thing_is():
    thing = np.pad(noise(0, 12) // 2 + 100, 4)
    assert (through(255 - thing, tones="grey", polarity="auto") == through(thing, tones="grey")).all()
    assert (through(thing, tones="grey", polarity="auto") == through(thing, tones="grey")).all()


@pytest.mark.parametrize("seed", range(3))
def test_sharpening_and_contrast_follow_their_formulas(seed):
    picture = noise(seed, 33)
    light = through(picture, tones="grey")
    above = above_the_mean(light)
    sharpened = np.vectorize(floor)(light + Fraction(3, 2) * above).clip(0, 255)
    assert (through(picture, tones="grey", sharpen=1.5) == sharpened).all()
    contrast = np.vectorize(floor)(128 + 40 * above / (np.abs(above).sum() / 400)).clip(0, 255)
    assert (through(picture, tones="contrast") == contrast).all()


@pytest.mark.parametrize("tones", ["grey", "contrast"])
@pytest.mark.parametrize("shape", [(1, 1), (30, 30), (3, 900)])
def test_a_blank_picture_leaves_the_retina_dark(tones, shape):
    assert not through(np.full(shape, 200, np.uint8), tones=tones, frame=True, centre=True, deskew=True).any()


def test_the_keys_work_with_jitter_on_both_paths_and_in_a_saved_file():
    settings = GREY | {"data.limit": 5, "training.epochs": 2, "training.jitter_shift": 1.5}
    readable, fast, plain = (Machine("digits", settings=settings | more) for more in ({}, {}, {"retina.dither": 0}))
    readable.train(on_trial=lambda _: None)
    fast.trainer.budget = Budget(repeats=10**9)
    runs.train(fast.trainer)
    plain.train()
    assert (readable.memory.positions == fast.memory.positions).all()
    assert (readable.memory.positions != plain.memory.positions).any()

    fast.save("grey.mark1")
    assert (Machine.load("grey.mark1").look(noise(1, 28)).sums == readable.look(noise(1, 28)).sums).all()


def test_assigning_the_dither_changes_the_settings():
    machine = Machine("tiny")
    machine.retina.dither = 0.5
    assert machine.settings.retina.dither == 0.5


def test_absolute_tones_tell_a_light_grey_from_a_dark_one():
    pictures = np.zeros((2, 20, 20), np.uint8)
    pictures[:, 5:15, 5:15] = np.array([60, 200])[:, None, None]
    for polarity, shown in (("light", pictures), ("dark", 255 - pictures)):
        light = photograph(shown, CameraSettings(tones="absolute", polarity=polarity))
        assert np.abs(light.astype(int) - pictures.reshape(2, 400)).max() <= 1
