"""A picture to stand for each class."""

import numpy as np

from ...camera.filters import shape_alone
from ...hardware.retina import SIDE
from ...training.trainer import Trainer
from ..hues import paints_seen
from ..sketch import PAPER, SHEET

MOST_COMPARED = 200  # slides of a class


def light_of_slide(trainer: Trainer, slide: int) -> np.ndarray:
    """A stand-in for a picture that is gone is a rough blot, so its class's mean is shown in its place."""
    slides = trainer.routine.slides
    if trainer.pictures_are_gone and slide < len(trainer.data.train):
        return trainer.class_picture(int(slides.targets[slide]))
    return slides.light[slide]


def typical_slide(trainer: Trainer, class_number: int) -> int | None:
    """The number of the slide that is upright and near its class's mean; or the first, if a visitor taught it."""
    slides = trainer.routine.slides
    numbers = np.flatnonzero(slides.targets == class_number)[:MOST_COMPARED]
    if not len(numbers):
        return None
    if numbers[0] >= len(trainer.data.train):
        return int(numbers[0])
    light = slides.light[numbers].reshape(-1, SIDE, SIDE).astype(np.float32)
    oddness = np.square(light - light.mean(axis=0)).sum(axis=(1, 2))
    lopsidedness = np.square(light - light[:, :, ::-1]).sum(axis=(1, 2))
    return int(numbers[(oddness + lopsidedness / 2).argmin()])


def ink_of_slide(trainer: Trainer, slide: int) -> np.ndarray:
    """A square array, from 0 for paper to 1 for ink. A visitor's drawing is sharper than the retina saw it."""
    slides = trainer.routine.slides
    if slide >= len(trainer.data.train):
        picture = slides.picture(slide)
        if picture.shape == (SHEET, SHEET) and picture.min() < picture[0, 0] == PAPER:
            return _framed(1 - picture / PAPER)
    light = light_of_slide(trainer, slide)
    if trainer.settings.camera.colour:
        light = shape_alone(light)
    return light.reshape(SIDE, SIDE) / (light.max() or 1)


def colour_of_slide(trainer: Trainer, slide: int) -> tuple[int, int, int] | None:
    """The strongest that the filters pass, if there are filters and they pass any."""
    paints = paints_seen(light_of_slide(trainer, slide)) if trainer.settings.camera.colour else []
    return paints[0].colour if paints else None


def _framed(ink: np.ndarray) -> np.ndarray:
    """The figure in the middle of a square that is a little larger."""
    rows, columns = np.nonzero(ink)
    figure = ink[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    side = round(1.2 * max(figure.shape)) + 2
    before = [(side - length) // 2 for length in figure.shape]
    return np.pad(figure, [(margin, side - length - margin) for margin, length in zip(before, figure.shape)])
