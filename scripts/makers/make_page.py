"""Draws the docs' page of digits, and what `handwriting` reads on it: python -m scripts.makers.make_page

The digits are from the test part of the bundled MNIST sample, so the machine has never seen them.
"""

from pathlib import Path

import numpy as np
from PIL import Image

from mark1 import Machine
from mark1.data.readers.opening import open_collection
from mark1.experiments.plots.page_picture import page_pictures
from mark1.files.resources import ASSETS
from scripts.simulations.simulated_paper import enlarged

IMAGES = Path(__file__).resolve().parents[2] / "docs" / "img"
LINES = ("3141592653", "2718281828", "1957 400 512")
WIDTH = 1400
HEIGHT = 620
RULING = 170  # pixels from one printed line to the next
DIGIT = 124
PAPER = np.array([250, 246, 232])
BLUE_INK = np.array([0.86, 0.78, 0.45])  # the share of red, green and blue that it absorbs
PRINTED_INK = np.array([0.28, 0.18, 0.06])


def written(lines, rng):
    """Ink from 0 to 1."""
    sample = open_collection(ASSETS / "mnist-sample" / "digits.npz")
    unseen = np.array(sample.parts) == "test"
    ink = np.zeros((HEIGHT, WIDTH))
    for row, line in enumerate(lines):
        for column, character in enumerate(line):
            if character != " ":
                number = rng.choice(np.flatnonzero(unseen & (np.array(sample.labels) == character)))
                top = 70 + RULING * row + rng.integers(-5, 6)
                left = 70 + 104 * column + rng.integers(-4, 5)
                ink[top : top + DIGIT, left : left + DIGIT] += enlarged(sample.fetch(number), DIGIT, pen=6)
    return np.minimum(ink, 1)


def page(lines=LINES):
    """A photograph of these digits on ruled paper, with a shadow across one corner."""
    rng = np.random.default_rng(0)
    y, x = np.indices((HEIGHT, WIDTH))
    ruling = np.clip(1.7 - np.abs((y - 0.006 * x + 80) % RULING - RULING / 2), 0, 1)
    shadow = 1 - 0.38 * (1 + np.tanh((x + 0.9 * y - 1330) / 70)) / 2
    colours = PAPER * (1 - ruling[:, :, None] * PRINTED_INK) * (1 - written(lines, rng)[:, :, None] * BLUE_INK)
    colours = colours * shadow[:, :, None] + rng.normal(0, 2, (HEIGHT, WIDTH, 1))
    return Image.fromarray(colours.clip(0, 255).astype(np.uint8))


if __name__ == "__main__":
    file = str(IMAGES / "page.jpg")
    page().save(file, quality=80)
    machine = Machine("handwriting")
    machine.train()
    reading = machine.read(file)
    next(page_pictures(file, reading)).save(IMAGES / "page-read.jpg", quality=80)
    print(reading.text)
