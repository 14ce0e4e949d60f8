import ctypes
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw

from mark1.config.build import build
from mark1.config.experiment import changed, load_settings
from mark1.config.settings import Settings
from mark1.console.console import Console
from mark1.hardware.state import capture
from mark1.lessons.menu import choose_lesson
from mark1.training.trainer import Trainer

ROOT = Path(__file__).resolve().parents[1]

starts_dask = pytest.mark.skipif(
    sys.platform == "win32" and hasattr(ctypes.CDLL("ntdll"), "wine_get_version"),
    reason="Dask waits for ever for the coarse clock ticks of Windows, which Wine lacks",
)


def hardware(classes="ab", **changes):
    """Keys are written with __ for the dot."""
    return build(changed(Settings(), {key.replace("__", "."): value for key, value in changes.items()}), list(classes))


def random_light(count, seed=0, share=0.3):
    return (np.random.default_rng(seed).random((count, 400)) < share).astype(np.uint8) * 255


def drill(machine, count=60, seed=0):
    targets = np.random.default_rng(seed).integers(len(machine.response.classes), size=count)
    return [machine.trial(light, target) for light, target in zip(random_light(count, seed), targets)]


def assert_same_state(one, other):
    expected = capture(other)
    for key, value in capture(one).items():
        np.testing.assert_array_equal(value, expected[key], err_msg=key)


def drawing(shape="ring", size=100, pen=6, nudge=0):
    """Black ink on white paper."""
    picture = Image.new("L", (size, size), 255)
    draw, near, far = ImageDraw.Draw(picture), size // 5 + nudge, size * 4 // 5
    if shape == "ring":
        draw.ellipse((near, near, far, far), outline=0, width=pen)
    elif shape == "ell":
        draw.line([(near, near), (near, far), (size * 3 // 5, far)], 0, pen)
    else:
        draw.line([(near, near), (far, far)], 0, pen)
        draw.line([(near, far), (far, near)], 0, pen)
    return picture


def picture_folder(folder, classes=None, count=5):
    for name, shape in (classes or {"ring": "ring", "cross": "cross"}).items():
        (Path(folder) / name).mkdir(parents=True)
        for number in range(count):
            drawing(shape, pen=4 + number % 5, nudge=number).save(Path(folder) / name / f"{number}.png")
    return Path(folder)


def console_for(name, changes=None):
    return Console(Trainer.new(load_settings(name, changes)), name, lesson_menu=choose_lesson)
