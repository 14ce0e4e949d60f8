"""Notices that a user's own camera step is no longer the one that a machine was trained with.

A machine keeps a *sample*: what the step made of a few test cards. So an edit that changes no light is no change,
and nor is another version of Python.
"""

from contextlib import suppress

import numpy as np

from ..config import own_parts
from ..config.settings import CameraSettings
from ..errors import Mark1Error
from ..hardware.chance import Chance
from ..hardware.retina import CELLS, SIDE

FAILED = -1.0  # stands for the light of a card that the step cannot take
ROUNDING = 1 / 255  # another computer's arithmetic may differ a little


def sample_of_step(camera: CameraSettings) -> np.ndarray:
    """Empty if there is no own step, or if it does not give the same light twice."""
    sample = _through_the_step(camera)
    return sample if np.array_equal(sample, _through_the_step(camera)) else sample[:0]


def check_step(camera: CameraSettings, sample: np.ndarray) -> None:
    if not len(sample) or not camera.own_step:
        return
    now = _through_the_step(camera)
    if now.shape != sample.shape or not np.allclose(now, sample, rtol=0, atol=ROUNDING):
        raise Mark1Error(
            f"Your camera step '{camera.own_step}' has changed since this machine was trained, so its answers "
            "would be wrong. Put the step back as it was, or train a new machine with it."
        )


def _through_the_step(camera: CameraSettings) -> np.ndarray:
    if not camera.own_step:
        return np.zeros((0, SIDE, SIDE), np.float32)
    step = own_parts.find("camera_step", camera.own_step)
    cards = _test_cards()
    light = np.full(cards.shape, FAILED, np.float32)
    for number, card in enumerate(cards):
        with suppress(Mark1Error):
            light[number] = step.answer(card.shape, (number,), light=card).clip(0, 1)
    return light


def _test_cards() -> np.ndarray:
    """Bright and dim, full and nearly empty, and none symmetrical. Saved machines depend on these staying the same."""
    noise = Chance(0, "test cards").uniform(CELLS).reshape(SIDE, SIDE)
    ramp = np.linspace(0, 1, CELLS).reshape(SIDE, SIDE)
    figure = np.zeros((SIDE, SIDE))
    figure[3:15, 4:6] = figure[13:15, 4:12] = 1  # an L, off centre
    return np.stack([noise, ramp, figure, figure * noise, 1 - figure, noise / 4, noise > 0.97])
