import numpy as np

from mark1.camera.jitter import jitter
from mark1.config.settings import TrainingSettings
from mark1.hardware.chance import Chance


def test_jitter_shifts_within_its_limit_and_does_not_depend_on_the_batch():
    light = np.tile(np.pad(np.full((4, 4), 255, np.uint8), 8).ravel(), (50, 1))
    moved = jitter(light, TrainingSettings(jitter_shift=3), Chance(0, "j"), np.arange(50)).reshape(50, 20, 20)
    centres = (moved.sum(axis=1) * np.arange(20)).sum(axis=1) / moved.sum(axis=(1, 2)) - 9.5
    assert 2 < np.abs(centres).max() <= 3.01
    training = TrainingSettings(jitter_shift=1, jitter_rotation=9, jitter_size=0.2, jitter_bend=1)
    together = jitter(light, training, Chance(0, "j"), np.arange(50))
    assert all(
        np.array_equal(jitter(light[:1], training, Chance(0, "j"), np.array([i]))[0], together[i]) for i in range(50)
    )


def test_jitter_turns_a_cross_without_shearing_it():
    cross = np.zeros((20, 20), np.uint8)
    cross[9:11, 3:17] = 255
    cross[3:17, 9:11] = 255
    light = np.tile(cross.ravel(), (20, 1))
    turned = jitter(light, TrainingSettings(jitter_rotation=20), Chance(0, "turn"), np.arange(20)).astype(int)
    assert np.abs(turned - light).max() > 100
    turned = turned.reshape(20, 20, 20)
    assert np.abs(turned - np.rot90(turned, axes=(1, 2))).max() <= 1  # it still looks the same from four sides
